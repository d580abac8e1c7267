package phone;

import android.app.job.JobScheduler;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.inputmethod.InputMethodManager;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.json.JSONArray;
import org.json.JSONObject;

/**
 * The app's process. Each line of input is a list of steps, which run back to back on the main thread. Each line of
 * output is what is seen after them.
 */
public final class Phone {
    private Phone() {}

    public static void main(String[] words) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash(error));
        Task.manifest = new Manifest(new File(words[0]));
        Handler mainThread = new Handler(Looper.getMainLooper());
        new Thread(() -> {
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).lines()
                    .forEach(line -> mainThread.post(() -> answer(line)));
            Runtime.getRuntime().halt(0);
        }).start();
        Looper.loop();
    }

    private static void crash(Throwable error) {
        error.printStackTrace();
        Runtime.getRuntime().halt(1);
    }

    private static void answer(String line) {
        try {
            JSONArray steps = new JSONArray(line);
            for (int index = 0; index < steps.length(); index++) {
                take(steps.getJSONObject(index));
            }
            System.out.println(Seen.all());
        } catch (Exception error) {
            crash(error);
        }
    }

    private static void take(JSONObject step) throws Exception {
        switch (step.getString("do")) {
            case "create" -> Task.create(intentOf(step), step.optBoolean("restored") ? new Bundle() : null);
            case "resume" -> Task.resume();
            case "pause" -> Task.pause();
            case "stop" -> Task.stop();
            case "recreate" -> Task.recreate();
            case "rotate" -> Task.rotate();
            case "back" -> Task.back();
            case "send" -> {
                Intent intent = intentOf(step);
                Seen.set("accepted", Task.manifest.accepts(intent));
                if (Task.manifest.accepts(intent)) {
                    Task.deliver(intent);
                }
            }
            case "choose" -> {
                Seen.set("picker", null);
                Intent answer = step.has("uri") ? new Intent(null).setData(new Uri(step.getString("uri"))) : null;
                Task.activity.performResult(step.getInt("request"), answer);
            }
            case "permit" -> Task.activity.performPermit(step.getBoolean("granted"));
            case "job" -> JobScheduler.performJob();
            case "touch" -> {
                Rules.require(Task.hasFocus(), "The test touched a game that is not in front.");
                Rules.require(Task.activity.content.onTouchEvent(new MotionEvent(step)), "The rest of the gesture would be lost.");
            }
            case "wheel" -> Task.activity.content.onGenericMotionEvent(new MotionEvent(step));
            case "key" -> Seen.set("keyWasUsed", Task.activity.content.dispatchKey(
                    new KeyEvent(step.getInt("code"), step.optInt("character"), step.optBoolean("control"), null)));
            case "type" -> InputMethodManager.connection.commitText(step.getString("text"), 1);
            case "erase" -> InputMethodManager.connection.deleteSurroundingText(step.getInt("count"), 0);
            case "photograph" -> Screen.photograph(new File(step.getString("file")));
            default -> throw new IllegalArgumentException("There is no step " + step);
        }
    }

    /** As the launcher, a browser or a share sheet would make it. */
    private static Intent intentOf(JSONObject step) throws Exception {
        Intent intent;
        if (step.has("link")) {
            intent = new Intent("android.intent.action.VIEW").setData(new Uri(step.getString("link")));
            intent.addCategory("android.intent.category.BROWSABLE").addCategory("android.intent.category.DEFAULT");
        } else if (step.has("text")) {
            intent = new Intent("android.intent.action.SEND").setType("text/plain").addCategory("android.intent.category.DEFAULT");
            intent.putExtra("android.intent.extra.TEXT", step.getString("text"));
        } else {
            intent = new Intent("android.intent.action.MAIN").addCategory("android.intent.category.LAUNCHER");
        }
        intent.extras.put("probe", true);
        intent.flags = step.optBoolean("fromHistory") ? 0x100000 : 0;
        return intent;
    }
}
