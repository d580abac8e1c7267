package android.content.res;

import android.util.DisplayMetrics;

public class Resources {
    public DisplayMetrics getDisplayMetrics() { return new DisplayMetrics(); }

    public int getIdentifier(String name, String kind, String app) { return 1; }
}
