#include <algorithm>

#include "halftwist/floor/cluster_history.h"

namespace halftwist {
namespace {

std::uint8_t hue_of(unsigned head) {
  constexpr unsigned kScatter = 0x9E3779B9;  // 2^32 over the golden ratio.
  return ClusterHistory::FirstHue + (head * kScatter >> 28) % ClusterHistory::kHues;
}

/// Memory that has never been touched can take milliseconds a megabyte.
Pausable<std::vector<int>> filled(int count, int value) {
  constexpr int kAtOnce = 100'000;
  std::vector<int> all;
  all.reserve(count);
  while (all.size() < count) {
    all.resize(std::min<int>(count, all.size() + kAtOnce), value);
    co_await kPause;
  }
  co_return std::move(all);
}

}  // namespace

/// Takes the history down by the indices of fields, since their places are known only at the end.
struct ClusterHistory::Chronicler : ForestObserver {
  std::vector<Join>& joins;
  std::vector<int> sizes;
  std::vector<int> offsets;  ///< By join: how far behind the root the child stands.
  Census census;

  void laid(int field) {
    ++census.clusters;
    if (census.largest == 0) census = {1, 1, field};
  }

  void joined(int child, int root, bool /*bit*/) {
    joins.push_back({child, root});
    offsets.push_back(sizes[root]);
    sizes[root] += sizes[child];
    --census.clusters;
    if (sizes[root] > census.largest) census = {census.clusters, sizes[root], root};
  }
};

Pausable<ClusterHistory> ClusterHistory::record(Surface surface, std::vector<int> order) {
  const int area = surface.size().area();
  PauseCounter pauses(2'000);
  ClusterHistory history;
  GrowingFloor floor(surface);
  Chronicler chronicler{.joins = history.joins_};
  chronicler.sizes = co_await filled(area, 1);
  chronicler.offsets.reserve(area);
  history.joins_.reserve(area);
  history.censuses_.reserve(area + 1);
  history.censuses_.emplace_back();
  for (int step = 1; step <= area; ++step) {
    chronicler.laid(order[step - 1]);
    floor.lay(order[step - 1], chronicler);
    history.censuses_.push_back(chronicler.census);
    co_await pauses.turn();
  }

  // The full floor is one cluster, whose root has place 0. Going back, every root has its place
  // before its children need it.
  std::vector<int> place = co_await filled(area, 0);
  history.field_at_ = co_await filled(area, chronicler.census.largest_head);
  history.joined_by_ = co_await filled(area, area);
  history.laid_at_ = co_await filled(area, 0);
  for (int number = area - 2; number >= 0; --number) {
    const auto [child, root] = history.joins_[number];
    place[child] = place[root] + chronicler.offsets[number];
    history.field_at_[place[child]] = child;
    history.joined_by_[place[child]] = number;
    history.joins_[number] = {place[child], place[root]};
    co_await pauses.turn();
  }
  for (int step = 1; step <= area; ++step) {
    order[step - 1] = place[order[step - 1]];
    history.laid_at_[order[step - 1]] = step;
    history.censuses_[step].largest_head = place[history.censuses_[step].largest_head];
    co_await pauses.turn();
  }
  history.laid_ = std::move(order);
  co_return std::move(history);
}

void ClusterHistory::recolour(std::span<std::uint8_t> colours, int from, int to) const {
  const int short_way = static_cast<int>(colours.size()) / 16;
  if (from > 0 && from <= to && to - from <= short_way) return paint_onwards(colours, from, to);
  paint_afresh(colours, to);
}

int ClusterHistory::paint(std::span<std::uint8_t> colours, int head, int joins,
                          std::uint8_t colour) const {
  // A store to a byte may alias anything, so the loop would reload a vector's pointer.
  const std::span field_at = field_at_;
  const std::span joined_by = joined_by_;
  int place = head;
  do {
    colours[field_at[place++]] = colour;
  } while (place < joined_by.size() && joined_by[place] < joins);
  return place;
}

void ClusterHistory::paint_afresh(std::span<std::uint8_t> colours, int step) const {
  const int joins = joins_by(step);
  const int largest = census(step).largest_head;
  for (int head = 0; head < colours.size();) {
    const std::uint8_t colour = head == largest ? std::uint8_t{Largest} : hue_of(head);
    head = paint(colours, head, joins, laid_at_[head] <= step ? colour : std::uint8_t{Furniture});
  }
}

void ClusterHistory::paint_onwards(std::span<std::uint8_t> colours, int from, int to) const {
  for (int step = from; step < to; ++step) colours[field_at_[laid_[step]]] = hue_of(laid_[step]);
  const int joins = joins_by(to);
  for (int number = joins_by(from); number < joins; ++number) {
    paint(colours, joins_[number].child, number, colours[field_at_[joins_[number].root]]);
  }

  const int deposed = census(from).largest_head;
  if (deposed == census(to).largest_head) return;
  if (joined_by_[deposed] >= joins) paint(colours, deposed, joins, hue_of(deposed));
  paint(colours, census(to).largest_head, joins, Largest);
}

}  // namespace halftwist
