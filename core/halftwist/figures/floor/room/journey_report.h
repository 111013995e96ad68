#pragma once

#include <optional>
#include <string>
#include <vector>

#include "halftwist/figures/floor/room/look.h"
#include "halftwist/floor/journey.h"
#include "halftwist/player/figure.h"

// What figures say about a robot's journey. Steps count from 1 where they name a move.
namespace halftwist {

/// A Journey, made with pauses.
Pausable<Journey> record_journey(const Floor& floor, Frame start, std::vector<Command> commands);

inline constexpr auto kJourneyFacts = std::to_array<Fact>({
    {"row", "number", "The robot's row, from 0."},
    {"col", "number", "Its column, from 0."},
    {"up", "number",
     "The side of the map that its ^ points through: 0 top, 1 right, 2 bottom, 3 left."},
    {"mirrored", "boolean", "Whether it is mirrored on the map."},
    {"bumps", "number", "Commands so far that met a wall or furniture."},
    {"cleaned", "number", "Fields visited so far."},
    {"reachable", "number", "Fields that can be reached from the start."},
});
Json journey_facts(const Journey& journey, int step, int reachable);

/// The seam that a move crossed, if it did.
std::optional<Crossing> seam_crossed(const Floor& floor, const Journey& journey, int step);

/// The first few dozen crossings: more would only blur the scrubber.
Pausable<std::vector<Mark>> seam_marks(const Floor& floor, const Journey& journey);

/// A sentence or two on what a command did, and what that means for the robot's directions.
std::string describe_move(const Floor& floor, const Journey& journey, int step);

/// For a move that bumped: whether that was into furniture, and not a wall.
bool hits_furniture(const Floor& floor, const Journey& journey, int step);

/// What a reader can see of a change of frame, as a sentence.
std::string describe_change(Frame before, Frame after, Look look);

/// What a step is like for the robot itself, in its view from above or, if `ahead`, from behind it.
Caption riding_caption(const Floor& floor, const Journey& journey, int step, bool ahead, Look look);

}  // namespace halftwist
