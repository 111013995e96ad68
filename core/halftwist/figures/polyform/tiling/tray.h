#pragma once

#include <string>
#include <vector>

#include "halftwist/polyform/puzzle.h"
#include "halftwist/scene/scene.h"

// Pieces set out on a grid of tiles.
namespace halftwist::polyform {

/// The least side of something that a finger can tap.
inline constexpr float kFingerWidth = 44;

struct Tray {
  Rect area;
  int rows = 1;
  int cols = 1;

  /// The largest square tiles that fit, from the top left.
  static Tray within(Rect area, int tiles);
  /// Cuts a tray off the right or the bottom, whichever leaves a board of that shape larger.
  static Tray cut_from(Rect& area, int tiles, Point board);

  /// A tile with its share of the gaps, which is what a finger can tap.
  Rect reach(int number) const { return area.cell(number / cols, number % cols, rows, cols); }
  Rect tile(int number) const { return reach(number).inset(2); }

  /// One scale for the whole tray, at which the longest piece fits however it is turned.
  float scale_for(const std::vector<Piece>& pieces) const;
};

/// "×3" in a tile's corner, if there are several and there is room.
void draw_copies(Scene& scene, Rect tile, int copies);

/// "Piece 3: free, 5 cells."
std::string describe_piece(const Puzzle& puzzle, int piece);

}  // namespace halftwist::polyform
