package phone;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.json.JSONObject;

/** What someone who held the phone would notice. It is the `Seen` of harness.js. */
public final class Seen {
    public static final List<String> SOUNDS = new CopyOnWriteArrayList<>();
    private static final Map<String, Object> FACTS = new ConcurrentHashMap<>(Map.of("sounds", SOUNDS));

    private Seen() {}

    public static void set(String name, Object value) {
        FACTS.compute(name, (key, old) -> value);
    }

    static JSONObject all() {
        set("drawingThread", Screen.drawingThread());
        return new JSONObject(FACTS);
    }
}
