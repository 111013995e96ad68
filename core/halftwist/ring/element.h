#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/ring/move.h"

namespace halftwist::ring {

/// Part of the ring, in laps anticlockwise from the east.
struct Interval {
  double start = 0;
  double length = 1;

  double end() const { return start + length; }
};

/// An address is a path of halves, as 0s and 1s: "" is the whole ring, and "01" is quadrant II.
/// The lengths are exact, and so are the starts to a depth of 53.
Interval interval_at(std::string_view address);

/// One address, stretched or shrunk evenly on to another.
struct Piece {
  std::string from;
  std::string to;

  friend bool operator==(const Piece&, const Piece&) = default;
};

/// Where a move takes each quadrant, or each half of the one that expands, in order round the ring.
std::vector<Piece> pieces_of(Move move);

/// Thompson's groups, each inside the next. F keeps the order of the pieces from the east, T keeps
/// their order round the ring, and V may shuffle them.
enum class Group : std::uint8_t { F, T, V };

/// An element of V, as its reduced pair of trees: the pieces' `from`s are the leaves of one tree,
/// in order, and their `to`s the leaves of the other. The reduced pair is unique (Cannon, Floyd and
/// Parry, 1996), so words are the same element exactly when these are equal.
class Element {
 public:
  /// The identity.
  Element() : pieces_(1) {}
  explicit Element(const Word& word);

  const std::vector<Piece>& pieces() const { return pieces_; }
  bool is_identity() const { return pieces_.size() == 1; }

  /// First this, then `next`. O(product of the numbers of pieces).
  Element then(const Element& next) const;
  Element inverse() const;

  /// For each piece, its place among the leaves of the second tree, from 0. O(pieces²).
  std::vector<int> places() const;
  Group smallest_group() const;

  friend bool operator==(const Element&, const Element&) = default;

 private:
  /// Reduces pieces that are in the order of their `from`s.
  explicit Element(std::vector<Piece> pieces);

  std::vector<Piece> pieces_;
};

}  // namespace halftwist::ring
