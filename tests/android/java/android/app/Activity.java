package android.app;

import android.content.Context;
import android.content.Intent;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.view.SurfaceView;
import android.view.View;
import android.view.Window;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.util.Map;
import phone.Rules;
import phone.Seen;
import phone.Task;

/** The methods that begin with "perform" are the system's way in. */
public class Activity extends Context {
    public SurfaceView content;
    public OnBackInvokedCallback backCallback;

    private final Handler system = new Handler(Looper.getMainLooper());
    private Intent intent;
    private boolean hasCalledSuper, isDestroyed;

    public final void performCreate(Intent first, Bundle savedState) {
        intent = first;
        expectSuper(() -> onCreate(savedState));
    }

    public final void performResume() { expectSuper(this::onResume); }

    public final void performPause() { expectSuper(this::onPause); }

    public final void performDestroy() {
        expectSuper(this::onDestroy);
        isDestroyed = true;
    }

    public final void performNewIntent(Intent next) { onNewIntent(next); }

    public final void performResult(int request, Intent answer) { onActivityResult(request, answer == null ? 0 : -1, answer); }

    public final void performPermit(boolean isGranted) {
        Seen.set("asksFor", null);
        if (isGranted) {
            GRANTED.mkdir();
        }
        onRequestPermissionsResult(0, new String[0], new int[0]);
    }

    public void onRequestPermissionsResult(int request, String[] permissions, int[] results) {}

    public final void requestPermissions(String[] permissions, int request) {
        requireAlive();
        Rules.declares(permissions[0]);
        Seen.set("asksFor", permissions[0]);
    }

    protected void onCreate(Bundle savedState) { hasCalledSuper = true; }

    protected void onResume() { hasCalledSuper = true; }

    protected void onPause() { hasCalledSuper = true; }

    protected void onDestroy() { hasCalledSuper = true; }

    protected void onNewIntent(Intent next) {}

    protected void onActivityResult(int request, int result, Intent answer) {}

    public void onBackPressed() { Rules.require(false, "Back would close the game from any screen."); }

    public Intent getIntent() { return intent; }

    public void setContentView(View view) {
        requireAlive();
        content = (SurfaceView) view;
    }

    public Window getWindow() {
        requireAlive();
        return new Window(this);
    }

    public final void setVolumeControlStream(int stream) { requireAlive(); }

    public void setRecentsScreenshotEnabled(boolean isEnabled) {
        Rules.since(33);
        requireAlive();
        Seen.set("hiddenFromSwitcher", !isEnabled);
    }

    public OnBackInvokedDispatcher getOnBackInvokedDispatcher() {
        Rules.since(33);
        return (priority, callback) -> backCallback = callback;
    }

    public boolean moveTaskToBack(boolean evenIfNotRoot) {
        requireAlive();
        return system.post(Task::stop);
    }

    /** Only the share sheet, through which the game still shows. */
    public void startActivity(Intent chooser) {
        requireAlive();
        Intent offered = (Intent) chooser.extras.get("android.intent.extra.INTENT");
        Rules.require(offered.getAction().equals("android.intent.action.SEND") && "text/plain".equals(offered.type), "No app would take this.");
        system.post(() -> {
            Task.pause();
            Seen.set("shared", offered.extras.get("android.intent.extra.TEXT"));
        });
    }

    /** Only the file picker, which hides the game. */
    public void startActivityForResult(Intent wish, int request) {
        requireAlive();
        Rules.require(wish.type != null && wish.categories.contains("android.intent.category.OPENABLE"), "No picker would take this.");
        system.post(() -> {
            Task.stop();
            Object name = wish.extras.getOrDefault("android.intent.extra.TITLE", "");
            Seen.set("picker", Map.of("action", wish.getAction(), "name", name, "request", request));
        });
    }

    private void expectSuper(Runnable step) {
        requireAlive();
        hasCalledSuper = false;
        step.run();
        Rules.require(hasCalledSuper, "A life-cycle method did not call through to its superclass.");
    }

    private void requireAlive() {
        Rules.onMainThread();
        Rules.require(intent != null && !isDestroyed, "The activity was used before onCreate or after onDestroy.");
    }
}
