#pragma once

#include <optional>
#include <string>
#include <vector>

#include "halftwist/figures/floor/room/annotations.h"
#include "halftwist/floor/forest_replay.h"
#include "halftwist/player/figure.h"

// The forest figure's three panels, which show the same items and are linked by what is pointed at.
namespace halftwist::forest {

enum SpotId { FloorSpot, ArraysSpot, FirstNodeSpot };

using Links = std::vector<ForestReplay::Link>;
using StepKind = ForestReplay::Step::Kind;

/// The number of items in each root's tree, and 0 for other items.
std::vector<int> tree_sizes(const Links& links);
/// The most links between any item and its root.
int greatest_depth(const Links& links);
/// An item in words, for its tooltip.
std::string describe_item(const ForestReplay& replay, Rule rule, int step, int item);

/// One frame of the replay, in the terms that all the panels share.
struct Moment {
  const ForestReplay& replay;
  Rule rule;
  int step;
  float progress;
  StepKind kind;
  const ForestReplay::Claim* claim;
  Links before;
  Links after;
  float moved;                 ///< How far the links have changed. A claim first climbs the trees.
  std::optional<int> pointed;  ///< The item under the pointer or the cursor, in any panel.

  Moment(const ForestReplay& source, Rule bit_rule, const View& view);

  int laid() const { return static_cast<int>(after.size()); }
  bool changes(int item) const { return item >= before.size() || before[item] != after[item]; }
  /// The arrays as they are shown: the old ones until the change is half made.
  const Links& links() const { return moved < 0.5F && kind != StepKind::Lay ? before : after; }
  bool contradicts() const {
    return kind == StepKind::Settle && claim->outcome == Outcome::Contradicts;
  }

  /// The colour of the present claim.
  Role verdict() const;
  /// The ground for an item of that parity.
  Paint wash(bool parity) const;

  /// An item as it looks both on the floor and in the forest.
  void draw_node(Scene& scene, int item, Point centre, float radius) const;
};

/// Says what the colours mean.
void draw_key(Scene& scene, Rect area, const Moment& moment);
/// Returns where the newest field lies, from which its node flies to the forest.
Point draw_floor(Scene& scene, Rect area, const Moment& moment, const View& view,
                 const Annotations& annotations);
/// With no floor to fly from, a new node comes from the top left.
void draw_trees(Scene& scene, Rect area, const Moment& moment, Point newest_field);

/// The arrays, an item to a column, scrolled to the items that matter where not all fit.
class ArraysPanel {
 public:
  static constexpr float kHeight = 72;

  ArraysPanel(Rect area, const Moment& moment);

  int item_in(int column) const { return first_ + column; }
  void draw(Scene& scene, const Moment& moment) const;

 private:
  Rect headings_;
  Rect cells_;
  int columns_ = 0;
  int first_ = 0;
};

}  // namespace halftwist::forest
