#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "halftwist/base/say.h"
#include "halftwist/player/figure.h"
#include "halftwist/player/parts.h"

// It is all in this header because the subjects share no library.
namespace halftwist {

/// An area, and the panels that are still to share it. Cut it up as if all were there: one that the
/// author has left out takes nothing, and the last takes all that is left.
class Panels {
 public:
  using Group = std::initializer_list<Part>;

  Rect area;

  Panels(const Figure& figure, std::span<const Part> parts, Rect bounds)
      : area(bounds), named_(!figure.params().text(kOnly).empty()) {
    for (const Part& part : parts) {
      if (part.kind == Part::Kind::Panel && figure.has(part)) names_.push_back(part.name);
    }
  }

  /// Whether there is anything to draw here.
  explicit operator bool() const { return !names_.empty(); }
  bool has(const Part& panel) const { return std::ranges::count(names_, panel.name) > 0; }
  bool several() const { return names_.size() > 1; }

  /// Each takes a strip for a group of panels, and then a gap.
  Panels top(Group group, float height, float gap = 0) {
    return take(group, &Rect::cut_top, height, gap);
  }
  Panels bottom(Group group, float height, float gap = 0) {
    return take(group, &Rect::cut_bottom, height, gap);
  }
  Panels left(Group group, float width, float gap = 0) {
    return take(group, &Rect::cut_left, width, gap);
  }
  Panels right(Group group, float width, float gap = 0) {
    return take(group, &Rect::cut_right, width, gap);
  }

  /// Does without panels that have nothing to show just now, unless nothing else is left.
  void omit(Group group) {
    const Panels omitted = take(group, &Rect::cut_top, 0, 0);
    if (names_.empty()) names_ = omitted.names_;
  }
  /// The same for panels that are short of room, unless the author has asked for them by name.
  void spare(Group group) {
    if (!named_) omit(group);
  }

  /// The middle of the area, for a panel that has no use for more than this height.
  Rect band(float height) const { return area.inset(0, std::max(area.height - height, 0.0F) / 2); }

 private:
  Panels(Rect bounds, bool named) : area(bounds), named_(named) {}

  Panels take(Group group, Rect (Rect::*cut)(float, float), float strip, float gap) {
    Panels taken(area, named_);
    for (const Part& panel : group) {
      if (std::erase(names_, panel.name) > 0) taken.names_.push_back(panel.name);
    }
    if (taken && *this) taken.area = (area.*cut)(strip, gap);
    return taken;
  }

  std::vector<std::string_view> names_;
  bool named_;  ///< By `only`.
};

constexpr Part panel_part(std::string_view name, std::string_view label, int stacked_height = 0) {
  return {.name = name, .label = label, .stacked_height = stacked_height};
}

/// A panel that has no use for more than that height, and stacks on the others.
constexpr Part thin_part(std::string_view name, std::string_view label, int height) {
  return {.name = name, .label = label, .stacked_height = height, .thin_height = height};
}

constexpr Part control_part(std::string_view name, std::string_view label) {
  return {.name = name, .label = label, .kind = Part::Kind::Control};
}

/// A button that is the part, or is one of it.
inline Control button_of(const Part& part, std::string_view label, std::string_view action,
                         bool enabled = true) {
  Control button = Control::button(label, action, enabled);
  button.part = part.name;
  return button;
}

/// The button of a part that is called after its action.
inline Control button_of(const Part& part, bool enabled = true) {
  return button_of(part, translated(part.label), part.name, enabled);
}

}  // namespace halftwist
