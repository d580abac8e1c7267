package app.wachesaw;

import android.app.Activity;
import android.content.ContentResolver;
import android.content.Context;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Saves and opens files through the system's picker, which needs no permission. */
final class Documents {
    private static final int SAVE = 1;
    private static final int OPEN = 2;
    /** Plain "w" need not truncate, so it comes last. Some providers, Google Drive among them, take nothing else. */
    private static final String[] WRITING_MODES = {"wt", "rwt", "w"};

    private final ContentResolver resolver;
    /** Holds what is to be saved, since Android may end the process while the picker is open. */
    private final File unsaved;
    private volatile int limit = 1 << 24;

    Documents(Context context) {
        resolver = context.getContentResolver();
        unsaved = new File(context.getCacheDir(), "unsaved");
    }

    void setLimit(int bytes) {
        limit = bytes;
    }

    void save(Activity activity, String name, byte[] contents) {
        try (OutputStream output = new FileOutputStream(unsaved)) {
            output.write(contents);
        } catch (IOException error) {
            Game.send("saved", "name", name, "failure", causeOf(error));
            return;
        }
        String type = name.endsWith(".json") ? "application/json" : name.endsWith(".gif") ? "image/gif" : "application/octet-stream";
        Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType(type).putExtra(Intent.EXTRA_TITLE, name);
        activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), SAVE);
    }

    void open(Activity activity) {
        Intent intent = new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*");
        activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), OPEN);
    }

    /** The document is null when the player has cancelled. */
    void finish(final int request, final Uri document) {
        if (document == null) {
            return;
        }
        // A document in the cloud can take a long time.
        new Thread() {
            @Override
            public void run() {
                String name = nameOf(document);
                try {
                    if (request == SAVE) {
                        write(document);
                        Game.send("saved", "name", name);
                    } else {
                        Game.sendWithBytes(read(present(resolver.openInputStream(document)), limit), "file", "name", name);
                    }
                } catch (IOException | RuntimeException error) {
                    Game.send(request == SAVE ? "saved" : "notOpened", "name", name, "failure", causeOf(error));
                }
            }
        }.start();
    }

    private void write(Uri document) throws IOException {
        byte[] contents = read(new FileInputStream(unsaved), Integer.MAX_VALUE);
        try (OutputStream output = openForWriting(document)) {
            output.write(contents);
        }
    }

    private OutputStream openForWriting(Uri document) throws IOException {
        for (int index = 0; ; index++) {
            try {
                return present(resolver.openOutputStream(document, WRITING_MODES[index]));
            } catch (IOException | RuntimeException refusal) {
                if (index == WRITING_MODES.length - 1) {
                    throw refusal;
                }
            }
        }
    }

    /** A provider that has crashed gives null. */
    private static <T> T present(T stream) throws IOException {
        if (stream == null) {
            throw new IOException("the app that holds it has stopped");
        }
        return stream;
    }

    /** Stops soon after the limit. */
    static byte[] read(InputStream source, int limit) throws IOException {
        ByteArrayOutputStream contents = new ByteArrayOutputStream();
        byte[] chunk = new byte[1 << 16];
        try (InputStream input = source) {
            for (int count; contents.size() <= limit && (count = input.read(chunk)) >= 0; ) {
                contents.write(chunk, 0, count);
            }
        }
        return contents.toByteArray();
    }

    private String nameOf(Uri document) {
        String[] columns = {OpenableColumns.DISPLAY_NAME};
        try (Cursor row = resolver.query(document, columns, null, null, null)) {
            if (row != null && row.moveToFirst() && row.getString(0) != null) {
                return row.getString(0);
            }
        } catch (RuntimeException error) {
            // The file may still open.
        }
        return String.valueOf(document.getLastPathSegment());
    }

    private static String causeOf(Exception error) {
        return error.getMessage() == null ? error.toString() : error.getMessage();
    }
}
