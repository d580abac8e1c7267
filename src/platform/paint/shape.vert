#version 100
attribute vec2 position;
attribute vec2 local;
attribute vec4 outline;
attribute float softness;
attribute vec4 color;

uniform vec2 surface_size;

varying vec2 v_local;
varying vec4 v_outline;
varying float v_softness;
varying vec4 v_color;

void main() {
    vec2 unit = position / surface_size;
    gl_Position = vec4(2.0 * unit.x - 1.0, 1.0 - 2.0 * unit.y, 0.0, 1.0);
    v_local = local;
    v_outline = outline;
    v_softness = softness;
    v_color = color / 255.0;
}
