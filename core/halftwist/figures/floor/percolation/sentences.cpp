#include "halftwist/figures/floor/percolation/sentences.h"

#include <array>

#include "halftwist/base/say.h"

namespace halftwist::percolation {
namespace {

/// What differs from one event to another.
struct Wording {
  Words name;     ///< Of its first moment.
  Words absent;   ///< In the readout: before it comes,
  Words present;  ///< and after.
  Words not_yet;  ///< In captions: before it comes,
  Words never;    ///< at the end of an order that was given,
  Words arrival;  ///< as it comes,
  Words since;    ///< and after.
};

constexpr Wording wrapping(Words not_yet, Words never) {
  return {"The first wrapping loop"_en,
          "No wrapping loop"_en,
          "First loop at {share}"_en,
          not_yet,
          never,
          "A wrapping loop."_en,
          "The first wrapping loop came at {share}."_en};
}

/// In the order of Event.
constexpr auto kWordings = std::to_array<Wording>({
    {"The first mirroring loop"_en, "No mirroring loop"_en, "First loop at {share}"_en,
     "No loop mirrors the robot yet."_en, "No loop mirrors the robot."_en, "A mirroring loop."_en,
     "The first mirroring loop came at {share}."_en},
    {"The first path from top to bottom"_en, "Does not percolate"_en, "Percolates at {share}"_en,
     "No water reaches the bottom yet."_en, "It does not percolate."_en, "It percolates."_en,
     "It first percolated at {share}."_en},
    wrapping("No loop wraps from left to right yet."_en, "No loop wraps from left to right."_en),
    wrapping("No loop wraps either way yet."_en, "No loop wraps either way."_en),
    {"The first wrapping both ways"_en, "Not both ways"_en, "Both ways at {share}"_en,
     "The floor does not wrap both ways yet."_en, "The floor does not wrap both ways."_en,
     "It wraps both ways."_en, "It first wrapped both ways at {share}."_en},
});

const Wording& wording(Event event) {
  return kWordings[static_cast<int>(event)];
}

Number share_of(const Run& run, int fields) {
  return as_percent(run.share(fields), 1);
}

std::string opening(const Run& run) {
  return sentences({say(run.shuffled ? "It will leave one field at a time, in a random order."_en
                                     : "It will leave one field at a time, in the order given."_en),
                    say(run.spans() ? "Floor that is joined to the top row fills with water."_en
                                    : "Fields of floor that touch make a patch."_en)});
}

std::string witness(const Run& run) {
  const int steps = static_cast<int>(run.witness[0].steps.size());
  const Number share = share_of(run, run.first);
  if (run.spans() && steps == 0) return say("The top row is the bottom row too.");
  if (run.spans()) {
    return say(
        "A path of {steps:# step|# steps} joins the top to the bottom, with {share} of the room as "
        "floor.",
        steps, share);
  }
  if (run.witness.size() > 1) {
    return say(
        "The solid loop goes one way and the dashed loop the other, with {share} of the room as "
        "floor.",
        share);
  }
  if (run.event == Event::WrapBoth) {
    return say(
        "One loop of {steps:# step|# steps} goes round both ways, with {share} of the room as "
        "floor.",
        steps, share);
  }
  return say("It is {steps:# step|# steps} long, and came when {share} of the room was floor.",
             steps, share);
}

std::string moral(const Run& run) {
  if (run.has_threshold())
    return say("A very large square needs {share}.", as_percent(kCriticalShare, 1));
  const bool by_mirror = run.shuffled && run.witness[0].steps.size() == 1;
  return by_mirror ? say("Any field beside a mirror makes one.") : "";
}

std::string water(const Run& run, int step) {
  const int full = run.from_top.extent[step];
  if (full == 0) return say("No floor is joined to the top.");
  return say("Water from the top fills {full:# field|# fields} of the {laid}.", full, step);
}

std::string patches(const Run& run, int step) {
  const ClusterHistory::Census census = run.history.census(step);
  if (step > run.first) {
    if (census.clusters == 1) return say("All the floor is one patch.");
    return say("The largest patch now has {share} of the room.", share_of(run, census.largest));
  }
  if (census.clusters == 1) return say("1 patch, with {fields:# field|# fields}.", census.largest);
  return say("{patches:# patch|# patches}; the largest has {fields:# field|# fields}.",
             census.clusters, census.largest);
}

/// When the event came, or that it has not.
std::string standing(const Run& run, int step) {
  if (step > run.first) return say(wording(run.event).since, share_of(run, run.first));
  return say(allows(run.surface.gluing(), run.event)
                 ? wording(run.event).not_yet
                 : "No loop on this surface can ever mirror the robot."_en);
}

}  // namespace

Caption caption_for(const Run& run, int step) {
  if (step == run.first)
    return {say(wording(run.event).arrival), sentences({witness(run), moral(run)})};
  if (step == run.steps && step < run.first && !run.shuffled) {
    return {
        say(wording(run.event).never),
        say("The order ends after {fields:# field|# fields}, with {share} of the room as floor.",
            step, share_of(run, step))};
  }
  if (step == 0) return {say("All furniture."), opening(run)};

  const std::string floor = run.spans() ? water(run, step) : patches(run, step);
  const std::string event = standing(run, step);
  return {say("{share} floor.", share_of(run, step)),
          step > run.first ? sentences({event, floor}) : sentences({floor, event})};
}

std::string readout_for(const Run& run, int step) {
  if (step < run.first) return say(wording(run.event).absent);
  return say(wording(run.event).present, share_of(run, run.first));
}

std::string name_of_first(Event event) {
  return say(wording(event).name);
}

}  // namespace halftwist::percolation
