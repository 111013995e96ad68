#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "halftwist/floor/blind/folded_map.h"
#include "halftwist/floor/floor.h"

namespace halftwist {

/// Commands, given from the start, whose last one does not do what a map foretells.
struct Flaw {
  /// What really happens.
  enum class Surprise : std::uint8_t { Bump, NoBump, Dock, NoDock };

  std::vector<Command> commands;
  Surprise surprise = Surprise::Bump;
};

/// A shortest flaw, or nothing if the map foretells the bumps and the arrivals at the dock of every
/// string of commands. The map must have no frontier.
///
/// The floor and the map are both finite automata, so this is Hopcroft and Karp's test of their
/// equivalence. Time O(n α(n)), for n fields and places.
Pausable<std::optional<Flaw>> find_flaw(const FoldedMap& map, const Floor& floor, Frame start);

}  // namespace halftwist
