#version 300 es
// Lights a solid. Shadows, gloss and glass aside, core/halftwist/scene/flatten.cpp does the same for SVG.
precision highp float;

const int kSolid = 0;
const int kHiddenToken = 1;
const int kHiddenPaper = 2;

uniform sampler2D front;
uniform sampler2D back;
uniform highp sampler2DShadow shadows;
uniform mat3 lamp;  // Columns, along the camera's axes: the lamp's right and up, and the way to it.
uniform float lamp_zoom;
uniform float sheen;
uniform int layer;
uniform float hidden_opacity;

in vec3 seen;
in vec3 normal;
in vec2 share;
in vec4 paint;  // Transparent on the paper.
out vec4 fragment;

// Paper seen at a slant is sampled along the slant, which keeps its lines sharp.
vec3 paper_colour(sampler2D face, vec2 dx, vec2 dy) {
  vec2 size = vec2(textureSize(face, 0));
  float across = length(dx * size);
  float down = length(dy * size);
  vec2 slant = across > down ? dx : dy;
  float level = log2(max(min(across, down), max(across, down) / 4.0)) - 0.5;
  vec3 sum = vec3(0.0);
  for (float i = -0.375; i < 0.5; i += 0.25) sum += textureLod(face, share + i * slant, level).rgb;
  return sum / 4.0;
}

// The share of a disc round the point that the lamp reaches. The disc is lifted off the surface,
// which would otherwise shade itself.
float unshadowed(vec3 facing) {
  const float kBlur = 0.035;
  const int kSamples = 12;
  vec3 lifted = (seen + 0.02 * facing) * lamp;
  vec3 tilt = facing * lamp;
  vec2 slope = -tilt.xy / max(tilt.z, 0.2);
  float spin = 6.283 * fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))));
  float sum = 0.0;
  for (int i = 0; i < kSamples; ++i) {
    float angle = spin + 2.4 * float(i);
    vec2 aside = kBlur * sqrt((float(i) + 0.5) / float(kSamples)) * vec2(cos(angle), sin(angle));
    vec3 at = lifted + vec3(aside, dot(aside, slope));
    sum += textureLod(shadows, 0.5 + 0.5 * vec3(lamp_zoom * at.xy, -at.z / 4.0), 0.0);
  }
  return sum / float(kSamples);
}

void main() {
  vec2 dx = dFdx(share);
  vec2 dy = dFdy(share);
  if (layer == kHiddenToken) {
    fragment = hidden_opacity * paint;
    return;
  }

  // A mirrored token winds the other way, so only paper asks which face shows.
  vec3 facing = normalize(paint.a > 0.0 || gl_FrontFacing ? normal : -normal);
  float rim = pow(1.0 - min(abs(facing.z), 0.999), 3.0);
  vec3 colour = paint.a > 0.0    ? paint.rgb
                : gl_FrontFacing ? paper_colour(front, dx, dy)
                                 : paper_colour(back, dx, dy);
  float light = smoothstep(-0.45, 1.0, dot(facing, lamp[2]));
  float gloss = 0.0;
  if (layer == kSolid) {
    float reached = unshadowed(facing) * smoothstep(0.0, 0.35, dot(facing, lamp[2]));
    light *= mix(0.55, 1.0, reached);
    gloss = reached * pow(max(dot(facing, normalize(lamp[2] + vec3(0.0, 0.0, 1.0))), 0.0), 60.0);
  }
  colour *= mix(vec3(0.61, 0.64, 0.70), vec3(1.0), light) * (1.0 - 0.2 * rim);
  colour = mix(colour, vec3(1.0), 0.07 * gloss + sheen * (0.11 * light * light + 0.22 * rim));
  if (layer == kHiddenPaper) colour = mix(colour, vec3(0.45, 0.48, 0.55), rim);
  fragment = vec4(colour, 1.0) * (layer == kHiddenPaper ? 0.04 + 0.4 * rim : 1.0);
}
