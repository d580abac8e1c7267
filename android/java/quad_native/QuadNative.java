package quad_native;

import android.view.Surface;

/** The part of miniquad's native interface that the game uses. miniquad fixes these names. */
public final class QuadNative {
    private QuadNative() {}

    /** miniquad keeps the object for good, and calls its methods by name. */
    public static native void activityOnCreate(Object commands);

    public static native void surfaceOnSurfaceCreated(Surface surface);

    public static native void surfaceOnSurfaceChanged(Surface surface, int width, int height);

    public static native void surfaceOnSurfaceDestroyed(Surface surface);
}
