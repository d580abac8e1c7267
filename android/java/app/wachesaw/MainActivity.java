package app.wachesaw;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.provider.Settings;
import android.view.HapticFeedbackConstants;
import android.view.View;
import android.view.WindowManager;
import org.json.JSONException;
import org.json.JSONObject;

/** The game's window. Android may replace it at any time, as it does for a new wallpaper, and the game plays on. */
public final class MainActivity extends Activity {
    static final String LOG_TAG = "Wachesaw";

    private Commands commands;
    private GameView view;

    @Override
    protected void onCreate(Bundle savedState) {
        super.onCreate(savedState);
        commands = Commands.attach(this);
        view = new GameView(this, commands);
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
        // An activity that comes back is handed the intent that first started it, whose link has had its turn.
        if (savedState == null && (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) == 0) {
            openLink(getIntent());
        }
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        openLink(intent);
    }

    private static void openLink(Intent intent) {
        boolean isShared = Intent.ACTION_SEND.equals(intent.getAction());
        CharSequence text = isShared ? intent.getCharSequenceExtra(Intent.EXTRA_TEXT) : intent.getDataString();
        if (text != null) {
            Game.send("link", "text", text.toString());
        }
    }

    @Override
    protected void onResume() {
        super.onResume();
        Game.send("resumed");
        TurnNotices.isInFront = true;
        commands.water.setPaused(false);
        // "Remove animations", in the accessibility settings, sets this scale to zero.
        float scale = Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
        Game.send("reducedMotion", "reduced", scale == 0);
    }

    @Override
    protected void onPause() {
        Game.send("paused");
        TurnNotices.isInFront = false;
        commands.water.setPaused(true);
        super.onPause();
    }

    @Override
    protected void onDestroy() {
        commands.detach(this);
        super.onDestroy();
    }

    /** Android 16 and later call {@link BackCallback} instead. */
    @Override
    public void onBackPressed() {
        Game.send("back");
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        commands.documents.finish(request, result == RESULT_OK && answer != null ? answer.getData() : null);
    }

    @Override
    public void onRequestPermissionsResult(int request, String[] permissions, int[] results) {
        TurnNotices.startIfAllowed(this);
    }

    /** The commands that need a window. */
    void carryOut(JSONObject command, byte[] bytes) throws JSONException {
        try {
            switch (command.getString("type")) {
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
                    paste();
                    break;
                case "shareText":
                    Intent message = new Intent(Intent.ACTION_SEND).setType("text/plain");
                    startActivity(Intent.createChooser(message.putExtra(Intent.EXTRA_TEXT, command.getString("text")), null));
                    break;
                case "saveFile":
                    commands.documents.save(this, command.getString("name"), bytes);
                    break;
                case "openFile":
                    commands.documents.open(this);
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
        } catch (ActivityNotFoundException error) {
            Game.send("noApp");
        }
    }

    /** Before Android 13, the only way to keep out of the app switcher also forbids screenshots. */
    void setSecret(boolean isSecret) {
        if (Build.VERSION.SDK_INT >= 33) {
            Newer.call(this, "setRecentsScreenshotEnabled", !isSecret);
        } else {
            int secure = WindowManager.LayoutParams.FLAG_SECURE;
            getWindow().setFlags(isSecret ? secure : 0, secure);
        }
    }

    void paste() {
        ClipData clip = clipboard().getPrimaryClip();
        CharSequence text = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        Game.send("pasted", "text", text == null ? "" : text.toString());
    }

    private ClipboardManager clipboard() {
        return getSystemService(ClipboardManager.class);
    }
}
