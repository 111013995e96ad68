#include "halftwist/polyform/census.h"

#include <algorithm>
#include <cstdlib>

#include "halftwist/polyform/redelmeier.h"

namespace halftwist::polyform {
namespace {

/// A symmetry with its centre or axis in one of the places that it can have on the grid.
struct PlacedSymmetry {
  Motion motion;
  Census::Row row;
};

constexpr std::array<PlacedSymmetry, 9> kPlacedSymmetries{{
    {{kQuarterTurn, {0, 0}}, Census::QuarterTurn},
    {{kQuarterTurn, {0, 1}}, Census::QuarterTurn},
    {{kHalfTurn, {0, 0}}, Census::HalfTurn},
    {{kHalfTurn, {0, 1}}, Census::HalfTurn},
    {{kHalfTurn, {1, 0}}, Census::HalfTurn},
    {{kHalfTurn, {1, 1}}, Census::HalfTurn},
    {{kFlipColumns, {0, 0}}, Census::AxisMirror},
    {{kFlipColumns, {0, 1}}, Census::AxisMirror},
    {{kFlipFallingDiagonal, {0, 0}}, Census::DiagonalMirror},
}};

/// Counts the polyominoes that one motion leaves unchanged. Each is a connected set of the motion's
/// orbits, which are few enough to grow one by one. An orbit is known by its first square.
class SymmetricCount {
 public:
  SymmetricCount(const PlacedSymmetry& symmetry, int size, Census& census)
      : motion_(symmetry.motion), row_(symmetry.row), size_(size), census_(census) {}

  /// Adds those whose first square in reading order is `first`.
  void add_starting_at(Vector first) {
    const Vector reach = motion_(first) - first;
    const int root = square_at(first);
    if (orbit_of(root) != root || std::abs(reach.row) + std::abs(reach.col) >= size_) return;
    Redelmeier(root).grow([&](int square) { return orbit_of(square); },
                          [&](std::span<const int> orbits, auto) { return visit(orbits); });
  }

 private:
  int image_of(int square) const { return square_at(motion_(place_of(square))); }

  int orbit_of(int square) const {
    int first = square;
    for (int at = image_of(square); at != square; at = image_of(at)) first = std::min(first, at);
    return first;
  }

  bool visit(std::span<const int> orbits) {
    squares_.clear();
    for (const int first : orbits) {
      squares_.push_back(first);
      for (int at = image_of(first); at != first; at = image_of(at)) squares_.push_back(at);
    }
    const int size = static_cast<int>(squares_.size());
    if (size > size_) return false;
    if (connected()) {
      ++census_.counts[row_][size];
      if (size % 2 == 1 && central_column_broken()) {
        if (row_ == Census::HalfTurn) ++census_.counts[Census::BrokenHalfTurn][size];
        if (row_ == Census::AxisMirror) ++census_.counts[Census::BrokenAxisMirror][size];
      }
    }
    return size < size_;
  }

  /// Orbits that are connected may still unfold into separate copies.
  bool connected() {
    std::size_t reached = 1;
    for (std::size_t from = 0; from < reached; ++from) {
      for (std::size_t to = reached; to < squares_.size(); ++to) {
        const int step = std::abs(squares_[to] - squares_[from]);
        if (step == 1 || step == kGridSide) std::swap(squares_[to], squares_[reached++]);
      }
    }
    return reached == squares_.size();
  }

  bool central_column_broken() const {
    const auto starts_a_run = [&](int square) {
      return place_of(square).col == 0 && std::ranges::count(squares_, square - kGridSide) == 0;
    };
    return std::ranges::count_if(squares_, starts_a_run) > 1;
  }

  Motion motion_;
  Census::Row row_;
  int size_;
  Census& census_;
  std::vector<int> squares_;
};

int fixed_parts(int size) {
  return 1 << std::max(0, 2 * size - 23);
}

/// The first square of a symmetric polyomino is at most size / 2 from the centre or axis.
int first_columns(int size) {
  return size / 2 * 2 + 1;
}

}  // namespace

std::int64_t Census::unchanged_by(SquareSymmetry symmetry, int size) const {
  const bool swaps_axes = symmetry.m00 == 0;
  if (symmetry.reflects()) return counts[swaps_axes ? DiagonalMirror : AxisMirror][size];
  if (swaps_axes) return counts[QuarterTurn][size];
  return counts[symmetry == kHalfTurn ? HalfTurn : All][size];
}

BurnsideSum Census::sum(const PieceType& type, int size) const {
  return GroupAction(type.turns(Cell::Square)).burnside([&](Turn turn) {
    return unchanged_by(symmetry_of(turn), size);
  });
}

Census& Census::operator+=(const Census& part) {
  for (int row = 0; row < Rows; ++row) {
    for (int size = 0; size <= kLargestCounted; ++size) counts[row][size] += part.counts[row][size];
  }
  return *this;
}

int census_parts(int size) {
  return fixed_parts(size) + static_cast<int>(kPlacedSymmetries.size()) * first_columns(size);
}

Census census_part(int size, int part) {
  Census census;
  if (part < fixed_parts(size)) {
    count_fixed(size, part, fixed_parts(size), census.counts[Census::All]);
    return census;
  }

  part -= fixed_parts(size);
  const PlacedSymmetry& symmetry = kPlacedSymmetries[part / first_columns(size)];
  const int col = part % first_columns(size) - size / 2;
  // A polyomino can slide along a mirror, so there its first square is taken to lie in row 0.
  const int top_row = symmetry.motion.turn.reflects() ? 0 : -size / 2;
  SymmetricCount count(symmetry, size, census);
  for (int row = top_row; row <= 0; ++row) count.add_starting_at({row, col});
  return census;
}

}  // namespace halftwist::polyform
