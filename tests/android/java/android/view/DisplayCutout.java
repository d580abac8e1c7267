package android.view;

import android.graphics.Insets;

public record DisplayCutout(Insets safe) {
    public int getSafeInsetLeft() { return safe.left; }

    public int getSafeInsetTop() { return safe.top; }

    public int getSafeInsetRight() { return safe.right; }

    public int getSafeInsetBottom() { return safe.bottom; }
}
