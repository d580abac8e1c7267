package android.util;

import phone.Screen;

public class DisplayMetrics {
    public float density = Screen.DENSITY;
}
