package android.view.inputmethod;

import android.view.KeyEvent;
import android.view.View;
import phone.Rules;

/** Without a full editor, text reaches the view as a key where one types it, and otherwise as one event of many. */
public class BaseInputConnection implements InputConnection {
    private final View view;

    public BaseInputConnection(View view, boolean isFullEditor) {
        Rules.require(!isFullEditor, "The text would stay in the connection.");
        this.view = view;
    }

    @Override
    public boolean commitText(CharSequence text, int caret) {
        if (!text.toString().matches("[A-Za-z ]")) {
            return view.dispatchKey(new KeyEvent(0, 0, false, text.toString()));
        }
        char typed = text.charAt(0);
        int code = typed == ' ' ? KeyEvent.SPACE : KeyEvent.A + Character.toLowerCase(typed) - 'a';
        return view.dispatchKey(new KeyEvent(code, typed, false, null));
    }

    /** Its own buffer is empty, so there is nothing to delete. */
    @Override
    public boolean deleteSurroundingText(int before, int after) { return true; }
}
