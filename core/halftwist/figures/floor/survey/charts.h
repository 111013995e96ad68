#pragma once

#include "halftwist/figures/floor/survey/question.h"

namespace halftwist::survey {

inline constexpr int kNoRoom = -1;

/// Every room as a mark that a reader can choose, which comes to the action `open <number>`.
/// Rooms that are sorted into kinds are squares, kind by kind; those of a race are pairs of bars,
/// one in front of the other.
/// The question and the findings must outlive the scene. Returns the room pointed at.
int draw_rooms(Scene& scene, const View& view, Rect area, const Question& question,
               std::span<const Finding> findings);

/// Says what those marks are, in rows from the top of `area`, and returns their height. With no
/// scene, it only measures.
float draw_key(Scene* scene, Rect area, const Question& question,
               std::span<const Finding> findings);

/// What came of a room, in a few words.
std::string describe(const Question& question, const Finding& finding);
/// The same after the room's number.
std::string describe(const Question& question, std::span<const Finding> findings, int room);

float height_for(const std::vector<Comparison>& comparisons);
void draw_comparisons(Scene& scene, Rect area, const std::vector<Comparison>& comparisons);

}  // namespace halftwist::survey
