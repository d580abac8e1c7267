package android.app.job;

import android.content.ComponentName;
import phone.Rules;

public class JobInfo {
    ComponentName service;

    public static final class Builder {
        private final JobInfo built = new JobInfo();

        public Builder(int id, ComponentName service) { built.service = service; }

        public Builder setPeriodic(long milliseconds) { return this; }

        public Builder setRequiredNetworkType(int type) { return needing("ACCESS_NETWORK_STATE"); }

        public Builder setPersisted(boolean outlastsRestart) { return needing("RECEIVE_BOOT_COMPLETED"); }

        public JobInfo build() { return built; }

        private Builder needing(String permission) {
            Rules.declares("android.permission." + permission);
            return this;
        }
    }
}
