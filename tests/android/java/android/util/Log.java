package android.util;

/** Whatever is logged fails the test. */
public final class Log {
    public static int w(String tag, String text, Throwable cause) { return e(tag, text, cause); }

    public static int e(String tag, String text, Throwable cause) {
        new Throwable(text, cause).printStackTrace();
        return 0;
    }
}
