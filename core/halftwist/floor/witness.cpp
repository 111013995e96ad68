#include "halftwist/floor/witness.h"

#include <utility>

#include "halftwist/floor/percolation.h"

namespace halftwist {
namespace {

/// A breadth-first search of a double cover of the floor, whose places are 2 × index + sheet. A
/// step changes sheet if it winds across, or in the other cover if it winds down. So a way from a
/// field to itself on the other sheet is a loop that winds an odd number of times.
class CoverSearch {
 public:
  CoverSearch(const Surface& surface, Event event, bool down, const std::vector<int>& order,
              int laid)
      : surface_(surface),
        size_(surface.size()),
        event_(event),
        down_(down),
        home_(2 * order[laid - 1]),
        way_back_(2 * size_.area(), kClosed) {
    for (int i = 0; i < laid; ++i) way_back_[2 * order[i]] = way_back_[2 * order[i] + 1] = kUnseen;
    if (event != Event::Span) reach(home_, kClosed);
    for (int col = 0; event == Event::Span && col < size_.cols; ++col) {
      reach(2 * size_.index({size_.rows - 1, col}), kClosed);
    }
  }

  /// Looks round one more place, and returns whether there is more to do.
  bool advance() {
    if (goal_ >= 0 || next_ == queue_.size()) return false;
    const int place = queue_[next_++];
    for_each_crossing(surface_, field_at(place), [&](const Crossing& crossing) {
      reach(beyond(place, crossing), number(crossing.entry));
    });
    return true;
  }

  /// Writes the way back from the goal, if that was reached. Returns what it winds.
  Winding trace(Trail& trail) {
    if (goal_ < 0) return {};
    std::vector<int>& places = queue_;
    places.assign(1, goal_);
    while (way_back_[places.back()] < kUnseen) {
      places.push_back(beyond(places.back(), step_back(places.back())));
    }
    // If the loop lies away from home, the way there and back is a stem, which is cut off.
    const int length = static_cast<int>(places.size()) - 1;
    int stem = 0;
    for (int i = 0; 2 * i < length; ++i) {
      if (places[i] / 2 == places[length - i] / 2) stem = i;
    }
    trail.from = field_at(places[stem]);
    Winding winding;
    for (int i = stem; i < length - stem; ++i) {
      trail.steps.push_back(step_back(places[i]));
      winding = winding + winding_of(surface_, event_, field_at(places[i]), trail.steps.back());
    }
    return winding;
  }

 private:
  static constexpr std::uint8_t kUnseen = 4;
  static constexpr std::uint8_t kClosed = 5;

  Field field_at(int place) const { return size_.field(place / 2); }

  Crossing step_back(int place) const {
    return surface_.across(field_at(place), kSides[way_back_[place]]).value_or(Crossing{});
  }

  int beyond(int place, const Crossing& crossing) const {
    const Winding step =
        crossing.seam ? winding_of(surface_, event_, field_at(place), crossing) : Winding{};
    return 2 * size_.index(crossing.to) + ((place + (down_ ? step.down : step.across)) & 1);
  }

  void reach(int place, std::uint8_t way_back) {
    if (goal_ >= 0 || way_back_[place] != kUnseen) return;
    way_back_[place] = way_back;
    queue_.push_back(place);
    if (event_ == Event::Span ? place < 2 * size_.cols : place == home_ + 1) goal_ = place;
  }

  const Surface& surface_;
  Size size_;
  Event event_;
  bool down_;
  int home_;
  int goal_ = -1;
  int next_ = 0;
  std::vector<std::uint8_t> way_back_;  ///< By place: the side that leads back, once it is reached.
  std::vector<int> queue_;
};

}  // namespace

// Parity is enough here, because a simple loop's two windings are coprime, so one of them is odd.
// A cluster whose loops wind in two directions has loops of every winding. So if no loop is odd
// across, they all wind alike, and any that is odd down will do.
Pausable<std::vector<Trail>> find_witness(const Surface& surface, Event event,
                                          const std::vector<int>& order, int laid) {
  std::vector<Trail> trails(2);
  PauseCounter pauses(5'000);
  for (int pass = event == Event::Span ? 1 : 0; pass < 2; ++pass) {
    CoverSearch search(surface, event, pass == 1, order, laid);
    while (search.advance()) co_await pauses.turn();
    EventWatch watch(event);
    watch.hear(search.trace(trails[pass]));
    if (!watch.happened() && event != Event::Span) continue;
    std::swap(trails[0], trails[pass]);
    trails.pop_back();
    co_return std::move(trails);
  }
  if (trails[0].from != surface.size().field(order[laid - 1])) std::swap(trails[0], trails[1]);
  co_return std::move(trails);
}

}  // namespace halftwist
