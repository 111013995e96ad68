#version 300 es
// Lights a solid. Shadows and glass aside, core/halftwist/scene/light.cpp does the same for SVG.
precision highp float;

const int kPaper = 0;
const int kInside = 1;  // Glassy paper that has other paper before it,
const int kGlass = 2;   // and the nearest, which is laid over that.
const int kThing = 3;
const int kGhost = 4;  // The hidden part of a beacon.
const int kPane = 5;   // A translucent facet, which is unlit.

uniform sampler2D front;
uniform sampler2D back;
uniform sampler2D shadows;
uniform highp sampler2D depths;  // Of the nearest paper.
uniform vec2 to_shadows;         // From a pixel to its place in `shadows`.
uniform vec3 lamp;
uniform vec3 haze;
uniform vec2 fog;  // Where it begins, and 1 / its depth.
uniform float sheen;
uniform float glassy;
uniform float mono;  // 1 takes the warmth out of the light.
uniform int layer;

in vec3 seen;
in vec3 normal;
in vec2 share;
in vec4 paint;
in float sheer;
out vec4 fragment;

void main() {
  // A little short of a pixel, which keeps the paper crisp.
  vec2 dx = 0.75 * dFdx(share);
  vec2 dy = 0.75 * dFdy(share);
  if (layer == kInside || layer == kGlass) {
    float nearest = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
    bool behind = gl_FragCoord.z > nearest + fwidth(gl_FragCoord.z) + 1e-4;
    if (behind != (layer == kInside)) discard;
  }
  vec3 facing = normalize(gl_FrontFacing ? normal : -normal);
  float glancing = 1.0 - abs(facing.z);
  float rim = glancing * glancing * glancing;

  // What faces the eye has light 1, and so the very colours that it has in a flat picture.
  float light = (dot(facing, lamp) + 0.55) / (lamp.z + 0.55);
  float glare = max(light - 1.0, 0.0);
  vec3 colour = paint.rgb;
  float alpha = 1.0;
  if (layer == kPane) {
    alpha = sheer;
  } else if (layer >= kThing) {
    colour *= mix(vec3(0.52, 0.5, 0.54), vec3(1.0), light);
    colour += 0.16 * glare + 0.1 * sheen * rim;
    if (layer == kGhost) alpha = facing.z > 0.0 ? 0.45 : 0.0;
  } else {
    if (gl_FrontFacing) colour = textureGrad(front, share, dx, dy).rgb;
    else colour = textureGrad(back, share, dx, dy).rgb;
    colour += sheen * (0.35 * glare + 0.24 * rim);
    colour *= mix(vec3(0.8, 0.77, 0.72), vec3(1.0), light - glare) + glare * vec3(0.3, 0.28, 0.19);

    float shadow = textureLod(shadows, gl_FragCoord.xy * to_shadows, 0.0).r;
    // Glass is known by its outlines and its gleam, and is clearest where it faces the eye.
    vec3 outline = mix(0.3 * colour, vec3(0.75), sheen);
    if (layer == kInside) {
      colour = mix(colour, haze, 0.3 * glassy * (1.0 - sheen));
      colour = mix(colour, outline, glassy * 0.9 * glancing * glancing);
      shadow = 0.0;
    } else if (layer == kGlass) {
      float gleam = pow(max(dot(facing, normalize(lamp + vec3(0.0, 0.0, 1.0))), 0.0), 90.0);
      colour = mix(colour + glassy * 0.2 * gleam, outline, glassy * 0.35 * rim);
      alpha = 1.0 - glassy * (0.58 - 0.4 * gleam) * smoothstep(0.1, 0.7, abs(facing.z));
    }
    colour *= 1.0 - shadow * (vec3(0.35, 0.37, 0.38) + 0.25 * sheen);
  }
  colour = mix(colour, colour.ggg, mono);
  float clear = paint.a * (1.0 - smoothstep(0.0, 1.0, (length(seen) - fog.x) * fog.y));
  // Haze painted over what is behind a pane would hide it.
  if (layer == kPane) {
    alpha *= clear;
    clear = 1.0;
  }
  fragment = alpha * vec4(mix(haze, min(colour, 1.0), clear), 1.0);
}
