package android.content;

import android.net.Uri;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

public class Intent {
    public final Set<String> categories = new HashSet<>();
    public final Map<String, Object> extras = new HashMap<>();
    public String type;
    public int flags;

    private final String action;
    private Uri data;

    public Intent(String action) { this.action = action; }

    public static Intent createChooser(Intent target, CharSequence title) {
        Intent chooser = new Intent("android.intent.action.CHOOSER");
        chooser.extras.put("android.intent.extra.INTENT", target);
        return chooser;
    }

    public String getAction() { return action; }

    public int getFlags() { return flags; }

    public Uri getData() { return data; }

    public String getDataString() { return data == null ? null : data.parts.toString(); }

    public boolean getBooleanExtra(String name, boolean otherwise) { return (Boolean) extras.getOrDefault(name, otherwise); }

    public CharSequence getCharSequenceExtra(String name) { return (CharSequence) extras.get(name); }

    public Intent setData(Uri uri) {
        data = uri;
        return this;
    }

    public Intent setClass(Context context, Class<?> component) { return this; }

    public Intent setType(String mimeType) {
        type = mimeType;
        return this;
    }

    public Intent addCategory(String category) {
        categories.add(category);
        return this;
    }

    public Intent putExtra(String name, String value) {
        extras.put(name, value);
        return this;
    }
}
