#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

// The moves of Ringiana and Ringsanity, the games of Mikhail Khovanov, Nikolay Gromov and Sergey
// Nemirovsky. Quadrants I to IV are numbered 0 to 3, anticlockwise from the north-east.
namespace halftwist::ring {

/// Ringsanity has the eight expansions, and Ringiana the four swaps as well.
enum class Game : std::uint8_t { Ringiana, Ringsanity };

/// In an expansion, one quadrant spreads over its neighbour, and the next two shrink into one.
/// E1 and E2 expand quadrant I, E3 and E4 quadrant II, and so on; the odd ones go clockwise.
/// S1 to S4 swap I and IV, I and II, II and III, III and IV.
enum class Move : std::uint8_t { E1, E2, E3, E4, E5, E6, E7, E8, S1, S2, S3, S4 };

/// Moves, to be made from left to right.
using Word = std::vector<Move>;

/// A game's moves are the first `move_count`.
constexpr int move_count(Game game) {
  return game == Game::Ringiana ? 12 : 8;
}
constexpr int number(Move move) {
  return static_cast<int>(move);
}
constexpr Move nth_move(int n) {
  return static_cast<Move>(n);
}
constexpr bool is_swap(Move move) {
  return move >= Move::S1;
}

/// The quadrant that expands, or that trades places with its clockwise neighbour.
constexpr int quadrant_of(Move move) {
  return is_swap(move) ? number(move) - 8 : number(move) / 2;
}

/// Which way that quadrant goes: 1 for anticlockwise, −1 for clockwise.
constexpr int direction_of(Move move) {
  return !is_swap(move) && number(move) % 2 == 1 ? 1 : -1;
}

/// The quadrant that lies `count` along from the move's own, the way that it goes.
constexpr int quadrant_along(Move move, int count) {
  return (quadrant_of(move) + count * direction_of(move)) & 3;
}

constexpr Move expansion(int quadrant, int direction) {
  return nth_move(2 * quadrant + (direction > 0 ? 1 : 0));
}

/// An expansion is undone by expanding the quadrant that it filled, back the other way.
constexpr Move inverse(Move move) {
  return is_swap(move) ? move : expansion(quadrant_along(move, 2), -direction_of(move));
}

inline Word inverse(const Word& word) {
  Word undone(word.rbegin(), word.rend());
  for (Move& move : undone) move = inverse(move);
  return undone;
}

/// The rule of the games, for any kind of tree. `trees.halves(x)` and `trees.join(x0, x1)` are the
/// two ways through X ≅ X ⊔ X, with the halves in anticlockwise order.
template <class Tree, class Trees>
std::array<Tree, 4> after(Move move, std::array<Tree, 4> quadrants, Trees& trees) {
  Tree& own = quadrants[quadrant_along(move, 0)];
  Tree& next = quadrants[quadrant_along(move, 1)];
  Tree& far = quadrants[quadrant_along(move, 2)];
  if (is_swap(move)) {
    std::swap(own, next);
    return quadrants;
  }
  const bool anticlockwise = direction_of(move) > 0;
  const std::array<Tree, 2> halves = trees.halves(own);
  far = anticlockwise ? trees.join(next, far) : trees.join(far, next);
  own = halves[anticlockwise ? 0 : 1];
  next = halves[anticlockwise ? 1 : 0];
  return quadrants;
}

}  // namespace halftwist::ring
