// What a reader can do to a tiling.
#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/figures/polyform/tiling/sketch.h"
#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/figures/polyform/tiling/stock.h"
#include "halftwist/polyform/half_ominoes.h"

namespace halftwist::polyform {
namespace {

Edit laying(const TilingState& state, const std::vector<int>& placed) {
  // A piece that is put back where it was changes nothing, and leaves nothing to undo.
  if (std::ranges::is_permutation(placed, state.placed)) return {.afresh = true};
  return {{{"placed", state.game.to_text(placed)}}};
}

Result<Edit> put(const TilingState& state, std::vector<int> placed, const Game::Held& held,
                 int slot) {
  const Result<int> landing = state.game.drop(state.game.layout(placed), held, slot);
  if (!landing) return landing.error();
  placed.push_back(*landing);
  Edit edit = laying(state, placed);
  edit.values.push_back({"hand", text(held.piece + 1)});
  return edit;
}

Edit holding(const TilingState& state, int piece, Turn turn) {
  return {
      {{"hand", text(piece + 1)}, {"turns", with_turn(state.params, state.puzzle(), piece, turn)}}};
}

/// `lift` takes the piece on a slot into the hand, and `move` puts it down again elsewhere.
Result<Edit> lift(const TilingState& state, int slot, std::optional<int> target) {
  const int owner = state.layout.owner(slot);
  if (owner == kNone) return Error{text("Found no piece on cell ", slot, '.')};
  const Game::Held held = state.game.take(state.shown[owner], slot);
  if (target) return put(state, state.without(slot), held, *target);
  Edit edit = laying(state, state.without(slot));
  for (const Argument& value : holding(state, held.piece, held.turn).values) {
    edit.values.push_back(value);
  }
  return edit;
}

Result<Edit> reorient(const TilingState& state, int number, std::string_view verb) {
  const Piece& piece = state.puzzle().pieces[number];
  const Turn now = state.from_tray(number).turn;
  if (verb == "cycle") {
    const std::vector<Turn> turns = piece.type.turns(piece.body.cell);
    return holding(state, number,
                   turns[(std::ranges::find(turns, now) - turns.begin() + 1) % turns.size()]);
  }
  const std::optional<Turn> move = allowed_move(piece, verb == "flip");
  if (!move) {
    return Error{piece.shape ? text("Piece ", number + 1, " is ", piece.type.name,
                                    ", so it may be ", piece.type.moves, '.')
                             : "Pennies slide into any shape, so there is no need to turn them."};
  }
  return holding(state, number, Dihedral(piece.body.cell).product(*move, now));
}

/// Adds a slot to those chosen for the piece in hand, or takes it away, and lays the piece as soon
/// as it has only one way to cover them.
Result<Edit> pick(const TilingState& state, int slot) {
  std::vector<int> picked = picked_slots(state.params);
  const bool added = std::erase(picked, slot) == 0;
  if (added) picked.push_back(slot);
  const std::vector<int> ways = state.game.covering(state.layout, state.hand(), picked);
  if (added && ways.empty()) {
    return Error{text("Piece ", state.hand() + 1, " cannot cover that cell",
                      picked.size() > 1 ? " with those already chosen." : ".")};
  }
  if (added && ways.size() == 1) {
    std::vector<int> placed = state.shown;
    placed.push_back(ways.front());
    return laying(state, placed);
  }
  std::string list;
  for (const int chosen : picked) list += text(list.empty() ? "" : ",", chosen);
  return Edit{{{"picked", list}}};
}

/// The numbers after an action's verb.
class Numbers {
 public:
  explicit Numbers(std::string_view rest) : words_(split(rest, ",")) {}

  int count() const { return static_cast<int>(words_.size()); }

  /// Nothing if it is missing, or not from `first` to `last`.
  std::optional<int> at(int index, int first, int last) const {
    const auto number = index < count() ? parse_whole(words_[index]) : std::nullopt;
    if (!number || *number < first || *number > last) return std::nullopt;
    return static_cast<int>(*number);
  }

 private:
  std::vector<std::string_view> words_;
};

}  // namespace

int TilingState::next_in_tray(int piece) const {
  const int count = static_cast<int>(puzzle().pieces.size());
  for (int ahead = 1; ahead <= count; ++ahead) {
    if (layout.copies_left((piece + ahead) % count) > 0) return (piece + ahead) % count;
  }
  return kNone;
}

int TilingState::hand() const {
  return next_in_tray(params.whole("hand") - 2);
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
  return puzzle().board.gluing == kFlat && goal_of(params) == 0;
}

std::optional<Turn> allowed_move(const Piece& piece, bool mirrored) {
  if (!piece.shape) return std::nullopt;
  for (const Turn turn : piece.type.turns(piece.body.cell)) {
    if (turn.mirrored == mirrored && turn != Turn{}) return turn;
  }
  return std::nullopt;
}

Result<Edit> tiling_action(std::string_view action, const TilingState& state) {
  const Phrase phrase = parse_phrase(action);
  const std::string& verb = phrase.verb;
  if (verb == "hole" || verb == "cell" || verb == "resize") {
    return board_action(phrase, state.params);
  }
  if (verb == "add" || verb == "copy" || verb == "remove") {
    return stock_action(phrase, state.params, state.puzzle().pieces);
  }

  const Numbers numbers(phrase.rest);
  const int pieces = static_cast<int>(state.puzzle().pieces.size());
  const int last_slot = state.puzzle().board.size() - 1;
  const std::optional<int> slot = numbers.at(0, 0, last_slot);
  const std::optional<int> target = numbers.at(1, 0, last_slot);
  const int piece = numbers.count() == 0 ? state.hand() : numbers.at(0, 1, pieces).value_or(0) - 1;
  const bool turns = verb == "turn" || verb == "flip" || verb == "cycle";

  if (numbers.count() == 0) {
    if (verb == "solve" || verb == "count") {
      return Edit{.values = {{"search", verb == "solve" ? "one" : "all"}, {"mode", "play"}},
                  .then_run = true};
    }
    if (verb == "clear") return laying(state, {});
    if ((turns || verb == "next") && piece == kNone) {
      return Error{"Every piece is on the board. Lift one first."};
    }
    if (verb == "next") return Edit{{{"hand", text(state.next_in_tray(piece) + 1)}}};
  }
  if (numbers.count() <= 1) {
    if (turns && piece != kNone) return reorient(state, piece, verb);
    if (verb == "lift" && slot) return lift(state, *slot, std::nullopt);
    if (verb == "pick" && slot && state.hand() != kNone) return pick(state, *slot);
  }
  if (numbers.count() == 2 && target) {
    if (verb == "move" && slot) return lift(state, *slot, target);
    if (verb == "put" && piece != kNone) {
      return put(state, state.shown, state.from_tray(piece), *target);
    }
  }
  return Error{text(
      "Found the action ", in_quotes(action),
      ", but expected put <piece> <cell>, move <cell> <cell>, lift <cell>, "
      "pick <cell>, turn, flip, cycle, next, clear, solve, count, hole or cell <row>,<column>, "
      "resize <size>, add <pieces>, copy <piece> or remove <piece>, with pieces from 1 to ",
      pieces, " and cells from 0 to ", last_slot, '.')};
}

}  // namespace halftwist::polyform
