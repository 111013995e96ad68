#pragma once

#include <optional>

#include "halftwist/figures/ring/arcs.h"
#include "halftwist/player/figure.h"

namespace halftwist::ring {

/// The game as it is played: the ring, the goal inside it, and the moves' names round it.
struct Board {
  const Puzzle& puzzle;
  const Ring& ring;  ///< At the view's step.
  std::optional<Move> last_move;
  std::optional<Move> hint;
  bool named = true;  ///< Whether the quadrants and the moves have their names round it.
};

/// Adds spots too. A tap on a name asks for that move, such as `e2`. A drag asks for `drag 40 e2`,
/// where 40 is the percentage of the move's time that the drag has already shown.
void draw_board(Scene& scene, Rect area, const Board& board, const View& view);

}  // namespace halftwist::ring
