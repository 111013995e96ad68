#include "halftwist/figures/floor/percolation/run.h"

namespace halftwist::percolation {
namespace {

/// Adds the fields that an order leaves out, since a history is of a whole floor.
void complete(std::vector<int>& order, int area) {
  if (order.size() == area) return;
  std::vector<bool> laid(area);
  for (const int index : order) laid[index] = true;
  for (int index = 0; index < area; ++index) {
    if (!laid[index]) order.push_back(index);
  }
}

}  // namespace

Pausable<Run> Run::record(Surface surface, Event event, std::vector<int> order, bool shuffled) {
  Run run{surface, event, shuffled, static_cast<int>(order.size())};
  if (allows(surface.gluing(), event)) {
    const std::optional<int> first = co_await first_moment(surface, event, order);
    run.first = first.value_or(kNever);
  }
  if (run.first != kNever) run.witness = co_await find_witness(surface, event, order, run.first);
  if (run.spans()) {
    run.from_top = co_await Flood::from_row(surface, order, 0);
    run.from_bottom = co_await Flood::from_row(surface, order, surface.size().rows - 1);
  }
  complete(order, surface.size().area());
  run.history = co_await ClusterHistory::record(surface, std::move(order));
  co_return std::move(run);
}

}  // namespace halftwist::percolation
