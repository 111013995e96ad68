#pragma once

#include <array>
#include <string>
#include <string_view>

#include "halftwist/figures/common/room_params.h"
#include "halftwist/floor/event.h"

// The parameters that `percolation` and `threshold` share. The event comes first: it chooses the
// default surface, a surface that does not suit it gives way, and the menu offers no such surface.
namespace halftwist {

inline constexpr Key<Event> kEvent{"event"};

inline constexpr auto kEventChoices =
    std::to_array<Param::Choice>({{"mirror", "A mirroring loop"},
                                  {"span", "A path from top to bottom"},
                                  {"wrap", "A loop from left to right"},
                                  {"wrap-any", "A loop either way"},
                                  {"wrap-both", "Loops both ways"}});

inline constexpr Param kEventParam{
    .name = kEvent,
    .label = "Event",
    .help =
        "What is waited for: a loop that mirrors the robot, a cluster that spans from the top row "
        "to the bottom (flat or cylinder), or a loop that wraps across the left and right seam "
        "(cylinder or torus), across either seam or across each (torus).",
    .kind = Param::Kind::Choice,
    .default_value = "mirror",
    .choices = kEventChoices,
    .fundamental = true};

std::string surface_suiting_event(const Params& earlier);
bool suits_event(std::string_view surface, const Params& earlier);
Result<Clean> clean_surface_for_event(std::string_view typed, const Params& earlier);

inline constexpr Param kEventSurfaceParam = [] {
  Param param = kRectangleSurfaceParam;
  param.default_for = surface_suiting_event;
  param.rule = {"event", "mobius, or flat for span, or torus for a wrap"};
  param.clean = clean_surface_for_event;
  param.yields = true;
  param.offers = suits_event;
  return param;
}();

/// It gives way when a new event takes the torus away.
inline constexpr Param kEventShiftParam = [] {
  Param param = kShiftParam;
  param.yields = true;
  return param;
}();

}  // namespace halftwist
