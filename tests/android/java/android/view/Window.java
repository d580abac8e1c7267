package android.view;

import android.content.Context;
import phone.Seen;

public record Window(Context context) {
    private static final int SECURE = 0x2000;

    public View getDecorView() { return new View(context); }

    public void setFlags(int flags, int mask) {
        if ((mask & SECURE) != 0) {
            Seen.set("hiddenFromSwitcher", (flags & SECURE) != 0);
        }
    }
}
