#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "halftwist/floor/surface.h"
#include "halftwist/math/parity_forest.h"

namespace halftwist {

/// What the bit of an edge between two fields is.
enum class Rule : std::uint8_t {
  Twist,   ///< 1 across a twist, so a contradiction is a mirroring loop.
  Colour,  ///< Always 1, so a contradiction is a loop of odd length.
  None,    ///< Always 0, which is plain union-find.
};

constexpr bool bit_of(const Crossing& crossing, Rule rule) {
  return rule == Rule::Colour || (rule == Rule::Twist && crossing.flips);
}

/// All that a ParityForest does while a small floor is laid, a step at a time. Its items are the
/// fields, numbered in the order in which they are laid. Step 0 is the empty floor.
class ForestReplay {
 public:
  /// An item's entries in the arrays. A root is its own parent.
  struct Link {
    int parent = 0;
    bool bit = false;

    friend constexpr bool operator==(Link, Link) = default;
  };

  /// The new item `a` meets its neighbour `b`.
  struct Claim {
    int a = 0;
    int b = 0;
    Crossing crossing;
    bool bit = false;
    Outcome outcome = Outcome::Joined;
    /// The items that each find passes, up to its root. That from `a` is over, compression and all,
    /// before that from `b` begins.
    std::array<std::vector<int>, 2> climbs;
  };

  struct Step {
    enum class Kind : std::uint8_t {
      Start,
      Lay,       ///< The newest item arrives.
      Compress,  ///< The finds for the next claim shorten their paths.
      Settle,    ///< The latest claim is joined or checked.
    };

    Kind kind = Kind::Start;
    int laid = 0;  ///< How many items, settled claims and changed links there are after it.
    int claims = 0;
    int changes = 0;
    int hops = 0;  ///< Links followed so far. A claim's finds belong to the first of its steps.
  };

  /// No field comes twice. Time O(area + fields × depth).
  ///
  /// `pace` is a replay of the same fields with other tricks. This one then takes the same steps:
  /// it has a Compress step just where that has, even if it changes nothing there.
  ForestReplay(const Surface& surface, std::vector<Field> fields, Rule rule, ForestTricks tricks,
               const ForestReplay* pace = nullptr);

  const Surface& surface() const { return surface_; }
  Rule rule() const { return rule_; }
  ForestTricks tricks() const { return tricks_; }
  const std::vector<Field>& fields() const { return fields_; }
  const std::vector<Claim>& claims() const { return claims_; }
  int steps() const { return static_cast<int>(steps_.size()) - 1; }
  const Step& at(int step) const { return steps_[step]; }

  /// The claim that a step compresses for or settles, if it does.
  const Claim* claim_at(int step) const;
  /// The links that a step follows.
  int hops_in(int step) const { return step > 0 ? at(step).hops - at(step - 1).hops : 0; }
  /// The item on a field at a step, if it is laid by then.
  std::optional<int> item_on(Field field, int step) const;
  /// The step that settles the first contradiction, of those after the step `since`.
  std::optional<int> first_contradiction(int since = 0) const;

  /// The forest after a step. Time O(step).
  std::vector<Link> links(int step) const;
  /// The array of sizes after a step. An item that is no longer a root keeps the size that its tree
  /// last had. Time O(step).
  std::vector<int> sizes(int step) const;

  /// The loop that a claim closes, unless it joined: over its edge from a to b, and home by edges
  /// that were joined. Time O(claims × length).
  std::vector<Crossing> loop(const Claim& claim) const;

 private:
  struct Change {
    int item = 0;
    Link link;
    bool joins = false;
  };

  void settle(ParityForest& forest, Claim claim, const ForestReplay* pace);

  Surface surface_;
  Rule rule_;
  ForestTricks tricks_;
  std::vector<Field> fields_;
  std::vector<int> items_;  ///< By field index.
  std::vector<Claim> claims_;
  std::vector<Change> changes_;
  std::vector<Step> steps_;
};

/// The way from an item up to its root.
struct Climb {
  std::vector<int> items;  ///< Both ends too.
  bool parity = false;

  Climb(const std::vector<ForestReplay::Link>& links, int item);
  int root() const { return items.back(); }
  int depth() const { return static_cast<int>(items.size()) - 1; }
};

}  // namespace halftwist
