package android.view;

/** An X window's id, or zero once it is gone. */
public record Surface(long window) {}
