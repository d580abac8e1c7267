package app.wachesaw;

import android.content.Context;
import android.os.Handler;
import android.os.Looper;
import android.util.Log;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.json.JSONException;
import org.json.JSONObject;

/** Carries out the game's commands on the main thread. Like the game, it lasts as long as the process. */
public final class Commands {
    private static Commands instance;

    final Documents documents;
    final Water water = new Water();

    private final Handler mainThread = new Handler(Looper.getMainLooper());
    // The SDK-free build's dexer cannot translate lambdas, here or elsewhere.
    private final Runnable tick = new Runnable() {
        @Override
        public void run() {
            Game.send("tick");
        }
    };
    private final Context context;
    private final Sounds sounds;
    /** Null between one activity and the next. */
    private MainActivity activity;
    private boolean isSecret;

    private Commands(Context context, boolean isProbed) {
        this.context = context;
        sounds = new Sounds(context.getCacheDir());
        documents = new Documents(context);
        Game.send("setup", "folder", context.getFilesDir().getAbsolutePath(), "haptics", true, "probe", isProbed);
    }

    static Commands attach(MainActivity activity) {
        if (instance == null) {
            instance = new Commands(activity.getApplicationContext(), activity.getIntent().getBooleanExtra("probe", false));
        }
        instance.activity = activity;
        activity.setSecret(instance.isSecret);
        return instance;
    }

    void detach(MainActivity destroyed) {
        if (activity == destroyed) {
            activity = null;
        }
    }

    /** src/platform/shell/android.rs calls this from the frame thread. */
    public void perform(final byte[] json, final byte[] bytes) {
        mainThread.post(new Runnable() {
            @Override
            public void run() {
                try {
                    carryOut(new JSONObject(new String(json, StandardCharsets.UTF_8)), bytes);
                } catch (JSONException | IOException error) {
                    Log.e(MainActivity.LOG_TAG, "a command failed", error);
                }
            }
        });
    }

    /** miniquad has no other way to answer from its thread, so {@link Game#letGo} borrows this one. */
    public void showKeyboard(boolean shown) {
        Game.ECHOES.release();
    }

    private void carryOut(JSONObject command, byte[] bytes) throws JSONException, IOException {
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
            case "limitFiles":
                documents.setLimit(command.getInt("bytes"));
                break;
            case "secret":
                isSecret = command.getBoolean("secret");
                if (activity != null) {
                    activity.setSecret(isSecret);
                }
                break;
            case "turnNotices":
                TurnNotices.obey(context, activity, command);
                break;
            case "probe":
                // adb can read this folder.
                try (OutputStream report = new FileOutputStream(new File(context.getExternalFilesDir(null), "probe.json"))) {
                    report.write(bytes);
                }
                break;
            default:
                if (activity != null) {
                    activity.carryOut(command, bytes);
                }
                break;
        }
    }
}
