#include "halftwist/floor/flood.h"

#include <limits>

#include "halftwist/floor/percolation.h"

namespace halftwist {
namespace {

constexpr int kDry = std::numeric_limits<int>::max();
constexpr int kUnlaid = kDry - 1;

bool touches_water(const Surface& surface, const Flood& flood, int index) {
  bool touches = false;
  for_each_crossing(surface, surface.size().field(index), [&](const Crossing& crossing) {
    touches |= flood.reached_at[surface.size().index(crossing.to)] < kUnlaid;
  });
  return touches;
}

/// Wets the dry floor beside a field, and adds it to `wet`.
void spread(const Surface& surface, Flood& flood, int index, std::vector<int>& wet) {
  for_each_crossing(surface, surface.size().field(index), [&](const Crossing& crossing) {
    const int neighbour = surface.size().index(crossing.to);
    if (flood.reached_at[neighbour] != kDry) return;
    flood.reached_at[neighbour] = flood.reached_at[index];
    wet.push_back(neighbour);
  });
}

}  // namespace

Pausable<Flood> Flood::from_row(const Surface& surface, const std::vector<int>& order, int row) {
  Flood flood{std::vector<int>(surface.size().area(), kUnlaid), {0}};
  std::vector<int> wet;
  int spread_from = 0;
  PauseCounter pauses(4'000);
  for (const int index : order) {
    flood.reached_at[index] = kDry;
    if (surface.size().field(index).row == row || touches_water(surface, flood, index)) {
      flood.reached_at[index] = static_cast<int>(flood.extent.size());
      wet.push_back(index);
    }
    do {
      if (spread_from < wet.size()) spread(surface, flood, wet[spread_from++], wet);
      co_await pauses.turn();
    } while (spread_from < wet.size());
    flood.extent.push_back(spread_from);
  }
  co_return std::move(flood);
}

}  // namespace halftwist
