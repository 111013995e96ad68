// The board beside its tray of pieces, and the gestures between them.
#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/tiling/board.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/figures/polyform/tiling/tray.h"
#include "halftwist/floor/notation.h"
#include "halftwist/polyform/half_ominoes.h"
#include "halftwist/polyform/notation.h"

namespace halftwist::polyform {
namespace {

/// A piece's spot has the piece's number, and a slot's comes after all those.
constexpr int kFirstSlotSpot = kMostPieces;

std::string place_of(const Board& board, int slot) {
  if (board.cell != Cell::Square || board.bent) return say("Cell {cell}", text(slot));
  const Position centre = board.slots[slot].centre;
  return to_text(Field{static_cast<int>(centre.y), static_cast<int>(centre.x)});
}

class TilingPicture {
 public:
  TilingPicture(Scene& scene, const View& view, const Panels& panels, const TilingState& state)
      : scene_(scene),
        view_(view),
        state_(state),
        puzzle_(state.puzzle()),
        goal_(goal_of(state.params)),
        has_board_(panels.has(kGridPanel)),
        has_tray_(panels.has(kTrayPanel)),
        board_area_(view.bounds),
        tray_(cut_tray()),
        board_(puzzle_, board_area_) {}

  void draw() {
    if (has_tray_) draw_tray();
    bind_keys();
    if (!has_board_) return;

    // While a piece is carried off the board, the rest are drawn, and block its way, without it.
    const int dragged = view_.drag && !view_.drag->tap ? view_.drag->from.spot : kNone;
    const int lifted = dragged - kFirstSlotSpot;
    const bool from_board =
        lifted >= 0 && lifted < puzzle_.board.size() && state_.layout.owner(lifted) != kNone;
    const Layout staying = from_board ? state_.game.layout(state_.without(lifted)) : state_.layout;
    draw_board(staying, from_board);

    if (from_board) {
      draw_carried(staying, state_.game.take(state_.shown[state_.layout.owner(lifted)], lifted));
    } else if (dragged >= 0 && dragged < puzzle_.pieces.size() &&
               staying.copies_left(dragged) > 0) {
      draw_carried(staying, state_.from_tray(dragged));
    } else if (view_.hover && view_.hover->spot >= kFirstSlotSpot) {
      draw_hint(view_.hover->spot - kFirstSlotSpot);
    }
    for (int slot = 0; slot < puzzle_.board.size(); ++slot) add_slot_spot(slot);
  }

 private:
  Tray cut_tray() {
    const int tiles = static_cast<int>(puzzle_.pieces.size()) + (goal_ != 0 ? 1 : 0);
    if (has_board_ && has_tray_) return Tray::cut_from(board_area_, tiles, room_for(puzzle_.board));
    Tray tray = Tray::within(board_area_, tiles);
    tray.area = Rect::around(board_area_.centre(), tray.area.width, tray.area.height);
    return tray;
  }

  void draw_board(const Layout& staying, bool lifting) {
    board_.draw_cells(scene_);
    if (state_.obstacle && !lifting) board_.draw_obstacle(scene_, *state_.obstacle);
    if (state_.findings.tilings.empty()) draw_ghosts(state_.findings.trying, 0.35F);
    board_.draw_pieces(scene_, staying.placed());
    board_.draw_edges(scene_, !lifting && state_.findings.tilings.empty() && state_.solved());
    if (goal_ != 0 && staying.area_in_hand() == 0) {
      if (const auto symmetry = judge_bars(staying).symmetry) {
        board_.draw_symmetry(scene_, *symmetry);
      }
    }
    for (const int slot : state_.params[kPicked]) {
      if (slot >= puzzle_.board.size()) continue;
      scene_.polygon(outline_of(puzzle_.board, slot, board_.camera()), Role::Highlight,
                     {Role::Ink, 2});
    }
  }

  void draw_ghosts(const std::vector<int>& numbers, float opacity) {
    Tiling ghosts;
    for (const int number : numbers) ghosts.push_back(state_.game.placements()[number]);
    const Scene::Scope fade = scene_.faded(opacity);
    board_.draw_pieces(scene_, ghosts);
  }

  /// Where the piece in hand would go, if the reader tapped here.
  void draw_hint(int slot) {
    const int hand = state_.hand();
    if (hand == kNone || slot >= puzzle_.board.size() || !state_.layout.vacant(slot)) return;
    if (puzzle_.board.cell == Cell::Penny) return;
    const Result<int> landing = state_.game.drop(state_.layout, state_.from_tray(hand), slot);
    if (landing) draw_ghosts({*landing}, 0.45F);
  }

  void draw_carried(const Layout& staying, const Game::Held& held) {
    const Point at = view_.drag->to();
    const int slot = board_.slot_at(at);
    const Result<int> landing = slot == kNone ? Error{} : state_.game.drop(staying, held, slot);
    if (landing) draw_ghosts({*landing}, 0.55F);

    const Board& body = puzzle_.pieces[held.piece].body;
    Camera camera = Camera::centred(body, {}, board_.camera().scale(), held.turn);
    camera.origin = camera.origin + at - camera(body.slots[held.grip].centre);
    const Scene::Scope fade = scene_.faded(landing ? 0.4F : 0.85F);
    draw_loose_piece(scene_, puzzle_, held.piece, camera);
  }

  void draw_tray() {
    const float scale = std::min(tray_.scale_for(puzzle_.pieces), board_.camera().scale());
    for (int piece = 0; piece < puzzle_.pieces.size(); ++piece) draw_tile(piece, scale);
    if (goal_ == 0) return;
    Rect tile = tray_.tile(static_cast<int>(puzzle_.pieces.size()));
    scene_.label(tile.cut_bottom(14), say("Goal: {letter}", text(goal_)), kNoteText.centred());
    const Board body = Board::of(Cell::Square, pentomino(goal_).sites());
    const Camera camera =
        Camera::centred(body, tile.centre(), std::min(tile.width, tile.height) / 5.2F);
    for (const Slot& slot : body.slots) {
      scene_.box(Rect::around(camera(slot.centre), 0.85F * camera.scale(), 0.85F * camera.scale()),
                 1.5F, Role::Ink);
    }
  }

  void draw_tile(int piece, float scale) {
    const Rect tile = tray_.tile(piece);
    const int left = state_.layout.copies_left(piece);
    const bool in_hand = piece == state_.hand();
    if (left > 0) draw_card(scene_, tile, in_hand, view_.hovering(piece));
    if (left == 0) scene_.box(tile, 8, {}, {Role::Line});
    if (state_.obstacle && state_.obstacle->piece == piece) {
      scene_.box(tile, 8, {}, {Role::Alarm, 3});
    }

    const Board& body = puzzle_.pieces[piece].body;
    Camera camera =
        Camera::centred(body, tile.centre(), scale, turn_of(state_.params, puzzle_, piece));
    if (view_.before != nullptr && in_hand) {
      const Turn before = turn_of(*view_.before, puzzle_, piece);
      camera = Camera::centred(body, tile.centre(), scale, before)
                   .towards(camera, phase(view_.settled, 0, 0.5F));
    }
    {
      const Scene::Scope fade = scene_.faded(left > 0 ? 1 : 0.3F);
      draw_loose_piece(scene_, puzzle_, piece, camera);
    }
    if (tile.width >= 34) {
      scene_.label(tile.at(0, 0) + Point{4, 8}, text(piece + 1), kNoteText.sized(TextSize::Tiny));
    }
    draw_copies(scene_, tile, left);
    add_tile_spot(piece, tile, left);
  }

  void add_tile_spot(int piece, Rect tile, int left) {
    const Piece& own = puzzle_.pieces[piece];
    const bool in_hand = piece == state_.hand();
    const Words where = left == 0   ? "On the board."_en
                        : !in_hand  ? Words{}
                        : own.shape ? "In hand. R turns it and F flips it."_en
                                    : "In hand."_en;
    std::string label = sentences({describe_piece(puzzle_, piece), say(where)});
    Spot spot{.id = piece,
              .area = tile,
              .label = [=](const Hit& /*hit*/) { return label; },
              .needs = Rights::Drive};
    if (left > 0) {
      const std::string tap =
          in_hand && own.shape ? text("cycle ", piece + 1) : set_action(kHand, text(piece + 1));
      spot.grip = has_board_ ? Grip::Carry : Grip::Tap;
      spot.act = [=, board = board_](const Gesture& gesture) {
        const int target = board.slot_at(gesture.to());
        return gesture.tap ? tap : target == kNone ? "" : text("put ", piece + 1, ' ', target);
      };
    }
    scene_.add(std::move(spot));
  }

  void add_slot_spot(int slot) {
    const Board& board = puzzle_.board;
    if (!board.slots[slot].open) return;
    const int owner = state_.layout.owner(slot);
    const int piece = owner == kNone ? kNone : state_.layout.placed()[owner].piece;
    Spot spot{.id = kFirstSlotSpot + slot,
              .outline = outline_of(board, slot, board_.camera()),
              .tooltip = false,
              .needs = Rights::Drive};
    spot.area = bounds_of(spot.outline);
    spot.anchor = board_.camera()(board.slots[slot].centre);
    spot.label = [=, &board](const Hit& /*hit*/) {
      return piece == kNone ? say("{place}: empty.", place_of(board, slot))
                            : say("{place}: piece {piece}.", place_of(board, slot), piece + 1);
    };
    if (piece != kNone) {
      spot.grip = Grip::Carry;
      spot.act = [=, picture = board_](const Gesture& gesture) {
        const int target = gesture.tap ? kNone : picture.slot_at(gesture.to());
        return target == kNone ? text("lift ", slot) : text("move ", slot, ' ', target);
      };
    } else if (const int hand = state_.hand(); hand != kNone) {
      spot.act = [=, slides = board.cell == Cell::Penny](const Gesture& /*gesture*/) {
        return slides ? text("pick ", slot) : text("put ", hand + 1, ' ', slot);
      };
    }
    scene_.add(std::move(spot));
  }

  void bind_keys() {
    // A piece on its way from the tray can be turned in mid air.
    const bool carrying = view_.drag && view_.drag->from.spot < kFirstSlotSpot;
    const std::string which = carrying ? text(' ', view_.drag->from.spot + 1) : "";
    scene_.bind("r", "turn" + which);
    scene_.bind("f", "flip" + which);
    scene_.bind("n", "next");
  }

  Scene& scene_;
  const View& view_;
  const TilingState& state_;
  const Puzzle& puzzle_;
  char goal_;
  bool has_board_;
  bool has_tray_;
  Rect board_area_;
  Tray tray_;
  BoardPicture board_;
};

}  // namespace

void draw_tiling(Scene& scene, const View& view, const Panels& panels, const TilingState& state) {
  TilingPicture(scene, view, panels, state).draw();
}

}  // namespace halftwist::polyform
