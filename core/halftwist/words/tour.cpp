#include "halftwist/words/tour.h"

#include <algorithm>
#include <utility>

namespace halftwist::words {

bool Course::leads(int from, int to) const {
  return std::ranges::find(onward[from], to) != onward[from].end();
}

bool Course::is_tour(const Route& route) const {
  return std::ssize(route) == classes &&
         (shape == TourShape::Line || leads(route.back(), route.front()));
}

TourSearch::TourSearch(const Course& course, Route start, int most_work)
    : course_(&course), route_(std::move(start)), met_(course.classes), most_work_(most_work) {
  for (const int stop : route_) met_[course.class_of[stop]] = 1;
  open_choices();
}

void TourSearch::advance(int work) {
  const int until = work_ + std::min(work, most_work_ - work_);
  while (!exhausted() && work_ < until) {
    ++work_;
    if (!choices_.back().empty()) {
      route_.push_back(choices_.back().back());
      choices_.back().pop_back();
      met_[course_->class_of[route_.back()]] = 1;
      open_choices();
      continue;
    }
    choices_.pop_back();
    if (exhausted()) break;
    met_[course_->class_of[route_.back()]] = 0;
    route_.pop_back();
  }
}

int TourSearch::ways_on(int stop) const {
  int ways = 0;
  for (const int next : course_->onward[stop]) ways += next != stop && is_free(next);
  return ways;
}

// Floods the free stops from the route's end. The flood must reach every class left, and a ring's
// first stop. On a two-way course, a stop with a single link left can only be the end of a line.
bool TourSearch::is_hopeless() {
  const Course& course = *course_;
  const bool ring = course.shape == TourShape::Ring;
  std::vector<int> flooded(course.stops());
  std::vector<int> reached = met_;
  int classes_left = course.classes - static_cast<int>(route_.size());
  std::vector<int> flood{route_.back()};
  int dead_ends = 0;
  bool closes = !ring;
  for (int i = 0; i < std::ssize(flood); ++i) {
    const int stop = flood[i];
    int links = 0;
    for (const int next : course.onward[stop]) {
      closes = closes || next == route_.front();
      links += (next != stop && is_free(next)) + (next == route_.back()) +
               (ring && next == route_.front());
      if (!is_free(next) || std::exchange(flooded[next], 1) == 1) continue;
      flood.push_back(next);
      classes_left -= std::exchange(reached[course.class_of[next]], 1) == 0;
    }
    work_ += std::ssize(course.onward[stop]);
    dead_ends += course.two_way && i > 0 && links < 2;
  }
  return classes_left > 0 || !closes || dead_ends > (ring ? 0 : 1);
}

void TourSearch::open_choices() {
  choices_.emplace_back();
  if (course_->is_tour(route_)) {
    if (++found_ <= kMostKept) tours_.push_back(route_);
    return;
  }
  if (!route_.empty() && is_hopeless()) return;

  std::vector<int>& choices = choices_.back();
  const auto offer = [&](int stop) {
    auto place = choices.begin();
    while (place != choices.end() && ways_on(*place) > ways_on(stop)) ++place;
    choices.insert(place, stop);
  };
  if (route_.empty()) {
    // A ring meets class 0 exactly once, so starting there picks one of its rotations.
    for (int stop = 0; stop < course_->stops(); ++stop) {
      if (course_->shape == TourShape::Line || course_->class_of[stop] == 0) offer(stop);
    }
    return;
  }
  for (const int stop : course_->onward[route_.back()]) {
    if (is_free(stop)) offer(stop);
  }
}

}  // namespace halftwist::words
