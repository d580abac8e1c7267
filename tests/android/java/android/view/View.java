package android.view;

import android.content.Context;
import android.content.res.Configuration;
import android.content.res.Resources;
import android.os.Handler;
import android.os.IBinder;
import android.os.Looper;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import phone.Rules;
import phone.Seen;

public class View {
    public boolean isAttached, isFocused;

    private boolean isFocusable, isHighlighted = true;

    public View(Context context) { Rules.onMainThread(); }

    public final void dispatchConfigurationChanged(Configuration configuration) { onConfigurationChanged(configuration); }

    /** A key leaves touch mode, after which Android marks the focused view. */
    public final boolean dispatchKey(KeyEvent event) {
        Rules.require(!isFocused || !isHighlighted, "The focus highlight would grey the whole game.");
        return isFocused && (event.getCharacters() == null ? onKeyDown(event.code, event) : onKeyMultiple(0, 0, event));
    }

    protected void onConfigurationChanged(Configuration configuration) {}

    public WindowInsets onApplyWindowInsets(WindowInsets insets) { return insets; }

    public boolean onTouchEvent(MotionEvent event) { return false; }

    public boolean onGenericMotionEvent(MotionEvent event) { return false; }

    public boolean onKeyDown(int code, KeyEvent event) { return false; }

    public boolean onKeyMultiple(int code, int count, KeyEvent event) { return false; }

    public boolean onCheckIsTextEditor() { return false; }

    public InputConnection onCreateInputConnection(EditorInfo editor) { return null; }

    public Resources getResources() { return new Resources(); }

    public IBinder getWindowToken() { return isAttached ? new IBinder() {} : null; }

    public boolean postDelayed(Runnable work, long milliseconds) { return new Handler(Looper.getMainLooper()).postDelayed(work, milliseconds); }

    public void setSystemUiVisibility(int flags) { Rules.onMainThread(); }

    public void announceForAccessibility(CharSequence text) { Rules.onMainThread(); }

    public void setFocusableInTouchMode(boolean focusable) { isFocusable = focusable; }

    public void setDefaultFocusHighlightEnabled(boolean isEnabled) {
        Rules.since(26);
        isHighlighted = isEnabled;
    }

    public final boolean requestFocus() {
        Rules.onMainThread();
        return isFocused = isFocusable;
    }

    public boolean performHapticFeedback(int kind) {
        Rules.onMainThread();
        Seen.set("hasTicked", true);
        return true;
    }
}
