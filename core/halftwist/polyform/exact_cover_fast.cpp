// The inner loops, where nearly all of a search's time goes.
#include <algorithm>
#include <bit>

#include "halftwist/polyform/exact_cover.h"

namespace halftwist::polyform {

inline Sieve::Word Sieve::sift(Batch& batch, const Word* state) const {
  if (batch.windows.empty()) tabulate(batch);
  Word standing = ~Word{0};
  for (const Window& window : batch.windows) {
    standing &= window.standing[(state[window.word] >> window.shift) % window.standing.size()];
  }
  return standing;
}

/// Turns to the state's first empty cell. Returns false if there is none.
inline bool Sieve::open(Level& level, const Word* state) {
  const int cell = bits_.first_off(state);
  if (cell >= cells_) return false;
  std::vector<Batch>& batches = batches_[cell];
  level = {batches.data(), batches.data() + batches.size(), 0, -1};
  while (level.untried == 0 && level.batch != level.end) {
    level.untried = sift(*level.batch++, state);
  }
  return true;
}

void Sieve::start(const Word* state) {
  std::copy_n(state, bits_.words(), states_.begin());
  depth_ = 0;
  open(levels_[0], state);
}

Pause Sieve::run(int& steps) {
  const int words = bits_.words();
  int depth = depth_;
  int left = steps;
  Pause pause = Pause::Exhausted;
  while (depth >= 0) {
    Level& level = levels_[depth];
    Word* state = &states_[static_cast<std::size_t>(depth) * words];
    if (level.untried == 0) {
      if (level.batch == level.end) {
        --depth;
      } else {
        level.untried = sift(*level.batch++, state);
      }
      continue;
    }
    if (--left < 0) {
      pause = Pause::OutOfSteps;
      break;
    }
    level.chosen = level.batch[-1].options[std::countr_zero(level.untried)];
    level.untried &= level.untried - 1;
    bits_.choose(level.chosen, state, state + words);
    if (!open(levels_[depth + 1], state + words)) {
      pause = Pause::Found;
      break;
    }
    if (levels_[depth + 1].untried != 0) ++depth;
  }
  depth_ = depth;
  steps = left;
  return pause;
}

int CoverSearch::narrow(const Level& level, Level& next) const {
  next.fitting = level.fitting;
  next.supply = level.supply;
  Supply* supply = next.supply.data();
  int dropped = 0;
  for (int word = 0; word < bits_.words(); ++word) {
    for (Word fresh = next.state[word] & ~level.state[word]; fresh != 0; fresh &= fresh - 1) {
      const int bit = word * CoverBits::kWordBits + std::countr_zero(fresh);
      for (const auto [at, options] : needing_[bit]) {
        for (Word lost = next.fitting[at] & options; lost != 0; lost &= lost - 1) {
          const auto& option = problem_.options[at * CoverBits::kWordBits + std::countr_zero(lost)];
          for (const int cell : option.cells) --supply[cell];
          --supply[problem_.cells + option.piece];
          ++dropped;
        }
        next.fitting[at] &= ~options;
      }
      if (bit < problem_.cells) supply[bit] = kTaken;
    }
  }
  return 2 * dropped + static_cast<int>(next.supply.size() + next.fitting.size()) / 16;
}

void CoverSearch::choose_branches(Level& level) const {
  const Supply* supply = level.supply.data();
  Supply least = kTaken;
  for (int cell = 0; cell < problem_.cells; ++cell) least = std::min(least, supply[cell]);
  if (least == 0) return;
  int scarcest = bits_.first_off(level.state.data());
  if (repeats_ && least > 1) {
    // Keeping near the first empty cell makes the same dead ends come up again.
    constexpr int kNearCells = 60;
    const int end = std::min(scarcest + kNearCells, problem_.cells);
    least = *std::min_element(supply + scarcest, supply + end);
  }
  while (supply[scarcest] != least) ++scarcest;

  for (int piece = 0; piece < problem_.copies.size() && !problem_.spares; ++piece) {
    // Branching on one of several copies would find each solution once for every copy.
    const int bit = bits_.used_up_bit(piece);
    const Supply own = supply[problem_.cells + piece];
    if (own >= least || CoverBits::is_on(level.state.data(), bit)) continue;
    if (problem_.copies[piece] > 1 && own > 0) continue;
    least = own;
    scarcest = bit;
  }

  for (const auto [at, options] : needing_[scarcest]) {
    for (Word left = level.fitting[at] & options; left != 0; left &= left - 1) {
      level.branches.push_back(at * CoverBits::kWordBits + std::countr_zero(left));
    }
  }
}

inline void CoverSearch::branch(Level& level, Level& next) const {
  next.state.resize(level.state.size());
  bits_.choose(level.branches[level.tried], level.state.data(), next.state.data());
  for (int ban = 0; depth_ == 0 && ban < std::min(level.tried, problem_.bans); ++ban) {
    CoverBits::turn_on(next.state.data(), problem_.cells + problem_.flags - problem_.bans + ban);
  }
  ++level.tried;
}

inline Pause CoverSearch::found() {
  levels_[depth_].fruitful = true;
  return Pause::Found;
}

inline void CoverSearch::retreat() {
  const Level& level = levels_[depth_--];
  if (level.fruitful && depth_ >= 0) levels_[depth_].fruitful = true;
  // A state that fails at once is as quick to try again as to look up.
  if (!level.fruitful && repeats_ && (sieving_ || level.tried > 1)) {
    dead_ends_.remember(level.state.data(), 0);
  }
  sieving_ = false;
}

Pause CoverSearch::run(int& steps) {
  constexpr int kStepsInLevel = 8;
  while (depth_ >= 0) {
    if (sieving_) {
      const Pause pause = sieve_.run(steps);
      if (pause != Pause::Exhausted) return pause == Pause::Found ? found() : pause;
    }
    Level& level = levels_[depth_];
    if (level.tried == level.branches.size()) {
      retreat();
      continue;
    }
    if (steps <= 0) return Pause::OutOfSteps;

    steps -= kStepsInLevel;
    Level& next = levels_[depth_ + 1];
    branch(level, next);
    if (bits_.solved(next.state.data())) return found();
    if (repeats_ && dead_ends_.find(next.state.data())) continue;

    ++depth_;
    next.branches.clear();
    next.tried = 0;
    next.fruitful = false;
    sieving_ = depth_ >= kMeasuredLevels && problem_.depth - depth_ <= Sieve::kMostPieces;
    if (sieving_) {
      sieve_.start(next.state.data());
    } else {
      steps -= narrow(level, next);
      choose_branches(next);
    }
  }
  return Pause::Exhausted;
}

}  // namespace halftwist::polyform
