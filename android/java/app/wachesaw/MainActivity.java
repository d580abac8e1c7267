package app.wachesaw;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.os.Process;
import android.provider.Settings;
import android.util.Log;
import android.view.HapticFeedbackConstants;
import android.view.View;
import java.nio.charset.StandardCharsets;
import org.json.JSONException;
import org.json.JSONObject;

/** Follows the app's life cycle and carries out the game's commands. */
public final class MainActivity extends Activity {
    static final String LOG_TAG = "Wachesaw";

    private final Handler mainThread = new Handler(Looper.getMainLooper());
    // The SDK-free build's dexer cannot translate lambdas, here or elsewhere.
    private final Runnable tick = new Runnable() {
        @Override
        public void run() {
            Game.send("tick");
        }
    };
    private final Water water = new Water();
    private GameView view;
    private Sounds sounds;
    private Documents documents;

    @Override
    protected void onCreate(Bundle savedState) {
        super.onCreate(savedState);
        Game.send("setup", "folder", getFilesDir().getAbsolutePath(), "haptics", true);
        sounds = new Sounds(getCacheDir());
        documents = new Documents(this);
        view = new GameView(this);
        setContentView(view);
        view.requestFocus();
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        // Android 15 and later always lay an app out behind the system bars; this asks the same of earlier ones.
        getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_LAYOUT_STABLE
                | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        if (Build.VERSION.SDK_INT >= 33) {
            BackCallback.register(this);
        }
    }

    @Override
    protected void onResume() {
        super.onResume();
        Game.send("resumed");
        water.setPaused(false);
        // "Remove animations", in the accessibility settings, sets this scale to zero.
        float scale = Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
        Game.send("reducedMotion", "reduced", scale == 0);
    }

    @Override
    protected void onPause() {
        Game.send("paused");
        water.setPaused(true);
        super.onPause();
    }

    /** The game can start only once in a process, and has saved after every action. */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        Process.killProcess(Process.myPid());
    }

    /** Android 16 and later call {@link BackCallback} instead. */
    @Override
    public void onBackPressed() {
        Game.send("back");
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        documents.finish(request, result == RESULT_OK && answer != null ? answer.getData() : null);
    }

    /** src/platform/shell/android.rs calls this from the game's thread. */
    public void perform(final byte[] json, final byte[] bytes) {
        mainThread.post(new Runnable() {
            @Override
            public void run() {
                try {
                    carryOut(new JSONObject(new String(json, StandardCharsets.UTF_8)), bytes);
                } catch (JSONException error) {
                    Log.e(LOG_TAG, "unreadable command", error);
                }
            }
        });
    }

    private void carryOut(JSONObject command, byte[] bytes) throws JSONException {
        switch (command.getString("type")) {
            case "wake":
                mainThread.removeCallbacks(tick);
                if (!command.isNull("seconds")) {
                    mainThread.postDelayed(tick, (long) Math.ceil(1000 * command.getDouble("seconds")));
                }
                break;
            case "loadSound":
                sounds.load(command.getString("name"), bytes);
                break;
            case "play":
                sounds.play(command.getString("name"), (float) command.getDouble("volume"));
                break;
            case "ambience":
                water.set((float) command.getDouble("volume"), bytes);
                break;
            case "announce":
                view.announceForAccessibility(command.getString("text"));
                break;
            case "haptic":
                view.performHapticFeedback(HapticFeedbackConstants.KEYBOARD_TAP);
                break;
            case "copy":
                clipboard().setPrimaryClip(ClipData.newPlainText("Wachesaw", command.getString("text")));
                break;
            case "paste":
                Game.send("pasted", "text", clipboardText());
                break;
            case "limitFiles":
                documents.setLimit(command.getInt("bytes"));
                break;
            case "saveFile":
                documents.save(command.getString("name"), bytes);
                break;
            case "openFile":
                documents.open();
                break;
            case "keyboard":
                view.showKeyboard(command.getBoolean("shown"));
                break;
            case "leave":
                moveTaskToBack(true);
                break;
            default:
                break;
        }
    }

    private ClipboardManager clipboard() {
        return getSystemService(ClipboardManager.class);
    }

    String clipboardText() {
        ClipData clip = clipboard().getPrimaryClip();
        CharSequence text = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        return text == null ? "" : text.toString();
    }
}
