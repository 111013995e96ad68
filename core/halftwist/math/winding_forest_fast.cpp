#include <utility>

#include "halftwist/math/winding_forest.h"

namespace halftwist {

inline WindingForest::Link WindingForest::find(int item) {
  Winding winding;
  while (links_[item].parent >= 0) {
    Link& link = links_[item];
    const Link onward = links_[link.parent];
    if (onward.parent >= 0) link = {onward.parent, link.winding + onward.winding};
    winding = winding + link.winding;
    item = link.parent;
  }
  return {item, winding};
}

Winding WindingForest::unite(int from, int to, Winding step) {
  auto [child, to_child] = find(from);
  auto [root, to_root] = find(to);
  Winding between = step + to_root - to_child;
  if (child == root) return between;
  if (links_[child].parent < links_[root].parent) {
    std::swap(child, root);
    between = Winding{} - between;
  }
  links_[root].parent += links_[child].parent;
  links_[child] = {root, between};
  return {};
}

}  // namespace halftwist
