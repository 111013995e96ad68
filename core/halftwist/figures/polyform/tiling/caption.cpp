#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/polyform/half_ominoes.h"

namespace halftwist::polyform {
namespace {

using Status = Findings::Status;

/// The sentences that name what is sought.
struct Wording {
  Words found, none, none_yet, place, count, count_so_far, distinct, distinct_so_far;
};

constexpr Wording kTilings{
    .found = "Found a tiling."_en,
    .none = "No tiling."_en,
    .none_yet = "No tiling yet."_en,
    .place = "Tiling {place} of {count}."_en,
    .count = "{count:# tiling|# tilings}."_en,
    .count_so_far = "{count:# tiling|# tilings} so far."_en,
    .distinct = "{count:# distinct tiling|# distinct tilings}."_en,
    .distinct_so_far = "{count:# distinct tiling|# distinct tilings} so far."_en};

constexpr Wording kPackings{
    .found = "Found a packing."_en,
    .none = "No packing."_en,
    .none_yet = "No packing yet."_en,
    .place = "Packing {place} of {count}."_en,
    .count = "{count:# packing|# packings}."_en,
    .count_so_far = "{count:# packing|# packings} so far."_en,
    .distinct = "{count:# distinct packing|# distinct packings}."_en,
    .distinct_so_far = "{count:# distinct packing|# distinct packings} so far."_en};

const Wording& wording_for(const Puzzle& puzzle) {
  return puzzle.goal == Goal::Pack ? kPackings : kTilings;
}

std::string effort(const Findings& findings) {
  const bool barely_begun = findings.share_done < 0.01;
  const Number share = as_percent(findings.share_done);
  if (findings.steps == 0) {
    return barely_begun ? say("Under 1% of the search is done.")
                        : say("{share} of the search is done.", share);
  }
  return barely_begun ? say("{steps:# step|# steps} taken, at a guess under 1% of the search.",
                            findings.steps)
                      : say("{steps:# step|# steps} taken, at a guess {share} of the search.",
                            findings.steps, share);
}

std::string what_was_counted(const TilingState& state, bool reader_began) {
  const Findings& found = state.findings;
  if (goal_of(state.params) != 0)
    return say("These are all that have the pentomino in the middle.");
  if (reader_began) return say("These are all the ways to finish from your pieces.");
  if (found.solutions == found.distinct) return say("There are no others.");
  if (state.counts_distinct())
    return say("Turned and mirrored, they make {count} in all.", found.solutions);
  return sentences(
      {state.step > 0 ? say("There {count:is|are} {count} in all.", found.solutions) : "",
       say("Slid, turned and mirrored copies are not shown.")});
}

/// The count that the facts give, or the place in it.
std::string tally(const TilingState& state) {
  const Findings& found = state.findings;
  const Wording& wording = wording_for(state.puzzle());
  const bool by_class = state.counts_distinct();
  const std::int64_t kept = std::ssize(found.tilings);
  const std::int64_t count = std::max(kept, by_class ? found.distinct : found.solutions);
  if (state.step > 0) {
    if (!by_class && found.solutions != found.distinct) return say("Example {place}.", state.step);
    return say(wording.place, state.step, count);
  }
  if (found.status == Status::Searching)
    return say(by_class ? wording.distinct_so_far : wording.count_so_far, count);
  return say(by_class ? wording.distinct : wording.count, count);
}

Caption about_tiling(const TilingState& state, bool reader_began) {
  const Findings& found = state.findings;
  if (found.status == Status::Enough) {
    return {say(reader_began ? "Found a way to finish."_en : wording_for(state.puzzle()).found),
            say("There may be others. Lift a piece to play on from here.")};
  }
  const std::int64_t kept = std::ssize(found.tilings);
  const std::string at_least = say("At least {count} in all.", std::max(kept, found.solutions));
  if (found.status == Status::Searching) {
    const bool in_lead = state.step == 0 && !state.counts_distinct();
    return {tally(state), sentences({in_lead ? "" : at_least, effort(found)})};
  }
  if (found.status == Status::GaveUp)
    return {say("Gave up counting at the limit."), sentences({at_least, effort(found)})};
  const std::string shortfall =
      kept < found.distinct ? say("The first {count:is|# are} kept to browse.", kept) : "";
  return {tally(state), sentences({what_was_counted(state, reader_began), shortfall})};
}

/// What a reader who expected a tiling may have overlooked.
Words restriction(const Puzzle& puzzle) {
  if (puzzle.apart != Apart::None) return "The rule that keeps pieces apart may be the cause."_en;
  return puzzle.all_free() ? Words{} : "These pieces are not all free to turn and flip."_en;
}

/// The goal under which the areas would do, if it is another.
Words other_goal(const Layout& layout) {
  const int spare = layout.vacant_area() - layout.area_in_hand();
  const Goal goal = layout.puzzle().goal;
  if (spare > 0 && goal != Goal::Pack) return "The goal Pack lets cells stay bare."_en;
  if (spare < 0 && goal != Goal::Choose) return "The goal Choose lets pieces be left over."_en;
  return {};
}

Words advice_on_obstacle(const TilingState& state, bool reader_began) {
  using Kind = Obstacle::Kind;
  const Kind kind = state.obstacle->kind;
  if (kind == Kind::Area) return other_goal(state.layout);
  const bool says_all = reader_began || kind == Kind::Piece || kind == Kind::Pocket;
  return says_all ? Words{} : restriction(state.puzzle());
}

std::string about_bars(const TilingState& state) {
  const char goal = goal_of(state.params);
  if (state.layout.area_in_hand() > 0) {
    return say(
        "Lay all six bars as one symmetric shape, so that their marks make the {letter} pentomino.",
        text(goal));
  }
  const BarVerdict verdict = judge_bars(state.layout);
  if (!verdict.connected) return say("The bars must be joined along their edges.");
  return sentences(
      {say(verdict.symmetry ? "The shape is symmetric."_en : "The shape has no symmetry yet."_en),
       verdict.letter == 0 ? say("The marks make no pentomino.")
                           : say("The marks make the {letter}.", text(verdict.letter))});
}

Words about_board(const Board& board) {
  if (board.bent) return "Pieces bend round the centre."_en;
  if (board.gluing.one_sided()) return "A piece comes back mirrored from a twisted seam."_en;
  const auto turns = [](const Seam& seam) { return seam.to.side != opposite(seam.from.side); };
  if (std::ranges::any_of(board.gluing.seams, turns))
    return "A piece may cross a seam, and come back turned."_en;
  return board.gluing.has_seams() ? "Pieces may cross the seams."_en : Words{};
}

std::string what_to_do(const TilingState& state) {
  const Puzzle& puzzle = state.puzzle();
  if (goal_of(state.params) != 0) return about_bars(state);
  // In the order of Apart.
  constexpr std::array kRules{Words{}, "Pieces painted alike may not share an edge."_en,
                              "Pieces painted alike may not even meet at a corner."_en,
                              "Pieces painted differently may not share an edge."_en};
  const std::string rule = say(kRules[static_cast<int>(puzzle.apart)]);
  if (state.hand() == kNone) return say("No piece is left to lay.");
  const Piece& piece = puzzle.pieces[state.hand()];
  if (!piece.shape) {
    return sentences({say("Choose a piece, then tap the pennies that it should cover. It may "
                          "slide, but keeps its contacts."),
                      rule});
  }
  if (piece.type != kFree) {
    return sentences(
        {say("Piece {piece} is in hand.", state.hand() + 1), say(piece.type.restriction), rule});
  }
  // In the order of Goal.
  constexpr std::array kTasks{
      "Drag a piece to the board. Tap it to turn it."_en,
      "Drag every piece to the board. Cells may stay bare."_en,
      "Drag pieces to the board until it is full. Some may be left over."_en};
  return sentences(
      {say(kTasks[static_cast<int>(puzzle.goal)]), say(about_board(puzzle.board)), rule});
}

std::string how_solved(const TilingState& state) {
  if (goal_of(state.params) != 0) return about_bars(state);
  const int bare = state.layout.vacant_area();
  const int spare = state.puzzle().piece_count() - static_cast<int>(state.shown.size());
  if (bare > 0) return say("Every piece is used, with {cells:# cell|# cells} left bare.", bare);
  if (spare > 0) {
    return say("Every cell is covered, with {pieces:# piece|# pieces} left over.", spare);
  }
  return say("Every piece is used, and every cell is covered.");
}

std::string progress(const TilingState& state) {
  const Puzzle& puzzle = state.puzzle();
  if (puzzle.goal != Goal::Choose) {
    return say("{laid} of {pieces:# piece|# pieces} laid.", state.shown.size(),
               puzzle.piece_count());
  }
  const int area = puzzle.board.area();
  return say("{covered} of {cells:# cell|# cells} covered.", area - state.layout.vacant_area(),
             area);
}

/// Whether the goal can be met, as far as areas go. `spare` is the board's less the pieces'.
std::string about_areas(Goal goal, int spare) {
  if (spare == 0) return say("The areas match.");
  if (spare > 0 && goal == Goal::Pack) return say("{cells:# cell|# cells} will stay bare.", spare);
  if (spare < 0 && goal == Goal::Choose) return say("Some pieces will be left over.");
  return spare > 0 ? say("The pieces are {cells} short, which only Pack allows.", spare)
                   : say("The pieces have {cells} too many, which only Choose allows.", -spare);
}

Caption about_editing(const TilingState& state) {
  const Puzzle& puzzle = state.puzzle();
  const int board = puzzle.board.area();
  int pieces = 0;
  for (const Piece& piece : puzzle.pieces) pieces += piece.copies * piece.size();
  const Words how = state.params[kMode] == Mode::Board ? "Tap to make holes and cells."_en
                                                       : "Tap a piece to add or remove it."_en;
  return {say("Board: {board:# cell|# cells}. Pieces: {pieces:# cell|# cells}.", board, pieces),
          sentences({about_areas(puzzle.goal, board - pieces), say(how)})};
}

}  // namespace

Caption tiling_caption(const TilingState& state) {
  if (state.params[kMode] != Mode::Play) return about_editing(state);
  const Findings& found = state.findings;
  const bool reader_began = !state.placed.empty() && goal_of(state.params) == 0;
  if (!found.tilings.empty()) return about_tiling(state, reader_began);
  if (state.solved()) return {say("Solved."), how_solved(state)};

  const Wording& wording = wording_for(state.puzzle());
  const Words none = reader_began ? "A dead end."_en : wording.none;
  if (state.obstacle) {
    return {say(none), sentences({explanation_of(*state.obstacle, state.layout),
                                  say(advice_on_obstacle(state, reader_began))})};
  }
  if (found.status == Status::Complete) {
    return {say(none), sentences({say("There is no short reason, but the search tried every way."),
                                  say(restriction(state.puzzle()))})};
  }
  if (found.status == Status::GaveUp) {
    return {
        say("Gave up at the limit."),
        sentences({effort(found),
                   say("There may still be a way: raise the limit, or lay some pieces first.")})};
  }
  if (found.steps > 0) return {say(wording.none_yet), effort(found)};
  return {progress(state), what_to_do(state)};
}

}  // namespace halftwist::polyform
