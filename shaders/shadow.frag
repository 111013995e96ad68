#version 300 es
// A shadow counts only where the paper that shows is the paper that it fell on.
precision highp float;

uniform highp sampler2D depths;
uniform vec2 to_depths;

in float darkness;
in float leeway;
out vec4 fragment;

void main() {
  float gap = texelFetch(depths, ivec2(gl_FragCoord.xy * to_depths), 0).r - gl_FragCoord.z;
  fragment = vec4(darkness * clamp(2.0 - 2.0 * abs(gap / leeway), 0.0, 1.0));
}
