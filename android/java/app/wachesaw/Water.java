package app.wachesaw;

import android.media.AudioAttributes;
import android.media.AudioFormat;
import android.media.AudioTrack;
import android.util.Log;

/** Loops the ambience. Like {@link Sounds}, it never asks for audio focus. */
final class Water {
    // src/platform/sound.rs makes the file: 16-bit mono.
    private static final int HEADER_BYTES = 44;
    private static final int SAMPLE_RATE = 44100;

    private AudioTrack track;
    private float volume;
    private boolean isPaused = true;

    /** A file replaces the loop. */
    void set(float volume, byte[] wav) {
        if (wav.length > HEADER_BYTES) {
            load(wav);
        }
        this.volume = volume;
        update();
    }

    void setPaused(boolean isPaused) {
        this.isPaused = isPaused;
        update();
    }

    private void load(byte[] wav) {
        int length = wav.length - HEADER_BYTES;
        if (track != null) {
            track.release();
            track = null;
        }
        try {
            track = new AudioTrack.Builder()
                    .setAudioAttributes(new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
                    .setAudioFormat(new AudioFormat.Builder()
                            .setEncoding(AudioFormat.ENCODING_PCM_16BIT)
                            .setSampleRate(SAMPLE_RATE)
                            .setChannelMask(AudioFormat.CHANNEL_OUT_MONO)
                            .build())
                    .setTransferMode(AudioTrack.MODE_STATIC)
                    .setBufferSizeInBytes(length)
                    .build();
            track.write(wav, HEADER_BYTES, length);
            track.setLoopPoints(0, length / 2, -1);
        } catch (UnsupportedOperationException error) {
            Log.w(MainActivity.LOG_TAG, "the water will be silent", error);
        }
    }

    private void update() {
        if (track == null || track.getState() != AudioTrack.STATE_INITIALIZED) {
            return;
        }
        track.setVolume(volume);
        if (volume > 0 && !isPaused) {
            track.play();
        } else if (track.getPlayState() == AudioTrack.PLAYSTATE_PLAYING) {
            track.pause();
        }
    }
}
