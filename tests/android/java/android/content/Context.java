package android.content;

import android.view.inputmethod.InputMethodManager;
import java.io.File;
import java.util.Map;

/** The app's folders are in the working folder. */
public class Context {
    private static final Context APPLICATION = new Context();
    private static final Map<Class<?>, Object> SERVICES =
            Map.of(ClipboardManager.class, new ClipboardManager(), InputMethodManager.class, new InputMethodManager());

    public Context getApplicationContext() { return APPLICATION; }

    public File getFilesDir() { return made("files"); }

    public File getCacheDir() { return made("cache"); }

    public File getExternalFilesDir(String kind) { return made("external"); }

    public ContentResolver getContentResolver() { return new ContentResolver(); }

    public final <T> T getSystemService(Class<T> kind) { return kind.cast(SERVICES.get(kind)); }

    private static File made(String name) {
        File folder = new File(name);
        folder.mkdirs();
        return folder;
    }
}
