package android.view;

public class KeyEvent {
    public static final int BACK = 4, A = 29, SPACE = 62;

    final int code;
    private final int character;
    private final boolean isControlHeld;
    private final String characters;

    /** `characters` is null, unless no key stands for the text. */
    public KeyEvent(int code, int character, boolean isControlHeld, String characters) {
        this.code = code;
        this.character = character;
        this.isControlHeld = isControlHeld;
        this.characters = characters;
    }

    public int getUnicodeChar() { return isControlHeld ? 0 : character; }

    public char getDisplayLabel() { return Character.toUpperCase((char) character); }

    public final String getCharacters() { return characters; }

    public final boolean isCtrlPressed() { return isControlHeld; }

    public final boolean isShiftPressed() { return Character.isUpperCase(character); }

    public final boolean isAltPressed() { return false; }
}
