#pragma once

#include <imgui.h>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "halftwist/scene/cache.h"
#include "halftwist/scene/scene.h"
#include "halftwist/scene/typeface.h"
#include "web/shell/gl_program.h"
#include "web/shell/solid_renderer.h"

namespace halftwist::shell {

/// Only figures of floors make a Solid. Other modules say no, and are linked without the code.
bool draws_solids();

/// Draws Dear ImGui's lists with GL. One serves every figure. Colours are premultiplied by the
/// shaders, and texture unit 0 always holds the glyph atlas.
class Renderer {
 public:
  /// One showing of some triangles, and the part of the picture that it is cut to.
  struct Instance {
    Transform placement;
    Rect window{-1e4F, -1e4F, 1e5F, 1e5F};
  };

  /// A scene, and all else that its triangles depend on: the key to what GL keeps of it.
  struct Stamp {
    std::shared_ptr<const Scene> model;
    Palette palette;
    float ratio = 0;
    float opacity = 1;
    int typeface_id = typeface().id;

    bool operator==(const Stamp& other) const;
  };

  /// Paints a stamp into a list.
  using StampPainter = std::function<void(const Stamp& stamp, ImDrawList& list)>;

  /// `longest_side` is that of the largest texture.
  explicit Renderer(int longest_side);

  /// Has GL compile the shaders that only some figures need, so that no frame waits for them.
  void warm_up();

  /// Has `step` run when the list is drawn as far as this, with the list's clip in force. It may
  /// draw anything, or change GL's state for the triangles that follow, until resume().
  void interrupt(ImDrawList& list, std::function<void()> step);
  void resume(ImDrawList& list);

  /// Between these, each pixel is painted once only, so a translucent line may cross itself.
  void paint_once(ImDrawList& list);
  void paint_freely(ImDrawList& list);
  /// Until resume(), triangles show the raster, and their texture coordinates count its cells.
  void paint_raster(ImDrawList& list, const Raster& raster, std::vector<ImU32> colours);
  /// From here on, triangles are drawn once for each instance.
  void show_at(ImDrawList& list, std::vector<Instance> instances);
  /// Draws a stamp at each instance, and paints it only if GL does not have it yet. It must paint
  /// nothing but plain triangles. False if the frame has had as many stamps as GL keeps.
  bool draw_stamp(ImDrawList& list, const Stamp& stamp, std::vector<Instance> instances,
                  const StampPainter& paint);
  /// Draws a solid at this place in the list. It must last until render(). A face that has no
  /// texture yet is drawn into one at once.
  void draw_solid(ImDrawList& list, const Solid& solid, const Palette& palette, float ratio,
                  const StampPainter& paint);

  /// Says that the next frame is one of a movement, so that its solids may be drawn more cheaply if
  /// frames run long. `seconds` have passed since the frame before, or 0 if that is not known.
  void hurry(float seconds);
  /// Draws into `area` of the framebuffer, which is in device pixels from the bottom left.
  void render(const ImDrawData& data, Rect area, float ratio, ImU32 ground);

 private:
  static constexpr int kStamps = 64;

  struct FlatArray : VertexArray {
    explicit FlatArray(GLenum usage = GL_STATIC_DRAW) : VertexArray({2, 2}, {4, 2, 4}, usage) {}
    void load(const ImDrawList& list);

    int indices = 0;
  };
  struct FaceTexture : Target {
    FaceTexture() : Target(FrontUnit, Paper) {}
  };

  const Target& texture_of(const Stamp& face, const StampPainter& paint);
  void use(const Program& program) const;
  void use_raster_program() const;
  void reset_state() const;
  /// Starts a picture of `extent` CSS pixels in `area` of the framebuffer that is bound.
  void begin(Rect area, Point extent, ImU32 ground);
  void render(const ImDrawList& list);

  int longest_side_;
  Program flat_program_;
  Program raster_program_;
  FlatArray vertices_{GL_DYNAMIC_DRAW};
  GLuint smooth_sampler_ = 0;  ///< For glyphs that may not fall on whole pixels.
  std::shared_ptr<const std::vector<std::uint8_t>> loaded_cells_;
  int loaded_cols_ = -1;
  std::vector<ImU32> loaded_paints_;
  Cache<Stamp, FaceTexture, 8> faces_;
  Cache<Stamp, FlatArray, kStamps> stamps_;
  int stamps_used_ = 0;                  ///< In this frame.
  std::optional<SolidRenderer> solids_;  ///< Made when first needed, or by warm_up().
  QualityGovernor governor_;
  std::optional<float> hurry_;  ///< As hurry() was told, for this frame.
  Rect area_;
  Point extent_;
  int stencil_mark_ = 0;
  std::vector<std::function<void()>> steps_;
};

}  // namespace halftwist::shell
