// The puzzle's pieces beside a palette of others.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/tiling/board.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/figures/polyform/tiling/stock.h"
#include "halftwist/figures/polyform/tiling/tray.h"
#include "halftwist/polyform/notation.h"

namespace halftwist::polyform {
namespace {

/// A piece's spot has the piece's number, and these come after all those.
constexpr int kFirstOfferSpot = kMostPieces;
constexpr int kFirstTabSpot = 2 * kMostPieces + 1;

constexpr float kHeadingHeight = 22;
constexpr float kLargestCell = 18;
/// For a piece on offer that the puzzle has none of.
constexpr Paint kUnused = blend(Role::Line, Role::Muted, 0.35F);

class PieceEditor {
 public:
  PieceEditor(Scene& scene, const View& view, const TilingState& state)
      : scene_(scene), view_(view), puzzle_(state.puzzle()), size_(palette_size(state.params)) {}

  void draw_stock(Rect area) {
    draw_heading(area, say("Your {count:# piece|# pieces}", puzzle_.piece_count()),
                 say("Tap to remove"));
    const Tray tray = Tray::within(area, static_cast<int>(puzzle_.pieces.size()));
    const float scale = std::min(tray.scale_for(puzzle_.pieces), kLargestCell);
    for (int number = 0; number < puzzle_.pieces.size(); ++number) {
      const Piece& piece = puzzle_.pieces[number];
      add_button(number, tray.reach(number), false,
                 sentences({describe_piece(puzzle_, number),
                            say("{count:# copy|# copies}. Take one away.", piece.copies)}),
                 text("remove ", number + 1));
      const Rect tile = tray.tile(number);
      draw_loose_piece(scene_, puzzle_, number, Camera::centred(piece.body, tile.centre(), scale));
      draw_copies(scene_, tile, piece.copies);
    }
  }

  void draw_palette(Rect area, const std::vector<Piece>& offered) {
    draw_heading(area, say("Palette, by size"), say("Tap to add"));
    draw_tabs(area.cut_top(kFingerWidth, 4));
    const int count = static_cast<int>(offered.size());
    const bool offers_all = size_ > 0 && count > 1;
    const Tray tray = Tray::within(area, count + (offers_all ? 1 : 0));
    const float scale = std::min(tray.scale_for(offered), kLargestCell);
    for (int number = 0; number < count; ++number) {
      draw_offer(tray, number, offered[number], scale);
    }
    if (!offers_all) return;
    add_button(kFirstOfferSpot + count, tray.reach(count), false,
               say("Add all {count:# piece|# pieces} of {size:# cell|# cells}.", count, size_),
               text("add ", size_));
    scene_.label(tray.tile(count), say("All"), kBodyText.centred());
  }

 private:
  void draw_heading(Rect& area, std::string_view title, std::string_view hint) {
    const Rect line = area.cut_top(kHeadingHeight).inset(3, 0);
    scene_.label(line, title, kHeadingText);
    const float used = text_width(title, kHeadingText) + 10;
    scene_.label({line.x + used, line.y, line.width - used, line.height}, hint, kNoteText);
  }

  void draw_tabs(Rect strip) {
    const int tabs = largest_in_palette(puzzle_.board.cell) + 1;
    strip.width = std::min(strip.width, 60.0F * tabs);
    for (int tab = 0; tab < tabs; ++tab) {
      const int size = (tab + 1) % tabs;
      const Rect reach = strip.cell(0, tab, 1, tabs);
      const bool chosen = size == size_;
      const std::string offer = size == 0 ? say("Offer your own pieces.")
                                          : say("Offer pieces of {size:# cell|# cells}.", size);
      add_button(kFirstTabSpot + size, reach, chosen,
                 sentences({offer, chosen ? say("This is chosen.") : ""}),
                 set_action(kPalette, text(size)));
      scene_.label(reach, size == 0 ? say("Own") : text(size),
                   (chosen ? kHeadingText : kBodyText).centred());
    }
  }

  /// A piece that the puzzle has already wears its colour.
  void draw_offer(const Tray& tray, int number, const Piece& piece, float scale) {
    const int twin = size_ == 0 ? number : twin_among(puzzle_.pieces, piece);
    const std::string rows = rows_of(*piece.shape);
    const Rect tile = tray.tile(number);
    const Camera camera = Camera::centred(piece.body, tile.centre(), scale);
    const int id = kFirstOfferSpot + number;
    if (twin == kNone) {
      add_button(id, tray.reach(number), false, say("Add the piece {drawing}", rows),
                 text("add ", rows));
      return draw_piece(scene_, piece.body, all_slots(piece.body), camera, kUnused);
    }
    add_button(id, tray.reach(number), false,
               say("Add a copy of piece {piece}, {drawing}", twin + 1, rows),
               text("copy ", twin + 1));
    if (size_ == 0) return draw_loose_piece(scene_, puzzle_, twin, camera);
    draw_piece(scene_, piece.body, all_slots(piece.body), camera, paint_of(puzzle_, twin));
  }

  void add_button(int id, Rect reach, bool chosen, const std::string& label,
                  const std::string& action) {
    draw_card(scene_, reach.inset(2), chosen, view_.hovering(id));
    scene_.add({.id = id,
                .area = reach,
                .label = [=](const Hit& /*hit*/) { return label; },
                .act = [=](const Gesture& /*gesture*/) { return action; },
                .tooltip = false});
  }

  Scene& scene_;
  const View& view_;
  const Puzzle& puzzle_;
  int size_;
};

}  // namespace

int palette_size(const Params& params) {
  return std::min(params[kPalette], largest_in_palette(params[kCell]));
}

void draw_piece_editor(Scene& scene, const View& view, const TilingState& state,
                       const std::vector<Piece>& offered) {
  // The shares are fixed, so that the palette keeps still while pieces are added.
  Rect area = view.bounds;
  const Rect stock =
      view.narrow() ? area.cut_top(0.33F * area.height, 6) : area.cut_left(0.42F * area.width, 24);
  PieceEditor editor(scene, view, state);
  editor.draw_stock(stock);
  editor.draw_palette(area, offered);
}

}  // namespace halftwist::polyform
