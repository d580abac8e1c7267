package android.media;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import phone.Rules;
import phone.Seen;

public class SoundPool {
    private static final int MOST_BYTES = 1 << 20;

    private final List<String> names = new ArrayList<>();

    public int load(String path, int priority) throws IOException, UnsupportedAudioFileException {
        File file = new File(path);
        Rules.require(AudioSystem.getAudioFileFormat(file).getByteLength() <= MOST_BYTES, "A SoundPool would cut this short.");
        names.add(file.getName());
        return names.size();
    }

    public final int play(int id, float left, float right, int priority, int loops, float rate) {
        Rules.require(left > 0 && left <= 1 && right == left, "The volume is out of range.");
        Seen.SOUNDS.add(names.get(id - 1));
        return id;
    }

    public static class Builder {
        public Builder setMaxStreams(int most) { return this; }

        public Builder setAudioAttributes(AudioAttributes attributes) { return this; }

        public SoundPool build() { return new SoundPool(); }
    }
}
