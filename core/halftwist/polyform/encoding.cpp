#include "halftwist/polyform/encoding.h"

#include <cmath>
#include <cstdlib>
#include <numeric>

#include "halftwist/polyform/sorted.h"

namespace halftwist::polyform {
namespace {

/// Numbers the vacant slots in the order that a line meets them as it sweeps along a bearing. The
/// line leans a little, so that it goes along each row from one end to the other.
std::vector<int> sweep(const Layout& layout, double bearing) {
  const Board& board = layout.puzzle().board;
  const Position forward = Position::bearing(bearing + 0.00123);
  std::vector<std::vector<int>> met;
  for (int slot = 0; slot < board.size(); ++slot) {
    if (!layout.vacant(slot)) continue;
    const Position centre = board.slots[slot].centre;
    const double along = centre.x * forward.x + centre.y * forward.y;
    insert_sorted(met, {static_cast<int>(std::lround(1000 * along)), slot});
  }
  std::vector<int> numbers(board.size(), kNone);
  for (int number = 0; number < met.size(); ++number) numbers[met[number][1]] = number;
  return numbers;
}

/// How far apart the numbers of neighbours are, in all.
int spread(const Board& board, const std::vector<int>& numbers) {
  int sum = 0;
  for (int slot = 0; slot < board.size(); ++slot) {
    for (const Link& link : board.slots[slot].links) {
      if (link.to == kNone || numbers[slot] == kNone || numbers[link.to] == kNone) continue;
      sum += std::abs(numbers[slot] - numbers[link.to]);
    }
  }
  return sum;
}

/// Filling a board along its length keeps the front short, so that a gap shows up soon.
std::vector<int> cell_numbers(const Layout& layout) {
  constexpr int kBearings = 12;
  const Board& board = layout.puzzle().board;
  std::vector<int> best = sweep(layout, 0);
  for (int i = 1; i < kBearings / 2; ++i) {
    const std::vector<int> numbers = sweep(layout, 1.0 * i / kBearings);
    if (spread(board, numbers) < spread(board, best)) best = numbers;
  }
  return best;
}

/// Adds the flags that keep a piece of a set from its neighbours.
void keep_apart(const Layout& layout, const std::vector<int>& cell_of, int cells,
                const Placement& placement, CoverProblem::Option& option) {
  const Puzzle& puzzle = layout.puzzle();
  const int own_set = puzzle.pieces[placement.piece].set;
  for (const Seat seat : placement.seats) {
    option.shuns.push_back(own_set * cells + cell_of[seat.slot]);
    for (const int near : layout.too_near(seat.slot)) {
      for (int set = 0; set < puzzle.set_count(); ++set) {
        if (cell_of[near] == kNone || !puzzle.keeps_apart(own_set, set)) continue;
        option.raises.push_back(set * cells + cell_of[near]);
      }
    }
  }
}

}  // namespace

CoverProblem encode(const Layout& layout, const Moves& moves) {
  const Puzzle& puzzle = layout.puzzle();
  const std::vector<int> cell_of = cell_numbers(layout);
  const int sets = puzzle.apart == Apart::None ? 0 : puzzle.set_count();

  CoverProblem problem{.cells = layout.vacant_area(), .copies = moves.copies()};
  problem.flags = sets * problem.cells;
  problem.spares = layout.area_in_hand() > problem.cells;
  problem.blanks = layout.area_in_hand() < problem.cells;
  problem.depth = std::accumulate(problem.copies.begin(), problem.copies.end(), 0);
  if (problem.spares) problem.depth = problem.depth * problem.cells / layout.area_in_hand();

  for (int move = 0; move < moves.size(); ++move) {
    const Placement& placement = moves.placement(move);
    CoverProblem::Option option{placement.piece};
    for (const Seat seat : placement.seats) {
      insert_sorted(option.cells, cell_of[seat.slot]);
      // A covered cell has all its flags up, so that states with one future are one state.
      for (int set = 0; set < sets; ++set) {
        option.raises.push_back(set * problem.cells + cell_of[seat.slot]);
      }
    }
    if (sets > 0 && !moves.is_blank(move)) {
      keep_apart(layout, cell_of, problem.cells, placement, option);
    }
    problem.options.push_back(std::move(option));
  }
  return problem;
}

}  // namespace halftwist::polyform
