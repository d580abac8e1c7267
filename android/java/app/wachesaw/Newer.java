package app.wachesaw;

import android.util.Log;

/** Calls methods by name, because the SDK-free build compiles against API 23, which lacks them. */
final class Newer {
    private Newer() {}

    static void set(Object target, String setter, boolean value) {
        try {
            target.getClass().getMethod(setter, boolean.class).invoke(target, value);
        } catch (ReflectiveOperationException error) {
            Log.e(MainActivity.LOG_TAG, setter + " failed", error);
        }
    }
}
