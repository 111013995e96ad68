#version 300 es
// A finished picture of a solid, laid over the figure.
precision highp float;

uniform sampler2D image;
uniform vec2 size;  // Of the part of the image that holds it.
uniform float opacity;

in vec2 share;
out vec4 fragment;

void main() {
  vec2 texel = min(share * size, size - 0.5);
  fragment = opacity * textureLod(image, texel / vec2(textureSize(image, 0)), 0.0);
}
