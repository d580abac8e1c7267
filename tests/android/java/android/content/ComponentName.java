package android.content;

public final class ComponentName {
    public final String className;

    public ComponentName(Context context, Class<?> component) { className = component.getName(); }
}
