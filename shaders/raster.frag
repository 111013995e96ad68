#version 300 es
// A grid of cells, each an index into a row of paints. `uv` counts cells from the top left.
precision highp float;

uniform highp usampler2D cells;
uniform sampler2D paints;

in vec2 uv;
in vec4 inside;
out vec4 fragment;

vec4 paint_at(vec2 place) {
  ivec2 cell = clamp(ivec2(place), ivec2(0), textureSize(cells, 0) - 1);
  vec4 paint = texelFetch(paints, ivec2(texelFetch(cells, cell, 0).r, 0), 0);
  return vec4(paint.rgb * paint.a, paint.a);
}

// Indices cannot be interpolated, so each pixel averages four samples on a turned square. That
// smooths the edges of large cells, and calms grids with more cells than pixels.
void main() {
  vec2 pixel = fwidth(uv);
  fragment = (paint_at(uv + pixel * vec2(0.125, 0.375)) + paint_at(uv + pixel * vec2(0.375, -0.125)) +
              paint_at(uv - pixel * vec2(0.125, 0.375)) + paint_at(uv - pixel * vec2(0.375, -0.125))) / 4.0;
  if (any(lessThan(inside, vec4(0.0)))) fragment = vec4(0.0);
}
