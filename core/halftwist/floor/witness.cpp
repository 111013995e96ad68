#include "halftwist/floor/witness.h"

#include <algorithm>

#include "halftwist/floor/percolation.h"

namespace halftwist {
namespace {

/// A breadth-first search of one cluster. A shortest loop through its root that winds is two of
/// its branches and one step between them.
class Search {
 public:
  Search(const Surface& surface, Event event)
      : surface_(surface), event_(event), marks_(surface.size().area()) {}

  void lay(int index) { marks_[index].depth = kUnseen; }

  void start(int index) {
    marks_[index].depth = 0;
    queue_.push_back(index);
  }

  /// Looks round one more field, and returns whether there was one.
  bool advance() {
    if (next_ == queue_.size()) return false;
    const Field field = surface_.size().field(queue_[next_++]);
    if (field.row == 0) offer(top_, {field, Side::Top, mark(field).depth});
    if (field.row == surface_.size().rows - 1) {
      offer(bottom_, {field, Side::Bottom, mark(field).depth});
    }
    for (const Side side : kSides) {
      if (const std::optional<Crossing> crossing = surface_.across(field, side)) {
        follow(field, *crossing);
      }
    }
    return true;
  }

  std::vector<Trail> witness() {
    std::vector<Trail> trails(1);
    if (event_ == Event::Span) {
      trails[0] = path(top_.field, bottom_.field);
    } else if (event_ != Event::WrapBoth) {
      trails[0] = loop(event_ == Event::WrapAny && down_.length < across_.length ? down_ : across_);
    } else if (across_.winding.down != 0 || down_.winding.across != 0) {
      trails[0] = loop(across_.winding.down != 0 ? across_ : down_);
    } else {
      trails[0] = loop(across_);
      trails.push_back(loop(down_));
      if (trails[0].from != root()) std::swap(trails[0], trails[1]);
    }
    return trails;
  }

 private:
  static constexpr int kFurniture = -2;
  static constexpr int kUnseen = -1;
  static constexpr int kNever = 1 << 30;

  struct Mark {
    int depth = kFurniture;
    Winding winding;  ///< Of the way from the root.
    Side back = Side::Top;
  };

  /// The step that ends the shortest way of some kind.
  struct Find {
    Field field;
    Side side = Side::Top;
    int length = kNever;
    Winding winding;
  };

  static void offer(Find& best, const Find& find) {
    if (find.length < best.length) best = find;
  }

  Mark& mark(Field field) { return marks_[surface_.size().index(field)]; }
  Field root() const { return surface_.size().field(queue_[0]); }
  Crossing step(Field field, Side side) const {
    return surface_.across(field, side).value_or(Crossing{});
  }

  void follow(Field field, const Crossing& crossing) {
    Mark& beyond = mark(crossing.to);
    if (beyond.depth == kFurniture) return;
    const int depth = mark(field).depth + 1;
    const Winding arrival = mark(field).winding + winding_of(surface_, event_, field, crossing);
    if (beyond.depth == kUnseen) {
      beyond = {depth, arrival, crossing.entry};
      queue_.push_back(surface_.size().index(crossing.to));
    }
    const Find closing{field, crossing.exit, depth + beyond.depth, arrival - beyond.winding};
    if (closing.winding.across != 0) offer(across_, closing);
    if (closing.winding.down != 0) offer(down_, closing);
  }

  /// Where the ways from two fields back to the root come together.
  Field meeting(Field a, Field b) {
    while (a != b) {
      Field& deeper = mark(a).depth > mark(b).depth ? a : b;
      deeper = step(deeper, mark(deeper).back).to;
    }
    return a;
  }

  /// Adds the steps from a field back to one of its ancestors, or those the other way.
  void add_branch(Trail& trail, Field field, Field ancestor, bool outwards) {
    const int before = static_cast<int>(trail.steps.size());
    while (field != ancestor) {
      const Crossing back = step(field, mark(field).back);
      trail.steps.push_back(outwards ? step(back.to, back.entry) : back);
      field = back.to;
    }
    if (outwards) std::reverse(trail.steps.begin() + before, trail.steps.end());
  }

  Trail path(Field from, Field to) {
    Trail trail{from};
    add_branch(trail, from, root(), false);
    add_branch(trail, to, root(), true);
    return trail;
  }

  Trail loop(const Find& closing) {
    const Crossing last = step(closing.field, closing.side);
    Trail trail{meeting(closing.field, last.to)};
    add_branch(trail, closing.field, trail.from, true);
    trail.steps.push_back(last);
    add_branch(trail, last.to, trail.from, false);
    return trail;
  }

  const Surface& surface_;
  Event event_;
  std::vector<Mark> marks_;
  std::vector<int> queue_;
  int next_ = 0;
  Find top_;
  Find bottom_;
  Find across_;
  Find down_;
};

}  // namespace

Pausable<std::vector<Trail>> find_witness(const Surface& surface, Event event,
                                          const std::vector<int>& order, int laid) {
  if (event == Event::Mirror) {
    std::vector<Trail> witness(1);
    witness[0].from = surface.size().field(order[laid - 1]);
    witness[0].steps = co_await mirroring_loop(surface, order, laid);
    co_return std::move(witness);
  }
  Search search(surface, event);
  PauseCounter pauses(5'000);
  for (int i = 0; i < laid; ++i) search.lay(order[i]);
  search.start(order[laid - 1]);
  while (search.advance()) co_await pauses.turn();
  co_return search.witness();
}

}  // namespace halftwist
