package android.app.job;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import phone.Rules;
import phone.Seen;

/** It holds one job, in a file, since a job outlasts the app's process. */
public class JobScheduler {
    private static final Path JOB = Path.of("job");

    /** The system's way in. */
    public static void performJob() throws IOException, ReflectiveOperationException {
        Seen.set("isWorking", Files.exists(JOB));
        if (Files.exists(JOB)) {
            ((JobService) Class.forName(Files.readString(JOB)).getConstructor().newInstance()).onStartJob(new JobParameters());
        }
    }

    public int schedule(JobInfo job) {
        Rules.declaresJob(job.service.className);
        try {
            Files.writeString(JOB, job.service.className);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return 1;
    }

    public void cancel(int id) { JOB.toFile().delete(); }
}
