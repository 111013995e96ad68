#include "halftwist/figures/polyform/tiling/board.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/common/seam.h"

namespace halftwist::polyform {
namespace {

/// How many cells are shown beyond each seam.
Point margin_of(const Board& board) {
  constexpr float kBeyond = 1.5F;
  const auto beyond = [&](Side side) {
    return board.gluing.glues(side) || board.gluing.glues(opposite(side)) ? kBeyond : 0;
  };
  return {beyond(Side::Left), beyond(Side::Top)};
}

bool leaves_gaps(const Board& board) {
  return board.cell == Cell::Octagon || board.cell == Cell::Penny;
}

/// `slots` has the place on `board` of each cell of the piece.
void draw_on(Scene& scene, const Puzzle& puzzle, int number, const Board& board,
             const std::vector<int>& slots, const Camera& camera) {
  const Piece& piece = puzzle.pieces[number];
  draw_piece(scene, board, slots, camera, paint_of(puzzle, number));
  if (!puzzle.all_free())
    draw_motifs(scene, motif_of(piece.type, board.cell), board, slots, camera);
  // A mark lies on a whole cell, which is four of the half cells.
  for (std::size_t first = 0; first < piece.marks.size(); first += 4) {
    const Position middle = 0.5 * (board.slots[slots[piece.marks[first]]].centre +
                                   board.slots[slots[piece.marks[first + 3]]].centre);
    const float side = 1.2F * camera.scale();
    scene.box(Rect::around(camera(middle), side, side), side / 8, Role::OnHue);
  }
}

}  // namespace

Surface surface_of(const Board& board) {
  const Rect extent = extent_of(board);
  return {
      board.gluing,
      {static_cast<int>(std::lround(extent.height)), static_cast<int>(std::lround(extent.width))}};
}

Paint paint_of(const Puzzle& puzzle, int piece) {
  const bool by_set = puzzle.apart != Apart::None || (puzzle.set_count() > 1 && !puzzle.all_free());
  return piece_paint(by_set ? puzzle.pieces[piece].set : piece);
}

Point room_for(const Board& board) {
  const Rect extent = extent_of(board);
  return Point{extent.width, extent.height} + 2 * margin_of(board);
}

void draw_loose_piece(Scene& scene, const Puzzle& puzzle, int piece, const Camera& camera) {
  const Board& body = puzzle.pieces[piece].body;
  draw_on(scene, puzzle, piece, body, all_slots(body), camera);
}

BoardPicture::BoardPicture(const Puzzle& puzzle, Rect area)
    : puzzle_(&puzzle), board_(&puzzle.board) {
  constexpr float kLargestCell = 60;
  const Point room = room_for(*board_);
  area = area.inset(board_->gluing.has_seams() ? 7 : 2);
  const float scale = std::min({area.width / room.x, area.height / room.y, kLargestCell});
  camera_ = Camera::centred(*board_, area.centre(), scale);
  extent_ = extent_of(*board_, camera_);
}

int BoardPicture::slot_at(Point at) const {
  // The gaps between octagons and pennies belong to the nearest cell.
  int nearest = kNone;
  float least = 0.75F * camera_.scale();
  for (int slot = 0; slot < board_->size(); ++slot) {
    const float distance = length(camera_(board_->slots[slot].centre) - at);
    if (distance > 2 * camera_.scale() || !board_->slots[slot].open) continue;
    if (polygon_contains(outline_of(*board_, slot, camera_), at)) return slot;
    if (distance >= least) continue;
    nearest = slot;
    least = distance;
  }
  return nearest;
}

void BoardPicture::draw_cells(Scene& scene) const {
  const bool glued = board_->gluing.has_seams();
  const Stroke hairline{leaves_gaps(*board_) ? Role::Muted : Role::Line};
  for (int slot = 0; slot < board_->size(); ++slot) {
    const bool open = board_->slots[slot].open;
    if (!open && !glued) continue;
    scene.polygon(outline_of(*board_, slot, camera_), open ? Role::Surface : Role::Furniture,
                  hairline);
  }
}

void BoardPicture::draw_placement(Scene& scene, const Placement& placement) const {
  std::vector<int> slots;
  slots.reserve(placement.seats.size());
  for (const Seat seat : placement.seats) slots.push_back(seat.slot);
  draw_on(scene, *puzzle_, placement.piece, *board_, slots, camera_);
  if (!board_->gluing.has_seams()) return;

  // A piece that wraps round can lie against itself, and has an edge there too.
  const int sides = directions(board_->cell);
  const Stroke edge{Role::OnHue, std::clamp(camera_.scale() / 14, 1.0F, 2.0F)};
  for (const int slot : slots) {
    const Slot& cell = board_->slots[slot];
    for (int side = 0; side < sides; ++side) {
      const bool meets_itself = std::ranges::count(slots, cell.links[side].to) > 0;
      if (!meets_itself || joined(*puzzle_, placement, slot, side)) continue;
      scene.line(camera_(cell.corners[side]), camera_(cell.corners[(side + 1) % sides]), edge);
    }
  }
}

void BoardPicture::draw_tabs(Scene& scene, const Placement& placement) const {
  const float width = 0.4F * camera_.scale();
  const Stroke edge{Role::OnHue, std::clamp(camera_.scale() / 20, 1.0F, 2.0F)};
  for (const Seat seat : placement.seats) {
    const Slot& cell = board_->slots[seat.slot];
    for (int side = 0; side < directions(board_->cell); ++side) {
      if (!cell.links[side].seam || !joined(*puzzle_, placement, seat.slot, side)) continue;
      const Position out = Position::bearing(1.0 * side / directions(board_->cell));
      const Point root = camera_(cell.centre + 0.5 * out);
      const Point along = unit(root - camera_(cell.centre));
      const Point across = width / 2 * perpendicular(along);
      const float heading = std::atan2(-along.y, along.x);
      std::vector<Point> tab =
          arc(root + 0.6F * width * along, width / 2, heading - kPi / 2, heading + kPi / 2);
      tab.insert(tab.begin(), root + across);
      tab.push_back(root - across);
      scene.polygon(tab, paint_of(*puzzle_, placement.piece));
      scene.line(std::move(tab), edge);
    }
  }
}

void BoardPicture::draw_copies(Scene& scene, const Tiling& pieces) const {
  const Point margin = camera_.scale() * margin_of(*board_);
  const Rect window = extent_.inset(-margin.x, -margin.y);
  const std::shared_ptr<Scene> model = scene.blank();
  for (const Placement& placement : pieces) draw_placement(*model, placement);
  const Scene::Scope clip = scene.clipped(window);
  const Scene::Scope fade = scene.faded(0.3F);
  scene.place(model, copies_in(window, extent_, surface_of(*board_)));
}

void BoardPicture::draw_pieces(Scene& scene, const Tiling& pieces) const {
  if (board_->gluing.has_seams()) draw_copies(scene, pieces);
  for (const Placement& placement : pieces) {
    draw_placement(scene, placement);
    draw_tabs(scene, placement);
    // A piece across a seam that flips or turns it wears an F on each cell, to show how each lies.
    const auto like_first = [&](Seat seat) { return seat.turn == placement.seats[0].turn; };
    if (board_->bent || std::ranges::all_of(placement.seats, like_first)) continue;
    for (const Seat seat : placement.seats) {
      draw_f(scene, camera_(board_->slots[seat.slot].centre), 0.45F * camera_.scale(),
             symmetry_of(seat.turn) * symmetry_of(placement.seats[0].turn).inverse(), Role::OnHue);
    }
  }
}

void BoardPicture::draw_edges(Scene& scene, bool solved) const {
  if (board_->gluing.has_seams()) return halftwist::draw_edges(scene, extent_, surface_of(*board_));
  if (leaves_gaps(*board_)) return;
  std::vector<int> open = all_slots(*board_);
  std::erase_if(open, [&](int slot) { return !board_->slots[slot].open; });
  const float width = std::clamp(camera_.scale() / 10, 1.5F, 3.0F);
  draw_border(scene, *board_, open, camera_, {solved ? Role::Good : Role::Ink, width});
  if (board_->bent) draw_cone_point(scene, camera_({}));
}

void BoardPicture::draw_obstacle(Scene& scene, const Obstacle& obstacle) const {
  const bool shading = obstacle.kind == Obstacle::Kind::Colouring;
  for (const int slot : obstacle.slots) {
    scene.polygon(outline_of(*board_, slot, camera_),
                  shading ? Paint(Role::Furniture, 0.55F) : Paint(Role::Alarm, 0.16F));
    if (shading) continue;
    const Point centre = camera_(board_->slots[slot].centre);
    const Point arm = 0.14F * camera_.scale() * Point{1, 1};
    for (const Point way : {arm, perpendicular(arm)}) {
      scene.line(centre - way, centre + way, {Role::Alarm, 2});
    }
  }
}

void BoardPicture::draw_symmetry(Scene& scene, Motion symmetry) const {
  const auto halfway = [&](Vector field) {
    const Vector sum = field + symmetry(field);
    return camera_({sum.col / 2.0, sum.row / 2.0});
  };
  if (!symmetry.turn.reflects()) return scene.circle(halfway({}), 6, Role::Seam, {Role::Paper, 2});
  const Point along = 2 * extent_.width * unit(halfway({1, 2}) - halfway({}));
  const Scene::Scope clip = scene.clipped(extent_);
  scene.line(halfway({}) - along, halfway({}) + along, {Role::Seam, 2.5F, 6});
}

}  // namespace halftwist::polyform
