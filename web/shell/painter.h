#pragma once

#include <imgui.h>

#include <span>
#include <string_view>
#include <vector>

#include "halftwist/scene/scene.h"
#include "halftwist/scene/triangulator.h"
#include "web/shell/graphics.h"

namespace halftwist::shell {

/// Paints the core's shapes into an ImGui draw list: the picture and the controls alike.
/// A new kind of shape needs one more operator(), and Renderer::interrupt if it has its own shader.
class Painter {
 public:
  /// Without graphics it paints nothing. `ratio` is device pixels to the CSS pixel.
  Painter(ImDrawList& list, Graphics* graphics, const Palette& palette, float ratio);

  bool paints() const { return graphics_ != nullptr; }

  /// One scene only. It and the painter must last until the frame has been presented.
  void paint(const Scene& scene);

  void operator()(const Box& box);
  void operator()(const Path& path);
  void operator()(const Label& label);
  void operator()(const Raster& raster);
  /// GL draws its model at each placement, and keeps a plain one from frame to frame.
  void operator()(const Group& group);
  void operator()(const SharedSolid& solid);

  /// Aligned within the box, and made to fit it: see fitted().
  void words(Rect box, std::string_view line, const TextStyle& style);

  ImU32 colour(Paint paint) const;
  /// The nearest rectangle of whole device pixels.
  Rect snapped(Rect rect) const;
  /// The nearest width to one CSS pixel that is a whole number of device pixels.
  float hairline() const;

 private:
  void paint_shapes(const Scene& scene);
  Renderer::StampPainter stamp_painter() const;
  void add(const Triangles& triangles, Paint paint);
  void dashed(std::span<const Point> points, bool closed, const Stroke& stroke);

  ImDrawList& list_;
  Graphics* graphics_;
  const Palette& palette_;
  float ratio_;
  Triangulator triangulator_;
  Rect clip_ = Renderer::Instance().window;  ///< Of the item in hand.
  Scene in_mono_;

  // Inside a group:
  float opacity_ = 1;
  std::vector<Renderer::Instance> instances_{Renderer::Instance()};
};

}  // namespace halftwist::shell
