#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/floor/floor.h"
#include "halftwist/math/wallpaper.h"

// Rooms whose surface or group is to be guessed from inside, and what their sensations leave open.
// The robot starts in the frame 0, and its dock has an F.
namespace halftwist {

/// What one command felt like.
struct Sensation {
  Command command = Command::Up;
  bool moved = false;
  std::optional<Frame> dock;  ///< How the dock reads afterwards, if the robot is on it.

  friend bool operator==(const Sensation&, const Sensation&) = default;
};

std::vector<Sensation> feel(const Floor& floor, const std::vector<Command>& commands);

/// The same surface, with its seams a quarter turn further round the rectangle.
Gluing on_its_side(const Gluing& gluing);

/// A small furnished room on one of kRectangleGluings, perhaps on its side. All of its floor can be
/// reached, and shows the whole group of its surface.
///
/// Links hold only the seed, so every later release must deal the same rooms.
Floor deal_riddle(std::uint64_t seed);

/// Whether some floor with the shape of that surface, one of kRectangleGluings, would have given
/// the same sensations. They must come from such a floor, and `group` is what they have shown.
/// Furniture can hide any seam, so what feels like a cylinder could also be a torus.
Pausable<bool> could_be(const Gluing& surface, const std::vector<Sensation>& sensations,
                        const PlaneGroup& group);

/// An edge word for each of the 23 groups that a room can have: rosettes, friezes, wallpapers with
/// no mirror, and wallpapers with one. The room's first copies lie to its right and below it.
inline constexpr auto kRiddleGroups = std::to_array<std::string_view>(
    {"wwww", "wfww", "waAw", "wmww", "wmmw", "wawA", "wawa", "wmwm", "wamA", "wfwf", "wmwf", "wmmm",
     "abAB", "ffff", "abAb", "abab", "aAbB", "mamA", "mama", "mfmf", "mmmm", "mfmm", "maAm"});

/// A small furnished room with one of those groups, each as likely as another, on any edge word
/// that has it. All of its floor can be reached, and shows the whole group. Seeds keep their rooms.
Floor deal_group_riddle(std::uint64_t seed);

/// Whether a robot with those sensations, which have shown `group`, could end by learning a group
/// of that type: because it has already, or in a room with sides of up to six fields.
Pausable<bool> could_have(const GroupName& type, const std::vector<Sensation>& sensations,
                          const PlaneGroup& group);

}  // namespace halftwist
