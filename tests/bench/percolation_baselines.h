#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "halftwist/floor/event.h"
#include "halftwist/math/random.h"

#ifndef __EMSCRIPTEN__
#include <boost/pending/disjoint_sets.hpp>
#endif

// What a careful programmer would write for one event on one square, to race the trials against.
namespace halftwist {

/// What the baselines share: a random order, shuffled a block at a time so that the part after the
/// loop costs nothing, and neighbours by arithmetic, which beats a table. Mirror is on a Möbius
/// strip, Span on a flat floor, and the others on a torus.
template <Event Awaited, class Forest>
class Baseline {
 public:
  explicit Baseline(int n) : n_(n), order_(n * n), forest_(n * n + 1) {
    std::iota(order_.begin(), order_.end(), 0);
  }

  int operator()(int trial) {
    const int area = n_ * n_;
    Random random(1, trial);
    forest_.reset();
    forest_.add(area);  // The outside of the map.
    across_ = down_ = false;
    for (int laid = 0, shuffled = 0;; ++laid) {
      if (laid == shuffled) {
        for (; shuffled < std::min(area, laid + 256); ++shuffled) {
          std::swap(order_[shuffled], order_[shuffled + random.below(area - shuffled)]);
        }
      }
      if (lay(order_[laid])) return laid + 1;
    }
  }

 private:
  static constexpr int kDown = 16;  ///< A winding is across + 16 × down, modulo 256.

  bool lay(int field) {
    const int area = n_ * n_;
    const int col = field % n_;
    forest_.add(field);
    return (field >= n_ ? join(field - n_, 0) : join_over_top(field, -1)) ||
           (field + n_ < area ? join(field + n_, 0) : join_over_top(field, 1)) ||
           (col > 0 ? join(field - 1, 0) : join_over_side(field, -1)) ||
           (col < n_ - 1 ? join(field + 1, 0) : join_over_side(field, 1));
  }

  /// Each of these goes out by the top or the left if `way` is −1, and by the opposite side if 1.
  bool join_over_top(int field, int way) {
    if (Awaited == Event::Span) return join(n_ * n_, way > 0 ? 1 : 0);
    return Awaited != Event::Mirror && join(field - way * n_ * (n_ - 1), way * kDown);
  }
  bool join_over_side(int field, int way) {
    if (Awaited == Event::Mirror) return join(n_ * n_ - 1 - field, 1);
    return Awaited != Event::Span && join(field - way * (n_ - 1), way);
  }

  /// Returns whether the event has happened.
  bool join(int other, int step) {
    const int loop = forest_.join(other, step);
    if (loop == 0) return false;
    if (Awaited == Event::Wrap) return loop % kDown != 0;
    if (Awaited != Event::WrapBoth) return true;
    across_ |= loop % kDown != 0;
    down_ |= (loop + kDown / 2) % (kDown * kDown) >= kDown;
    return across_ && down_;
  }

  bool across_ = false;
  bool down_ = false;
  int n_;
  std::vector<int> order_;
  Forest forest_;
};

/// Newman and Ziff's own forest: one int a field, union by size and path halving. The root of the
/// newest field is kept in hand, and the winding rides in each link's lowest bits: one for a
/// parity, or eight for a torus. That would miss a loop that winds 16 times, which a square never
/// has in practice, and it spares the baseline a second int.
template <int Bits>
class NewmanZiff {
 public:
  explicit NewmanZiff(int area) : links_(area) {}

  void reset() { std::fill(links_.begin(), links_.end(), kFurniture); }

  void add(int field) {
    links_[field] = -1;
    root_ = field;
    to_root_ = 0;
  }

  /// Returns the winding of the loop that a step from the newest field closes, or 0.
  int join(int other, int step) {
    if (links_[other] == kFurniture) return 0;
    int between = step - to_root_;
    for (int link = links_[other]; link >= 0; link = links_[other]) {
      if (const int next = links_[link >> Bits]; next >= 0) {
        links_[other] = link =
            Bits == 1 ? next ^ (link & 1) : (next & ~kMask) | ((next + link) & kMask);
      }
      between += link & kMask;
      other = link >> Bits;
    }
    if (other == root_) return between & kMask;
    if (links_[other] < links_[root_]) {
      std::swap(other, root_);
      to_root_ += between;
      between = -between;
    }
    links_[root_] += links_[other];
    links_[other] = root_ << Bits | (-between & kMask);
    return 0;
  }

 private:
  static constexpr int kFurniture = -0x7FFFFFFF;
  static constexpr int kMask = (1 << Bits) - 1;

  std::vector<int> links_;
  int root_ = 0;
  int to_root_ = 0;
};

#ifndef __EMSCRIPTEN__
/// Boost's disjoint_sets has no parity, so it works on the double cover.
class BoostCover {
 public:
  explicit BoostCover(int area)
      : laid_(area), rank_(2 * area), parent_(2 * area), sets_(rank_.data(), parent_.data()) {}

  void reset() { laid_.assign(laid_.size(), false); }

  void add(int field) {
    laid_[field] = true;
    newest_ = 2 * field;
    sets_.make_set(newest_);
    sets_.make_set(newest_ + 1);
  }

  int join(int other, int bit) {
    if (!laid_[other]) return 0;
    sets_.union_set(newest_, 2 * other + bit);
    sets_.union_set(newest_ + 1, 2 * other + 1 - bit);
    return sets_.find_set(newest_) == sets_.find_set(newest_ + 1) ? 1 : 0;
  }

 private:
  std::vector<bool> laid_;
  std::vector<int> rank_;
  std::vector<int> parent_;
  boost::disjoint_sets<int*, int*> sets_;
  int newest_ = 0;
};
#endif

}  // namespace halftwist
