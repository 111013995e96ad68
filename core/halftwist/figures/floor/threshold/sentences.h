#pragma once

#include <string>

#include "halftwist/figures/floor/threshold/findings.h"
#include "halftwist/player/figure.h"

// What the threshold figure says.
namespace halftwist::threshold {

/// What differs from one event to another.
struct Wording {
  const char* histograms;  ///< The headings of the plots.
  const char* curves;
  const char* means;
};

const Wording& wording(Event event);

/// "59.27%, give or take 0.03", to as many decimals as the error deserves.
std::string with_error(double value, double error);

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
