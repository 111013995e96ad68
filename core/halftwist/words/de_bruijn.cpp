#include "halftwist/words/de_bruijn.h"

namespace halftwist::words {

Course de_bruijn_course(const Classes& classes, TourShape shape) {
  Course course{.classes = classes.count(), .shape = shape};
  for (Word word{0, classes.length()}; word.bits < 1 << word.length; ++word.bits) {
    course.onward.push_back({word.followed_by(0).bits, word.followed_by(1).bits});
    course.class_of.push_back(classes.number_of(word));
  }
  return course;
}

std::string letters_of(const Route& route, int length) {
  std::string letters;
  for (const int stop : route)
    letters += to_text(letters.empty() ? Word{stop, length} : Word{stop & 1, 1});
  return letters;
}

Route windows_of(std::string_view letters, int length) {
  Route route;
  Word window{0, length};
  for (int i = 0; i < std::ssize(letters); ++i) {
    window = window.followed_by(letters[i] - '0');
    if (i + 1 >= length) route.push_back(window.bits);
  }
  return route;
}

FoldedGraph::FoldedGraph(int length, Sameness same)
    : vertices(length - 1, same), degrees(vertices.count()) {
  const Classes edges(length, same);
  for (int edge = 0; edge < edges.count(); ++edge) {
    ++degrees[vertices.number_of(edges.least(edge).without_last())];
    ++degrees[vertices.number_of(edges.least(edge).without_first())];
  }
}

std::vector<int> FoldedGraph::odd_vertices() const {
  std::vector<int> odd;
  for (int vertex = 0; vertex < vertices.count(); ++vertex) {
    if (degrees[vertex] % 2 == 1) odd.push_back(vertex);
  }
  return odd;
}

std::optional<int> sequences_by_theorem(int length, Sameness same, TourShape shape) {
  // Below length 3, a ring of changes has an odd number of 1s, and so does not close.
  if (same.reverse || same.rotate || (same.invert && length < 3)) return std::nullopt;
  const int plain_length = length - same.invert;
  const int rings = (1 << (plain_length - 1)) - plain_length;
  const int first_letter = same.invert ? 1 : 0;
  return rings + first_letter + (shape == TourShape::Line ? plain_length : 0);
}

}  // namespace halftwist::words
