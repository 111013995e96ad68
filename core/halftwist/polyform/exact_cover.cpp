#include "halftwist/polyform/exact_cover.h"

#include <algorithm>
#include <bit>

namespace halftwist::polyform {

bool CoverProblem::repeats() const {
  return std::ranges::max(copies) > 1;
}

CoverBits::CoverBits(const CoverProblem& problem) {
  const auto word_with = [](int bit) { return Word{1} << bit % kWordBits; };
  std::vector<int> counter_bits;
  int next = problem.cells + problem.flags;
  for (const int copies : problem.copies) {
    const int width = static_cast<int>(std::bit_width(std::max(copies, 1) - 1U));
    if (next % kWordBits + width >= kWordBits) next += width;  // A carry cannot cross words.
    counter_bits.push_back(next);
    used_up_bits_.push_back(next + width);
    start_.resize(next / kWordBits + 1);
    start_.back() += ((Word{1} << width) - copies) * word_with(next);
    next += width + 1;
  }

  goal_.resize(start_.size());
  if (problem.blanks) {
    for (int piece = 0; piece + 1 < problem.copies.size(); ++piece)
      turn_on(goal_.data(), used_up_bits_[piece]);
  } else {
    for (int cell = 0; cell < problem.cells; ++cell) turn_on(goal_.data(), cell);
  }

  for (const CoverProblem::Option& option : problem.options) {
    std::vector<int>& needs = needs_.emplace_back(option.cells);
    for (const int flag : option.shuns) needs.push_back(problem.cells + flag);
    needs.push_back(used_up_bits_[option.piece]);

    changes_.resize(changes_.size() + 2 * start_.size());
    Word* change = &changes_[changes_.size() - 2 * start_.size()];
    const auto set = [&](int bit) { change[bit / kWordBits * 2] |= word_with(bit); };
    for (const int cell : option.cells) set(cell);
    for (const int flag : option.raises) set(problem.cells + flag);
    const int counter = counter_bits[option.piece];
    change[counter / kWordBits * 2 + 1] = word_with(counter);
  }
}

Sieve::Sieve(const CoverProblem& problem, const CoverBits& bits)
    : bits_(bits),
      cells_(problem.cells),
      batches_(problem.cells),
      levels_(problem.cells + 1),
      states_(levels_.size() * bits.words()) {
  for (int option = 0; option < problem.options.size(); ++option) {
    std::vector<Batch>& batches = batches_[problem.options[option].cells.front()];
    if (batches.empty() || batches.back().options.size() == CoverBits::kWordBits) {
      batches.emplace_back();
    }
    batches.back().options.push_back(option);
  }
}

void Sieve::tabulate(Batch& batch) const {
  constexpr int kWordBits = CoverBits::kWordBits;
  std::vector<Word> needing(static_cast<std::size_t>(bits_.words()) * kWordBits);
  for (int i = 0; i < batch.options.size(); ++i) {
    for (const int bit : bits_.needs(batch.options[i])) needing[bit] |= Word{1} << i;
  }
  needing[bits_.needs(batch.options[0])[0]] = 0;  // Their first cell is known to be empty.

  for (int bit = 0; bit < needing.size(); ++bit) {
    if (needing[bit] == 0) continue;
    Window& window = batch.windows.emplace_back(Window{bit / kWordBits, bit % kWordBits});
    const int width = std::min(kWindowBits, kWordBits - window.shift);
    window.standing[0] = ~Word{0} >> (kWordBits - batch.options.size());
    for (unsigned pattern = 1; pattern < 1U << width; ++pattern) {
      window.standing[pattern] =
          window.standing[pattern & (pattern - 1)] & ~needing[bit + std::countr_zero(pattern)];
    }
    bit += width - 1;
  }
}

void Sieve::append_chosen(std::vector<int>& options) const {
  for (int depth = 0; depth <= depth_ && levels_[depth].chosen >= 0; ++depth) {
    options.push_back(levels_[depth].chosen);
  }
}

CoverSearch::CoverSearch(CoverProblem problem)
    : problem_(std::move(problem)),
      bits_(problem_),
      sieve_(problem_, bits_),
      needing_(static_cast<std::size_t>(bits_.words()) * CoverBits::kWordBits),
      levels_(problem_.cells + 1),
      repeats_(problem_.repeats()),
      dead_ends_(bits_.words()) {
  Level& root = levels_[0];
  root.state = bits_.start();
  root.fitting.resize(problem_.options.size() / CoverBits::kWordBits + 1);
  root.supply.resize(problem_.cells + problem_.copies.size());
  for (int option = 0; option < problem_.options.size(); ++option) {
    CoverBits::turn_on(root.fitting.data(), option);
    for (const int cell : problem_.options[option].cells) ++root.supply[cell];
    ++root.supply[problem_.cells + problem_.options[option].piece];
    const int word = option / CoverBits::kWordBits;
    for (const int bit : bits_.needs(option)) {
      if (needing_[bit].empty() || needing_[bit].back().word != word) {
        needing_[bit].push_back({word});
      }
      needing_[bit].back().options |= Word{1} << option % CoverBits::kWordBits;
    }
  }
  root.branches = problem_.openings;
  if (root.branches.empty()) choose_branches(root);
}

std::vector<int> CoverSearch::chosen() const {
  std::vector<int> options;
  options.reserve(problem_.depth);
  for (int depth = 0; depth <= depth_ && levels_[depth].tried > 0; ++depth) {
    options.push_back(levels_[depth].branches[levels_[depth].tried - 1]);
  }
  if (sieving_) sieve_.append_chosen(options);
  return options;
}

double CoverSearch::share_done() const {
  double done = depth_ < 0 ? 1 : 0;
  double share = 1;
  for (int depth = 0; depth <= depth_ && levels_[depth].tried > 0; ++depth) {
    share /= static_cast<double>(levels_[depth].branches.size());
    done += share * (levels_[depth].tried - 1);
  }
  return done;
}

}  // namespace halftwist::polyform
