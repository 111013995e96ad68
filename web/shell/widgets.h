#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "halftwist/player/stage.h"
#include "web/shell/icons.h"
#include "web/shell/painter.h"
#include "web/shell/twin.h"

namespace halftwist::shell {

/// The controls, as Dear ImGui items. Each takes its place at ImGui's cursor, shows whether it is
/// hovered or held, and reports its rectangle. None acts: the page lays a real, transparent element
/// over each one, its twin, and that owns the input.
class Widgets {
 public:
  static constexpr float kCorner = 8;

  /// `height` is that of every control.
  Widgets(Painter& painter, float height) : painter_(painter), height_(height) {}

  Painter& painter() { return painter_; }
  float height() const { return height_; }

  /// The width that a control would like, given at most `room`. A name beside it is not counted.
  float natural_width(const Control& control, float room) const;
  /// The height of a control of that width, with any help below it.
  float height_of(const Control& control, float width) const;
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

  static Item last_item(bool enabled);
  /// An item that ImGui does not draw. It answers the pointer if it has an id.
  static Item item(const std::string& id, Point size, bool enabled = true);
  void twin(std::string_view kind, const Control& control, Rect rect, std::string_view more = {});
  /// ImGui's own button, with its face moved `aside` from the centre.
  Item card(const Control& control, float width, std::string_view face = {}, float aside = 0);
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
