#pragma once

#include <optional>
#include <vector>

#include "halftwist/floor/floor.h"

namespace halftwist {

/// Where can the robot be, and which way round? A breadth-first search over pairs (field, mirrored)
/// from the start, unmirrored. The pairs are the fields of the orientation double cover, and the
/// search finds one or two of them over every field that it reaches: N or 2N, never in between.
/// Making one takes time and space O(area).
class DoubleCover {
 public:
  struct Pair {
    Field field;
    bool mirrored = false;
    int distance = 0;       ///< The fewest moves from the start.
    int parent = -1;        ///< The pair that it was found from, as an index of pairs().
    Side exit = Side::Top;  ///< The side of the parent's field that leads here.
  };

  explicit DoubleCover(const Floor& floor);

  /// In the order found, so nearest first.
  const std::vector<Pair>& pairs() const { return pairs_; }
  /// N, the fields that can be reached.
  int fields() const { return fields_; }
  /// Whether no loop in the start's part of the floor mirrors the robot.
  bool orientable() const { return static_cast<int>(pairs_.size()) == fields_; }

  /// The fewest moves that bring the robot to a field that way round, if any do. Time O(1).
  std::optional<int> distance(Field field, bool mirrored) const {
    const int moves = distances_[slot(field, mirrored)];
    return moves == kUnseen ? std::nullopt : std::optional(moves);
  }

  /// A shortest way from the start back to it that mirrors a robot setting off in that frame.
  /// Empty if the floor is orientable.
  std::vector<Command> mirroring_loop(Frame start = {}) const;

 private:
  static constexpr int kUnseen = -1;

  int slot(Field field, bool mirrored) const {
    return 2 * floor_.size().index(field) + (mirrored ? 1 : 0);
  }

  Floor floor_;
  std::vector<Pair> pairs_;
  std::vector<int> distances_;  ///< By slot.
  int home_mirrored_ = 0;       ///< The index in pairs_ of the start, mirrored, if that is found.
  int fields_ = 1;
};

}  // namespace halftwist
