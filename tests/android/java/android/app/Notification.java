package android.app;

import android.content.Context;

public class Notification {
    int icon;
    String channel;
    CharSequence title, text;
    PendingIntent onTap;

    public static class Builder {
        private final Notification built = new Notification();

        public Builder(Context context) {}

        public Builder setSmallIcon(int icon) { return after(() -> built.icon = icon); }

        public Builder setChannelId(String channel) { return after(() -> built.channel = channel); }

        public Builder setContentTitle(CharSequence title) { return after(() -> built.title = title); }

        public Builder setContentText(CharSequence text) { return after(() -> built.text = text); }

        public Builder setContentIntent(PendingIntent onTap) { return after(() -> built.onTap = onTap); }

        public Builder setAutoCancel(boolean cancels) { return this; }

        public Notification build() { return built; }

        private Builder after(Runnable change) {
            change.run();
            return this;
        }
    }
}
