// What a reader can do to a tiling.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/polyform/half_ominoes.h"

namespace halftwist::polyform {
namespace {

Edit laying(const TilingState& state, const std::vector<int>& placed) {
  // A piece that is put back where it was changes nothing, and leaves nothing to undo.
  if (std::ranges::is_permutation(placed, state.placed)) return {.afresh = true};
  return {{{kPlaced, state.game.to_text(placed)}}};
}

Result<Edit> put(const TilingState& state, std::vector<int> placed, const Game::Held& held,
                 int slot) {
  const Result<int> landing = state.game.drop(state.game.layout(placed), held, slot);
  if (!landing) return landing.error();
  placed.push_back(*landing);
  Edit edit = laying(state, placed);
  edit.values.push_back({kHand, text(held.piece + 1)});
  return edit;
}

Edit holding(const TilingState& state, int piece, Turn turn) {
  return {
      {{kHand, text(piece + 1)}, {kTurns, with_turn(state.params, state.puzzle(), piece, turn)}}};
}

/// `lift` takes the piece on a slot into the hand, and `move` puts it down again elsewhere.
Result<Edit> lift(const TilingState& state, int slot, std::optional<int> target) {
  const int owner = state.layout.owner(slot);
  if (owner == kNone) return Error{say("Found no piece on cell {cell}.", text(slot))};
  const Game::Held held = state.game.take(state.shown[owner], slot);
  if (target) return put(state, state.without(slot), held, *target);
  Edit edit = laying(state, state.without(slot));
  for (const Argument& value : holding(state, held.piece, held.turn).values) {
    edit.values.push_back(value);
  }
  return edit;
}

Result<Edit> reorient(const TilingState& state, int number, bool mirrored) {
  const Piece& piece = state.puzzle().pieces[number];
  const std::optional<Turn> move = allowed_move(piece, mirrored);
  if (!move) {
    return Error{say(piece.shape
                         ? piece.type.rule
                         : "Pennies slide into any shape, so there is no need to turn them."_en)};
  }
  return holding(state, number,
                 Dihedral(piece.body.cell).product(*move, state.from_tray(number).turn));
}

/// Adds a slot to those chosen for the piece in hand, or takes it away, and lays the piece as soon
/// as it has only one way to cover them.
Result<Edit> pick(const TilingState& state, int slot) {
  std::vector<int> picked = state.params[kPicked];
  const bool added = std::erase(picked, slot) == 0;
  if (added) picked.push_back(slot);
  const std::vector<int> ways = state.game.covering(state.layout, state.hand(), picked);
  if (added && ways.empty()) {
    return Error{say(picked.size() > 1
                         ? "Piece {piece} cannot cover that cell with those already chosen."_en
                         : "Piece {piece} cannot cover that cell."_en,
                     state.hand() + 1)};
  }
  if (added && ways.size() == 1) {
    std::vector<int> placed = state.shown;
    placed.push_back(ways.front());
    return laying(state, placed);
  }
  std::string list;
  for (const int chosen : picked) list += text(list.empty() ? "" : ",", chosen);
  return Edit{{{kPicked, list}}};
}

enum class Operand : std::uint8_t { Piece, Slot };

/// The pieces and slots after an action's verb, all from 0.
Result<std::vector<int>> operands(const Request& request, const TilingState& state,
                                  std::initializer_list<Operand> kinds) {
  const int pieces = static_cast<int>(state.puzzle().pieces.size());
  const int slots = state.puzzle().board.size();
  const std::vector<std::string_view> words = split(request.rest, ",");
  std::vector<int> numbers;
  for (const Operand kind : kinds) {
    if (words.size() != kinds.size()) break;
    const int first = kind == Operand::Piece ? 1 : 0;
    const std::optional<std::uint64_t> number = parse_whole(words[numbers.size()]);
    if (!number || *number < first || *number - first >= (kind == Operand::Piece ? pieces : slots))
      break;
    numbers.push_back(static_cast<int>(*number) - first);
  }
  if (numbers.size() == kinds.size()) return numbers;
  return request.misread(say("Pieces are numbered from 1 to {pieces}, and cells from 0 to {cells}.",
                             pieces, text(slots - 1)));
}

constexpr Words kEmptyHanded = "Every piece is on the board. Lift one first."_en;

/// The piece that an action names, or else the one in hand.
Result<int> piece_meant(const Request& request, const TilingState& state) {
  if (trimmed(request.rest).empty()) {
    if (state.hand() == kNone) return Error{say(kEmptyHanded)};
    return state.hand();
  }
  const Result<std::vector<int>> piece = operands(request, state, {Operand::Piece});
  if (!piece) return piece.error();
  return piece->front();
}

}  // namespace

int TilingState::next_in_tray(int piece) const {
  const int count = static_cast<int>(puzzle().pieces.size());
  for (int ahead = 1; ahead <= count; ++ahead) {
    if (layout.copies_left((piece + ahead) % count) > 0) return (piece + ahead) % count;
  }
  return kNone;
}

int TilingState::hand() const {
  return next_in_tray(params[kHand] - 2);
}

Game::Held TilingState::from_tray(int piece) const {
  return game.hold(piece, turn_of(params, puzzle(), piece));
}

std::vector<int> TilingState::without(int slot) const {
  std::vector<int> rest = shown;
  rest.erase(rest.begin() + layout.owner(slot));
  return rest;
}

bool TilingState::solved() const {
  const char goal = goal_of(params);
  if (goal == 0) return layout.solved();
  if (layout.area_in_hand() > 0) return false;
  const BarVerdict verdict = judge_bars(layout);
  return verdict.connected && verdict.symmetry && verdict.letter == goal;
}

bool TilingState::counts_distinct() const {
  return !puzzle().board.gluing.has_seams() && goal_of(params) == 0;
}

std::optional<Turn> allowed_move(const Piece& piece, bool mirrored) {
  if (!piece.shape) return std::nullopt;
  for (const Turn turn : piece.type.turns(piece.body.cell)) {
    if (turn.mirrored == mirrored && turn != Turn{}) return turn;
  }
  return std::nullopt;
}

Result<Edit> put_piece(const Request& request, const TilingState& state) {
  const Result<std::vector<int>> given = operands(request, state, {Operand::Piece, Operand::Slot});
  if (!given) return given.error();
  return put(state, state.shown, state.from_tray(given->front()), given->back());
}

Result<Edit> move_piece(const Request& request, const TilingState& state) {
  const Result<std::vector<int>> given = operands(request, state, {Operand::Slot, Operand::Slot});
  if (!given) return given.error();
  return lift(state, given->front(), given->back());
}

Result<Edit> lift_piece(const Request& request, const TilingState& state) {
  const Result<std::vector<int>> given = operands(request, state, {Operand::Slot});
  if (!given) return given.error();
  return lift(state, given->front(), std::nullopt);
}

Result<Edit> pick_cell(const Request& request, const TilingState& state) {
  const Result<std::vector<int>> given = operands(request, state, {Operand::Slot});
  if (!given) return given.error();
  if (state.hand() == kNone) return Error{say(kEmptyHanded)};
  return pick(state, given->front());
}

Result<Edit> turn_piece(const Request& request, const TilingState& state) {
  const Result<int> number = piece_meant(request, state);
  if (!number) return number.error();
  return reorient(state, *number, false);
}

Result<Edit> flip_piece(const Request& request, const TilingState& state) {
  const Result<int> number = piece_meant(request, state);
  if (!number) return number.error();
  return reorient(state, *number, true);
}

Result<Edit> cycle_piece(const Request& request, const TilingState& state) {
  const Result<int> number = piece_meant(request, state);
  if (!number) return number.error();
  const Piece& piece = state.puzzle().pieces[*number];
  const std::vector<Turn> turns = piece.type.turns(piece.body.cell);
  const auto now = std::ranges::find(turns, state.from_tray(*number).turn);
  return holding(state, *number, turns[(now - turns.begin() + 1) % turns.size()]);
}

Result<Edit> next_piece(const Request& /*request*/, const TilingState& state) {
  if (state.hand() == kNone) return Error{say(kEmptyHanded)};
  return Edit{{{kHand, text(state.next_in_tray(state.hand()) + 1)}}};
}

Result<Edit> clear_board(const Request& /*request*/, const TilingState& state) {
  return laying(state, {});
}

Result<Edit> find_one(const Request& /*request*/, const TilingState& /*state*/) {
  return Edit{.values = {{kSearch, "one"}, {kMode, "play"}}, .then_run = true};
}

Result<Edit> count_all(const Request& /*request*/, const TilingState& /*state*/) {
  return Edit{.values = {{kSearch, "all"}, {kMode, "play"}}, .then_run = true};
}

}  // namespace halftwist::polyform
