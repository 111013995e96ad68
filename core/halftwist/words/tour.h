#pragma once

#include <cstdint>
#include <vector>

// De Bruijn sequences and Gray codes are one puzzle on two graphs: meet every class exactly once.
namespace halftwist::words {

enum class TourShape : std::uint8_t { Ring, Line };

/// The stops of a walk, in order.
using Route = std::vector<int>;

/// A graph whose stops fall into classes. A tour is a route that meets each class once and, if the
/// shape is a ring, can step from its last stop to its first.
struct Course {
  std::vector<std::vector<int>> onward;  ///< For each stop, the stops that may come next.
  std::vector<int> class_of;
  int classes = 0;
  TourShape shape = TourShape::Ring;
  bool two_way = false;  ///< Each class is one stop, and each step can be taken backwards too.

  int stops() const { return static_cast<int>(onward.size()); }
  bool leads(int from, int to) const;
  /// Whether a route that follows the graph and repeats no class is a tour.
  bool is_tour(const Route& route) const;
};

/// Finds and counts the tours that begin with a given route. Rings are counted up to rotation.
///
/// It is a depth-first search that tries the stop with the fewest ways on first (Warnsdorff's
/// rule), and turns back as soon as a class is cut off.
class TourSearch {
 public:
  /// The usual limit on work, in links looked at.
  static constexpr int kMostWork = 40'000'000;
  static constexpr int kMostKept = 64;

  /// `start` must follow the graph and repeat no class. The course must outlive the search.
  explicit TourSearch(const Course& course, Route start = {}, int most_work = kMostWork);

  /// Does about that much more work. The outcome does not depend on how the work is sliced.
  void advance(int work);

  bool exhausted() const { return choices_.empty(); }
  bool gave_up() const { return !exhausted() && work_ >= most_work_; }
  int work() const { return work_; }
  int found() const { return found_; }
  /// The first kMostKept that were found.
  const std::vector<Route>& tours() const { return tours_; }

 private:
  bool is_free(int stop) const { return met_[course_->class_of[stop]] == 0; }
  int ways_on(int stop) const;
  bool is_hopeless();
  void open_choices();

  const Course* course_;
  Route route_;
  std::vector<int> met_;  // By class.
  std::vector<std::vector<int>>
      choices_;  // Untried stops, best last, at each depth past the start.
  std::vector<Route> tours_;
  int most_work_;
  int found_ = 0;
  int work_ = 0;
};

}  // namespace halftwist::words
