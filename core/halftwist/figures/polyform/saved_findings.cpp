#include "halftwist/figures/polyform/saved_findings.h"

#include <algorithm>

namespace halftwist::polyform {
namespace {

using Status = Findings::Status;
constexpr int kStatuses = 4;

/// Only these are told with how far the search has come.
bool is_partial(Status status) {
  return status == Status::Searching || status == Status::GaveUp;
}

/// A search finds tilings that begin alike, so each is told by how it differs from the one before.
void save_tiling(ResultsWriter& out, const std::vector<int>& tiling, const std::vector<int>& before,
                 const PlacementRanks& ranks) {
  const auto rest = std::ranges::mismatch(tiling, before).in1;
  out.choice(static_cast<int>(rest - tiling.begin()), static_cast<int>(before.size()) + 1);
  out.flag(tiling.size() != before.size());
  if (tiling.size() != before.size()) out.count(std::ssize(tiling));
  for (auto number = rest; number != tiling.end(); ++number) {
    out.choice(ranks.rank_of[*number], static_cast<int>(ranks.rank_of.size()));
  }
}

std::vector<int> restore_tiling(ResultsReader& in, std::vector<int> tiling,
                                const PlacementRanks& ranks, int most_pieces) {
  const int size_before = static_cast<int>(tiling.size());
  tiling.resize(in.choice(size_before + 1));
  const int size = in.flag() ? in.up_to(most_pieces) : size_before;
  in.require(tiling.size() <= size);
  while (tiling.size() < size) {
    const int rank = in.choice(static_cast<int>(ranks.number_at.size()));
    if (in.failed()) break;
    tiling.push_back(ranks.number_at[rank]);
  }
  return tiling;
}

}  // namespace

PlacementRanks::PlacementRanks(const Game& game) : rank_of(game.placements().size()) {
  std::vector<std::vector<int>> keys;
  for (const Placement& placement : game.placements()) {
    std::vector<int> key = slots_of(placement);
    key.insert(key.begin(), placement.piece);
    for (const int slot : marked_slots(game.puzzle(), placement)) key.push_back(slot);
    // Ways to cover the same slots keep their order, which `placed` relies on too.
    key.push_back(static_cast<int>(keys.size()));
    keys.push_back(std::move(key));
  }
  // Heapsort, as it is a fraction of std::sort's size in the wasm.
  std::make_heap(keys.begin(), keys.end());
  std::sort_heap(keys.begin(), keys.end());
  for (const std::vector<int>& key : keys) {
    rank_of[key.back()] = static_cast<int>(number_at.size());
    number_at.push_back(key.back());
  }
}

void save_findings(ResultsWriter& out, const Findings& findings, const PlacementRanks& ranks) {
  out.choice(static_cast<int>(findings.status), kStatuses);
  out.count(findings.solutions);
  out.count(findings.distinct);
  out.count(findings.steps);
  if (is_partial(findings.status)) out.real(std::clamp(findings.share_done, 0.0, 1.0));

  out.count(std::ssize(findings.tilings));
  const std::vector<int> none;
  const std::vector<int>* before = &none;
  for (const std::vector<int>& tiling : findings.tilings) {
    save_tiling(out, tiling, *before, ranks);
    before = &tiling;
  }
  if (findings.tilings.empty()) save_tiling(out, findings.trying, none, ranks);
}

Findings restore_findings(ResultsReader& in, const PlacementRanks& ranks, int most_pieces) {
  // Well over what a search keeps. A few bits can stand for a long tiling, so there must be a
  // limit.
  constexpr int kMostTilings = 5000;
  constexpr int kMostPiecesInAll = 100'000;
  Findings findings{.status = static_cast<Status>(in.choice(kStatuses)),
                    .solutions = in.count(),
                    .distinct = in.count(),
                    .steps = in.count()};
  findings.share_done = is_partial(findings.status) ? in.real() : 1;

  std::vector<int> tiling;
  std::size_t pieces = 0;
  for (int left = in.up_to(kMostTilings); left > 0 && in.require(pieces < kMostPiecesInAll);
       --left) {
    tiling = restore_tiling(in, std::move(tiling), ranks, most_pieces);
    pieces += tiling.size();
    findings.tilings.push_back(tiling);
  }
  if (findings.tilings.empty()) findings.trying = restore_tiling(in, {}, ranks, most_pieces);

  in.require(findings.share_done <= 1 && findings.distinct <= findings.solutions);
  in.require(findings.tilings.empty() ? findings.status != Status::Enough : findings.solutions > 0);
  return findings;
}

}  // namespace halftwist::polyform
