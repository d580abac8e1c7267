package android.net;

import java.io.File;
import java.net.URI;

public class Uri {
    public final URI parts;

    public Uri(String text) { parts = URI.create(text); }

    public static Uri parse(String text) { return new Uri(text); }

    public String getLastPathSegment() { return new File(parts.getPath()).getName(); }
}
