package android.content;

import android.app.NotificationManager;
import android.app.job.JobScheduler;
import android.content.res.Resources;
import android.view.inputmethod.InputMethodManager;
import java.io.File;
import java.util.Map;

/** The app's folders are in the working folder. */
public class Context {
    /** It is there once the player has allowed notifications. */
    protected static final File GRANTED = new File("granted");

    private static final Context APPLICATION = new Context();
    private static final Map<Class<?>, Object> SERVICES =
            Map.of(ClipboardManager.class, new ClipboardManager(), InputMethodManager.class, new InputMethodManager(),
                    JobScheduler.class, new JobScheduler(), NotificationManager.class, new NotificationManager());

    public Context getApplicationContext() { return APPLICATION; }

    public File getFilesDir() { return made("files"); }

    public String getPackageName() { return "app.wachesaw"; }

    public Resources getResources() { return new Resources(); }

    public int checkSelfPermission(String permission) { return GRANTED.exists() ? 0 : -1; }

    public File getNoBackupFilesDir() { return made("no_backup"); }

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
