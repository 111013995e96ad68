#pragma once

#include <optional>
#include <vector>

#include "halftwist/figures/panels.h"
#include "halftwist/player/figure.h"
#include "halftwist/polyform/game.h"
#include "halftwist/polyform/obstacle.h"
#include "halftwist/polyform/solver.h"

namespace halftwist::polyform {

/// The `tiling` figure at one step: all that its picture, caption and actions go by.
struct TilingState {
  const Params& params;
  const Game& game;
  const Findings& findings;
  const std::optional<Obstacle>& obstacle;  ///< To finishing what the reader has laid.
  const std::vector<int>& placed;           ///< By the reader.
  int step = 0;
  std::vector<int> shown;  ///< The reader's placements, then those of the solver's tiling.
  Layout layout;           ///< Of `shown`.

  const Puzzle& puzzle() const { return game.puzzle(); }

  /// The piece in hand, or kNone when all are on the board.
  int hand() const;
  /// The first piece after this one that has a copy left, going round, or kNone.
  int next_in_tray(int piece) const;
  /// A piece as it lies in the tray.
  Game::Held from_tray(int piece) const;
  /// The placements that stay when the piece on a slot is lifted.
  std::vector<int> without(int slot) const;
  bool solved() const;
  /// Whether tilings are also counted up to symmetry, as the fact `distinct`.
  bool counts_distinct() const;
};

inline constexpr Part kGridPanel = panel_part("grid", "The board", 190);
inline constexpr Part kTrayPanel = panel_part("tray", "The tray of pieces", 110);

void draw_tiling(Scene& scene, const View& view, const Panels& panels, const TilingState& state);
void draw_board_editor(Scene& scene, const View& view, const TilingState& state);
/// `offered` are the pieces of the size that the palette shows.
void draw_piece_editor(Scene& scene, const View& view, const TilingState& state,
                       const std::vector<Piece>& offered);
/// That size, or 0 if it shows the puzzle's own pieces.
int palette_size(const Params& params);

Caption tiling_caption(const TilingState& state);

/// The actions of play.
Result<Edit> put_piece(const Request& request, const TilingState& state);
Result<Edit> move_piece(const Request& request, const TilingState& state);
Result<Edit> lift_piece(const Request& request, const TilingState& state);
Result<Edit> pick_cell(const Request& request, const TilingState& state);
Result<Edit> turn_piece(const Request& request, const TilingState& state);
Result<Edit> flip_piece(const Request& request, const TilingState& state);
Result<Edit> cycle_piece(const Request& request, const TilingState& state);
Result<Edit> next_piece(const Request& request, const TilingState& state);
Result<Edit> clear_board(const Request& request, const TilingState& state);
Result<Edit> find_one(const Request& request, const TilingState& state);
Result<Edit> count_all(const Request& request, const TilingState& state);

/// The smallest turn, or the mirror, that a piece's type allows, if it allows any.
std::optional<Turn> allowed_move(const Piece& piece, bool mirrored);

/// The search that the parameters ask for. Its arguments must outlive it.
std::unique_ptr<Task> start_search(const Params& params, const Game& game, const Layout& layout);
Findings findings_in(const Report& report);

}  // namespace halftwist::polyform
