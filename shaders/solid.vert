#version 300 es
// A solid's paper and tokens, as the camera sees them or as the lamp does. Lengths from here on are
// in radii of the camera's ball.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_share;
layout(location = 3) in vec4 vertex_paint;
layout(location = 4) in mat3 axes;  // The instance's: at right angles, and of either hand.
layout(location = 7) in vec4 stance;  // Its origin and scale.

uniform vec4 ball;    // Its middle and radius.
uniform mat3 camera;  // Columns: right, up, and towards the eye.
uniform vec4 frame;   // The middle of the ball in the viewport, then its radius there.
uniform float perspective;

out vec3 seen;
out vec3 normal;
out vec2 share;
out vec4 paint;

void main() {
  seen = (stance.xyz + stance.w * (axes * position) - ball.xyz) * camera / ball.w;
  normal = (axes * vertex_normal) * camera;
  share = vertex_share;
  paint = vertex_paint;
  float w = 1.0 - perspective * seen.z;
  gl_Position = vec4(frame.xy * w + frame.zw * seen.xy, -seen.z / 4.0, w);
}
