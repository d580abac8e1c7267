package phone;

import android.content.res.Configuration;
import android.graphics.Insets;
import android.view.Surface;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/** 360 by 780 points, with a cut-out, a status bar and a navigation bar. native/window.c has the other half. */
public final class Screen {
    public static final float DENSITY = 1.25f;

    private static final int CUTOUT = 50, STATUS_BAR = 30, NAVIGATION_BAR = 30, KEYBOARD = 350;
    private static int width = 450, height = 975;
    private static boolean hasKeyboard;
    private static SurfaceView shown;

    static {
        System.loadLibrary("android");
    }

    private Screen() {}

    static void show(SurfaceView view) {
        shown = view;
        view.isAttached = true;
        applyInsets();
        view.surface = new Surface(open(width, height));
        for (SurfaceHolder.Callback callback : view.callbacks) {
            callback.surfaceCreated(view.getHolder());
        }
        reportSize();
    }

    static void hide() {
        if (shown != null) {
            setKeyboard(false);
            for (SurfaceHolder.Callback callback : shown.callbacks) {
                callback.surfaceDestroyed(shown.getHolder());
            }
            close();
            shown.surface = new Surface(0);
            shown = null;
        }
    }

    static boolean isShowing() {
        return shown != null;
    }

    static void rotate() {
        int former = width;
        width = height;
        height = former;
        if (shown != null) {
            shown.dispatchConfigurationChanged(new Configuration());
            applyInsets();
            resize(width, height);
            reportSize();
        }
    }

    public static void setKeyboard(boolean isShown) {
        hasKeyboard = isShown;
        Seen.set("keyboard", isShown);
        if (shown != null) {
            applyInsets();
        }
    }

    static boolean hasKeyboard() {
        return hasKeyboard;
    }

    static void photograph(File file) throws IOException {
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels(width, height), 0, width);
        ImageIO.write(picture, "png", file);
    }

    private static void applyInsets() {
        Insets cutout = width < height ? insets(0, CUTOUT, 0) : insets(CUTOUT, 0, 0);
        Insets keyboard = insets(0, 0, hasKeyboard ? Math.min(KEYBOARD, height / 2) : 0);
        shown.onApplyWindowInsets(new WindowInsets(insets(0, STATUS_BAR, NAVIGATION_BAR), cutout, keyboard));
    }

    private static Insets insets(int left, int top, int bottom) {
        Insets insets = new Insets();
        insets.left = left;
        insets.top = top;
        insets.bottom = bottom;
        return insets;
    }

    private static void reportSize() {
        for (SurfaceHolder.Callback callback : shown.callbacks) {
            callback.surfaceChanged(shown.getHolder(), 4, width, height);
        }
    }

    private static native long open(int width, int height);

    private static native void resize(int width, int height);

    private static native void close();

    private static native int[] pixels(int width, int height);

    static native int drawingThread();
}
