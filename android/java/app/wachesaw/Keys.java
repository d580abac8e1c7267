package app.wachesaw;

import android.view.KeyEvent;
import java.util.HashMap;
import java.util.Map;

/** Names keys as a browser does, which src/platform/keys.rs follows. */
final class Keys {
    private Keys() {}

    /** Says whether the game has a use for the key. */
    static boolean report(int code, KeyEvent event, boolean isTyping) {
        String name = keyName(code);
        int character = event.getUnicodeChar();
        if (name != null) {
            Game.send("key", "name", name, "held", held(event));
        } else if (event.isCtrlPressed() && code >= KeyEvent.KEYCODE_A && code <= KeyEvent.KEYCODE_Z) {
            Game.send("key", "name", String.valueOf(event.getDisplayLabel()), "held", held(event));
        } else if (code == KeyEvent.KEYCODE_SPACE && !isTyping) {
            Game.send("key", "name", " ");
        } else if (character > 0) {
            Game.send("typed", "text", new String(Character.toChars(character)));
        } else {
            return false;
        }
        return true;
    }

    private static Map<String, Boolean> held(KeyEvent event) {
        Map<String, Boolean> held = new HashMap<>();
        held.put("shift", event.isShiftPressed());
        held.put("control", event.isCtrlPressed());
        held.put("alt", event.isAltPressed());
        return held;
    }

    private static String keyName(int code) {
        switch (code) {
            case KeyEvent.KEYCODE_DEL: return "Backspace";
            case KeyEvent.KEYCODE_FORWARD_DEL: return "Delete";
            case KeyEvent.KEYCODE_DPAD_CENTER:
            case KeyEvent.KEYCODE_NUMPAD_ENTER:
            case KeyEvent.KEYCODE_ENTER: return "Enter";
            case KeyEvent.KEYCODE_TAB: return "Tab";
            case KeyEvent.KEYCODE_PAGE_UP: return "PageUp";
            case KeyEvent.KEYCODE_PAGE_DOWN: return "PageDown";
            case KeyEvent.KEYCODE_ESCAPE: return "Escape";
            case KeyEvent.KEYCODE_DPAD_LEFT: return "ArrowLeft";
            case KeyEvent.KEYCODE_DPAD_RIGHT: return "ArrowRight";
            case KeyEvent.KEYCODE_DPAD_UP: return "ArrowUp";
            case KeyEvent.KEYCODE_DPAD_DOWN: return "ArrowDown";
            case KeyEvent.KEYCODE_MOVE_HOME: return "Home";
            case KeyEvent.KEYCODE_MOVE_END: return "End";
            default: return null;
        }
    }
}
