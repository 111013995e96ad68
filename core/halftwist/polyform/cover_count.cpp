#include "halftwist/polyform/cover_count.h"

namespace halftwist::polyform {

CoverCount::CoverCount(const CoverProblem& problem, const CoverBits& bits)
    : bits_(bits),
      options_(problem.cells),
      needs_(problem.options.size() * bits.words()),
      levels_(problem.cells + 1),
      states_(bits.start()),
      ways_(bits.words()) {
  states_.resize(levels_.size() * bits.words());
  for (int option = 0; option < problem.options.size(); ++option) {
    options_[problem.options[option].cells.front()].push_back(option);
    Word* needs = &needs_[static_cast<std::size_t>(option) * bits.words()];
    for (const int bit : bits.needs(option)) CoverBits::turn_on(needs, bit);
  }
}

void CoverCount::start(std::vector<int> images) {
  images_ = std::move(images);
  ways_ = Memo(bits_.words());
  depth_ = 0;
  levels_[0] = level_for(states_.data());
}

}  // namespace halftwist::polyform
