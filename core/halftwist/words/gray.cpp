#include "halftwist/words/gray.h"

#include <cstdlib>

namespace halftwist::words {

Course gray_course(const Classes& classes, TourShape shape) {
  Course course{.classes = classes.count(), .shape = shape, .two_way = true};
  course.onward.resize(classes.count());
  for (int stop = 0; stop < classes.count(); ++stop) {
    course.class_of.push_back(stop);
    for (int place = classes.length() - 1; place >= 0; --place) {
      const int next = classes.number_of(classes.least(stop).flipped(place));
      if (!course.leads(stop, next)) course.onward[stop].push_back(next);
    }
  }
  return course;
}

std::vector<Word> spell_code(const Classes& classes, const Route& route, std::vector<Word> code) {
  while (code.size() < route.size()) {
    const int stop = route[code.size()];
    Word word = classes.least(stop);
    for (int place = 0; !code.empty() && place < word.length; ++place) {
      if (classes.number_of(code.back().flipped(place)) == stop) word = code.back().flipped(place);
    }
    code.push_back(word);
  }
  return code;
}

bool Balance::allows(TourShape shape) const {
  return std::abs(even - odd) <= (shape == TourShape::Line ? 1 : 0);
}

std::optional<Balance> balance(const Classes& classes) {
  const Word zeros = classes.least(0);
  if (classes.number_of(zeros.inverted()) == 0 && zeros.length % 2 == 1) return std::nullopt;
  Balance counts;
  for (int number = 0; number < classes.count(); ++number) {
    ++(classes.least(number).ones() % 2 == 0 ? counts.even : counts.odd);
  }
  return counts;
}

std::vector<int> dead_ends(const Course& course) {
  std::vector<int> ends;
  for (int stop = 0; stop < course.stops(); ++stop) {
    if (std::ssize(course.onward[stop]) - course.leads(stop, stop) == 1) ends.push_back(stop);
  }
  return ends;
}

}  // namespace halftwist::words
