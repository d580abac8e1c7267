package android.app;

import android.content.Context;
import android.content.Intent;
import phone.Rules;

public final class PendingIntent {
    private static final int FLAG_IMMUTABLE = 1 << 26;

    Intent intent;

    public static PendingIntent getActivity(Context context, int request, Intent intent, int flags) {
        Rules.require((flags & FLAG_IMMUTABLE) != 0, "From API 31 it must be said whether it can be changed.");
        PendingIntent pending = new PendingIntent();
        pending.intent = intent;
        return pending;
    }
}
