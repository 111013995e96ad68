#pragma once

#include <string>

#include "halftwist/figures/play/guess/hand.h"
#include "halftwist/figures/play/guess/round.h"
#include "halftwist/player/figure.h"

// The game's sentences. Those about one kind of answer are in its deck.
namespace halftwist::guess {

inline constexpr Words kOtherFamilies = "Other families"_en;

std::string question_words(const Hand& hand);
/// On the button that does what a card does.
std::string button_words(const Hand& hand, const Card& card);

/// The row of the table for one side of the robot.
std::vector<std::string> row_for(Command command, Ground ground);
/// The rows that say what lines and centres a map has.
void add_marks_rows(Table& table, const PlaneGroup& group);

/// What the robot feels after that many commands, in a few words.
Words sensation_words(const Round& round, int command);
/// Where it has met the mat by a step, or that it has not.
std::string meetings_words(const Round& round, int step);

/// Once the room is shown: what it is,
std::string truth_words(const Round& round);
/// how the answer fared,
std::string verdict_words(const Round& round);
/// and whether the reader's moves can fairly be set against Thrifty's.
std::string comparison_words(const Round& round);
std::string effort_words(Effort effort);

Caption caption_of(const Round& round, int step);
Caption answering_caption(const Hand& hand);

}  // namespace halftwist::guess
