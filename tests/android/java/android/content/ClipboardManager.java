package android.content;

import android.os.Build;
import phone.Seen;
import phone.Task;

public class ClipboardManager {
    private static ClipData clip;

    public void setPrimaryClip(ClipData copied) {
        clip = copied;
        Seen.set("clipboard", copied.getItemAt(0).getText());
    }

    /** From Android 10, only the app with the focus may read it. */
    public ClipData getPrimaryClip() { return Build.VERSION.SDK_INT < 29 || Task.hasFocus() ? clip : null; }
}
