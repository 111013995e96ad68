#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "halftwist/player/figure.h"

// What an author has chosen to show of a figure, by `only` and `hide`.
namespace halftwist {

inline constexpr std::string_view kOnly = "only";
inline constexpr std::string_view kHide = "hide";

/// A figure that has a job lists this among its parts.
inline constexpr Part kRunPart{"run", "Run", Part::Kind::Control};
/// A toy that can have a timeline lists this. The stepper and the scrubber come with it.
inline constexpr Part kPlayPart{"play", "Play", Part::Kind::Control};

/// `only` and `hide`, which follow every figure's own parameters.
Schema part_params();
/// Whether it is one of those two, and empty. Links then leave it out.
bool chooses_nothing(const Argument& argument);

/// The figure's own parts, then its parameters' controls, then those that the player adds.
std::vector<Part> parts_of(const FigureType& type);

/// Refuses a name that is no part's, and a choice that leaves no panel.
std::optional<Error> check_parts(const FigureType& type, const Params& params);

/// Whether `only` is empty or names the part, and `hide` does not.
bool is_left_in(std::string_view part, const Params& params);

/// Where the author's choice puts a control. Those that `only` names come out onto the bar. If it
/// names More, that holds the rest of the settings.
Place chosen_place(const Control& control, const Params& params);

/// The figure's height at that width, less that of the stacked panels which are left out.
int chosen_height(const FigureType& type, const Params& params, float width);

}  // namespace halftwist
