#include "halftwist/figures/floor/event_params.h"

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
  return text(surfaces_for(event), " For this surface, first set event to ", listed(others, " or "),
              '.');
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
  const std::string reason = why_refused(surface->as<Gluing>(), event);
  if (event == Event::Mirror) {
    return Error{
        text("Found ", in_quotes(typed), ", but no loop there ever mirrors the robot. ", reason)};
  }
  return Error{
      text("Found ", in_quotes(typed), ", but the event is ", earlier.text(kEvent), ". ", reason)};
}

}  // namespace halftwist
