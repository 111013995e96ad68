#pragma once

#include <vector>

#include "halftwist/player/schema.h"
#include "halftwist/polyform/board.h"
#include "halftwist/scene/scene.h"

// Drawing cells, for both polyform figures.
namespace halftwist::polyform {

inline constexpr Key<Cell> kCell{"cell"};

/// In the order of kCells.
inline constexpr auto kCellChoices = std::to_array<Param::Choice>({{"square", "Squares"},
                                                                   {"triangle", "Triangles"},
                                                                   {"hexagon", "Hexagons"},
                                                                   {"octagon", "Octagons"},
                                                                   {"penny", "Pennies"}});

inline constexpr Param kCellParam{.name = kCell,
                                  .label = "Cells",
                                  .help = "What the pieces are made of.",
                                  .kind = Param::Kind::Choice,
                                  .default_value = "square",
                                  .choices = kCellChoices};

/// Takes the plane of a board to the picture.
struct Camera {
  Point origin;
  Point right{1, 0};
  Point down{0, 1};

  /// Shows a board, turned, in the middle of a place, with so many pixels between neighbours.
  static Camera centred(const Board& board, Point place, float scale, Turn turn = {});

  Point operator()(Position at) const {
    return origin + static_cast<float>(at.x) * right + static_cast<float>(at.y) * down;
  }
  float scale() const;

  /// Part of the way to another. A flip passes through edge on, as a card's does.
  Camera towards(const Camera& other, float share) const;
};

std::vector<int> all_slots(const Board& board);

/// The corners of a cell in the picture, or enough points to make a penny round.
std::vector<Point> outline_of(const Board& board, int slot, const Camera& camera);

/// The smallest rectangle round a board's picture.
Rect extent_of(const Board& board, const Camera& camera = {});

/// The ground of something that the reader can choose.
void draw_card(Scene& scene, Rect card, bool chosen, bool hovered);

/// Eight hues, then their tints, and then their shades.
Paint piece_paint(int number);

/// Strokes the edge of some cells. Where they go on through a seam, the edge stays open.
/// Not for pennies.
void draw_border(Scene& scene, const Board& board, const std::vector<int>& slots,
                 const Camera& camera, Stroke stroke);

/// Some cells of a board, as one piece.
void draw_piece(Scene& scene, const Board& board, const std::vector<int>& slots,
                const Camera& camera, Paint fill);

/// Triangles, each as its corners.
using Motif = std::vector<std::vector<Position>>;

/// The polygons of a motif of radius 1 that has just the symmetries of a type: one lopsided blade,
/// and its image under each of them.
Motif motif_of(const PieceType& type, Cell cell);

void draw_motif(Scene& scene, const PieceType& type, Cell cell, Point centre, float radius,
                Paint paint);

/// A motif on each of some cells.
void draw_motifs(Scene& scene, const Motif& motif, const Board& board,
                 const std::vector<int>& slots, const Camera& camera);

}  // namespace halftwist::polyform
