package phone;

import android.os.Build;
import android.os.Looper;

/** What Android enforces, or its documentation demands. Breaking a rule ends the process. */
public final class Rules {
    private Rules() {}

    public static void require(boolean condition, String fault) {
        if (!condition) {
            new AssertionError(fault).printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }

    public static void since(int api) {
        require(Build.VERSION.SDK_INT >= api, "This does not exist before API " + api + ".");
    }

    public static void declares(String permission) {
        require(Task.manifest.asksFor(permission), "The manifest must ask for " + permission + ".");
    }

    public static void declaresJob(String service) {
        require(Task.manifest.guards(service, "android.permission.BIND_JOB_SERVICE"), "The manifest must list the job's service.");
    }

    public static void onMainThread() {
        require(Looper.getMainLooper().isCurrentThread(), "Only the main thread may do this.");
    }

    public static void offMainThread() {
        require(!Looper.getMainLooper().isCurrentThread(), "This may take long enough to freeze the main thread.");
    }
}
