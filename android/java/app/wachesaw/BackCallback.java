package app.wachesaw;

import android.app.Activity;
import android.util.Log;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;

/** Back on Android 13 and later. It is a class apart so that earlier versions never load it. */
final class BackCallback implements OnBackInvokedCallback {
    static void register(Activity activity) {
        try {
            // By name, because the SDK-free build compiles against an Activity that lacks this method.
            Object dispatcher = Activity.class.getMethod("getOnBackInvokedDispatcher").invoke(activity);
            ((OnBackInvokedDispatcher) dispatcher)
                    .registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, new BackCallback());
        } catch (ReflectiveOperationException error) {
            Log.e(MainActivity.LOG_TAG, "Back will leave the game", error);
        }
    }

    @Override
    public void onBackInvoked() {
        Game.send("back");
    }
}
