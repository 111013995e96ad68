#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/polyform/half_ominoes.h"

namespace halftwist::polyform {
namespace {

using Status = Findings::Status;

std::string effort(const Findings& findings) {
  std::string share = text(findings.share_done < 0.01 ? "under 1%" : percent(findings.share_done),
                           " of the search");
  if (findings.steps == 0) return share;
  return text(grouped(findings.steps), " steps, at a guess ", share);
}

std::string_view noun_for(const Puzzle& puzzle) {
  return puzzle.goal == Goal::Pack ? "packing" : "tiling";
}

std::string what_was_counted(const TilingState& state, bool reader_began) {
  const Findings& found = state.findings;
  if (goal_of(state.params) != 0) return "These are all that have the pentomino in the middle.";
  if (reader_began) return "These are all the ways to finish from your pieces.";
  if (found.solutions == found.distinct) return "There are no others.";
  if (state.counts_distinct()) {
    return text("Turned and mirrored, they make ", grouped(found.solutions), " in all.");
  }
  return text(state.step > 0 ? text("There are ", grouped(found.solutions), " in all. ") : "",
              "Slid, turned and mirrored copies are not shown.");
}

/// The count that the facts give, or the place in it.
std::string tally(const TilingState& state) {
  const Findings& found = state.findings;
  const std::string_view noun = noun_for(state.puzzle());
  const bool by_class = state.counts_distinct();
  const std::int64_t kept = std::ssize(found.tilings);
  const std::int64_t count = std::max(kept, by_class ? found.distinct : found.solutions);
  if (state.step == 0) return counted(count, text(by_class ? "distinct " : "", noun));
  if (!by_class && found.solutions != found.distinct) return text("Example ", grouped(state.step));
  return text(noun == "packing" ? "Packing " : "Tiling ", grouped(state.step), " of ",
              grouped(count));
}

Caption about_tiling(const TilingState& state, bool reader_began) {
  const Findings& found = state.findings;
  const std::string_view noun = noun_for(state.puzzle());
  const std::int64_t kept = std::ssize(found.tilings);
  const std::int64_t at_least = std::max(kept, found.solutions);
  if (found.status == Status::Enough) {
    return {reader_began ? "Found a way to finish." : text("Found a ", noun, '.'),
            "There may be others. Lift a piece to play on from here."};
  }
  if (found.status == Status::Searching) {
    const bool in_lead = state.step == 0 && !state.counts_distinct();
    return {tally(state) + (state.step == 0 ? " so far." : "."),
            text(in_lead ? "That is" : text("At least ", grouped(at_least), " in all,"), " after ",
                 effort(found), '.')};
  }
  if (found.status == Status::GaveUp) {
    return {"Gave up counting.", text("The limit came after ", effort(found), ". It found ",
                                      counted(at_least, noun), " by then.")};
  }

  std::string body = what_was_counted(state, reader_began);
  if (kept < found.distinct) body += text(" The first ", grouped(kept), " are kept to browse.");
  return {tally(state) + '.', body};
}

/// What a reader who expected a tiling may have overlooked.
std::string_view restriction(const Puzzle& puzzle) {
  if (puzzle.apart != Apart::None) return " The rule that keeps pieces apart may be the cause.";
  return puzzle.all_free() ? "" : " These pieces are not all free to turn and flip.";
}

/// The goal under which the areas would do, if it is another.
std::string_view other_goal(const Layout& layout) {
  const int spare = layout.vacant_area() - layout.area_in_hand();
  const Goal goal = layout.puzzle().goal;
  if (spare > 0 && goal != Goal::Pack) return " The goal Pack lets cells stay bare.";
  return spare < 0 && goal != Goal::Choose ? " The goal Choose lets pieces be left over." : "";
}

std::string about_bars(const TilingState& state) {
  const char goal = goal_of(state.params);
  if (state.layout.area_in_hand() > 0) {
    return text("Lay all six bars as one symmetric shape, so that their marks make the ", goal,
                " pentomino.");
  }
  const BarVerdict verdict = judge_bars(state.layout);
  if (!verdict.connected) return "The bars must be joined along their edges.";
  return text(verdict.symmetry ? "The shape is symmetric" : "The shape has no symmetry yet",
              ", and the marks make ",
              verdict.letter == 0 ? "no pentomino" : text("the ", verdict.letter), '.');
}

std::string_view about_board(const Board& board) {
  if (board.bent) return " Pieces bend round the centre.";
  if (board.gluing.one_sided()) return " A piece comes back mirrored from a twisted seam.";
  const auto turns = [](const Seam& seam) { return seam.to.side != opposite(seam.from.side); };
  if (std::ranges::any_of(board.gluing.seams, turns))
    return " A piece may cross a seam, and come back turned.";
  return board.gluing.has_seams() ? " Pieces may cross the seams." : "";
}

std::string what_to_do(const TilingState& state) {
  const Puzzle& puzzle = state.puzzle();
  if (goal_of(state.params) != 0) return about_bars(state);
  constexpr std::array kRules{"", " Pieces of one colour may not share an edge.",
                              " Pieces of one colour may not even meet at a corner.",
                              " Pieces of different colours may not share an edge."};
  const std::string_view rule = kRules[static_cast<int>(puzzle.apart)];
  if (state.hand() == kNone) return "No piece is left to lay.";
  const Piece& piece = puzzle.pieces[state.hand()];
  if (!piece.shape) {
    return text(
        "Choose a piece, then tap the pennies that it should cover. It may slide, but keeps its "
        "contacts.",
        rule);
  }
  if (piece.type != kFree) {
    return text("Piece ", state.hand() + 1, " is ", piece.type.name, ": it may be ",
                piece.type.moves, '.', rule);
  }
  // In the order of Goal.
  constexpr std::array kTasks{"Drag a piece to the board. Tap it to turn it.",
                              "Drag every piece to the board. Cells may stay bare.",
                              "Drag pieces to the board until it is full. Some may be left over."};
  return text(kTasks[static_cast<int>(puzzle.goal)], about_board(puzzle.board), rule);
}

std::string how_solved(const TilingState& state) {
  if (goal_of(state.params) != 0) return about_bars(state);
  const int bare = state.layout.vacant_area();
  const int spare = state.puzzle().piece_count() - static_cast<int>(state.shown.size());
  if (bare > 0) return text("Every piece is used, with ", counted(bare, "cell"), " left bare.");
  if (spare > 0) {
    return text("Every cell is covered, with ", counted(spare, "piece"), " left over.");
  }
  return "Every piece is used, and every cell is covered.";
}

std::string progress(const TilingState& state) {
  const Puzzle& puzzle = state.puzzle();
  if (puzzle.goal != Goal::Choose) {
    return text(state.shown.size(), " of ", counted(puzzle.piece_count(), "piece"), " laid.");
  }
  const int area = puzzle.board.area();
  return text(area - state.layout.vacant_area(), " of ", counted(area, "cell"), " covered.");
}

/// Whether the goal can be met, as far as areas go. `spare` is the board's less the pieces'.
std::string about_areas(Goal goal, int spare) {
  if (spare == 0) return "The areas match.";
  if (spare > 0 && goal == Goal::Pack) return text(counted(spare, "cell"), " will stay bare.");
  if (spare < 0 && goal == Goal::Choose) return "Some pieces will be left over.";
  return spare > 0 ? text("The pieces are ", spare, " short, which only Pack allows.")
                   : text("The pieces have ", -spare, " too many, which only Choose allows.");
}

Caption about_editing(const TilingState& state) {
  const Puzzle& puzzle = state.puzzle();
  const int board = puzzle.board.area();
  int pieces = 0;
  for (const Piece& piece : puzzle.pieces) pieces += piece.copies * piece.size();
  const std::string_view how = state.params[kMode] == Mode::Board
                                   ? " Tap to make holes and cells."
                                   : " Tap a piece to add or remove it.";
  return {text("Board: ", counted(board, "cell"), ". Pieces: ", counted(pieces, "cell"), '.'),
          text(about_areas(puzzle.goal, board - pieces), how)};
}

}  // namespace

Caption tiling_caption(const TilingState& state) {
  if (state.params[kMode] != Mode::Play) return about_editing(state);
  const Findings& found = state.findings;
  const bool reader_began = !state.placed.empty() && goal_of(state.params) == 0;
  if (!found.tilings.empty()) return about_tiling(state, reader_began);
  if (state.solved()) return {"Solved.", how_solved(state)};

  const std::string_view noun = noun_for(state.puzzle());
  const std::string none = reader_began ? "A dead end." : text("No ", noun, '.');
  if (state.obstacle) {
    const Obstacle::Kind kind = state.obstacle->kind;
    if (kind == Obstacle::Kind::Area) {
      return {none, text(state.obstacle->message, other_goal(state.layout))};
    }
    const bool says_all =
        reader_began || kind == Obstacle::Kind::Piece || kind == Obstacle::Kind::Pocket;
    return {none, text(state.obstacle->message, says_all ? "" : restriction(state.puzzle()))};
  }
  if (found.status == Status::Complete) {
    return {none, text("There is no short reason, but the search tried every way.",
                       restriction(state.puzzle()))};
  }
  if (found.status == Status::GaveUp) {
    return {"Gave up.", text("The limit came after ", effort(found), ". There may still be a ",
                             noun, ": raise the limit, or lay some pieces first.")};
  }
  if (found.steps > 0) return {text("No ", noun, " yet."), text("So far ", effort(found), '.')};
  return {progress(state), what_to_do(state)};
}

}  // namespace halftwist::polyform
