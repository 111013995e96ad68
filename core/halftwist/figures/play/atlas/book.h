#pragma once

#include <string_view>
#include <vector>

#include "halftwist/floor/journey.h"
#include "halftwist/math/wallpaper.h"

namespace halftwist::atlas {

/// What the reader has made: a square room, and what its robot has been told.
struct Drawing {
  Room room;
  std::vector<Command> commands;
};

/// A drawing on one gluing. Every gluing's robot obeys the same commands, so their trails part
/// where they meet an edge, and each is the trail that `drive` would show on that floor.
struct Pattern {
  Pattern(const Drawing& drawing, const Gluing& gluing);

  const Gluing& gluing() const { return floor.surface.gluing(); }
  /// What a robot would find, which is less than `name` if furniture shuts off an edge.
  const GroupName& learnable() const;

  Floor floor;
  Journey journey;
  PlaneGroup group;  ///< The gluing's, whatever is drawn.
  GroupName name;
};

/// A pattern for each of the 23 groups: the rosettes, the friezes, and then the wallpapers.
std::vector<Pattern> patterns_of(const Drawing& drawing);

/// The atlas's gluing for a signature or a name. A name that two share means the wallpaper.
std::optional<Gluing> gluing_called(std::string_view typed);

/// Whether some turn or flip of the room leaves its furniture on the same fields.
bool has_symmetric_furniture(const Room& room);

}  // namespace halftwist::atlas
