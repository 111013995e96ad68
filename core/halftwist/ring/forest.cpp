#include "halftwist/ring/forest.h"

namespace halftwist::ring {

Forest::Forest() {
  for (Tree colour = 0; colour < kColours; ++colour) set_halves(add_leaf(), {colour, colour});
}

Position Forest::plant(const Ring& ring) {
  std::vector<Tree> trees;
  for (const char sign : to_text(ring)) {
    if (sign == ')') {
      const Tree second = trees.back();
      trees.pop_back();
      trees.back() = join(trees.back(), second);
    } else if (sign != '(') {
      trees.push_back(sign - '0');
    }
  }
  return {trees[0], trees[1], trees[2], trees[3]};
}

Position Forest::plant_blank() {
  return {add_leaf(), add_leaf(), add_leaf(), add_leaf()};
}

Position Forest::after(Move move, const Position& position) {
  return ring::after(move, position, *this);
}

Position Forest::after(const Word& word, Position position) {
  for (const Move move : word) position = after(move, position);
  return position;
}

std::array<Tree, 2> Forest::halves(Tree tree) {
  if (halves_[tree][0] == kNone) set_halves(tree, {add_leaf(), add_leaf()});
  return halves_[tree];
}

Tree Forest::join(Tree first, Tree second) {
  Whole& whole = wholes_[wholes_.find_or_add({first, second})];
  if (whole.tree == kNone) {
    whole.tree = size();
    halves_.push_back(whole.key);
    is_bracket_.push_back(1);
  }
  return whole.tree;
}

Tree Forest::add_leaf() {
  halves_.push_back({kNone, kNone});
  is_bracket_.push_back(0);
  return size() - 1;
}

void Forest::set_halves(Tree leaf, std::array<Tree, 2> halves) {
  halves_[leaf] = halves;
  wholes_[wholes_.find_or_add(halves)].tree = leaf;
}

}  // namespace halftwist::ring
