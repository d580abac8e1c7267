package android.view.inputmethod;

public interface InputConnection {
    boolean commitText(CharSequence text, int caret);

    boolean deleteSurroundingText(int before, int after);
}
