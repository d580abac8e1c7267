package android.view;

import android.graphics.Insets;
import phone.Rules;

public record WindowInsets(Insets bars, Insets cutout, Insets keyboard) {
    private static final int BARS = 7, KEYBOARD = 8, CUTOUT = 128;

    public int getSystemWindowInsetLeft() { return union(BARS | KEYBOARD).left; }

    public int getSystemWindowInsetTop() { return union(BARS | KEYBOARD).top; }

    public int getSystemWindowInsetRight() { return union(BARS | KEYBOARD).right; }

    public int getSystemWindowInsetBottom() { return union(BARS | KEYBOARD).bottom; }

    public DisplayCutout getDisplayCutout() {
        Rules.since(28);
        return new DisplayCutout(cutout);
    }

    public Insets getInsets(int types) {
        Rules.since(30);
        return union(types);
    }

    private Insets union(int types) {
        Insets all = new Insets();
        widen(all, bars, types & BARS);
        widen(all, keyboard, types & KEYBOARD);
        widen(all, cutout, types & CUTOUT);
        return all;
    }

    private static void widen(Insets all, Insets part, int asked) {
        if (asked != 0) {
            all.left = Math.max(all.left, part.left);
            all.top = Math.max(all.top, part.top);
            all.right = Math.max(all.right, part.right);
            all.bottom = Math.max(all.bottom, part.bottom);
        }
    }

    public static final class Type {
        static { Rules.since(30); }

        public static int systemBars() { return BARS; }

        public static int ime() { return KEYBOARD; }

        public static int displayCutout() { return CUTOUT; }
    }
}
