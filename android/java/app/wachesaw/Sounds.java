package app.wachesaw;

import android.media.AudioAttributes;
import android.media.SoundPool;
import android.util.Log;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;

/** Plays the game's sounds. It never asks for audio focus, so the player's music plays on. */
final class Sounds {
    private static final int MOST_AT_ONCE = 4;

    private final File folder;
    private final Map<String, Integer> ids = new HashMap<>();
    private final SoundPool pool = new SoundPool.Builder()
            .setMaxStreams(MOST_AT_ONCE)
            .setAudioAttributes(new AudioAttributes.Builder()
                    .setUsage(AudioAttributes.USAGE_GAME)
                    .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
                    .build())
            .build();

    Sounds(File folder) {
        this.folder = folder;
    }

    /** A SoundPool loads only from files. */
    void load(String name, byte[] wav) {
        File file = new File(folder, name + ".wav");
        try (OutputStream output = new FileOutputStream(file)) {
            output.write(wav);
            ids.put(name, pool.load(file.getPath(), 1));
        } catch (IOException error) {
            Log.w(MainActivity.LOG_TAG, "the " + name + " sound will be silent", error);
        }
    }

    void play(String name, float volume) {
        Integer id = ids.get(name);
        if (id != null) {
            pool.play(id, volume, volume, 1, 0, 1f);
        }
    }
}
