#pragma once

#include "halftwist/figures/floor/threshold/findings.h"
#include "halftwist/player/figure.h"

// The findings as data.
namespace halftwist::threshold {

Json facts_of(const Findings& found);

/// A row for each size. Its curve is a column for each p, the same whatever was found.
Table table_of(const Findings& found, bool with_curves);

}  // namespace halftwist::threshold
