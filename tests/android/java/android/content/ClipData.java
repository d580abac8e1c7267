package android.content;

public class ClipData {
    private CharSequence text;

    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        ClipData clip = new ClipData();
        clip.text = text;
        return clip;
    }

    public int getItemCount() { return 1; }

    public Item getItemAt(int index) { return new Item(); }

    public class Item {
        public CharSequence getText() { return text; }
    }
}
