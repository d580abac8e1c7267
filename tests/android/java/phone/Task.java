package phone;

import android.app.Activity;
import android.content.Intent;
import android.os.Build;
import android.os.Bundle;
import android.view.KeyEvent;

/** Takes the activity through its life cycle, in the documented order. */
public final class Task {
    static Manifest manifest;
    static Activity activity;
    private static boolean isResumed, isStarted;
    private static int created;

    private Task() {}

    /** The saved state is null at a first start. */
    static void create(Intent intent, Bundle savedState) throws ReflectiveOperationException {
        Seen.set("hiddenFromSwitcher", false);
        activity = (Activity) Class.forName(manifest.activityName()).getConstructor().newInstance();
        activity.performCreate(intent, savedState);
        Seen.set("activities", ++created);
    }

    /** The surface comes only after onResume. */
    static void resume() {
        isStarted = true;
        if (!isResumed) {
            isResumed = true;
            activity.performResume();
        }
        if (!Screen.isShowing()) {
            Screen.show(activity.content);
        }
        Seen.set("inFront", true);
    }

    public static boolean hasFocus() {
        return isResumed;
    }

    /** Something that can be seen through has come in front. */
    public static void pause() {
        if (isResumed) {
            isResumed = false;
            activity.performPause();
        }
        Seen.set("inFront", false);
    }

    public static void stop() {
        pause();
        Screen.hide();
        isStarted = false;
    }

    /** The window, and so its surface, is removed only after onDestroy. */
    static void recreate() throws ReflectiveOperationException {
        boolean wasStarted = isStarted;
        pause();
        activity.performDestroy();
        Screen.hide();
        create(activity.getIntent(), new Bundle());
        if (wasStarted) {
            resume();
        }
    }

    static void rotate() throws ReflectiveOperationException {
        Screen.rotate();
        if (!manifest.handles("orientation", "screenSize", "screenLayout")) {
            recreate();
        }
    }

    /** An activity is always paused before it gets a new intent. */
    static void deliver(Intent intent) {
        pause();
        activity.performNewIntent(intent);
        resume();
    }

    /** An open keyboard takes Back for itself. From API 36 it is no longer a key. */
    static void back() {
        if (Screen.hasKeyboard()) {
            Screen.setKeyboard(false);
        } else if (Build.VERSION.SDK_INT >= 36) {
            Rules.require(activity.backCallback != null, "Back would close the game from any screen.");
            activity.backCallback.onBackInvoked();
        } else if (!activity.content.onKeyDown(KeyEvent.BACK, new KeyEvent(KeyEvent.BACK, 0, false, null))) {
            activity.onBackPressed();
        }
    }
}
