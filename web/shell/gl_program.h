#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "halftwist/scene/colour.h"
#include "halftwist/scene/space.h"
#include "web/shell/gl.h"

// What the renderers share.
namespace halftwist::shell {

/// Linked shaders, whose uniforms are set by name while they are in use.
class Program {
 public:
  Program(const char* vertex_source, const char* fragment_source)
      : id_(link_program(vertex_source, fragment_source)) {}

  void use() const { glUseProgram(id_); }
  void set_whole(const char* name, int value) const;
  /// A float, vec2 or vec3, by the number of values.
  void set(const char* name, std::initializer_list<float> values) const;
  void set(const char* name, const Matrix4& matrix) const;

 private:
  GLuint id_;
};

/// Red, green, blue and alpha, as GL reads them from bytes.
using Rgba = std::array<std::uint8_t, 4>;
Rgba rgba(const Palette& palette, Paint paint);
/// Red, green and blue, from 0 to 1.
Point3 channels(const Palette& palette, Paint paint);

/// Vertices, their indices, and the instances of them to draw.
class VertexArray {
 public:
  /// Each record is attributes of so many floats. A vertex has an Rgba after those. `usage` says
  /// how long the vertices and indices will last.
  VertexArray(std::initializer_list<int> vertex, std::initializer_list<int> instance, GLenum usage);

  void bind() const { glBindVertexArray(id_); }
  /// These also bind it.
  void set_vertices(const void* records, std::size_t count) const;
  void set_indices(const void* indices, std::size_t count) const;
  void set_instances(const void* records, std::size_t count);
  /// Every instance of the triangles of those indices. It must be bound.
  void draw(int first, int count) const;
  /// Only the first instances, which may be none. It binds itself.
  void draw(int first, int count, int instances) const;

 private:
  void fill(GLenum target, GLuint buffer, const void* data, std::size_t bytes) const;

  GLenum usage_;
  GLuint id_ = 0;
  std::array<GLuint, 3> buffers_{};  ///< The vertices, the instances and the indices.
  std::array<int, 2> strides_{sizeof(Rgba), 0};
  int instances_ = 0;
};

/// The texture units of solids. The lower ones are the Renderer's.
enum TextureUnit : std::uint8_t {
  FrontUnit = 3,
  BackUnit,
  DepthsUnit,
  HardShadowsUnit,
  ShadowsUnit,
  ImageUnit
};

/// A framebuffer that draws into a texture.
class Target {
 public:
  /// Paper is colour that will be seen at any distance and slant, so it needs mipmaps.
  enum Kind : std::uint8_t { Colour, Paper, Grey, Depth };

  Target(TextureUnit unit, Kind kind);

  /// Binds the framebuffer at that size, with a viewport to match, and the texture to its own unit.
  void begin(Point size);
  /// The same, in the corner of a texture that only ever grows.
  void begin_within(Point size);
  /// Also makes that unit the active one.
  void bind(TextureUnit unit) const;
  Point size() const { return size_; }

 private:
  TextureUnit unit_;
  Kind kind_;
  GLuint texture_;
  GLuint framebuffer_ = 0;
  Point size_;
};

}  // namespace halftwist::shell
