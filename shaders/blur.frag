#version 300 es
// Softens shadows, by the mean of two rings of four samples.
precision highp float;

uniform sampler2D image;
uniform float radius;

out vec4 fragment;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(image, 0));
  vec2 outer = radius * vec2(0.92, 0.38);
  vec2 inner = radius * vec2(0.17, 0.42);
  float sum = 0.0;
  for (int i = 0; i < 4; ++i) {
    sum += textureLod(image, (gl_FragCoord.xy + outer) * texel, 0.0).r +
           textureLod(image, (gl_FragCoord.xy + inner) * texel, 0.0).r;
    outer = vec2(-outer.y, outer.x);
    inner = vec2(-inner.y, inner.x);
  }
  fragment = vec4(sum / 8.0);
}
