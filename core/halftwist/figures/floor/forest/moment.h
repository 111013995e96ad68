#pragma once

#include <optional>
#include <string>
#include <vector>

#include "halftwist/figures/floor/room/annotations.h"
#include "halftwist/figures/floor/room/look.h"
#include "halftwist/floor/forest_replay.h"
#include "halftwist/player/figure.h"

// The forest figure's three panels, which show the same items and are linked by what is pointed at.
namespace halftwist::forest {

enum SpotId { FloorSpot, ArraysSpot, FirstNodeSpot };

using Links = std::vector<ForestReplay::Link>;
using StepKind = ForestReplay::Step::Kind;

constexpr bool bit_of(const Crossing& crossing, Rule rule) {
  return rule == Rule::Colour || crossing.flips;
}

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
  bool numbered;  ///< The trees or the arrays are on show. Otherwise the floor has to tell all.
  int step;
  float progress;
  StepKind kind;
  const ForestReplay::Claim* claim;
  Links before;
  Links after;
  std::vector<Crossing> loop;  ///< On the floor, if this step closes one.
  float moved;                 ///< How far the links have changed. A claim first climbs the trees.
  std::optional<int> pointed;  ///< The item under the pointer or the cursor, in any panel.

  Moment(const ForestReplay& source, Rule bit_rule, const View& view, bool with_numbers);

  int laid() const { return static_cast<int>(after.size()); }
  bool changes(int item) const { return item >= before.size() || before[item] != after[item]; }
  /// The arrays as they are shown: the old ones until the change is half made.
  const Links& links() const { return moved < 0.5F && kind != StepKind::Lay ? before : after; }
  /// Whether a join changes how it stands to the rest of its patch.
  bool turns_over(int item) const;

  /// The colour of the present claim.
  Role verdict() const;
  /// The ground for an item of that parity.
  Paint wash(bool parity) const;

  /// An item as it looks both on the floor and in the forest.
  void draw_node(Scene& scene, int item, Point centre, float radius) const;
};

/// Says what the colours mean.
void draw_key(Scene& scene, Rect area, const Moment& moment);
/// Where there is space: the bits round the present loop and, without numbers, on every edge.
void draw_bits(Scene& scene, const Grid& grid, const Moment& moment);
/// Adds up the bits round the present loop, as it is traced.
void draw_sum(Scene& scene, Rect line, const Moment& moment);
/// Returns where the newest field lies, from which its node flies to the forest.
Point draw_floor(Scene& scene, Rect area, const Moment& moment, const View& view,
                 const Annotations& annotations, Look look);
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
