package android.os;

import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.TimeUnit;

/** The main thread's queue of work, which is the only one. */
public final class Looper {
    private static final Looper MAIN = new Looper();

    private final Thread thread = Thread.currentThread();
    private final DelayQueue<Entry> queue = new DelayQueue<>();

    public static Looper getMainLooper() { return MAIN; }

    public static void loop() throws InterruptedException {
        while (true) {
            MAIN.queue.take().work.run();
        }
    }

    public boolean isCurrentThread() { return thread == Thread.currentThread(); }

    void add(Runnable work, long milliseconds) { queue.add(new Entry(work, System.nanoTime() + milliseconds * 1_000_000)); }

    void remove(Runnable work) { queue.removeIf(entry -> entry.work == work); }

    private record Entry(Runnable work, long due) implements Delayed {
        @Override
        public long getDelay(TimeUnit unit) { return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS); }

        @Override
        public int compareTo(Delayed other) { return Long.compare(due, ((Entry) other).due); }
    }
}
