package android.content;

import android.database.Cursor;
import android.net.Uri;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import phone.Rules;

/**
 * content://PROVIDER/NAME is the file NAME in the working folder. The provider "cloud" takes only the mode "w", as
 * Google Drive is reported to, and "crashed" answers null, as the documentation allows.
 */
public class ContentResolver {
    public final InputStream openInputStream(Uri document) throws FileNotFoundException {
        return isRunning(document) ? new FileInputStream(document.getLastPathSegment()) : null;
    }

    public final OutputStream openOutputStream(Uri document, String mode) throws FileNotFoundException {
        if (document.parts.getHost().equals("cloud") && !mode.equals("w")) {
            throw new FileNotFoundException("Unsupported mode: " + mode);
        }
        return isRunning(document) ? new FileOutputStream(document.getLastPathSegment()) : null;
    }

    public final Cursor query(Uri document, String[] columns, String selection, String[] values, String order) {
        return !isRunning(document) ? null : new Cursor() {
            private boolean isOnRow;

            @Override
            public boolean moveToFirst() { return isOnRow = true; }

            @Override
            public String getString(int column) {
                Rules.require(isOnRow && columns[column].equals("_display_name"), "The cursor has nothing there.");
                return document.getLastPathSegment();
            }

            @Override
            public void close() { isOnRow = false; }
        };
    }

    private static boolean isRunning(Uri document) {
        Rules.offMainThread();
        return !document.parts.getHost().equals("crashed");
    }
}
