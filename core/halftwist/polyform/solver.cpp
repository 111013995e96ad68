#include "halftwist/polyform/solver.h"

#include <algorithm>
#include <limits>

#include "halftwist/math/random.h"
#include "halftwist/polyform/encoding.h"
#include "halftwist/polyform/openings.h"

namespace halftwist::polyform {
namespace {

using enum Findings::Status;

constexpr int kStepsInSlice = 200'000;

}  // namespace

Solver::Solver(const Layout& layout, std::span<const Placement> placements, Limits limits)
    : limits_(limits), moves_(layout, placements), ranks_(moves_.size()) {
  for (int move = 0; move < moves_.size(); ++move) {
    hashes_.push_back(moves_.is_blank(move) ? 0 : Random(move).next());
  }
  if (layout.solved()) {
    record({});
  } else if (layout.areas_agree()) {
    CoverProblem problem = encode(layout, moves_);
    ranks_ = choose_openings(moves_, problem);
    search_.emplace(std::move(problem));
  }
}

int Solver::record(const std::vector<int>& tiling) {
  Memo::Word own = 0;
  for (const int move : tiling) own += hashes_[move];
  if (images_of_kept_.find(&own)) return static_cast<int>(tiling.size());

  const int symmetries = static_cast<int>(moves_.symmetries().size());
  std::vector<Memo::Word> orbit(symmetries);
  std::vector<int> least_ranks(symmetries, std::numeric_limits<int>::max());
  for (const int move : tiling) {
    const int* images = moves_.images(move).data();
    for (int i = 0; i < symmetries; ++i) {
      orbit[i] += hashes_[images[i]];
      least_ranks[i] = std::min(least_ranks[i], ranks_[images[i]]);
    }
  }
  const auto is_met = [&](int symmetry) { return least_ranks[symmetry] % 2 == 0; };

  // The search may meet several of a class. The first counts for them all if it is kept, and
  // otherwise the least does.
  bool counts = true;
  if (findings_.tilings.size() < limits_.kept) {
    findings_.tilings.push_back(moves_.dealt(tiling));
    for (int i = 0; i < symmetries; ++i) {
      if (is_met(i)) images_of_kept_.remember(&orbit[i], 0);
    }
  } else {
    for (int i = 0; i < symmetries && counts; ++i) counts = orbit[i] >= own || !is_met(i);
  }
  if (counts && !counted_) {
    ++findings_.distinct;
    findings_.solutions += symmetries / std::ranges::count(orbit, own);
  }
  return symmetries * static_cast<int>(tiling.size());
}

void Solver::list(int& steps) {
  while (findings_.status == Searching) {
    const std::int64_t kept = std::ssize(findings_.tilings);
    if (counted_ && (kept == limits_.kept || kept == findings_.distinct)) {
      findings_.status = Complete;
      return;
    }
    const Pause pause = search_ ? search_->run(steps) : Pause::Exhausted;
    if (pause == Pause::OutOfSteps) return;
    if (pause == Pause::Exhausted) {
      findings_.status = Complete;
      return;
    }
    steps -= record(search_->chosen());
    if (limits_.stop_when_kept) {
      if (findings_.tilings.size() == limits_.kept) findings_.status = Enough;
    } else if (!count_ && findings_.distinct > limits_.listed && search_->problem().repeats()) {
      count_.emplace(search_->problem(), search_->bits());
      start_count();
      return;
    }
  }
}

void Solver::start_count() {
  std::vector<int> images(moves_.size());
  for (int move = 0; move < moves_.size(); ++move) {
    images[move] = symmetry_ == 0 ? move : moves_.images(move)[symmetry_];
  }
  count_->start(std::move(images));
}

/// By Burnside's lemma, the number of classes is the mean number that a symmetry keeps.
void Solver::count(int& steps) {
  while (!counted_ && count_->run(steps)) {
    if (count_->total() == CoverCount::kMost) {
      findings_.solutions = CoverCount::kMost;
      findings_.status = GaveUp;
      return;
    }
    if (symmetry_ == 0) total_ = count_->total();
    unchanged_ += count_->total();
    if (++symmetry_ < moves_.symmetries().size()) {
      start_count();
      steps -= moves_.size();
    } else {
      counted_ = true;
      findings_.solutions = total_;
      findings_.distinct = static_cast<std::int64_t>(unchanged_ / symmetry_);
    }
  }
}

bool Solver::advance() {
  Findings::Status& status = findings_.status;
  const int allowed =
      static_cast<int>(std::min<std::int64_t>(kStepsInSlice, limits_.steps - findings_.steps));
  int steps = allowed;
  if (count_ && status == Searching) {
    // Either may be far the quicker, so each has half of the time.
    steps -= allowed / 2;
    count(steps);
    steps += allowed / 2;
  }
  list(steps);

  findings_.steps += allowed - steps;
  if (status == Searching && findings_.steps >= limits_.steps) {
    status = counted_ ? Complete : GaveUp;
  }
  findings_.share_done = search_ && status != Complete ? search_->share_done() : 1;
  findings_.trying.clear();
  if (search_ && status == Searching) findings_.trying = moves_.dealt(search_->chosen());
  return status != Searching;
}

}  // namespace halftwist::polyform
