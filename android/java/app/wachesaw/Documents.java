package app.wachesaw;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Saves and opens files through the system's picker, which needs no permission. */
final class Documents {
    private static final int SAVE = 1;
    private static final int OPEN = 2;

    private final Activity activity;
    private volatile int limit = 1 << 24;
    private byte[] unsaved;

    Documents(Activity activity) {
        this.activity = activity;
    }

    void setLimit(int bytes) {
        limit = bytes;
    }

    void save(String name, byte[] contents) {
        unsaved = contents;
        String type = name.endsWith(".json") ? "application/json" : "application/octet-stream";
        pick(new Intent(Intent.ACTION_CREATE_DOCUMENT).setType(type).putExtra(Intent.EXTRA_TITLE, name), SAVE);
    }

    void open() {
        pick(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN);
    }

    private void pick(Intent intent, int request) {
        try {
            activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException error) {
            Game.tell("This device has no file picker.");
        }
    }

    /** The document is null when the player has cancelled. */
    void finish(final int request, final Uri document) {
        final byte[] contents = unsaved;
        unsaved = null;
        if (document == null) {
            return;
        }
        // A document in the cloud can take a long time.
        new Thread() {
            @Override
            public void run() {
                try {
                    if (request == SAVE) {
                        write(document, contents);
                    } else {
                        Game.sendWithBytes(read(document), "file", "name", nameOf(document));
                    }
                } catch (IOException | RuntimeException error) {
                    Game.tell("Could not " + (request == SAVE ? "save" : "open") + " the file: " + error.getMessage());
                }
            }
        }.start();
    }

    private void write(Uri document, byte[] contents) throws IOException {
        if (contents == null) {
            throw new IOException("Android closed the game meanwhile. Please try again.");
        }
        try (OutputStream output = activity.getContentResolver().openOutputStream(document, "wt")) {
            output.write(contents);
        }
        Game.tell("Saved as " + nameOf(document));
    }

    private byte[] read(Uri document) throws IOException {
        ByteArrayOutputStream contents = new ByteArrayOutputStream();
        byte[] chunk = new byte[1 << 16];
        try (InputStream input = activity.getContentResolver().openInputStream(document)) {
            for (int count; contents.size() <= limit && (count = input.read(chunk)) >= 0; ) {
                contents.write(chunk, 0, count);
            }
        }
        return contents.toByteArray();
    }

    private String nameOf(Uri document) {
        String[] columns = {OpenableColumns.DISPLAY_NAME};
        try (Cursor row = activity.getContentResolver().query(document, columns, null, null, null)) {
            String name = row != null && row.moveToFirst() ? row.getString(0) : null;
            return name == null ? "the file" : name;
        }
    }
}
