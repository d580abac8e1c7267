package app.wachesaw;

import android.content.res.Configuration;
import android.graphics.Insets;
import android.os.Build;
import android.text.InputType;
import android.view.DisplayCutout;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import android.view.inputmethod.BaseInputConnection;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.view.inputmethod.InputMethodManager;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import quad_native.QuadNative;

/** The surface that the game draws on. It reports its size, touches and keys. */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    private final MainActivity activity;
    private boolean hasStarted;
    private boolean wantsText;
    private int surfaceWidth;
    private int surfaceHeight;
    private List<Integer> covered = Arrays.asList(0, 0, 0, 0);

    GameView(MainActivity activity) {
        super(activity);
        this.activity = activity;
        setFocusableInTouchMode(true);
        getHolder().addCallback(this);
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        // miniquad spins from its start until it has a surface, so it starts no sooner than this.
        if (!hasStarted) {
            hasStarted = true;
            QuadNative.activityOnCreate(activity);
        }
        QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
        Game.surfaceGained();
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        surfaceWidth = width;
        surfaceHeight = height;
        reportViewport();
        QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
        // The first frame after a resize may still land in a buffer of the old size.
        postDelayed(new Runnable() {
            @Override
            public void run() {
                Game.send("tick");
            }
        }, 100);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        Game.surfaceLost();
        QuadNative.surfaceOnSurfaceDestroyed(holder.getSurface());
    }

    @Override
    protected void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        reportViewport();
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        covered = coveredEdges(insets);
        reportViewport();
        return insets;
    }

    /** Left, top, right and bottom: what system bars, cut-outs and the keyboard cover. */
    private static List<Integer> coveredEdges(WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            Insets all = insets.getInsets(
                    WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout() | WindowInsets.Type.ime());
            return Arrays.asList(all.left, all.top, all.right, all.bottom);
        }
        DisplayCutout cutout = Build.VERSION.SDK_INT >= 28 ? insets.getDisplayCutout() : null;
        return Arrays.asList(
                Math.max(insets.getSystemWindowInsetLeft(), cutout == null ? 0 : cutout.getSafeInsetLeft()),
                Math.max(insets.getSystemWindowInsetTop(), cutout == null ? 0 : cutout.getSafeInsetTop()),
                Math.max(insets.getSystemWindowInsetRight(), cutout == null ? 0 : cutout.getSafeInsetRight()),
                Math.max(insets.getSystemWindowInsetBottom(), cutout == null ? 0 : cutout.getSafeInsetBottom()));
    }

    private void reportViewport() {
        float density = getResources().getDisplayMetrics().density;
        Game.send("viewport", "width", surfaceWidth, "height", surfaceHeight, "density", density, "insets", covered);
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        int action = event.getActionMasked();
        if (action == MotionEvent.ACTION_DOWN || action == MotionEvent.ACTION_POINTER_DOWN) {
            reportTouch(event, event.getActionIndex(), "down");
        } else if (action == MotionEvent.ACTION_UP || action == MotionEvent.ACTION_POINTER_UP) {
            reportTouch(event, event.getActionIndex(), "up");
        } else if (action == MotionEvent.ACTION_MOVE || action == MotionEvent.ACTION_CANCEL) {
            for (int index = 0; index < event.getPointerCount(); index++) {
                reportTouch(event, index, action == MotionEvent.ACTION_MOVE ? "move" : "cancel");
            }
        }
        return true;
    }

    private static void reportTouch(MotionEvent event, int index, String phase) {
        int finger = event.getPointerId(index);
        Game.send("pointer", "finger", finger, "phase", phase, "x", event.getX(index), "y", event.getY(index));
    }

    /** Keys that the game has no use for, Back and the volume keys among them, go on to the system. */
    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        String name = keyName(code);
        int character = event.getUnicodeChar();
        if (code == KeyEvent.KEYCODE_V && event.isCtrlPressed()) {
            Game.send("pasted", "text", activity.clipboardText());
        } else if (name != null) {
            Game.send("key", "name", name, "held", held(event));
        } else if (event.isCtrlPressed() && code >= KeyEvent.KEYCODE_A && code <= KeyEvent.KEYCODE_Z) {
            Game.send("key", "name", String.valueOf(event.getDisplayLabel()), "held", held(event));
        } else if (code == KeyEvent.KEYCODE_SPACE && !wantsText) {
            Game.send("key", "name", " ");
        } else if (character > 0) {
            Game.send("typed", "text", new String(Character.toChars(character)));
        } else {
            return super.onKeyDown(code, event);
        }
        return true;
    }

    /** How a soft keyboard's text arrives when no single key stands for it. */
    @Override
    public boolean onKeyMultiple(int code, int count, KeyEvent event) {
        if (event.getCharacters() == null) {
            return super.onKeyMultiple(code, count, event);
        }
        Game.send("typed", "text", event.getCharacters());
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

    void showKeyboard(boolean shown) {
        InputMethodManager keyboard = activity.getSystemService(InputMethodManager.class);
        wantsText = shown;
        requestFocus();
        keyboard.restartInput(this);
        if (shown) {
            keyboard.showSoftInput(this, 0);
        } else {
            keyboard.hideSoftInputFromWindow(getWindowToken(), 0);
        }
    }

    @Override
    public boolean onCheckIsTextEditor() {
        return wantsText;
    }

    @Override
    public InputConnection onCreateInputConnection(EditorInfo editor) {
        if (!wantsText) {
            return null;
        }
        // With no input type and no full editor, keyboards send key events rather than compose words.
        editor.inputType = InputType.TYPE_NULL;
        editor.imeOptions = EditorInfo.IME_FLAG_NO_FULLSCREEN;
        return new BaseInputConnection(this, false) {
            @Override
            public boolean deleteSurroundingText(int before, int after) {
                for (int count = 0; count < before; count++) {
                    Game.send("key", "name", "Backspace");
                }
                return true;
            }
        };
    }
}
