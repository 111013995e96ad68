#include "halftwist/figures/polyform/cells.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace halftwist::polyform {
namespace {

constexpr float kPennyRadius = 0.5F;
constexpr Stroke kInnerLine{{Role::OnHue, 0.14F}, 0.75F};

bool includes(const std::vector<int>& slots, int slot) {
  return std::ranges::count(slots, slot) > 0;
}

/// A lopsided triangle whose images make a flag, an arrowhead, a windmill, a lozenge or a star.
std::vector<Position> blade_for(int rotations, bool mirrored) {
  if (rotations == 1 && mirrored) return {{0, 0.3}, {0, -0.95}, {0.62, 0.7}};
  if (rotations == 1) return {{-0.4, 0.85}, {-0.4, -0.85}, {0.65, -0.45}};
  const double reach = mirrored ? 0.42 : 0.85;
  const double spread = mirrored ? 0.5 / rotations : std::min(0.44 / rotations, 0.17);
  return {{}, {0, -1}, reach * Position::bearing(spread)};
}

void draw_blades(Scene& scene, const Motif& blades, Point centre, float radius, Paint paint) {
  const Camera camera{centre, {radius, 0}, {0, radius}};
  for (const std::vector<Position>& blade : blades) {
    scene.polygon({camera(blade[0]), camera(blade[1]), camera(blade[2])}, paint);
  }
}

/// Lines join the pennies that touch, since only their contacts make them a piece.
void draw_pennies(Scene& scene, const Board& board, const std::vector<int>& slots,
                  const Camera& camera, Paint fill, Stroke edge) {
  for (const int slot : slots) {
    scene.circle(camera(board.slots[slot].centre), kPennyRadius * camera.scale(), fill, kInnerLine);
  }
  for (const int slot : slots) {
    const Point centre = camera(board.slots[slot].centre);
    scene.circle(centre, 0.1F * camera.scale(), edge.paint);
    for (const int other : slots) {
      if (other > slot || !board.adjacent(slot, other)) continue;
      scene.line(centre, camera(board.slots[other].centre), edge);
    }
  }
}

}  // namespace

Camera Camera::centred(const Board& board, Point place, float scale, Turn turn) {
  const auto image = [&](Position axis) {
    const Position turned = scale * Dihedral(board.cell).apply(turn, axis);
    return point(turned.x, turned.y);
  };
  Camera camera{{}, image({1, 0}), image({0, 1})};
  camera.origin = place - extent_of(board, camera).centre();
  return camera;
}

float Camera::scale() const {
  return std::max(length(right), length(down));
}

Camera Camera::towards(const Camera& other, float share) const {
  return {mix(origin, other.origin, share), mix(right, other.right, share),
          mix(down, other.down, share)};
}

std::vector<int> all_slots(const Board& board) {
  std::vector<int> slots(board.size());
  std::iota(slots.begin(), slots.end(), 0);
  return slots;
}

std::vector<Point> outline_of(const Board& board, int slot, const Camera& camera) {
  const Slot& cell = board.slots[slot];
  if (board.cell == Cell::Penny) {
    std::vector<Point> rim = arc(camera(cell.centre), kPennyRadius * camera.scale(), 0, 2 * kPi);
    rim.pop_back();
    return rim;
  }
  std::vector<Point> corners;
  corners.reserve(directions(board.cell));
  for (int side = 0; side < directions(board.cell); ++side) {
    if (board.has_side(slot, side)) corners.push_back(camera(cell.corners[side]));
  }
  return corners;
}

Rect extent_of(const Board& board, const Camera& camera) {
  const bool round = board.cell == Cell::Penny;
  std::vector<Point> points;
  points.reserve(board.size() * directions(board.cell));
  for (const Slot& slot : board.slots) {
    for (int side = 0; side < directions(board.cell); ++side) {
      points.push_back(camera(round ? slot.centre : slot.corners[side]));
    }
  }
  return bounds_of(points).inset(round ? -kPennyRadius * camera.scale() : 0);
}

void draw_card(Scene& scene, Rect card, bool chosen, bool hovered) {
  constexpr float kRadius = 8;
  if (chosen) return scene.box(card, kRadius, Role::UprightWash, {Role::Upright, 2});
  scene.box(card, kRadius, Role::Surface,
            hovered ? Stroke{Role::Highlight, 2} : Stroke{Role::Line});
}

Paint piece_paint(int number) {
  const int round = number / kHues % 3;
  if (round == 0) return hue(number);
  return round == 1 ? blend(hue(number), Role::Surface, 0.42F)
                    : blend(hue(number), Role::Ink, 0.3F);
}

void draw_border(Scene& scene, const Board& board, const std::vector<int>& slots,
                 const Camera& camera, Stroke stroke) {
  const int sides = directions(board.cell);
  for (const int slot : slots) {
    const Slot& cell = board.slots[slot];
    // Sides in a row make one line, since each end of a line costs a cap.
    std::vector<Point> line;
    for (int side = 0; side < sides; ++side) {
      if (!board.has_side(slot, side)) continue;
      if (includes(slots, cell.links[side].to)) {
        scene.line(std::exchange(line, {}), stroke);
        continue;
      }
      if (line.empty()) line.push_back(camera(cell.corners[side]));
      line.push_back(camera(cell.corners[(side + 1) % sides]));
    }
    scene.line(std::move(line), stroke);
  }
}

void draw_piece(Scene& scene, const Board& board, const std::vector<int>& slots,
                const Camera& camera, Paint fill) {
  const Stroke edge{Role::OnHue, std::clamp(camera.scale() / 14, 1.0F, 2.0F)};
  if (board.cell == Cell::Penny) return draw_pennies(scene, board, slots, camera, fill, edge);
  for (const int slot : slots) {
    scene.polygon(outline_of(board, slot, camera), fill, kInnerLine);
  }
  draw_border(scene, board, slots, camera, edge);
}

Motif motif_of(const PieceType& type, Cell cell) {
  const std::vector<Turn> turns = type.turns(cell);
  const auto mirror = std::ranges::find(turns, true, &Turn::mirrored);
  const int rotations = static_cast<int>(mirror - turns.begin());
  const bool mirrored = mirror != turns.end();
  // The blade lies along a mirror, so that it and its image make one shape.
  const double tilt = mirrored ? 0.5 * mirror->up / directions(cell) : 0;

  Motif blades;
  for (const Turn turn : turns) {
    std::vector<Position>& blade = blades.emplace_back(blade_for(rotations, mirrored));
    for (Position& corner : blade) corner = Dihedral(cell).apply(turn, corner.turned(tilt));
  }
  return blades;
}

void draw_motif(Scene& scene, const PieceType& type, Cell cell, Point centre, float radius,
                Paint paint) {
  draw_blades(scene, motif_of(type, cell), centre, radius, paint);
}

void draw_motifs(Scene& scene, const Motif& motif, const Board& board,
                 const std::vector<int>& slots, const Camera& camera) {
  if (board.cell == Cell::Penny) return;
  for (const int slot : slots) {
    draw_blades(scene, motif, camera(board.slots[slot].centre), 0.38F * camera.scale(),
                {Role::OnHue, 0.62F});
  }
}

}  // namespace halftwist::polyform
