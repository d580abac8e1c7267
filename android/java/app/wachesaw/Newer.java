package app.wachesaw;

import android.util.Log;

/** Calls methods by name, because the SDK-free build compiles against API 23, which lacks them. */
final class Newer {
    /** Of NotificationManager. */
    static final int IMPORTANCE_DEFAULT = 3;

    private Newer() {}

    static void call(Object target, String method, Object value) {
        try {
            target.getClass().getMethod(method, value instanceof Boolean ? boolean.class : value.getClass()).invoke(target, value);
        } catch (ReflectiveOperationException error) {
            Log.e(MainActivity.LOG_TAG, method + " failed", error);
        }
    }
}
