#pragma once

#include <doctest/doctest.h>

#include "halftwist/polyform/notation.h"
#include "halftwist/polyform/solver.h"
#include "tests/polyform/verifier.h"

namespace halftwist::polyform {

struct Setting {
  Cell cell = Cell::Square;
  Gluing gluing = kFlat;
  Apart apart = Apart::None;
  Goal goal = Goal::Fill;
};

inline Puzzle puzzle_of(std::string_view board, std::string_view pieces, Setting setting = {}) {
  const auto read_board = parse_board(board, setting.cell, setting.gluing);
  REQUIRE_MESSAGE(static_cast<bool>(read_board), read_board.error().message);
  const auto read_pieces = parse_pieces(pieces, setting.cell);
  REQUIRE_MESSAGE(static_cast<bool>(read_pieces), read_pieces.error().message);
  Puzzle puzzle = *make_puzzle(read_board->value, read_pieces->value, setting.apart);
  puzzle.goal = setting.goal;
  return puzzle;
}

inline constexpr Limits kJustOne{.kept = 1, .stop_when_kept = true};

/// Runs the solver to its end, and has the verifier check every tiling that it keeps.
inline Findings solved(const Puzzle& puzzle, Limits limits = {}) {
  const std::vector<Placement> placements = *placements_of(puzzle).finish();
  const Layout empty(puzzle);
  Solver solver(empty, placements, limits);
  while (!solver.advance()) continue;
  for (const std::vector<int>& tiling : solver.findings().tilings) {
    REQUIRE(verifier::fault(puzzle, verifier::laid_out(tiling, placements)) == "");
  }
  return solver.findings();
}

}  // namespace halftwist::polyform
