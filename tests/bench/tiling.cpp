// Counts the pentomino tilings of 6×10 with Halftwist's solver, or with plain dancing links, or
// counts polyominoes. Prints the count and the seconds that it took.
#include <chrono>
#include <cstdio>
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

Puzzle six_by_ten() {
  return {parse_board("6x10", Cell::Square)->value, parse_pieces("free:5", Cell::Square)->value};
}

/// The baseline is given the usual help: the X keeps to one quarter of the board, so that it too
/// finds each of the 2,339 only once.
std::int64_t by_dancing_links() {
  const Puzzle puzzle = six_by_ten();
  const Shape cross = *parse_shape(".#./###/.#.", Cell::Square);
  const Position middle = puzzle.board.middle();
  DancingLinks links(puzzle.board.size() + puzzle.piece_count());
  for (const Placement& placement : *placements_of(puzzle).finish()) {
    const Position centre = puzzle.board.slots[slots_of(placement)[2]].centre;
    const bool elsewhere = centre.x > middle.x || centre.y > middle.y;
    if (puzzle.pieces[placement.piece].shape == cross && elsewhere) continue;
    std::vector<int> columns{puzzle.board.size() + placement.piece + 1};
    for (const int slot : slots_of(placement)) columns.push_back(slot + 1);
    links.add_row(columns);
  }
  return links.count();
}

std::int64_t by_solver() {
  const Puzzle puzzle = six_by_ten();
  const std::vector<Placement> placements = *placements_of(puzzle).finish();
  const Layout empty(puzzle);
  Solver solver(empty, placements);
  while (!indirect(advance)(solver)) continue;
  return solver.findings().distinct;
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
  const std::string_view method = count > 1 ? arguments[1] : "solver";
  const auto start = std::chrono::steady_clock::now();
  const std::int64_t found = method == "links"    ? by_dancing_links()
                             : method == "census" ? by_census()
                                                  : by_solver();
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  std::printf("{\"count\": %lld, \"seconds\": %.5f}\n", static_cast<long long>(found),
              taken.count());
}
