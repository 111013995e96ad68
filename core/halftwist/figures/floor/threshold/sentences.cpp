#include "halftwist/figures/floor/threshold/sentences.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "halftwist/base/text.h"

namespace halftwist::threshold {
namespace {

/// In the order of Event.
constexpr auto kWordings = std::to_array<Wording>({
    {"When the first loop came, by size of room", "The chance of a mirroring loop",
     "Average share of floor at the first loop"},
    {"When the first path came, by size of room", "The chance of a path from top to bottom",
     "Average share of floor at the first path"},
    {"When the first loop came, by size of room", "The chance of wrapping from left to right",
     "Average share of floor at the first loop"},
    {"When the first loop came, by size of room", "The chance of wrapping either way",
     "Average share of floor at the first loop"},
    {"When it wrapped both ways, by size of room", "The chance of wrapping both ways",
     "Average share of floor when it wrapped both ways"},
});

/// A series' mean, with its error if that has been measured. It must have a mean.
std::string mean_of(const Series& series) {
  const Sample& sample = series.sample();
  if (!series.has_spread()) return percent(sample.mean());
  if (sample.deviation() == 0) return percent(sample.mean()) + ", alike in every trial";
  return with_error(sample.mean(), sample.standard_error());
}

std::string trial_of(const Findings& found) {
  const std::string_view title = found.gluing.title;
  switch (found.event) {
    case Event::Mirror:
      return text("A trial clears a ", title, " until a loop mirrors the robot.");
    case Event::Span:
      return text("A trial clears a ", title, " until a path joins the top to the bottom.");
    case Event::Wrap:
      return text("A trial clears a ", title, " until a loop wraps from left to right.");
    case Event::WrapAny:
      return "A trial clears a torus until a loop wraps either way.";
    default:
      return "A trial clears a torus until the floor wraps both ways.";
  }
}

/// What there is to say of the first size that has a result, and why there is no more.
std::string first_result(const Findings& found) {
  const Series& series = *std::ranges::find_if(found.all, &Series::has_mean);
  const std::string result = text("On ", name_of(series), " the average is ", mean_of(series), '.');
  if (has_mirror_edge(found.gluing)) {
    return result +
           " Any field beside a mirror makes a loop, so there is no threshold to estimate.";
  }
  if (found.level()) {
    return text(result, " An estimate takes a square size, with ", kFewestFitted, " trials.");
  }
  return text(result, " An estimate takes three square sizes, with ", kFewestFitted,
              " trials each.");
}

std::string verdict(const Findings& found, bool finished, Shown shown) {
  if (!found.ready_to_fit() || has_mirror_edge(found.gluing)) return first_result(found);
  const std::optional<FiniteSizeFit> fit = found.fit();
  if (!fit && !finished) return "The averages do not point at any threshold yet.";
  if (!fit) {
    return "These sizes cannot give an estimate. Try sizes far apart, such as 16,64,256, or more "
           "trials.";
  }
  const char* const moral = shown.curves ? "The larger the room, the steeper its curve."
                                         : "The larger the room, the surer the moment.";
  const std::string estimate = with_error(fit->threshold, fit->error);
  if (found.level()) {
    return text(moral, " Pinson’s exact chance puts the threshold at ", estimate, '.');
  }
  return shown.means ? text(moral, " The averages head for ", estimate, '.') : moral;
}

}  // namespace

const Wording& wording(Event event) {
  return kWordings[static_cast<int>(event)];
}

std::string with_error(double value, double error) {
  int decimals = 0;
  while (decimals < 4 && 100 * error * std::pow(10.0, decimals) < 3) ++decimals;
  return text(percent(value, decimals), ", give or take ", decimal(100 * error, decimals));
}

std::string name_of(const Series& series) {
  return text(series.size().rows, "×", series.size().cols);
}

std::string summary_of(const Series& series) {
  const Sample& sample = series.sample();
  return text(name_of(series), ": ", counted(sample.trials(), "trial"),
              series.has_mean() ? ", average " + mean_of(series) : "",
              series.has_spread() ? ", spread " + percent(sample.deviation(), 2) : "");
}

Caption caption_for(const Findings& found, int trials, Shown shown) {
  int done = 0;
  for (const Series& series : found.all) done += series.sample().trials();
  if (done == 0) {
    return {"Ready to run.",
            text(trial_of(found), " There will be ", grouped(trials), " of each size.")};
  }
  const bool finished = done == trials * static_cast<int>(found.all.size());
  return {counted(done, "trial") + (finished ? "." : " so far."), verdict(found, finished, shown)};
}

}  // namespace halftwist::threshold
