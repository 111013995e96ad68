#pragma once

#include <SDL.h>
#include <imgui.h>

#include <string>
#include <vector>

#include "halftwist/player/stage.h"
#include "web/shell/graphics.h"
#include "web/shell/layout.h"

namespace halftwist::shell {

/// All that one frame depends on, besides the session. Lengths are in CSS pixels.
struct FrameRequest {
  /// Of the picture, the bar and the transport. The More panel is drawn below them.
  Point size;
  float ratio = 1;     ///< Device pixels to the CSS pixel.
  double seconds = 0;  ///< Since the frame before.
  bool coarse_pointer = false;
  bool reduced_motion = false;
  Palette palette;
  PageState page;
};

/// One figure on a page: its stage and its controls, in an ImGui context of its own.
class Panel {
 public:
  explicit Panel(Session& session);
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  ~Panel();

  Stage& stage() { return stage_; }

  /// Takes a pointer event, and returns the action that it completes, or "".
  std::string handle(const SDL_Event& event);

  /// Draws a frame, and returns a FrameReport of web/js/page/frame.ts. Without graphics, the
  /// report holds the picture as SVG.
  Json frame(const FrameRequest& request, Graphics* graphics);

  /// Draws the picture alone, as Session::svg does, at any moment. Without graphics, it is
  /// returned as SVG.
  std::string still(const FrameRequest& request, int step, float progress, Graphics* graphics);

 private:
  /// Returns the height of the More panel.
  float lay_out(const FrameRequest& request, Widgets& widgets, bool narrow);
  const std::vector<Mark>& marks();

  Session& session_;
  Stage stage_;
  ImGuiContext* context_;
  const Scene* scene_ = nullptr;
  std::optional<Point> pointer_;
  bool gripping_ = false;
  std::vector<Twin> twins_;  ///< As last reported.

  std::vector<Mark> marks_;
  int marked_transition_ = -1;
  double marked_share_ = 0;
};

}  // namespace halftwist::shell
