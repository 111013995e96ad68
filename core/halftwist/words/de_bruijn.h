#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/words/symmetry.h"
#include "halftwist/words/tour.h"

// A de Bruijn sequence shows each class of words exactly once to a window that slides along it.
namespace halftwist::words {

/// The stops are the words, by their bits, and a step slides the window one place.
Course de_bruijn_course(const Classes& classes, TourShape shape);

/// The letters that the window passed over: the whole first word, then one for each step.
std::string letters_of(const Route& route, int length);
/// The words that a window shows as it slides along a line of 0s and 1s.
Route windows_of(std::string_view letters, int length);

/// De Bruijn's graph, folded by the symmetries. A vertex is a class of overlaps, which are one
/// letter shorter than the words. Each class of words is an edge, from its start to its end.
///
/// A sequence draws every edge in one stroke, so by Euler's argument only the two ends of a line
/// can have an odd number of edges. Rotation does not keep a word's ends, and gives no such graph.
struct FoldedGraph {
  /// `same` must not rotate.
  FoldedGraph(int length, Sameness same);

  std::vector<int> odd_vertices() const;

  Classes vertices;
  std::vector<int> degrees;
};

/// Where de Bruijn's theorem counts the sequences, the k for which there are 2^k of them.
///
/// It gives 2^(2^(n−1) − n) plain rings, and a line is a ring cut at one of its 2^n places. An
/// invertible word is told by where its letters change, which is a plain word one letter shorter.
std::optional<int> sequences_by_theorem(int length, Sameness same, TourShape shape);

}  // namespace halftwist::words
