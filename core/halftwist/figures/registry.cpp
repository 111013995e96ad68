#include "halftwist/figures/registry.h"

#include <array>

namespace halftwist {

// Each figure's own file defines its type.
#define HALFTWIST_FIGURE(type) extern const FigureType type;
#include "halftwist/figures/registry.inc"
#undef HALFTWIST_FIGURE

namespace {

constexpr std::array kFigures{
#define HALFTWIST_FIGURE(type) &(type),
#include "halftwist/figures/registry.inc"
#undef HALFTWIST_FIGURE
};

}  // namespace

Registry all_figures() {
  return kFigures;
}

}  // namespace halftwist
