#pragma once

#include <string>
#include <string_view>

#include "halftwist/figures/play/atlas/book.h"
#include "halftwist/player/figure.h"

// Every sentence of the atlas.
namespace halftwist::atlas {

inline constexpr std::string_view kDockLabel = "The dock, where the trail begins. Drag to move it.";
inline constexpr std::string_view kRobotLabel = "The robot. Drag it to draw a trail.";
inline constexpr std::string_view kCloseLabel = "Back to the other patterns";
inline constexpr std::string_view kHowToDraw =
    "Tap a field to add a leaf. Drag the robot to draw a stem.";

std::string field_label(const Room& room, Field field);
/// "4*2 p4g".
std::string short_name(const GroupName& name);
/// The same, and then its words.
std::string full_name(const GroupName& name);
std::string_view drive_label(Command command);

/// With no rank, of all three families.
Caption sheet_caption(std::optional<int> rank);
Caption pattern_caption(const Pattern& pattern);

Error room_too_large(Size size, int longest_side);
Error drive_too_long(int most);
Error unknown_pattern(std::string_view typed);

}  // namespace halftwist::atlas
