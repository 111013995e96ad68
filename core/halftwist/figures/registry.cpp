#include "halftwist/figures/registry.h"

#include <array>

// A subject's module names its own list.
#ifndef HALFTWIST_REGISTRY
#define HALFTWIST_REGISTRY "halftwist/figures/registry.inc"
#endif

namespace halftwist {

// Each figure's own file defines its type.
#define HALFTWIST_FIGURE(type) extern const FigureType type;
#include HALFTWIST_REGISTRY
#undef HALFTWIST_FIGURE

namespace {

constexpr std::array kFigures{
#define HALFTWIST_FIGURE(type) &(type),
#include HALFTWIST_REGISTRY
#undef HALFTWIST_FIGURE
};

}  // namespace

Registry all_figures() {
  return kFigures;
}

}  // namespace halftwist
