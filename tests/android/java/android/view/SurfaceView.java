package android.view;

import android.content.Context;
import java.util.ArrayList;
import java.util.List;

public class SurfaceView extends View {
    public final List<SurfaceHolder.Callback> callbacks = new ArrayList<>();
    public Surface surface = new Surface(0);

    private final SurfaceHolder holder = new SurfaceHolder() {
        @Override
        public void addCallback(Callback callback) { callbacks.add(callback); }

        @Override
        public Surface getSurface() { return surface; }
    };

    public SurfaceView(Context context) { super(context); }

    public SurfaceHolder getHolder() { return holder; }
}
