#pragma once

#include <optional>

#include "halftwist/figures/floor/blind/atlas.h"
#include "halftwist/figures/floor/blind/symmetry_marks.h"
#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/look.h"
#include "halftwist/player/figure.h"

namespace halftwist::blind {

/// More pairs of contradicting fields than this would only hide one another.
inline constexpr int kClashesShown = 3;

/// Where the robot has bumped. Any darker, and it would be taken for the mat.
inline constexpr Paint kBumped = blend(Role::Furniture, Role::Paper, 0.4F);

/// One frame of the plane as the robot counts it: its map and the copies that its group implies,
/// the frontier, the radius, and the map folding. The robot never turns on its own plane, so here
/// it is the mat that comes up mirrored.
class PlaneView {
 public:
  static constexpr int kSpot = 1;
  /// The progress of a fold at which its outcome shows.
  static constexpr float kLanded = 0.8F;

  struct Style {
    Look look = Look::Room;
    bool own_colour = false;  ///< The robot stays blue. Otherwise it is as on the true room's map.
    bool keyed = true;        ///< Without a key to explain it, the radius is not shown.
    bool marked = false;      ///< The mirrors, glides, centres and cell, in place of the arrows.
  };

  PlaneView(const Replay& replay, const Atlas& atlas, Rect area, const View& view, Style style);
  /// With a camera of the caller's: the grid's top left square is the position `first`.
  PlaneView(const Replay& replay, const Atlas& atlas, Rect area, const Grid& grid, Vector first,
            const View& view, Style style);

  void draw(Scene& scene) const;
  /// The marks that need explaining, in one or two rows. A radius of 0 is none.
  void draw_legend(Scene& scene, Rect area, int radius) const;

  /// The legend of a `marked` map.
  void draw_marks_legend(Scene& scene, Rect area) const;

  /// What the robot knows of the position that the reader points at.
  const Sighting* pointed_at() const;

 private:
  Field field_of(Vector position) const {
    return {position.row - first_.row, position.col - first_.col};
  }
  Vector position_of(Field field) const { return first_ + Vector{field.row, field.col}; }
  Point centre(Vector position) const { return grid_.centre(field_of(position)); }
  Atlas::Square square(int era, Vector position) const;
  bool in_radius(int era, Vector position) const;
  bool misfolds() const;
  int shown_era() const { return misfolds() ? moment_.era - 1 : moment_.era; }
  SymmetryMarks marks() const;

  void draw_map(Scene& scene, int era, bool originals, bool copies) const;
  void draw_coarse_map(Scene& scene, int era) const;
  void draw_square(Scene& scene, Rect tile, const Atlas::Square& square, SquareSymmetry turn) const;
  void draw_radius(Scene& scene, int era) const;
  template <class Region>
  void draw_outline(Scene& scene, Region inside, Stroke stroke) const;
  void draw_folding(Scene& scene) const;
  void draw_pieces(Scene& scene, float share) const;
  void draw_dock(Scene& scene, Point at, SquareSymmetry turn) const;
  void draw_robot_and_trail(Scene& scene) const;
  void draw_link(Scene& scene, Vector from, Vector to, std::string_view words, Role role,
                 float share) const;
  std::vector<Point> curve_between(Vector from, Vector to, bool below) const;
  /// Keeps clear of the `taken` places as far as it can, and adds its own.
  void draw_tag(Scene& scene, const std::vector<Point>& curve, std::string_view words, Role role,
                std::vector<Rect>& taken) const;
  std::vector<Rect> mat_and_robot() const;
  void draw_learnt(Scene& scene) const;
  void draw_overlaps(Scene& scene) const;
  void draw_clashes(Scene& scene) const;
  void add_spot(Scene& scene) const;

  const Replay& replay_;
  const Atlas& atlas_;
  const View& view_;
  Style style_;
  Replay::Moment moment_;
  int known_until_;  ///< The last command whose outcome shows.
  Rect area_;
  Grid grid_;
  Vector first_;  ///< The position at the grid's top left.
};

}  // namespace halftwist::blind
