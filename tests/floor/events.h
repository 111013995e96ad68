#pragma once

#include <optional>
#include <vector>

#include "halftwist/floor/edge_word.h"
#include "halftwist/floor/event.h"
#include "halftwist/math/random.h"
#include "tests/floor/clusters.h"

namespace halftwist {

/// Which seams a loop winds round, from how far it goes on the unrolled plane. It never looks at
/// where a seam is crossed, as the real thing does.
struct Laps {
  int across = 0;
  int down = 0;

  Laps(const Surface& surface, Field travel) : across(travel.col / surface.size().cols) {
    const int rows = surface.size().rows;
    const int shift = floor_mod(surface.gluing().shift(), rows);
    down = (travel.row + across * (2 * shift > rows ? shift - rows : shift)) / rows;
  }
};

/// The naive twin of every event: a search from scratch, which unrolls each cluster.
inline bool search_for(Event event, const Surface& surface, const std::vector<bool>& floor) {
  if (event == Event::Mirror) return search_clusters(surface, floor).mirrors;
  const Size size = surface.size();
  bool across = false;
  bool down = false;
  std::vector<std::optional<Field>> unrolled(size.area());
  for (int head = 0; head < (event == Event::Span ? size.cols : size.area()); ++head) {
    if (!floor[head] || unrolled[head]) continue;
    unrolled[head] = Field{};
    for (std::vector<int> open{head}; !open.empty();) {
      const int from = open.back();
      open.pop_back();
      if (event == Event::Span && size.field(from).row == size.rows - 1) return true;
      for (const Side side : kSides) {
        const std::optional<Crossing> crossing = surface.across(size.field(from), side);
        if (!crossing || !floor[size.index(crossing->to)]) continue;
        const int to = size.index(crossing->to);
        const Field arrival = beside(unrolled[from].value_or(Field{}), side);
        if (!unrolled[to]) open.push_back(to);
        const Field known = unrolled[to].value_or(arrival);
        unrolled[to] = known;
        const Laps laps(surface, {arrival.row - known.row, arrival.col - known.col});
        across |= laps.across != 0;
        down |= laps.down != 0;
      }
    }
  }
  return (event == Event::Wrap && across) || (event == Event::WrapAny && (across || down)) ||
         (event == Event::WrapBoth && across && down);
}

struct Question {
  Surface surface;
  Event event;
};

/// Any event on any surface that allows it. The size is made square if it must be.
inline Question random_question(Random& random, Size size) {
  static const auto words = all_edge_words();
  const auto event = static_cast<Event>(random.below(5));
  while (true) {
    const Gluing gluing = random.below(200) == 0 ? shifted_torus(random.between(-9, 9))
                                                 : spelt(words[random.below(201)]);
    if (!allows(gluing, event)) continue;
    return {{gluing, gluing.needs_square() ? Size{size.rows, size.rows} : size}, event};
  }
}

}  // namespace halftwist
