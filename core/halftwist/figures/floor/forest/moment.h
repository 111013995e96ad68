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

/// The spots of a second forest come SpotsInForest later.
enum SpotId { FloorSpot, ArraysSpot, FirstNodeSpot, SpotsInForest = 1000 };

using Links = std::vector<ForestReplay::Link>;
using StepKind = ForestReplay::Step::Kind;

/// What a reader knows an item by. Plain union-find counts from 0, as its arrays do in a program.
int number_of(const ForestReplay& replay, int item);
/// The most links between any item and its root.
int greatest_depth(const Links& links);
/// An item in words, for its tooltip.
std::string describe_item(const ForestReplay& replay, int step, int item);

/// One frame of the replay, in the terms that all the panels share.
struct Moment {
  const ForestReplay& replay;
  Rule rule;
  bool numbered;  ///< Fields have numbers. Otherwise the floor has to tell all, with counters.
  int step;
  float progress;
  StepKind kind;
  const ForestReplay::Claim* claim;
  Links before;
  Links after;
  std::vector<Crossing> loop;  ///< On the floor, if this step closes one.
  float hopped = 0;            ///< How many of this step's hops are made. They come first,
  float moved = 0;             ///< and then the links change, from 0 to 1.
  std::vector<int> patches;    ///< For each item as it is shown, the lowest in its tree.
  std::optional<int> pointed;  ///< The item under the pointer or the cursor, in any panel.
  int first_spot = 0;
  bool is_question = false;

  Moment(const ForestReplay& source, const View& view, bool with_numbers);
  /// Every field of the order is there, and none has met another.
  static Moment question(const ForestReplay& source);

  int laid() const { return static_cast<int>(after.size()); }
  bool has_bits() const { return rule != Rule::None && !is_question; }
  bool changes(int item) const { return item >= before.size() || before[item] != after[item]; }
  /// The arrays as they are shown: the old ones until the change is half made.
  bool shows_old() const { return moved < 0.5F && kind != StepKind::Lay; }
  const Links& links() const { return shows_old() ? before : after; }
  /// The count, which goes up as each hop lands.
  int hops_so_far() const;
  /// Whether a join changes how it stands to the rest of its patch.
  bool turns_over(int item) const;

  /// The colour of the present claim.
  Role verdict() const;
  /// An item's ground tells its parity or, with no bits, its tree. It is one of kGrounds.
  static constexpr int kGrounds = kHues;
  int ground_of(int item) const;
  Paint wash(int ground) const;
  /// The same under its number. A tree needs no hatching there, since its links show it.
  Paint wash_for_number(int item) const;

  /// An item as it looks both on the floor and in the forest.
  void draw_node(Scene& scene, int item, Point centre, float radius) const;
};

/// Says what the colours and marks mean.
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
/// The first `share` of the arrow of a hop between two nodes. Returns the point that it has
/// reached.
Point draw_hop(Scene& scene, Point from, Point to, float radius, float bulge, float share);

/// The arrays, an item to a column, scrolled to the items that matter where not all fit.
class ArraysPanel {
 public:
  static float height(Rule rule);

  ArraysPanel(Rect area, const Moment& moment);

  int columns() const { return columns_; }
  int item_in(int column) const { return first_ + column; }
  void scroll_to(int item) { first_ = item; }
  /// A question's are empty.
  void draw(Scene& scene, const Moment& moment) const;

 private:
  Rect headings_;
  Rect cells_;
  int columns_ = 0;
  int first_ = 0;
};

}  // namespace halftwist::forest
