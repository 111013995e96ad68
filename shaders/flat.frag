#version 300 es
// Shapes and text alike: the atlas holds each glyph's coverage, and one solid texel for shapes.
precision highp float;

uniform sampler2D atlas;

in vec2 uv;
in vec4 colour;
in vec4 inside;
out vec4 fragment;

void main() {
  vec4 texel = texture(atlas, abs(uv) / vec2(textureSize(atlas, 0)));
  fragment = colour * (uv.y < 0.0 ? texel : texel.rrrr);  // An emoji has colours of its own.
  if (any(lessThan(inside, vec4(0.0)))) fragment = vec4(0.0);
}
