#include "web/shell/gl_program.h"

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
  if (values.size() == 4) glUniform4f(location, v[0], v[1], v[2], v[3]);
  if (values.size() == 9) glUniformMatrix3fv(location, 1, GL_FALSE, v);
}

Rgba rgba(const Palette& palette, Paint paint) {
  const std::uint32_t rgb = palette.rgb(paint);
  const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
  return {byte(rgb >> 16), byte(rgb >> 8), byte(rgb), byte(255 * paint.alpha)};
}

VertexArray::VertexArray(std::initializer_list<int> vertex, std::initializer_list<int> instance) {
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
  glBufferData(target, static_cast<GLsizeiptr>(bytes), data, GL_DYNAMIC_DRAW);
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

Target::Target(TextureUnit unit, GLenum format, GLenum filter)
    : unit_(unit), format_(format), texture_(make_texture(unit)) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, static_cast<GLint>(filter));
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  const bool colour = format == GL_RGBA8;
  if (!colour) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glGenFramebuffers(1, &framebuffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, colour ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                         GL_TEXTURE_2D, texture_, 0);
}

void Target::bind(TextureUnit unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture_);
}

void Target::begin(int width, int height) {
  bind(unit_);
  if (width != width_ || height != height_) {
    width_ = width;
    height_ = height;
    const bool colour = format_ == GL_RGBA8;
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format_), width, height, 0,
                 colour ? GL_RGBA : GL_DEPTH_COMPONENT, colour ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT,
                 nullptr);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glViewport(0, 0, width, height);
}

}  // namespace halftwist::shell
