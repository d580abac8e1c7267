package android.media;

import phone.Rules;
import phone.Seen;

/** A static track of 16-bit mono. It cannot play until it has been written to. */
public class AudioTrack {
    private static final int RELEASED = 0, INITIALIZED = 1, NO_STATIC_DATA = 2, PAUSED = 2, PLAYING = 3;

    private static AudioTrack playing;

    private int room, state = NO_STATIC_DATA, playState = PAUSED;

    public int write(byte[] samples, int start, int length) {
        Rules.require(length <= room && length % 2 == 0 && start + length <= samples.length, "The samples do not fit.");
        state = INITIALIZED;
        return length;
    }

    public int setLoopPoints(int start, int end, int count) {
        Rules.require(state == INITIALIZED && playState != PLAYING && start < end && end <= room / 2, "This loop would be refused.");
        return 0;
    }

    public int getState() { return state; }

    public int getPlayState() { return playState; }

    public int setVolume(float volume) { return 0; }

    public void play() { enter(PLAYING); }

    public void pause() { enter(PAUSED); }

    public void release() {
        enter(PAUSED);
        state = RELEASED;
    }

    private void enter(int next) {
        Rules.require(state == INITIALIZED, "The track has no samples.");
        Rules.require(next != PLAYING || playing == null || playing == this, "Two loops would play at once.");
        playState = next;
        playing = next == PLAYING ? this : null;
        Seen.set("water", next == PLAYING);
    }

    public static class Builder {
        private final AudioTrack track = new AudioTrack();

        public Builder setAudioAttributes(AudioAttributes attributes) { return this; }

        public Builder setAudioFormat(AudioFormat format) { return this; }

        public Builder setTransferMode(int mode) { return this; }

        public Builder setBufferSizeInBytes(int bytes) {
            track.room = bytes;
            return this;
        }

        public AudioTrack build() { return track; }
    }
}
