#pragma once

#include <cstdint>
#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/floor/size.h"
#include "halftwist/math/parity_forest.h"
#include "halftwist/math/random.h"

// What union-find costs while a flat square floor is laid. An order lists every field's index once.
namespace halftwist {

/// The links that the finds follow, as ForestReplay counts them. Time O(area + hops).
Pausable<std::int64_t> count_hops(int side, const std::vector<int>& order, ForestTricks tricks);

/// The left column and every other row, from the top, and then the gaps. Each field touches the one
/// patch, so without union by size the tree is a chain, and the gaps lie beside its deep end.
std::vector<int> comb_order(int side);

/// Lone fields, which are then joined in twos, fours, eights and so on, and last the rest,
/// shuffled. Each join is of trees of about one size, so even union by size has to let them grow a
/// level.
std::vector<int> pairs_order(int side, Random& random);

enum class OrderKind : std::uint8_t { Comb, Pairs, Shuffle };

struct ForestCost {
  static constexpr int kTrials = 5;

  int side = 0;
  ForestTricks tricks;
  double random = 0;  ///< The mean hops of kTrials shuffles.
  /// The most hops of those, the comb and as many orders in pairs. Other orders may cost more.
  std::int64_t worst = -1;
  OrderKind worst_kind = OrderKind::Comb;
  std::vector<int> worst_order;
};

/// For one seed and side, all tricks are tried on the same orders.
Pausable<ForestCost> measure_forest(int side, ForestTricks tricks, std::uint64_t seed);

}  // namespace halftwist
