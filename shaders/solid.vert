#version 300 es
// A solid's paper and models, as the camera sees them. web/shell/solid_geometry.h has the inputs.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_share;
layout(location = 3) in vec3 mirrored_paint;
layout(location = 4) in float detail;
layout(location = 5) in vec4 upright_paint;
layout(location = 6) in mat3 axes;
layout(location = 9) in vec3 origin;
layout(location = 10) in vec4 traits;  // Mirrored, pixels to a unit, opacity, and shadow.

uniform mat4 view;
uniform mat4 projection;

out vec3 seen;
out vec3 normal;
out vec2 share;
out vec4 paint;  // With its instance's opacity.
out float sheer;  // The alpha of a pane.

void main() {
  // Cofactors keep a normal square to a squashed model, and turn it round in a mirrored one. So it
  // always points to the side from which its triangle winds counterclockwise.
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  normal = mat3(view) * normalize(cofactors * vertex_normal);
  seen = (view * vec4(origin + axes * position, 1.0)).xyz;
  share = vertex_share;
  paint = vec4(mix(upright_paint.rgb, mirrored_paint, traits.x), traits.z);
  sheer = upright_paint.a;
  gl_Position = detail > traits.y ? vec4(2.0, 2.0, 2.0, 1.0) : projection * vec4(seen, 1.0);
}
