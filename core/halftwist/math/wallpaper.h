#pragma once

#include <span>
#include <string_view>

#include "halftwist/math/plane_group.h"

namespace halftwist {

/// One type of plane group.
struct GroupName {
  std::string_view signature;  ///< Conway's: "4*2".
  std::string_view name;       ///< The crystallographers': "p4g". A frieze can share a wallpaper's.
  std::string_view words;      ///< A heading: "Wallpaper with quarter turns and mirrors".
  int rank = 0;                ///< 0 for a rosette, 1 for a frieze, 2 for a wallpaper.

  friend constexpr bool operator==(const GroupName&, const GroupName&) = default;
};

/// The 25 types that keep a square grid: 6 rosettes, 7 friezes and 12 wallpapers, in that order.
/// No room has d4 or p4m, which need a mirror through the middle of a field.
std::span<const GroupName> group_names();

/// The type of a group, from its turns, its mirrors and its glides. Time O(log |shift|).
const GroupName& classify(const PlaneGroup& group);

}  // namespace halftwist
