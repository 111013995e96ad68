#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "halftwist/floor/percolation.h"

namespace halftwist {

/// One whole run of percolation, kept so that any step can be shown without running it again.
/// Step t is the floor of the first t fields of the order.
///
/// The fields are stood in one line, in which each join puts the smaller cluster right behind the
/// larger. Then every cluster of every step is a stretch of that line, headed by its root, and it
/// is enough to know the join at which each place stopped being a head.
class ClusterHistory {
 public:
  /// What a field can be besides the hues, which follow.
  enum Colour : std::uint8_t { Furniture, Largest, FirstHue };
  static constexpr int kHues = 16;

  struct Census {
    int clusters = 0;
    int largest = 0;       ///< The number of fields in the largest cluster,
    int largest_head = 0;  ///< and its place in the line.
  };

  /// `order` has the index of every field once. Time O(area × α(area)).
  static Pausable<ClusterHistory> record(Surface surface, std::vector<int> order);

  /// Time O(1).
  Census census(int step) const { return censuses_[step]; }

  /// Takes the Colour of each field from one step to another. At step 0 all are Furniture. A
  /// cluster has one hue until it joins a larger one, or becomes the largest. A short way forwards
  /// costs only the fields that change, and any other way O(area).
  void recolour(std::span<std::uint8_t> colours, int from, int to) const;

 private:
  struct Chronicler;

  /// The heads of two clusters that became one.
  struct Join {
    int child = 0;
    int root = 0;
  };

  /// Each field adds a cluster, and each join takes one away.
  int joins_by(int step) const { return step - census(step).clusters; }

  /// Paints a cluster as it was after that many joins, and returns the head of the next.
  int paint(std::span<std::uint8_t> colours, int head, int joins, std::uint8_t colour) const;
  void paint_afresh(std::span<std::uint8_t> colours, int step) const;
  void paint_onwards(std::span<std::uint8_t> colours, int from, int to) const;

  std::vector<int> field_at_;   ///< By place.
  std::vector<int> joined_by_;  ///< By place: the number of the join that it was the child of.
  std::vector<int> laid_at_;    ///< By place: the step.
  std::vector<int> laid_;       ///< The places, in the order in which they were laid.
  std::vector<Join> joins_;
  std::vector<Census> censuses_;
};

}  // namespace halftwist
