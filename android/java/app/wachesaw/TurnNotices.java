package app.wachesaw;

import android.app.Activity;
import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.app.job.JobInfo;
import android.app.job.JobParameters;
import android.app.job.JobScheduler;
import android.app.job.JobService;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.net.Uri;
import android.os.Build;
import android.util.Log;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** Asks the server now and then which slow games wait, even while the game is closed. A push would need Firebase. */
public final class TurnNotices extends JobService {
    private static final String PERMISSION = "android.permission.POST_NOTIFICATIONS";
    private static final String CHANNEL = "turns";
    private static final int JOB = 1;
    /** Android runs no job more often. */
    private static final long EVERY_MILLISECONDS = 15 * 60 * 1000;
    private static final int PATIENCE_MILLISECONDS = 15 * 1000;
    private static final int LARGEST_REPLY = 1 << 20;
    /** The server and the token; and for each game, the turn that has been told. */
    private static final String WISH = "turn-notices.json", TOLD = "turns-told.json";

    /** The menu tells a player who is at the game. */
    static volatile boolean isInFront;

    /** The activity is null between one and the next. */
    static void obey(Context context, Activity activity, JSONObject command) throws JSONException, IOException {
        if (command.getString("wish").equals("stop")) {
            stop(context);
            return;
        }
        write(context, WISH, command);
        if (!isAllowed(context) && activity != null && command.getString("wish").equals("ask")) {
            activity.requestPermissions(new String[] {PERMISSION}, JOB);
        } else {
            startIfAllowed(context);
        }
    }

    static void startIfAllowed(Context context) {
        if (isAllowed(context)) {
            JobInfo.Builder job = new JobInfo.Builder(JOB, new ComponentName(context, TurnNotices.class));
            job.setPeriodic(EVERY_MILLISECONDS).setRequiredNetworkType(JobInfo.NETWORK_TYPE_ANY).setPersisted(true);
            context.getSystemService(JobScheduler.class).schedule(job.build());
        }
        Game.send("turnNotices", "permit", isAllowed(context) ? "granted" : "forbidden");
    }

    private static boolean isAllowed(Context context) {
        return Build.VERSION.SDK_INT < 33 || context.checkSelfPermission(PERMISSION) == PackageManager.PERMISSION_GRANTED;
    }

    private static void stop(Context context) {
        context.getSystemService(JobScheduler.class).cancel(JOB);
        context.getSystemService(NotificationManager.class).cancelAll();
        new File(context.getNoBackupFilesDir(), WISH).delete();
        new File(context.getNoBackupFilesDir(), TOLD).delete();
    }

    @Override
    public boolean onStartJob(final JobParameters job) {
        new Thread() {
            @Override
            public void run() {
                try {
                    look();
                } catch (IOException | JSONException error) {
                    // The next look may go better.
                    Log.w(MainActivity.LOG_TAG, "the server could not be asked for turns", error);
                }
                jobFinished(job, false);
            }
        }.start();
        return true;
    }

    @Override
    public boolean onStopJob(JobParameters job) {
        return false;
    }

    private void look() throws IOException, JSONException {
        JSONObject wish = kept(WISH);
        HttpURLConnection call = (HttpURLConnection) new URL(wish.getString("api") + "/me/turns").openConnection();
        call.setInstanceFollowRedirects(false);
        call.setConnectTimeout(PATIENCE_MILLISECONDS);
        call.setReadTimeout(PATIENCE_MILLISECONDS);
        call.setRequestProperty("Authorization", "Bearer " + wish.getString("token"));
        if (call.getResponseCode() == HttpURLConnection.HTTP_UNAUTHORIZED) {
            stop(this);
        } else {
            tell(read(call.getInputStream()).getJSONArray("turns"));
        }
    }

    private void tell(JSONArray turns) throws IOException, JSONException {
        NotificationManager shade = getSystemService(NotificationManager.class);
        Newer.call(shade, "createNotificationChannel", new NotificationChannel(CHANNEL, "Your turn", Newer.IMPORTANCE_DEFAULT));
        JSONObject told = kept(TOLD), waiting = new JSONObject();
        for (int index = 0; index < turns.length(); index++) {
            JSONObject turn = turns.getJSONObject(index);
            String game = turn.getString("game");
            waiting.put(game, turn.getInt("ply"));
            if (!isInFront && told.optInt(game, -1) != turn.getInt("ply")) {
                shade.notify(game, JOB, noticeOf(turn));
            }
        }
        for (Iterator<String> games = told.keys(); games.hasNext(); ) {
            String game = games.next();
            if (!waiting.has(game)) {
                shade.cancel(game, JOB);
            }
        }
        write(this, TOLD, waiting);
    }

    private Notification noticeOf(JSONObject turn) throws JSONException {
        Intent open = new Intent(Intent.ACTION_VIEW).setData(Uri.parse("wachesaw:wzo1.game." + turn.getString("game")));
        open.setClass(this, MainActivity.class);
        Notification.Builder notice = new Notification.Builder(this)
                .setSmallIcon(getResources().getIdentifier("icon_foreground", "drawable", getPackageName()))
                .setContentTitle(turn.getString("title"))
                .setContentText(turn.getString("body"))
                .setContentIntent(PendingIntent.getActivity(this, 0, open, PendingIntent.FLAG_IMMUTABLE))
                .setAutoCancel(true);
        Newer.call(notice, "setChannelId", CHANNEL);
        return notice.build();
    }

    private JSONObject kept(String name) {
        try {
            return read(new FileInputStream(new File(getNoBackupFilesDir(), name)));
        } catch (IOException | JSONException absentOrCutShort) {
            return new JSONObject();
        }
    }

    private static JSONObject read(InputStream source) throws IOException, JSONException {
        return new JSONObject(new String(Documents.read(source, LARGEST_REPLY), StandardCharsets.UTF_8));
    }

    private static void write(Context context, String name, JSONObject contents) throws IOException {
        try (OutputStream file = new FileOutputStream(new File(context.getNoBackupFilesDir(), name))) {
            file.write(contents.toString().getBytes(StandardCharsets.UTF_8));
        }
    }
}
