// Counts the tilings of a puzzle with Halftwist's solver or with a baseline, or counts polyominoes.
// Prints the counts and the processor's seconds that it took.
//   bench_tiling solver|links|backtracker BOARD PIECES SURFACE
//   bench_tiling census
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <string_view>
#include <vector>

#include "halftwist/polyform/census.h"
#include "halftwist/polyform/notation.h"
#include "halftwist/polyform/solver.h"

namespace {

using namespace halftwist::polyform;

/// The baseline: Algorithm X on doubly linked lists, always branching on the shortest column, as in
/// Knuth's "Dancing links" (2000).
class DancingLinks {
 public:
  explicit DancingLinks(int columns) : sizes_(columns + 1) {
    for (int i = 0; i <= columns; ++i) {
      nodes_.push_back({(i + columns) % (columns + 1), (i + 1) % (columns + 1), i, i, i});
    }
  }

  /// Columns are numbered from 1.
  void add_row(const std::vector<int>& columns) {
    const int first = static_cast<int>(nodes_.size());
    const int count = static_cast<int>(columns.size());
    for (int i = 0; i < count; ++i) {
      const int column = columns[i];
      const int above = nodes_[column].up;
      nodes_.push_back(
          {first + (i + count - 1) % count, first + (i + 1) % count, above, column, column});
      nodes_[above].down = nodes_[column].up = first + i;
      ++sizes_[column];
    }
  }

  std::int64_t count() {
    if (nodes_[0].right == 0) return 1;
    int shortest = nodes_[0].right;
    for (int column = shortest; column != 0; column = nodes_[column].right) {
      if (sizes_[column] < sizes_[shortest]) shortest = column;
    }
    std::int64_t found = 0;
    cover(shortest);
    for (int row = nodes_[shortest].down; row != shortest; row = nodes_[row].down) {
      for (int at = nodes_[row].right; at != row; at = nodes_[at].right) cover(nodes_[at].column);
      found += count();
      for (int at = nodes_[row].left; at != row; at = nodes_[at].left) uncover(nodes_[at].column);
    }
    uncover(shortest);
    return found;
  }

 private:
  struct Node {
    int left, right, up, down, column;
  };

  void cover(int column) {
    nodes_[nodes_[column].left].right = nodes_[column].right;
    nodes_[nodes_[column].right].left = nodes_[column].left;
    for (int row = nodes_[column].down; row != column; row = nodes_[row].down) {
      for (int at = nodes_[row].right; at != row; at = nodes_[at].right) {
        const Node node = nodes_[at];
        nodes_[node.up].down = node.down;
        nodes_[node.down].up = node.up;
        --sizes_[node.column];
      }
    }
  }

  void uncover(int column) {
    for (int row = nodes_[column].up; row != column; row = nodes_[row].up) {
      for (int at = nodes_[row].left; at != row; at = nodes_[at].left) {
        const Node node = nodes_[at];
        nodes_[node.up].down = nodes_[node.down].up = at;
        ++sizes_[node.column];
      }
    }
    nodes_[nodes_[column].left].right = nodes_[nodes_[column].right].left = column;
  }

  std::vector<Node> nodes_;
  std::vector<int> sizes_;
};

/// The other baseline: fill the first empty cell in every way, on a board held in a few words.
template <int kWords>
class Backtracker {
 public:
  Backtracker(const Puzzle& puzzle, const std::vector<Placement>& placements)
      : cells_(puzzle.board.size()), options_(cells_) {
    for (const Piece& piece : puzzle.pieces) left_.push_back(piece.copies);
    for (const Placement& placement : placements) {
      const std::vector<int> slots = slots_of(placement);
      Option& option = options_[slots[0]].emplace_back(Option{{}, placement.piece});
      for (const int slot : slots) option.mask[slot / 64] |= std::uint64_t{1} << slot % 64;
    }
  }

  using Mask = std::array<std::uint64_t, kWords>;

  std::int64_t count(Mask covered = {}) {
    int cell = 0;
    for (int i = 0; i < kWords && cell == 64 * i; ++i) cell += std::countr_one(covered[i]);
    if (cell == cells_) return 1;
    std::int64_t found = 0;
    for (const auto& [mask, piece] : options_[cell]) {
      Mask next = covered;
      std::uint64_t overlap = 0;
      for (int i = 0; i < kWords; ++i) {
        overlap |= covered[i] & mask[i];
        next[i] |= mask[i];
      }
      if (overlap != 0 || left_[piece] == 0) continue;
      --left_[piece];
      found += count(next);
      ++left_[piece];
    }
    return found;
  }

 private:
  struct Option {
    Mask mask;
    int piece;
  };

  int cells_;
  std::vector<std::vector<Option>> options_;
  std::vector<int> left_;
};

/// Calls each slice through a pointer, as the player does. Inlined into main, which is entered only
/// once, they would never reach a browser's optimising compiler.
template <class Function>
Function* indirect(Function* function) {
  Function* volatile opaque = function;
  return opaque;
}

bool advance(Solver& solver) {
  return solver.advance();
}

/// For one piece with copies, or for pieces without. The baseline is given the usual help: an X
/// keeps to one quarter of the board, so that it finds each of the 2,339 only once.
std::int64_t by_dancing_links(const Puzzle& puzzle, const std::vector<Placement>& placements) {
  const Shape cross = *parse_shape(".#./###/.#.", Cell::Square);
  const Position middle = puzzle.board.middle();
  const int named = puzzle.pieces.size() > 1 ? puzzle.piece_count() : 0;
  DancingLinks links(puzzle.board.size() + named);
  for (const Placement& placement : placements) {
    if (puzzle.pieces[placement.piece].shape == cross) {
      const Position centre = puzzle.board.slots[slots_of(placement)[2]].centre;
      if (centre.x > middle.x || centre.y > middle.y) continue;
    }
    std::vector<int> columns;
    if (named > 0) columns.push_back(puzzle.board.size() + placement.piece + 1);
    for (const int slot : slots_of(placement)) columns.push_back(slot + 1);
    links.add_row(columns);
  }
  return links.count();
}

Findings tilings(std::string_view method, std::string_view board, std::string_view pieces,
                 std::string_view surface) {
  const auto gluing =
      std::ranges::find(halftwist::kRectangleGluings, surface, &halftwist::Gluing::name);
  const Puzzle puzzle{parse_board(board, Cell::Square, *gluing)->value,
                      parse_pieces(pieces, Cell::Square)->value};
  const std::vector<Placement> placements = *placements_of(puzzle).finish();
  if (method == "links") return {.solutions = by_dancing_links(puzzle, placements)};
  if (method == "backtracker") {
    return {.solutions = puzzle.board.size() <= 64 ? Backtracker<1>(puzzle, placements).count()
                                                   : Backtracker<3>(puzzle, placements).count()};
  }
  const Layout empty(puzzle);
  Solver solver(empty, placements);
  while (!indirect(advance)(solver)) continue;
  return solver.findings();
}

std::int64_t by_census() {
  Census census;
  for (int part = 0; part < census_parts(kLargestCounted); ++part) {
    census += indirect(census_part)(kLargestCounted, part);
  }
  return census.sum(kFree, kLargestCounted).classes();
}

}  // namespace

int main(int count, char** arguments) {
  const std::clock_t start = std::clock();
  const Findings found = count > 4 ? tilings(arguments[1], arguments[2], arguments[3], arguments[4])
                                   : Findings{.solutions = by_census()};
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::printf("{\"count\": %lld, \"distinct\": %lld, \"steps\": %lld, \"seconds\": %.5f}\n",
              static_cast<long long>(found.solutions), static_cast<long long>(found.distinct),
              static_cast<long long>(found.steps), seconds);
}
