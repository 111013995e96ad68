#pragma once

#include "halftwist/figures/floor/survey/question.h"
#include "halftwist/floor/size.h"

namespace halftwist::survey {

/// How many rooms make one task of the job, and that task. It reports three numbers a room.
int rooms_a_task(const Question& question);
std::unique_ptr<Task> make_task(const Question& question, Question::Draw first, int rooms);
/// The finding that begins at a place in a task's report. Moves that place on to the next.
Finding read_finding(const Report& report, std::size_t& at);

/// In the race for the first mirroring loop: the strip, whether both runners found the same field,
/// and the seed with which the percolation figure lays the fields in the same order.
inline constexpr Size kRaceSize{64, 64};
enum RaceKind { Agreed, Disagreed };
std::uint64_t race_seed(Question::Draw draw);

}  // namespace halftwist::survey
