package android.view;

import org.json.JSONArray;
import org.json.JSONObject;

/** Each event lists every finger that is down, as an id and a place. An index into the list is no id. */
public record MotionEvent(JSONObject step) {
    public int getActionMasked() { return step.optInt("action"); }

    public int getActionIndex() { return step.optInt("index"); }

    public int getFlags() { return step.optInt("flags"); }

    public float getAxisValue(int axis) { return axis == 9 ? step.optInt("notches") : 0; }

    public int getPointerCount() { return fingers().length(); }

    public int getPointerId(int index) { return fingers().optJSONArray(index).optInt(0); }

    public float getX(int index) { return (float) fingers().optJSONArray(index).optDouble(1); }

    public float getY(int index) { return (float) fingers().optJSONArray(index).optDouble(2); }

    private JSONArray fingers() { return step.optJSONArray("fingers"); }
}
