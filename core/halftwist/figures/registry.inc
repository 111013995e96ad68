#include "halftwist/figures/floor/registry.inc"
#include "halftwist/figures/ring/registry.inc"
#include "halftwist/figures/polyform/registry.inc"
#include "halftwist/figures/play/registry.inc"
