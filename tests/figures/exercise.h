#pragma once

#include <functional>

#include "halftwist/math/random.h"
#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"

// Ways to put any figure through its paces.
namespace halftwist {

/// Runs `check` on each figure's defaults, and on each of its presets.
void for_each_example(const std::function<void(Session&)>& check);

/// Enough of a long job to give the figure something to show.
void work_a_little(Session& session);

/// Does the first slices of the job, always the same ones, and returns whether they were all of it.
bool finish_if_short(Session& session);

/// Something that a reader might do with a control, the pointer or the keys.
std::string random_action(Session& session, Stage& stage, Random& random);

/// The box of a label's capitals.
Rect label_extent(const Label& label);
bool lies_within(Rect inner, Rect outer);

/// Whether an action is nothing, or one that never reaches the session.
bool is_the_hosts(std::string_view action);

}  // namespace halftwist
