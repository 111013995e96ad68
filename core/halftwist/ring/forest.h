#pragma once

#include <array>
#include <cstdint>

#include "halftwist/ring/catalogue.h"
#include "halftwist/ring/ring.h"

namespace halftwist::ring {

/// A tree's number in its Forest. Equal trees have equal numbers.
using Tree = std::uint32_t;
/// A ring as the searches hold it: 16 bytes, however deep its trees.
using Position = std::array<Tree, 4>;

/// Holds each tree once, as the numbers of its halves, so a move takes O(1).
///
/// There are two kinds of leaf. A colour's halves are the same colour again. A *piece* of a blank
/// ring has two new pieces as halves, and only those two merge back into it. A blank ring thus
/// remembers where every point has gone: its positions are the elements of the group.
class Forest {
 public:
  Forest();

  Position plant(const Ring& ring);
  /// Four new pieces.
  Position plant_blank();

  Position after(Move move, const Position& position);
  Position after(const Word& word, Position position);

  std::array<Tree, 2> halves(Tree tree);
  Tree join(Tree first, Tree second);

  /// Trees are numbered from 0, and a bracket comes after both its halves.
  Tree size() const { return static_cast<Tree>(halves_.size()); }
  bool is_bracket(Tree tree) const { return is_bracket_[tree]; }

 private:
  struct Whole {
    std::array<Tree, 2> key;  ///< Its halves.
    Tree tree = kNone;
  };
  static constexpr Tree kNone = 0xFFFFFFFF;

  Tree add_leaf();
  void set_halves(Tree leaf, std::array<Tree, 2> halves);

  std::vector<std::array<Tree, 2>> halves_;
  std::vector<std::uint8_t> is_bracket_;
  Catalogue<Whole> wholes_;
};

}  // namespace halftwist::ring
