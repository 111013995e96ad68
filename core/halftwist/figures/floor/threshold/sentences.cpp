#include "halftwist/figures/floor/threshold/sentences.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "halftwist/base/text.h"
#include "halftwist/floor/edge_word.h"

namespace halftwist::threshold {
namespace {

/// In the order of Event.
constexpr auto kWordings = std::to_array<Wording>({
    {"When the first loop came, by size of room"_en, "The chance of a mirroring loop"_en,
     "Average share of floor at the first loop"_en},
    {"When the first path came, by size of room"_en, "The chance of a path from top to bottom"_en,
     "Average share of floor at the first path"_en},
    {"When the first loop came, by size of room"_en, "The chance of wrapping from left to right"_en,
     "Average share of floor at the first loop"_en},
    {"When the first loop came, by size of room"_en, "The chance of wrapping either way"_en,
     "Average share of floor at the first loop"_en},
    {"When it wrapped both ways, by size of room"_en, "The chance of wrapping both ways"_en,
     "Average share of floor when it wrapped both ways"_en},
});

/// In the order of Event.
constexpr std::array kTrials{
    "{surface}: a trial clears the room until a loop mirrors the robot."_en,
    "{surface}: a trial clears the room until a path joins the top to the bottom."_en,
    "{surface}: a trial clears the room until a loop wraps from left to right."_en,
    "{surface}: a trial clears the room until a loop wraps either way."_en,
    "{surface}: a trial clears the room until the floor wraps both ways."_en};

/// A series' mean, with its error if that has been measured. It must have a mean.
std::string mean_of(const Series& series) {
  const Sample& sample = series.sample();
  if (!series.has_spread() || sample.deviation() == 0) {
    return say(series.has_spread() ? "On {size} the average is {share}, alike in every trial."_en
                                   : "On {size} the average is {share}."_en,
               name_of(series), as_percent(sample.mean()));
  }
  const Estimate mean(sample.mean(), sample.standard_error());
  return say("On {size} the average is {share}, give or take {error}.", name_of(series), mean.share,
             mean.error);
}

std::string why_no_estimate(const Findings& found) {
  if (has_mirror_edge(found.gluing)) {
    return say("Any field beside a mirror makes a loop, so there is no threshold to estimate.");
  }
  return say(found.level()
                 ? "An estimate takes a square size, with {trials:# trial|# trials}."_en
                 : "An estimate takes three square sizes, with {trials:# trial|# trials} each."_en,
             kFewestFitted);
}

std::string verdict(const Findings& found, bool finished, Shown shown) {
  if (!found.ready_to_fit() || has_mirror_edge(found.gluing)) {
    return sentences(
        {mean_of(*std::ranges::find_if(found.all, &Series::has_mean)), why_no_estimate(found)});
  }
  const std::optional<FiniteSizeFit> fit = found.fit();
  if (!fit && !finished) return say("The averages do not point at any threshold yet.");
  if (!fit) {
    return say(
        "These sizes cannot give an estimate. Try sizes far apart, such as 16,64,256, or more "
        "trials.");
  }
  std::string moral = say(shown.curves ? "The larger the room, the steeper its curve."_en
                                       : "The larger the room, the surer the moment."_en);
  if (!found.level() && !shown.means) return moral;
  const Estimate threshold(fit->threshold, fit->error);
  const Words result =
      found.level()
          ? "Pinson’s exact chance puts the threshold at {share}, give or take {error}."_en
          : "The averages head for {share}, give or take {error}."_en;
  return sentences({moral, say(result, threshold.share, threshold.error)});
}

}  // namespace

const Wording& wording(Event event) {
  return kWordings[static_cast<int>(event)];
}

Estimate::Estimate(double value, double standard_error) {
  int decimals = 0;
  while (decimals < 4 && 100 * standard_error * std::pow(10.0, decimals) < 3) ++decimals;
  share = as_percent(value, decimals);
  error = fixed(100 * standard_error, decimals);
}

std::string name_of(const Series& series) {
  return text(series.size().rows, "×", series.size().cols);
}

std::string summary_of(const Series& series) {
  const Sample& sample = series.sample();
  if (!series.has_mean()) return say("{size}: no trials yet", name_of(series));
  return sentences({say("{trials:# trial|# trials}.", sample.trials()), mean_of(series),
                    series.has_spread()
                        ? say("The spread is {share}.", as_percent(sample.deviation(), 2))
                        : ""});
}

Caption caption_for(const Findings& found, int trials, Shown shown) {
  int done = 0;
  for (const Series& series : found.all) done += series.sample().trials();
  if (done == 0) {
    return {say("Ready to run."),
            sentences({say(kTrials[static_cast<int>(found.event)], label_of(found.gluing)),
                       say("There will be {trials:# trial|# trials} of each size.", trials)})};
  }
  const bool finished = done == trials * static_cast<int>(found.all.size());
  return {say(finished ? "{trials:# trial|# trials}."_en : "{trials:# trial|# trials} so far."_en,
              done),
          verdict(found, finished, shown)};
}

}  // namespace halftwist::threshold
