#pragma once

#include <string>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/threshold/findings.h"
#include "halftwist/player/figure.h"

// What the threshold figure says.
namespace halftwist::threshold {

/// What differs from one event to another.
struct Wording {
  Words histograms;  ///< The headings of the plots.
  Words curves;
  Words means;
};

const Wording& wording(Event event);

/// A share and its error in points, to as many decimals as the error deserves: 59.27% and 0.03.
struct Estimate {
  Estimate(double value, double standard_error);

  Number share;
  Number error;
};

/// "16×16".
std::string name_of(const Series& series);
/// For whoever points at it.
std::string summary_of(const Series& series);

/// Which plots a caption may speak of.
struct Shown {
  bool curves = false;
  bool means = false;
};

/// `trials` is how many there will be of each size.
Caption caption_for(const Findings& found, int trials, Shown shown);

}  // namespace halftwist::threshold
