package android.media;

public final class AudioFormat {
    public static class Builder {
        public Builder setEncoding(int encoding) { return this; }

        public Builder setSampleRate(int rate) { return this; }

        public Builder setChannelMask(int channels) { return this; }

        public AudioFormat build() { return new AudioFormat(); }
    }
}
