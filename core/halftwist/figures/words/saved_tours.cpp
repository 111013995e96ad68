#include "halftwist/figures/words/saved_tours.h"

#include <algorithm>

namespace halftwist::words {
namespace {

/// A route on its way to being a tour.
class Walker {
 public:
  Walker(const Course& course, const Route& tour, int stops)
      : course_(course), met_(course.classes) {
    for (int place = 0; place < stops; ++place) go(tour[place]);
  }

  const Route& route() const { return route_; }
  bool done() const { return route_.size() == course_.classes; }

  /// The stops that could come next, in increasing order.
  std::vector<int> open() const {
    std::vector<int> stops;
    if (route_.empty()) {
      for (int stop = 0; stop < course_.stops(); ++stop) stops.push_back(stop);
      return stops;
    }
    for (const int stop : course_.onward[route_.back()]) {
      if (met_[course_.class_of[stop]] == 0)
        stops.insert(std::ranges::lower_bound(stops, stop), stop);
    }
    return stops;
  }

  void go(int stop) {
    route_.push_back(stop);
    met_[course_.class_of[stop]] = 1;
  }

 private:
  const Course& course_;
  Route route_;
  std::vector<int> met_;  ///< By class.
};

}  // namespace

void save_tours(ResultsWriter& out, const std::vector<Route>& tours, const Course& course,
                const Route& start) {
  out.count(std::ssize(tours));
  const Route* before = &start;
  for (const Route& tour : tours) {
    const int shared = static_cast<int>(std::ranges::mismatch(tour, *before).in1 - tour.begin());
    out.choice(shared, static_cast<int>(before->size()) + 1);
    for (Walker walker(course, tour, shared); !walker.done();) {
      const std::vector<int> open = walker.open();
      const int stop = tour[walker.route().size()];
      out.choice(static_cast<int>(std::ranges::find(open, stop) - open.begin()),
                 static_cast<int>(open.size()));
      walker.go(stop);
    }
    before = &tour;
  }
}

std::vector<Route> restore_tours(ResultsReader& in, const Course& course, const Route& start) {
  std::vector<Route> tours;
  for (int left = in.up_to(TourSearch::kMostKept); left > 0; --left) {
    const Route& before = tours.empty() ? start : tours.back();
    const int shared = in.choice(static_cast<int>(before.size()) + 1);
    Walker walker(course, before, shared);
    while (!walker.done()) {
      const std::vector<int> open = walker.open();
      const int rank = in.choice(static_cast<int>(open.size()));
      if (in.failed()) return {};
      walker.go(open[rank]);
    }
    if (!in.require(shared >= start.size() && course.is_tour(walker.route()))) return {};
    tours.push_back(walker.route());
  }
  return tours;
}

}  // namespace halftwist::words
