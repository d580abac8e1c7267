package app.wachesaw;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.json.JSONObject;

/** Sends messages to the game. src/platform/shell/protocol.rs lists them. */
final class Game {
    static {
        System.loadLibrary("wachesaw");
    }

    private Game() {}

    /** The fields are names and values in turn. */
    static void send(String type, Object... fields) {
        sendWithBytes(new byte[0], type, fields);
    }

    static void sendWithBytes(byte[] bytes, String type, Object... fields) {
        Map<Object, Object> message = new HashMap<>();
        message.put("type", type);
        for (int index = 0; index < fields.length; index += 2) {
            message.put(fields[index], fields[index + 1]);
        }
        deliver(new JSONObject(message).toString().getBytes(StandardCharsets.UTF_8), bytes);
    }

    static void tell(String text) {
        send("notice", "text", text);
    }

    static native void surfaceGained();

    /** Returns once the game has stopped drawing. */
    static native void surfaceLost();

    private static native void deliver(byte[] json, byte[] bytes);
}
