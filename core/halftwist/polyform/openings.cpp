#include "halftwist/polyform/openings.h"

#include <algorithm>

#include "halftwist/polyform/sorted.h"

namespace halftwist::polyform {
namespace {

/// Each ban is a bit in every state of the search.
constexpr int kMostBans = 12;
constexpr int kUnranked = 2 * kMostBans + 1;

/// The single piece with the fewest moves, among those that some symmetry takes to themselves. It
/// makes the narrowest trunk.
int pivot_of(const Moves& moves) {
  std::vector<int> choices(moves.copies().size());
  for (int move = 0; move < moves.size() && !moves.is_blank(move); ++move) {
    ++choices[moves.placement(move).piece];
  }
  int pivot = kNone;
  for (int piece = 0; piece < moves.symmetries()[0].kinds.size(); ++piece) {
    const auto keeps_it = [&](const PuzzleSymmetry& any) { return any.kinds[piece] == piece; };
    if (moves.copies()[piece] != 1 || std::ranges::count_if(moves.symmetries(), keeps_it) <= 1) {
      continue;
    }
    if (pivot == kNone || choices[piece] < choices[pivot]) pivot = piece;
  }
  return pivot;
}

/// The moves of the pivot or, without one, those onto the first cell: a tiling has just one of
/// them. They come in the order that the search reaches them, to meet their dead ends soonest.
std::vector<int> alternatives(const CoverProblem& problem, int pivot) {
  // A tiling does not list all its blanks, so the first cell may have no move.
  if (pivot == kNone && problem.blanks) return {};
  const int count = static_cast<int>(problem.options.size());
  std::vector<int> keyed;
  for (int move = 0; move < count; ++move) {
    const CoverProblem::Option& option = problem.options[move];
    if (pivot == kNone ? option.cells[0] == 0 : option.piece == pivot) {
      insert_sorted(keyed, option.cells[0] * count + move);
    }
  }
  for (int& key : keyed) key %= count;
  return keyed;
}

}  // namespace

std::vector<int> choose_openings(Moves& moves, CoverProblem& problem) {
  const int pivot = problem.spares ? kNone : pivot_of(moves);
  const std::vector<int> candidates = alternatives(problem, pivot);
  if (moves.symmetries().size() == 1 || candidates.empty()) return std::vector<int>(moves.size());

  // The pivot is used up by its opening, so it needs no bans.
  const int most_bans = pivot == kNone ? kMostBans : 0;
  std::vector<int> ranks(moves.size(), kUnranked);
  std::vector<bool> accounted_for(moves.size());
  for (const int move : candidates) {
    if (accounted_for[move]) continue;
    const bool banned = problem.bans < most_bans;
    for (const int image : moves.images(move)) {
      if (accounted_for[image]) continue;
      accounted_for[image] = true;
      ranks[image] = 2 * problem.bans + (image == move ? 0 : 1);
      if (banned) problem.options[image].shuns.push_back(problem.flags);
    }
    problem.openings.push_back(move);
    if (banned) {
      ++problem.bans;
      ++problem.flags;
    }
  }
  return ranks;
}

}  // namespace halftwist::polyform
