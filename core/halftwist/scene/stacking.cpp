#include "halftwist/scene/stacking.h"

#include <algorithm>
#include <cmath>

namespace halftwist {
namespace {

constexpr float kMostSamples = 160'000;
constexpr float kSlack = 1.5F;  // In pixels. Depths that differ by less may be of one surface.
constexpr int kNone = -1;

class Stacker {
 public:
  explicit Stacker(std::span<Pane* const> panes) : panes_(panes), nodes_(panes.size()) {
    std::vector<Point> all;
    for (const Pane* pane : panes) {
      for (const Point3 corner : pane->corners) all.push_back({corner.x, corner.y});
    }
    bounds_ = bounds_of(all);
    pitch_ = std::max(std::sqrt(bounds_.width * bounds_.height / kMostSamples), 0.7F);
    cols_ = static_cast<int>(bounds_.width / pitch_) + 2;
    samples_.resize(cols_ * static_cast<std::size_t>(bounds_.height / pitch_ + 2));
  }

  void run() {
    const int count = static_cast<int>(panes_.size());
    for (int pane = 0; pane < count; ++pane) {
      if (!panes_[pane]->sheer) scan(pane, &Stacker::contend);
    }
    for (int pane = 0; pane < count; ++pane) {
      if (panes_[pane]->sheer) {
        scan(pane, &Stacker::glaze);
        continue;
      }
      scan(pane, &Stacker::compare);
      if (!nodes_[pane].shows && !panes_[pane]->turned_away) look_for_sliver(pane);
    }
    for (int pane = 0; pane < count; ++pane) settle(pane);
  }

 private:
  struct Sample {
    float nearness = -1e30F;
    int nearest = kNone;
  };

  struct Overlap {
    int under = 0;
    int samples = 0;  ///< 0 once it has been given up.
  };

  struct Node {
    std::vector<Overlap> overlaps;  ///< What it covers.
    std::size_t next = 0;           ///< The first of those that may have no layer yet.
    bool sampled = false;
    bool shows = false;
    bool waiting = false;
  };

  using Visit = void (Stacker::*)(int pane, Sample& sample, float nearness);

  Point3 on_grid(Point3 corner) const {
    return {(corner.x - bounds_.x) / pitch_, (corner.y - bounds_.y) / pitch_, corner.z};
  }

  /// Visits each sample that a pane covers, row by row.
  void scan(int pane, Visit visit) {
    std::vector<Point3> corners = panes_[pane]->corners;
    float top = 1e30F;
    float bottom = 0;
    for (Point3& corner : corners) {
      corner = on_grid(corner);
      top = std::min(top, corner.y);
      bottom = std::max(bottom, corner.y);
    }
    for (int row = static_cast<int>(std::ceil(top)); row < bottom; ++row) {
      Point3 left{1e6F};
      Point3 right;
      Point3 from = corners.back();
      for (const Point3 to : corners) {
        if ((from.y <= row) != (to.y <= row)) {
          const Point3 crossing = mix(from, to, (row - from.y) / (to.y - from.y));
          if (crossing.x < left.x) left = crossing;
          if (crossing.x > right.x) right = crossing;
        }
        from = to;
      }
      for (int col = static_cast<int>(std::ceil(left.x)); col < right.x; ++col) {
        (this->*visit)(pane, samples_[row * cols_ + col],
                       mix(left.z, right.z, (col - left.x) / (right.x - left.x)));
      }
    }
  }

  void contend(int pane, Sample& sample, float nearness) {
    nodes_[pane].sampled = true;
    if (nearness >= sample.nearness) sample = {nearness, pane};
  }

  void compare(int pane, Sample& sample, float nearness) {
    Pane& under = *panes_[pane];
    const int over = panes_[sample.nearest]->owner;
    const bool paper = under.owner == Pane::kPaper;
    const bool neighbours = paper && over == Pane::kPaper && !behind(pane, sample, nearness);
    // Paper behind a thing is kept, or there would be holes in it round the thing's edge.
    if (sample.nearest == pane || neighbours || (paper && over != Pane::kPaper)) {
      nodes_[pane].shows = true;
    }
    if (sample.nearest == pane || neighbours) return;
    under.veiled |= over == Pane::kPaper || (!paper && over != under.owner);
    cover(sample.nearest, pane);
  }

  void glaze(int pane, Sample& sample, float nearness) {
    // It stands on the paper, so where the two touch it is in front.
    if (behind(pane, sample, nearness)) return cover(sample.nearest, pane);
    nodes_[pane].shows = true;
    if (sample.nearest != kNone) cover(pane, sample.nearest);
  }

  float slack(int pane) const { return kSlack * pitch_ * panes_[pane]->pixel; }

  bool behind(int pane, const Sample& sample, float nearness) const {
    return nearness + slack(pane) < sample.nearness;
  }

  void cover(int over, int under) {
    std::vector<Overlap>& overlaps = nodes_[over].overlaps;
    if (overlaps.empty() || overlaps.back().under != under) overlaps.push_back({under});
    ++overlaps.back().samples;
  }

  /// What shows of a pane may lie between the samples. Its corners then stand in for them.
  void look_for_sliver(int pane) {
    for (const Point3 corner : panes_[pane]->corners) {
      const Point3 at = on_grid(corner) + Point3{0.5F, 0.5F};
      const Sample& sample = samples_[static_cast<int>(at.y) * cols_ + static_cast<int>(at.x)];
      const bool hidden = behind(pane, sample, at.z);
      // Where a thing touches the paper, there is no telling which face it stands on.
      const bool touching = !hidden && behind(pane, sample, at.z - 2 * slack(pane));
      if (touching && panes_[pane]->owner != Pane::kPaper &&
          panes_[sample.nearest]->owner == Pane::kPaper) {
        continue;
      }
      nodes_[pane].shows |= !hidden;
      if (nodes_[pane].sampled || sample.nearest == kNone) continue;
      if (hidden) {
        cover(sample.nearest, pane);
      } else if (panes_[pane]->owner != Pane::kPaper) {
        cover(pane, sample.nearest);
      }
    }
  }

  /// Gives a layer to a pane, and first to all that it covers.
  void settle(int first) {
    const auto wanted = [&](int pane) {
      return nodes_[pane].shows && panes_[pane]->layer == Pane::kHidden;
    };
    std::vector<int> path;  // Each waits for the next.
    if (wanted(first)) path.push_back(first);
    while (!path.empty()) {
      Node& node = nodes_[path.back()];
      node.waiting = true;
      if (node.next == node.overlaps.size()) {
        int layer = 0;
        for (const auto [under, samples] : node.overlaps) {
          if (samples > 0) layer = std::max(layer, panes_[under]->layer + 1);
        }
        panes_[path.back()]->layer = layer;
        path.pop_back();
        continue;
      }
      const auto [under, samples] = node.overlaps[node.next];
      if (samples == 0 || !wanted(under)) {
        ++node.next;
      } else if (nodes_[under].waiting) {
        break_ring(path, under);
      } else {
        path.push_back(under);
      }
    }
  }

  /// The path has led back to `start`. Gives up the ring's smallest overlap, and retreats to it.
  void break_ring(std::vector<int>& path, int start) {
    const auto samples_after = [&](std::size_t at) -> int& {
      Node& node = nodes_[path[at]];
      return node.overlaps[node.next].samples;
    };
    std::size_t weakest = path.size() - 1;
    for (std::size_t at = weakest; path[at] != start;) {
      --at;
      if (samples_after(at) < samples_after(weakest)) weakest = at;
    }
    samples_after(weakest) = 0;
    for (; path.size() > weakest + 1; path.pop_back()) nodes_[path.back()].waiting = false;
  }

  std::span<Pane* const> panes_;
  std::vector<Node> nodes_;
  Rect bounds_;
  float pitch_ = 1;  ///< Pixels from one sample to the next.
  int cols_ = 0;
  std::vector<Sample> samples_;
};

}  // namespace

void stack(std::span<Pane* const> panes) {
  for (Pane* pane : panes) pane->layer = Pane::kHidden;
  if (!panes.empty()) Stacker(panes).run();
}

}  // namespace halftwist
