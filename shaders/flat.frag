#version 300 es
// Shapes and text alike: the atlas holds each glyph's coverage, and one solid texel for shapes.
precision highp float;

uniform sampler2D atlas;

in vec2 uv;
in vec4 colour;
in vec4 inside;
out vec4 fragment;

void main() {
  fragment = colour * texture(atlas, uv / vec2(textureSize(atlas, 0))).r;
  if (any(lessThan(inside, vec4(0.0)))) fragment = vec4(0.0);
}
