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
import java.util.List;

/** The surface that the game draws on. It reports its size, touches and keys. */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    private static final int LINES_PER_NOTCH = 3;
    /** Of MotionEvent, from API 33. */
    private static final int FLAG_CANCELED = 0x20;

    private final MainActivity activity;
    private final Commands commands;
    private boolean wantsText;
    private int surfaceWidth;
    private int surfaceHeight;
    private List<Integer> covered = Arrays.asList(0, 0, 0, 0);

    GameView(MainActivity activity, Commands commands) {
        super(activity);
        this.activity = activity;
        this.commands = commands;
        setFocusableInTouchMode(true);
        // Under a keyboard or a gamepad, Android would mark the focused view by greying all of it.
        Newer.call(this, "setDefaultFocusHighlightEnabled", false);
        getHolder().addCallback(this);
    }

    /** Android always follows this with {@link #surfaceChanged}. */
    @Override
    public void surfaceCreated(SurfaceHolder holder) {}

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        surfaceWidth = width;
        surfaceHeight = height;
        reportViewport();
        Game.drawOn(holder, width, height, commands);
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
        Game.letGo(holder);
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
            // Android 13 and later end a palm's touch this way.
            boolean isMistake = (event.getFlags() & FLAG_CANCELED) != 0;
            reportTouch(event, event.getActionIndex(), isMistake ? "cancel" : "up");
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

    /** A mouse's wheel, as on a Chromebook. */
    @Override
    public boolean onGenericMotionEvent(MotionEvent event) {
        if (event.getActionMasked() != MotionEvent.ACTION_SCROLL) {
            return super.onGenericMotionEvent(event);
        }
        float lines = -LINES_PER_NOTCH * event.getAxisValue(MotionEvent.AXIS_VSCROLL);
        Game.send("wheel", "x", event.getX(0), "y", event.getY(0), "lines", lines);
        return true;
    }

    /** Keys that the game has no use for, Back and the volume keys among them, go on to the system. */
    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        if (code == KeyEvent.KEYCODE_V && event.isCtrlPressed()) {
            activity.paste();
            return true;
        }
        return Keys.report(code, event, wantsText) || super.onKeyDown(code, event);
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
