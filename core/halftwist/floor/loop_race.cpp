#include "halftwist/floor/loop_race.h"

#include <utility>

namespace halftwist {

LoopRace::LoopRace(const Surface& surface, std::vector<int> order)
    : surface_(surface),
      order_(std::move(order)),
      forest_(surface.size().area()),
      visits_(surface.size().area()) {}

void LoopRace::lay_next() {
  if (over()) return;
  const int index = order_[laid_count_++];
  visits_[index].laid = true;
  if (!union_find_.first && joins_contradict(index)) union_find_.first = laid_count_;
  if (!search_.first && search_finds_loop(index)) search_.first = laid_count_;
}

bool LoopRace::joins_contradict(int index) {
  bool contradicted = false;
  for_each_crossing(surface_, surface_.size().field(index), [&](const Crossing& crossing) {
    ++union_find_.operations;
    const int neighbour = surface_.size().index(crossing.to);
    if (!visits_[neighbour].laid) return;
    for (int item : {index, neighbour}) {
      for (; !forest_.is_root(item); item = forest_.parent(item)) ++union_find_.operations;
    }
    if (forest_.unite(neighbour, index, crossing.flips) == Outcome::Contradicts)
      contradicted = true;
  });
  return contradicted;
}

bool LoopRace::search_finds_loop(int index) {
  bool found = false;
  std::vector<int> queue{index};
  visits_[index] = {true, false, laid_count_};
  for (std::size_t next = 0; next < queue.size() && !found; ++next) {
    const bool mirrored = visits_[queue[next]].mirrored;
    for_each_crossing(surface_, surface_.size().field(queue[next]), [&](const Crossing& crossing) {
      ++search_.operations;
      const int neighbour = surface_.size().index(crossing.to);
      Visit& visit = visits_[neighbour];
      if (!visit.laid) return;
      if (visit.search != laid_count_) {
        visit = {true, mirrored != crossing.flips, laid_count_};
        queue.push_back(neighbour);
      }
      if (visit.mirrored != (mirrored != crossing.flips)) found = true;
    });
  }
  return found;
}

}  // namespace halftwist
