#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "halftwist/scene/scene.h"
#include "halftwist/words/de_bruijn.h"

namespace halftwist::words {

/// The folded de Bruijn graph, laid out on the page. Rotation cannot fold it, and is left out.
class DeBruijnMap {
 public:
  DeBruijnMap(int length, Sameness same);

  const FoldedGraph& graph() const { return graph_; }
  const Classes& edges() const { return edges_; }
  /// Where a window stands once it shows this word.
  int vertex_after(Word word) const { return graph_.vertices.number_of(word.without_first()); }

  bool is_loop(Word word) const {
    return graph_.vertices.number_of(word.without_last()) == vertex_after(word);
  }

  /// The word's edge, from the rim of its start to the rim of its end.
  std::vector<Point> curve(Rect area, Word word) const;
  /// A labelled pill or, where there are too many, a dot. An odd one is red, with its degree.
  /// The one that `pen`, the latest word, leads to is filled, and reads as that word ends.
  void draw_vertex(Scene& scene, Rect area, int vertex, bool odd, std::optional<Word> pen) const;

 private:
  Point position(Rect area, int vertex) const;
  Rect outline(Rect area, int vertex) const;
  bool is_labelled(Rect area) const;
  float label_width() const;
  std::vector<Point> loop(Rect area, int vertex, int rank) const;

  FoldedGraph graph_;
  Classes edges_;
  std::vector<std::pair<int, int>> ends_;  // By edge, the lower vertex first.
  std::vector<Point> spread_;              // By vertex, in the unit square.
};

}  // namespace halftwist::words
