package android.app;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import phone.Rules;
import phone.Seen;

public class NotificationManager {
    private final Set<String> channels = ConcurrentHashMap.newKeySet();
    private final Map<String, Map<String, Object>> shown = new ConcurrentHashMap<>();
    private int alerts;

    public void createNotificationChannel(NotificationChannel channel) { channels.add(channel.id); }

    public void notify(String tag, int id, Notification notice) {
        Rules.require(notice.icon != 0 && channels.contains(notice.channel), "A notification needs an icon and a channel.");
        shown.put(tag, Map.of("words", notice.title + ": " + notice.text, "link", notice.onTap.intent.getDataString()));
        Seen.set("alerts", ++alerts);
        report();
    }

    public void cancel(String tag, int id) {
        shown.remove(tag);
        report();
    }

    public void cancelAll() {
        shown.clear();
        report();
    }

    private void report() { Seen.set("notices", List.copyOf(shown.values())); }
}
