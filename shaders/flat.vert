#version 300 es
// Dear ImGui's vertices, in CSS pixels from the top left, and the instance that they belong to.
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texture_position;
layout(location = 2) in vec4 vertex_colour;
layout(location = 3) in vec4 axes;
layout(location = 4) in vec2 origin;
layout(location = 5) in vec4 window;

uniform vec2 extent;

out vec2 uv;
out vec4 colour;
out vec4 inside;  // How far within each edge of the window.

void main() {
  vec2 at = origin + position.x * axes.xy + position.y * axes.zw;
  inside = vec4(at - window.xy, window.xy + window.zw - at);
  uv = texture_position;
  colour = vec4(vertex_colour.rgb * vertex_colour.a, vertex_colour.a);
  gl_Position = vec4((2.0 * at / extent - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
