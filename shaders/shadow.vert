#version 300 es
// A model pressed flat on the plane that it stands on, away from the lamp.
layout(location = 0) in vec3 position;
layout(location = 4) in float detail;
layout(location = 5) in vec4 paint;
layout(location = 6) in mat3 axes;
layout(location = 9) in vec3 origin;
layout(location = 10) in vec4 traits;

uniform mat4 view;
uniform mat4 projection;
uniform vec3 lamp;

out float darkness;
out float leeway;  // How far the paper's depth may be from this one's, since paper bends.

void main() {
  mat3 turned = mat3(view) * axes;
  vec3 up = normalize(turned[2]);
  // Unlike a true shadow it stays short however low the lamp is, and it pales towards its tip.
  vec3 away = 1.1 * length(turned[2]) * (dot(lamp, up) * up - lamp);
  vec3 seen = (view * vec4(origin, 1.0)).xyz + mat3(turned[0], turned[1], away) * position;
  darkness = traits.w * paint.a * max(0.95 - 0.35 * position.z, 0.4);

  vec4 here = projection * vec4(seen, 1.0);
  vec4 farther = here - length(turned[0]) * projection[2];
  leeway = 0.5 * (farther.z / farther.w - here.z / here.w);
  gl_Position = detail > traits.y ? vec4(2.0, 2.0, 2.0, 1.0) : here;
}
