#pragma once

#include <cstdint>
#include <string_view>

namespace halftwist {

/// A panel or a control, which an author can keep or leave out by `only` and `hide`.
struct Part {
  enum class Kind : std::uint8_t { Panel, Control };

  std::string_view name;
  std::string_view label;
  Kind kind = Kind::Panel;
  /// For a panel that stacks on others: how much of the figure's narrow height goes with it.
  int stacked_height = 0;
  /// For a thin panel: all the height that it needs. Thin panels alone make a figure no taller.
  int thin_height = 0;
  /// Only some settings have it, so no height is set aside for it.
  bool occasional = false;
};

}  // namespace halftwist
