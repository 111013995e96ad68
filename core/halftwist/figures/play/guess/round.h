#pragma once

#include <optional>
#include <vector>

#include "halftwist/figures/floor/blind/replay.h"
#include "halftwist/figures/play/guess/deck.h"
#include "halftwist/figures/play/guess/memory.h"

namespace halftwist::guess {

/// In place of a card.
inline constexpr int kNoAnswer = -2;
inline constexpr int kGivenUp = -1;

/// How an answer stands with the room, and with what the reader had felt of it.
enum class Outcome : std::uint8_t {
  Right,    ///< It is the room's, and either the map was complete or nothing else fitted.
  Early,    ///< It is the room's, but more driving could have shown another.
  Alike,    ///< It is not the room's, but no commands could show that.
  Unlucky,  ///< It fitted so far, but more driving would have ruled it out.
  Wrong,    ///< What they had felt ruled it out.
  GaveUp,
};

struct Effort {
  int moves = 0;
  int bumps = 0;
};

/// All that is kept from the reader until they answer.
struct Reveal {
  Floor floor;
  int card = 0;
  int answer = kGivenUp;
  Outcome outcome = Outcome::GaveUp;
  Hindsight hindsight = Hindsight::None;
  Effort thrifty;  ///< To clean the room, and know that it has.

  bool accepted() const { return outcome <= Outcome::Alike; }
  /// An answer counts only if it was given before the room was seen.
  bool won() const { return accepted() && hindsight != Hindsight::Room; }
};

/// One room, played so far.
struct Round {
  static Pausable<Round> play(const Deck& deck, Floor floor, std::vector<Command> commands,
                              int answer, Hindsight hindsight);

  /// How the mat's F lies to the robot after that many commands, if it is on the mat.
  std::optional<SquareSymmetry> reading(int command) const;
  bool bumped(int command) const { return command > 0 && !sensations[command - 1].moved; }
  Effort effort(int command) const;
  int commands() const { return static_cast<int>(sensations.size()); }
  /// Whether nothing on the map is left to try.
  bool complete(int step) const { return step >= replay.step_of_completion(); }
  /// The map after the last command.
  const FoldedMap& map() const { return replay.eras().back().map; }

  const Deck* deck;
  std::vector<Sensation> sensations;
  blind::Replay replay;  ///< The poses of its journey are true ones, so they wait for the reveal.
  std::optional<Reveal> reveal;
};

}  // namespace halftwist::guess
