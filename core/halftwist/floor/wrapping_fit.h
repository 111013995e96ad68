#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "halftwist/floor/event.h"
#include "halftwist/floor/sample.h"

// Newman and Ziff's estimate of the threshold: the p at which a square torus wraps as often as an
// endless one does at p_c. It settles as n^(−11/4), where the mean settles as n^(−3/4).
namespace halftwist {

/// The chance of the event at p_c on a large square, which Pinson (1994) found exactly. Nothing
/// unless the gluing is the torus, with no shift, and the event a wrap.
std::optional<double> critical_chance(const Gluing& gluing, Event event);

/// What one n×n torus says of the threshold.
struct WrappingEstimate {
  double threshold = 0;
  double error = 0;  ///< Its standard error.
  double bias = 0;   ///< An allowance for how far its finite size moves it.
};

/// The event must be a wrap. The sample needs some 30 trials, or its error is itself uncertain.
WrappingEstimate estimate_by_wrapping(Event event, int n, const Sample& sample);

struct WrappingFit {
  double threshold = 0;
  double error = 0;  ///< One standard error and the bias, added in quadrature.
  double bias = 0;
  double chi_square = 0;
  int freedom = 0;  ///< The degrees of freedom that go with it.
};

/// The weighted mean of one or more sizes' estimates, in which a small size fades out as its
/// standard error falls below its bias. Nothing if there are none, or if the error is over 0.05.
std::optional<WrappingFit> fit_wrapping(std::span<const WrappingEstimate> estimates);

/// The sizes and the trials of each that suit this estimate, as the parameters spell them. A
/// second of work tells about as much on any size from 32 to 128, so an equal split loses little.
inline constexpr std::string_view kWrappingSizes = "16,32,64,128";
inline constexpr std::string_view kWrappingTrials = "1300000";

}  // namespace halftwist
