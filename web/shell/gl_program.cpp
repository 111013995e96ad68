#include "web/shell/gl_program.h"

#include <GLES2/gl2ext.h>

#include <algorithm>
#include <utility>

namespace halftwist::shell {
namespace {

/// GL takes offsets into a buffer as pointers.
const void* offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

void Program::set_whole(const char* name, int value) const {
  glUniform1i(glGetUniformLocation(id_, name), value);
}

void Program::set(const char* name, std::initializer_list<float> values) const {
  const GLint location = glGetUniformLocation(id_, name);
  const float* v = values.begin();
  if (values.size() == 1) glUniform1f(location, v[0]);
  if (values.size() == 2) glUniform2f(location, v[0], v[1]);
  if (values.size() == 3) glUniform3f(location, v[0], v[1], v[2]);
}

void Program::set(const char* name, const Matrix4& matrix) const {
  glUniformMatrix4fv(glGetUniformLocation(id_, name), 1, GL_FALSE, matrix.data());
}

Rgba rgba(const Palette& palette, Paint paint) {
  const std::uint32_t rgb = palette.rgb(paint);
  const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
  return {byte(rgb >> 16), byte(rgb >> 8), byte(rgb), byte(255 * paint.alpha)};
}

Point3 channels(const Palette& palette, Paint paint) {
  const auto [red, green, blue, alpha] = rgba(palette, paint);
  return {red / 255.0F, green / 255.0F, blue / 255.0F};
}

VertexArray::VertexArray(std::initializer_list<int> vertex, std::initializer_list<int> instance,
                         GLenum usage)
    : usage_(usage) {
  glGenVertexArrays(1, &id_);
  glGenBuffers(buffers_.size(), buffers_.data());
  bind();
  GLuint location = 0;
  for (const int divisor : {0, 1}) {
    const std::initializer_list<int> floats = divisor == 0 ? vertex : instance;
    for (const int count : floats) strides_[divisor] += count * static_cast<int>(sizeof(float));
    glBindBuffer(GL_ARRAY_BUFFER, buffers_[divisor]);
    std::size_t bytes = 0;
    const auto attribute = [&](int count, GLenum type) {
      glEnableVertexAttribArray(location);
      glVertexAttribPointer(location, count, type, GL_TRUE, strides_[divisor], offset(bytes));
      glVertexAttribDivisor(location++, divisor);
      bytes += count * sizeof(float);
    };
    for (const int count : floats) attribute(count, GL_FLOAT);
    if (divisor == 0) attribute(4, GL_UNSIGNED_BYTE);
  }
}

void VertexArray::fill(GLenum target, GLuint buffer, const void* data, std::size_t bytes) const {
  bind();
  glBindBuffer(target, buffer);
  glBufferData(target, static_cast<GLsizeiptr>(bytes), data,
               buffer == buffers_[1] ? GL_DYNAMIC_DRAW : usage_);
}

void VertexArray::set_vertices(const void* records, std::size_t count) const {
  fill(GL_ARRAY_BUFFER, buffers_[0], records, count * strides_[0]);
}

void VertexArray::set_instances(const void* records, std::size_t count) {
  fill(GL_ARRAY_BUFFER, buffers_[1], records, count * strides_[1]);
  instances_ = static_cast<int>(count);
}

void VertexArray::set_indices(const void* indices, std::size_t count) const {
  fill(GL_ELEMENT_ARRAY_BUFFER, buffers_[2], indices, count * sizeof(GLuint));
}

void VertexArray::draw(int first, int count) const {
  glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT, offset(first * sizeof(GLuint)),
                          instances_);
}

void VertexArray::draw(int first, int count, int instances) const {
  if (instances == 0) return;
  bind();
  glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT, offset(first * sizeof(GLuint)),
                          instances);
}

Target::Target(TextureUnit unit, Kind kind)
    : unit_(unit), kind_(kind), texture_(make_texture(unit)) {
  const auto set = [](GLenum name, GLint value) { glTexParameteri(GL_TEXTURE_2D, name, value); };
  set(GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  set(GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  if (kind != Depth) {
    set(GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    set(GL_TEXTURE_MIN_FILTER, kind == Paper ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
  }
  if (kind == Paper) set(GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
  glGenFramebuffers(1, &framebuffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, kind == Depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                         GL_TEXTURE_2D, texture_, 0);
}

void Target::bind(TextureUnit unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture_);
}

void Target::begin(Point size) {
  bind(unit_);
  const auto make = [&](GLint storage, GLenum format, GLenum type) {
    glTexImage2D(GL_TEXTURE_2D, 0, storage, size.x, size.y, 0, format, type, nullptr);
  };
  if (std::exchange(size_, size) != size) {
    if (kind_ == Depth) {
      make(GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT);
    } else if (kind_ == Grey) {
      make(GL_R8, GL_RED, GL_UNSIGNED_BYTE);
    } else {
      make(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
    }
  }
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glViewport(0, 0, size.x, size.y);
}

void Target::begin_within(Point size) {
  begin({std::max(size.x, size_.x), std::max(size.y, size_.y)});
  glViewport(0, 0, size.x, size.y);
}

}  // namespace halftwist::shell
