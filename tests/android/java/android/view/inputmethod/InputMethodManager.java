package android.view.inputmethod;

import android.os.IBinder;
import android.view.View;
import phone.Rules;
import phone.Screen;
import phone.Task;

public final class InputMethodManager {
    public static InputConnection connection;

    public void restartInput(View view) {
        Rules.onMainThread();
        connection = view.onCheckIsTextEditor() ? view.onCreateInputConnection(new EditorInfo()) : null;
    }

    /** It is ignored unless the view has the focus, in a window that has it too. */
    public boolean showSoftInput(View view, int flags) {
        boolean isServed = view.isFocused && Task.hasFocus() && connection != null;
        Screen.setKeyboard(isServed);
        return isServed;
    }

    public boolean hideSoftInputFromWindow(IBinder window, int flags) {
        if (window != null) {
            Screen.setKeyboard(false);
        }
        return window != null;
    }
}
