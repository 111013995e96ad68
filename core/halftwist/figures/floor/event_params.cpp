#include "halftwist/figures/floor/event_params.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist {
namespace {

/// Why the event cannot be had there, and which can.
std::string why_refused(const Gluing& gluing, Event event) {
  std::vector<std::string> others;
  for (int other = 0; other < kEventChoices.size(); ++other) {
    if (allows(gluing, static_cast<Event>(other))) others.emplace_back(kEventChoices[other].value);
  }
  if (others.empty()) return std::string(surfaces_for(event));
  return sentences(
      {surfaces_for(event), say("For this surface, first set event to {events}.", one_of(others))});
}

}  // namespace

std::string surface_suiting_event(const Params& earlier) {
  const Event event = earlier[kEvent];
  return event == Event::Mirror ? "mobius" : event == Event::Span ? "flat" : "torus";
}

bool suits_event(std::string_view surface, const Params& earlier) {
  return allows(*parse_gluing(surface), earlier[kEvent]);
}

Result<Clean> clean_surface_for_event(std::string_view typed, const Params& earlier) {
  Result<Clean> surface = clean_rectangle_surface(typed, earlier);
  const Event event = earlier[kEvent];
  if (!surface || allows(surface->as<Gluing>(), event)) return surface;
  const std::string found =
      event == Event::Mirror
          ? say("Found {typed}, but no loop there ever mirrors the robot.", in_quotes(typed))
          : say("Found {typed}, but the event is {event}.", in_quotes(typed), earlier.text(kEvent));
  return Error{sentences({found, why_refused(surface->as<Gluing>(), event)})};
}

}  // namespace halftwist
