#include "halftwist/figures/floor/percolation/sentences.h"

#include <array>

#include "halftwist/base/text.h"

namespace halftwist::percolation {
namespace {

struct Wording {
  const char* mark;
  const char* column;
  const char* absent;   ///< In the readout.
  const char* not_yet;  ///< In a caption,
  const char* never;    ///< and at the end of an order that was given.
};

/// In the order of Event.
constexpr auto kWordings = std::to_array<Wording>({
    {"The first mirroring loop", "First mirroring loop", "No mirroring loop",
     "No loop mirrors the robot yet.", "No loop mirrors the robot."},
    {"The first path from top to bottom", "First path from top to bottom", "Does not percolate",
     "No water reaches the bottom yet.", "It does not percolate."},
    {"The first wrapping loop", "First wrapping loop", "No wrapping loop",
     "No loop wraps from left to right yet.", "No loop wraps from left to right."},
    {"The first wrapping loop", "First wrapping loop", "No wrapping loop",
     "No loop wraps either way yet.", "No loop wraps either way."},
    {"The first wrapping both ways", "First wrapping both ways", "Not both ways",
     "The floor does not wrap both ways yet.", "The floor does not wrap both ways."},
});

const Wording& wording(Event event) {
  return kWordings[static_cast<int>(event)];
}

std::string share_of(const Run& run, int fields) {
  return percent(run.share(fields), 1);
}

std::string opening(const Run& run) {
  return text(run.shuffled ? "It will leave one field at a time, in a random order. "
                           : "It will leave one field at a time, in the order given. ",
              run.spans() ? "Floor that is joined to the top row fills with water."
                          : "Each patch of floor gets a colour.");
}

const char* arrival(const Run& run) {
  if (run.event == Event::Mirror) return "A mirroring loop.";
  if (run.spans()) return "It percolates.";
  return run.event == Event::WrapBoth ? "It wraps both ways." : "A wrapping loop.";
}

std::string witness(const Run& run) {
  const std::string steps = counted(run.witness[0].steps.size(), "step");
  const std::string share = share_of(run, run.first);
  if (run.spans() && run.witness[0].steps.empty()) return "The top row is the bottom row too.";
  if (run.spans()) {
    return text("A path of ", steps, " joins the top to the bottom, with ", share,
                " of the room as floor.");
  }
  if (run.witness.size() > 1) {
    return text("The solid loop goes one way and the dashed loop the other, with ", share,
                " of the room as floor.");
  }
  if (run.event == Event::WrapBoth) {
    return text("One loop of ", steps, " goes round both ways, with ", share,
                " of the room as floor.");
  }
  return text("It is ", steps, " long, and came when ", share, " of the room was floor.");
}

std::string moral(const Run& run) {
  if (run.has_threshold()) return " A very large square needs 59.3%.";
  return run.shuffled && run.witness[0].steps.size() == 1 ? " Any field beside a mirror makes one."
                                                          : "";
}

std::string since(const Run& run) {
  const std::string share = share_of(run, run.first);
  if (run.event == Event::Mirror) return text("The first mirroring loop came at ", share, '.');
  if (run.spans()) return text("It first percolated at ", share, '.');
  if (run.event == Event::WrapBoth) return text("It first wrapped both ways at ", share, '.');
  return text("The first wrapping loop came at ", share, '.');
}

std::string water(const Run& run, int step) {
  const int full = run.from_top.extent[step];
  if (full == 0) return "No floor is joined to the top.";
  return text("Water from the top fills ", counted(full, "field"), " of the ", grouped(step), '.');
}

std::string patches(const Run& run, int step) {
  const ClusterHistory::Census census = run.history.census(step);
  if (step > run.first) {
    if (census.clusters == 1) return "All the floor is one patch.";
    return text("The largest patch now has ", share_of(run, census.largest), " of the room.");
  }
  const std::string fields = counted(census.largest, "field");
  if (census.clusters == 1) return text("1 patch, in gold, with ", fields, '.');
  return text(grouped(census.clusters), " patches; the largest, in gold, has ", fields, '.');
}

}  // namespace

Caption caption_for(const Run& run, int step) {
  const Gluing& gluing = run.surface.gluing();
  if (step == run.first) return {arrival(run), witness(run) + moral(run)};
  if (step == run.steps && step < run.first && !run.shuffled) {
    return {wording(run.event).never,
            text("The order ends after ", counted(step, "field"), ", with ", share_of(run, step),
                 " of the room as floor.")};
  }
  if (step == 0) return {"All furniture.", opening(run)};

  const std::string lead = text(share_of(run, step), " floor.");
  const std::string state = run.spans() ? water(run, step) : patches(run, step);
  if (step > run.first) return {lead, text(since(run), ' ', state)};
  if (allows(gluing, run.event)) return {lead, text(state, ' ', wording(run.event).not_yet)};
  return {lead, text(state, " No loop on a ", gluing.title, " can ever mirror the robot.")};
}

std::string readout_for(const Run& run, int step) {
  if (step < run.first) return wording(run.event).absent;
  const std::string share = share_of(run, run.first);
  if (run.spans()) return text("Percolates at ", share);
  return run.event == Event::WrapBoth ? text("Both ways at ", share)
                                      : text("First loop at ", share);
}

std::string_view mark_label(Event event) {
  return wording(event).mark;
}

std::string_view column_label(Event event) {
  return wording(event).column;
}

}  // namespace halftwist::percolation
