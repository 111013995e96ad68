#include "halftwist/polyform/half_ominoes.h"

#include "halftwist/base/text.h"
#include "tests/polyform/solving.h"

using namespace halftwist;
using namespace halftwist::polyform;

namespace {

/// The shapes of two and a half cells, a to g, in half units.
constexpr std::array kHalfOminoes{
    "#./#./##/##/##/##",   "##/##/#./#./##/##",   "##/##/##/##/##",     "##./##./###/###",
    "##../##../##../####", "##../##../####/##..", "..##/####/##../##.."};

/// Two copies of a set that has one of each shape in `singles`, none of `absent`, and two of the
/// rest.
bool fills_frames(std::string_view singles, Apart apart, char absent = 0) {
  std::string set;
  for (char letter = 'a'; letter <= 'g'; ++letter) {
    if (letter == absent) continue;
    const int copies = singles.find(letter) == std::string_view::npos ? 2 : 1;
    set += text(set.empty() ? "" : "+", kHalfOminoes[letter - 'a'], '*', copies);
  }
  const Findings findings =
      solved(puzzle_of("frames", text(set, ' ', set), {.apart = apart}), kJustOne);
  REQUIRE(findings.status != Findings::Status::GaveUp);
  return !findings.tilings.empty();
}

/// Each frame of the first puzzle, as a piece.
std::vector<Piece> frames_as_pieces() {
  const Board frames = puzzle_of("frames", "#").board;
  std::vector<bool> unseen;
  unseen.reserve(frames.slots.size());
  for (const Slot& slot : frames.slots) unseen.push_back(slot.open);
  std::vector<Piece> pieces;
  for (int first = 0; first < frames.size(); ++first) {
    if (!unseen[first]) continue;
    Piece& piece = pieces.emplace_back();
    for (const int slot : frames.part_with(first, unseen)) {
      unseen[slot] = false;
      piece.body.slots.push_back(frames.slots[slot]);
    }
  }
  return pieces;
}

}  // namespace

TEST_CASE("two sets fill the frames just when the singles are b and d, e or f") {
  for (char first = 'a'; first <= 'g'; ++first) {
    for (char second = static_cast<char>(first + 1); second <= 'g'; ++second) {
      const std::string singles{first, second};
      CAPTURE(singles);
      const bool works = singles == "bd" || singles == "be" || singles == "bf";
      CHECK(fills_frames(singles, Apart::Sets) == works);
      if (works) CHECK(fills_frames(singles, Apart::Edge));
    }
    CHECK_FALSE(fills_frames("", Apart::Sets, first));
  }
}

TEST_CASE("the six bars make a symmetric shape round each of the twelve pentominoes") {
  const Puzzle puzzle = puzzle_of(text(kBarTable.rows), kBars);
  const std::vector<Placement> placements = *placements_of(puzzle).finish();
  const std::vector<Piece> frames = frames_as_pieces();
  REQUIRE(frames.size() == 12);
  std::set<int> made;
  for (const char letter : kPentominoLetters) {
    BarSolver solver(puzzle, placements, letter);
    while (solver.findings().tilings.empty() && !solver.advance()) continue;
    REQUIRE_FALSE(solver.findings().tilings.empty());

    const std::vector<int>& bars = solver.findings().tilings.front();
    CHECK(verifier::fault(puzzle, verifier::laid_out(bars, placements), false) == "");
    for (int frame = 0; frame < frames.size(); ++frame) {
      if (verifier::bars_succeed(puzzle, bars, placements, frames[frame])) made.insert(frame);
    }

    Layout layout(puzzle);
    for (const int number : bars) layout.add(placements[number]);
    const BarVerdict verdict = judge_bars(layout);
    CHECK((verdict.connected && verdict.symmetry && verdict.letter == letter));
  }
  CHECK(made.size() == 12);
}
