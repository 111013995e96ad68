#include "halftwist/figures/ring/trees.h"

#include <algorithm>

#include "halftwist/base/text.h"

namespace halftwist::ring {
namespace {

/// Its x counts leaves, and its y counts forks above the lowest leaf under it.
struct Node {
  Point at;
  int depth = 0;
  bool marked = false;  ///< The marked leaf is under it.
};

struct Branch {
  Node child;
  Point parent;
};

std::vector<Branch> branches_over(const std::vector<Arc>& arcs, int root_depth, int marked) {
  std::vector<Branch> branches;
  std::vector<Node> waiting;  // For their second halves.
  for (int i = 0; i < arcs.size(); ++i) {
    Node node{point(i + 0.5, 0), arcs[i].depth, arcs[i].number == marked};
    while (node.depth > root_depth && !waiting.empty() && waiting.back().depth == node.depth) {
      const Node first = waiting.back();
      waiting.pop_back();
      const Point parent{(first.at.x + node.at.x) / 2, std::max(first.at.y, node.at.y) + 1};
      for (const Node& child : {first, node}) branches.push_back({child, parent});
      node = {parent, node.depth - 1, first.marked || node.marked};
    }
    waiting.push_back(node);
  }
  return branches;
}

}  // namespace

void draw_chip(Scene& scene, Rect box, Paint paint, int number) {
  scene.box(box, std::min(box.width / 4, 6.0F), paint);
  const TextStyle style{Role::OnHue, box.width < 19 ? TextSize::Tiny : TextSize::Small,
                        Align::Centre, true};
  const std::string digits = text(number);
  if (text_width(digits, style) <= box.width) scene.label(box.centre(), digits, style);
}

void draw_trees(Scene& scene, Rect row, float rise, const std::vector<Arc>& arcs, int root_depth,
                int marked) {
  constexpr float kTallestFork = 24;
  const int count = static_cast<int>(arcs.size());
  const std::vector<Branch> branches = branches_over(arcs, root_depth, marked);
  float height = 1;
  for (const Branch& branch : branches) height = std::max(height, branch.parent.y);

  const float pitch = row.width / count;
  const float fork = std::clamp(rise / height, -kTallestFork, kTallestFork);
  const auto placed = [&](float x, float y) {
    return Point{row.x + pitch * x, (rise > 0 ? row.y : row.bottom()) - fork * y};
  };
  for (const auto& [child, parent] : branches) {
    // Straight up to one fork under the parent, so that no two branches cross.
    scene.line({placed(child.at.x, child.at.y), placed(child.at.x, parent.y - 1),
                placed(parent.x, parent.y)},
               child.marked ? Stroke{Role::Ink, 3} : Stroke{Role::Muted, 1.25F});
  }
  for (int i = 0; i < count; ++i) {
    const auto fade = scene.faded(emphasis(arcs[i].number, marked));
    const Point centre = row.cell(0, i, 1, count).centre();
    draw_chip(scene, Rect::around(centre, std::min(0.9F * pitch, row.height + 2), row.height),
              paint_of(arcs[i].number), arcs[i].number);
  }
}

}  // namespace halftwist::ring
