package android.app.job;

import android.app.Service;
import phone.Seen;

public abstract class JobService extends Service {
    public abstract boolean onStartJob(JobParameters job);

    public abstract boolean onStopJob(JobParameters job);

    public final void jobFinished(JobParameters job, boolean wantsAnotherTry) { Seen.set("isWorking", false); }
}
