#include "halftwist/ring/ring.h"

#include <algorithm>

#include "halftwist/base/text.h"

namespace halftwist::ring {
namespace {

struct WrittenTrees {
  static std::array<std::string, 2> halves(const std::string& tree) {
    if (tree.size() == 1) return {tree, tree};
    int end = 1;  // Of the first half.
    int depth = 0;
    do {
      if (tree[end] == '(') ++depth;
      if (tree[end] == ')') --depth;
      ++end;
    } while (depth > 0);
    return {tree.substr(1, end - 1), tree.substr(end, tree.size() - end - 1)};
  }

  static std::string join(const std::string& first, const std::string& second) {
    return joined(first, second);
  }
};

std::string invariant(Game game, const Ring& ring) {
  return game == Game::Ringiana ? colours(ring) : colour_cycle(ring);
}

}  // namespace

std::string joined(std::string_view first, std::string_view second) {
  return first.size() == 1 && first == second ? text(first) : text('(', first, second, ')');
}

Ring after(Move move, const Ring& ring) {
  WrittenTrees trees;
  return {after(move, ring.quadrants, trees)};
}

Ring after(const Word& word, Ring ring) {
  for (const Move move : word) ring = after(move, ring);
  return ring;
}

std::string to_text(const Ring& ring) {
  std::string out;
  for (const std::string& tree : ring.quadrants) out += tree;
  return out;
}

int bracket_count(const Ring& ring) {
  // Each bracket adds its two signs and one more leaf.
  return static_cast<int>(to_text(ring).size() - 4) / 3;
}

std::vector<Leaf> leaves(const Ring& ring) {
  std::vector<Leaf> found;
  int depth = 2;
  for (const char sign : to_text(ring)) {
    if (sign == '(' || sign == ')') {
      depth += sign == '(' ? 1 : -1;
    } else {
      found.push_back({sign - '0', depth});
    }
  }
  return found;
}

std::string colours(const Ring& ring) {
  const std::string written = to_text(ring);
  std::string used;
  for (char colour = '0'; colour < '0' + kColours; ++colour) {
    if (written.find(colour) != std::string::npos) used += colour;
  }
  return used;
}

std::string colour_cycle(const Ring& ring) {
  std::string runs;
  for (const Leaf leaf : leaves(ring)) {
    const auto digit = static_cast<char>('0' + leaf.colour);
    if (!runs.ends_with(digit)) runs += digit;
  }
  if (runs.size() > 1 && runs.front() == runs.back()) runs.pop_back();

  const std::string two_laps = runs + runs;
  std::string_view least = runs;
  for (int from = 1; from < runs.size(); ++from) {
    least = std::min(least, std::string_view(two_laps).substr(from, runs.size()));
  }
  return std::string(least);
}

bool Puzzle::is_solved_by(const Ring& ring) const {
  return target ? ring == *target : bracket_count(ring) == 0;
}

std::optional<Obstacle> Puzzle::obstacle() const {
  using Kind = Obstacle::Kind;
  if (!goals().empty()) return std::nullopt;
  if (!target) return Obstacle{Kind::TooManyColours, invariant(game, start), ""};
  if (colours(start) != colours(*target)) {
    return Obstacle{Kind::Colours, colours(start), colours(*target)};
  }
  return Obstacle{Kind::ColourCycle, colour_cycle(start), colour_cycle(*target)};
}

std::vector<Ring> Puzzle::goals() const {
  const std::string kept = invariant(game, start);
  std::vector<Ring> found;
  const auto consider = [&](const Ring& goal) {
    if (invariant(game, goal) == kept) found.push_back(goal);
  };

  if (target) {
    consider(*target);
  } else if (const std::string used = colours(start); used.size() <= 4) {
    const int n = static_cast<int>(used.size());
    for (int choice = 0; choice < n * n * n * n; ++choice) {
      Ring goal;
      for (int q = 0, rest = choice; q < 4; ++q, rest /= n) goal.quadrants[q][0] = used[rest % n];
      consider(goal);
    }
  }
  return found;
}

}  // namespace halftwist::ring
