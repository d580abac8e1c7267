#version 100
// The varyings are the fields of `Vertex` in mesh.rs. Colours are premultiplied.
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

varying vec2 v_local;
varying vec4 v_outline;
varying float v_softness;
varying vec4 v_color;

uniform sampler2D image;

void main() {
    if (v_softness < -1.5) {
        vec2 nearest = min(v_outline.xy, v_outline.zw);
        gl_FragColor = v_color * clamp(1.0 + min(nearest.x, nearest.y), 0.0, 1.0);
    } else if (v_softness < -0.5) {
        gl_FragColor = v_color * texture2D(image, v_local);
    } else if (v_softness < 0.25) {
        gl_FragColor = v_color;
    } else {
        // The distance from the edge of a rounded rectangle, negative inside it.
        vec2 corner = abs(v_local) - v_outline.xy + v_outline.z;
        float edge = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - v_outline.z;
        float covered = v_softness > 0.51
            ? 1.0 - smoothstep(-v_softness, v_softness, edge)
            : clamp(0.5 - edge, 0.0, 1.0);
        float hollow = v_outline.w > 0.0 ? clamp(0.5 - edge - v_outline.w, 0.0, 1.0) : 0.0;
        gl_FragColor = v_color * (covered - hollow);
    }
}
