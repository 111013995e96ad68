#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "halftwist/player/stage.h"
#include "web/shell/icons.h"
#include "web/shell/painter.h"
#include "web/shell/twin.h"

namespace halftwist::shell {

/// The controls, as Dear ImGui items. Each takes its place at ImGui's cursor, paints itself in its
/// hovered or held state, and reports its rectangle. None acts: the page lays a real, transparent
/// element over each one, its twin, and that owns the input.
class Widgets {
 public:
  /// `height` is that of every control.
  Widgets(Painter& painter, float height) : painter_(painter), height_(height) {}

  Painter& painter() { return painter_; }
  float height() const { return height_; }

  /// The width that a control would like, given at most `room`. A name beside it is not counted.
  float natural_width(const Control& control, float room) const;
  /// The height of the help below a text field of that width. Other controls have none.
  static float note_height(const Control& control, float width);
  /// Whether a control of that kind shows its own name.
  static bool names_itself(const Control& control);

  void add(const Control& control, float width);
  void button(const Control& control, float width, Icon icon = Icon::None);
  void scrubber(const Control& control, float width, std::span<const Mark> marks);
  void progress(double share, float width);
  /// Text that is not a control.
  void words(std::string_view line, Point size, const TextStyle& style);

  /// Hands over the controls that have been laid out.
  std::vector<Twin> take_twins() { return std::move(twins_); }
  /// The name of a control or a mark that shows none, while it is pointed at.
  const std::optional<Stage::Tooltip>& tooltip() const { return tooltip_; }

 private:
  struct Item {
    Rect rect;
    bool hovered = false;
    bool held = false;
  };

  Item item(std::string_view id, Point size, bool enabled = true);
  void twin(std::string_view kind, const Control& control, Rect rect, std::string_view more = {});
  void card(const Item& item, bool enabled = true);
  void track(Rect line, float share, const Item& item, bool enabled);

  bool is_segmented(const Control& control, float room) const;
  void toggle(const Control& control, float width);
  void segments(const Control& control, float width);
  void menu(const Control& control, float width);
  void slider(const Control& control, float width);
  void field(const Control& control, float width);

  Painter& painter_;
  float height_;
  std::vector<Twin> twins_;
  std::optional<Stage::Tooltip> tooltip_;
};

}  // namespace halftwist::shell
