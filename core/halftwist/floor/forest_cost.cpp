#include "halftwist/floor/forest_cost.h"

#include "halftwist/floor/percolation.h"

namespace halftwist {
namespace {

constexpr int kHopsBetweenPauses = 200'000;
constexpr int kHopsLikeOneField = 30;

/// Finds an item's root, and returns the hops that it took.
int climb(ParityForest& forest, int item, ForestTricks tricks) {
  int hops = 0;
  for (int at = item; !forest.is_root(at); at = forest.parent(at)) ++hops;
  if (tricks.compress) forest.find(item);
  return hops;
}

/// The fields that `order` lacks follow it, as they come in `rest`.
void complete(std::vector<int>& order, const std::vector<int>& rest) {
  std::vector<bool> listed(rest.size());
  for (const int index : order) listed[index] = true;
  for (const int index : rest) {
    if (!listed[index]) order.push_back(index);
  }
}

}  // namespace

Pausable<std::int64_t> count_hops(int side, const std::vector<int>& order, ForestTricks tricks) {
  const Size size{side, side};
  ParityForest forest(size.area(), tricks);
  std::vector<bool> laid(size.area());
  PauseCounter pauses(kHopsBetweenPauses);
  std::int64_t total = 0;
  for (const int index : order) {
    laid[index] = true;
    int hops = 0;
    for (const Side towards : kSides) {
      const Field next = beside(size.field(index), towards);
      if (!size.contains(next) || !laid[size.index(next)]) continue;
      hops += climb(forest, index, tricks);
      hops += climb(forest, size.index(next), tricks);
      forest.unite(index, size.index(next), false);
    }
    total += hops;
    co_await pauses.turn(kHopsLikeOneField + hops);
  }
  co_return total;
}

std::vector<int> comb_order(int side) {
  const Size size{side, side};
  std::vector<int> order;
  for (const bool teeth : {true, false}) {
    for (int index = 0; index < size.area(); ++index) {
      const Field field = size.field(index);
      if ((field.col == 0 || field.row % 2 == 0) == teeth) order.push_back(index);
    }
  }
  return order;
}

std::vector<int> pairs_order(int side, Random& random) {
  const Size size{side, side};
  std::vector<int> order;
  const auto add_lattice = [&](Field first, int down, int across) {
    for (int row = first.row; row < side; row += down) {
      for (int col = first.col; col < side; col += across) order.push_back(size.index({row, col}));
    }
  };
  add_lattice({0, 0}, 2, 2);
  for (int block = 2; block < side; block *= 2) {
    add_lattice({0, block - 1}, block, 2 * block);      // Joins blocks side by side,
    add_lattice({block - 1, 0}, 2 * block, 2 * block);  // and each such pair to the one below.
  }
  complete(order, shuffled_fields(size, random));
  return order;
}

Pausable<ForestCost> measure_forest(int side, ForestTricks tricks, std::uint64_t seed) {
  ForestCost cost{.side = side, .tricks = tricks};
  Random random(seed, side);
  std::int64_t shuffled = 0;
  for (int trial = 0; trial < ForestCost::kTrials; ++trial) {
    for (const OrderKind kind : {OrderKind::Comb, OrderKind::Pairs, OrderKind::Shuffle}) {
      if (kind == OrderKind::Comb && trial > 0) continue;
      const std::vector<int> order = kind == OrderKind::Comb ? comb_order(side)
                                     : kind == OrderKind::Pairs
                                         ? pairs_order(side, random)
                                         : shuffled_fields({side, side}, random);
      const std::int64_t hops = co_await count_hops(side, order, tricks);
      if (kind == OrderKind::Shuffle) shuffled += hops;
      if (hops > cost.worst) {
        cost.worst = hops;
        cost.worst_kind = kind;
        cost.worst_order = order;
      }
      co_await kPause;
    }
  }
  cost.random = static_cast<double>(shuffled) / ForestCost::kTrials;
  co_return cost;
}

}  // namespace halftwist
