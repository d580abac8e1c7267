package app.wachesaw;

import android.view.Surface;
import android.view.SurfaceHolder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.json.JSONObject;
import quad_native.QuadNative;

/**
 * Hands the game its messages, which src/platform/shell/protocol.rs lists, and its surface. The game starts once in a
 * process, and outlives any activity.
 */
final class Game {
    static {
        System.loadLibrary("wachesaw");
    }

    static final Semaphore ECHOES = new Semaphore(0);

    private static boolean hasStarted;
    private static SurfaceHolder drawnOn;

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

    static void drawOn(SurfaceHolder holder, int width, int height, Commands commands) {
        if (holder == drawnOn) {
            return;
        }
        // An activity's surface may come before the last one's has gone.
        letGo(drawnOn);
        drawnOn = holder;
        Surface surface = holder.getSurface();
        if (hasStarted) {
            QuadNative.surfaceOnSurfaceCreated(surface);
        } else {
            // miniquad spins from its start until it has a surface and a size. It needs no later size.
            hasStarted = true;
            QuadNative.activityOnCreate(commands);
            QuadNative.surfaceOnSurfaceCreated(surface);
            QuadNative.surfaceOnSurfaceChanged(surface, width, height);
        }
        surfaceGained();
    }

    /** Returns once the frame thread has left the surface alone, as Android requires. */
    static void letGo(SurfaceHolder holder) {
        if (holder != null && holder == drawnOn) {
            drawnOn = null;
            surfaceLost();
            QuadNative.surfaceOnSurfaceDestroyed(holder.getSurface());
            askForEcho();
            ECHOES.acquireUninterruptibly();
        }
    }

    private static native void surfaceGained();

    private static native void surfaceLost();

    private static native void askForEcho();

    private static native void deliver(byte[] json, byte[] bytes);
}
