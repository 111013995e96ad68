#pragma once

#include <string>
#include <string_view>

#include "halftwist/base/say.h"
#include "halftwist/figures/play/atlas/book.h"
#include "halftwist/player/figure.h"

// Every sentence of the atlas.
namespace halftwist::atlas {

inline constexpr Words kDockLabel = "The dock, where the trail begins. Drag to move it."_en;
inline constexpr Words kRobotLabel = "The robot. Drag it to draw a trail."_en;
inline constexpr Words kCloseLabel = "Back to the other patterns"_en;
inline constexpr Words kHowToDraw = "Tap a field to add a leaf. Drag the robot to draw a stem."_en;

std::string field_label(const Room& room, Field field);
/// "4*2 p4g".
std::string short_name(const GroupName& name);
/// The same, and then its words.
std::string full_name(const GroupName& name);

/// With no rank, of all three families.
Caption sheet_caption(std::optional<int> rank);
Caption pattern_caption(const Pattern& pattern);

Error room_too_large(Size size, int longest_side);
Error drive_too_long(int most);
Error unknown_pattern(std::string_view typed);

}  // namespace halftwist::atlas
