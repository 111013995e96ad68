#pragma once

#include "halftwist/figures/polyform/cells.h"
#include "halftwist/polyform/obstacle.h"
#include "halftwist/polyform/puzzle.h"

// The board of the `tiling` figure, and the pieces on and off it.
namespace halftwist::polyform {

/// The size of a board's picture, in cells, with the faded strips beyond its seams.
Point room_for(const Board& board);

/// For a glued board.
Surface surface_of(const Board& board);

/// Colour tells sets apart where they matter, and pieces otherwise.
Paint paint_of(const Puzzle& puzzle, int piece);

/// A piece that is not on the board.
void draw_loose_piece(Scene& scene, const Puzzle& puzzle, int piece, const Camera& camera);

class BoardPicture {
 public:
  /// The puzzle must outlive it.
  BoardPicture(const Puzzle& puzzle, Rect area);

  const Camera& camera() const { return camera_; }

  /// The open slot at a point of the picture, or kNone.
  int slot_at(Point at) const;

  void draw_cells(Scene& scene) const;
  /// Pieces, with faded copies of them beyond any seams.
  void draw_pieces(Scene& scene, const Tiling& pieces) const;
  void draw_edges(Scene& scene, bool solved) const;
  void draw_obstacle(Scene& scene, const Obstacle& obstacle) const;
  /// The mirror or the centre of a symmetry of the fields.
  void draw_symmetry(Scene& scene, Motion symmetry) const;

 private:
  void draw_placement(Scene& scene, const Placement& placement) const;
  /// A tab over each seam that a piece crosses. Without them, a domino that goes round the back of
  /// a narrow board would look like two monominoes.
  void draw_tabs(Scene& scene, const Placement& placement) const;
  void draw_copies(Scene& scene, const Tiling& pieces) const;

  const Puzzle* puzzle_;
  const Board* board_;
  Camera camera_;
  Rect extent_;
};

}  // namespace halftwist::polyform
