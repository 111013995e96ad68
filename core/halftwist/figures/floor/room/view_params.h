#pragma once

#include <array>
#include <cstdint>

#include "halftwist/player/schema.h"

// How a room is shown. These go last in the schema of each figure with a room.
namespace halftwist {

/// In the order of kViewChoices.
enum class RoomView : std::uint8_t { Map, Plane, Space };

inline constexpr Key<RoomView> kView{"view"};
inline constexpr Key<float> kRoll{"roll"};
inline constexpr Key<float> kYaw{"yaw"};
inline constexpr Key<float> kPitch{"pitch"};

bool surface_has_view(std::string_view view, const Params& earlier);

inline constexpr auto kViewChoices =
    std::to_array<Param::Choice>({{"map", "Map"}, {"plane", "Tiled plane"}, {"3d", "3D"}});

inline constexpr Param kViewParam{
    .name = kView,
    .label = "View",
    .help =
        "The flat map, the plane tiled with its copies, or the surface in space. The box has "
        "no tiled view; the flat floor and the projective plane have no 3D view.",
    .kind = Param::Kind::Choice,
    .default_value = "map",
    .choices = kViewChoices,
    .display = true,
    .offers = surface_has_view};

inline constexpr Param kRollParam{
    .name = kRoll,
    .label = "Roll up",
    .help = "In 3D, how far the map is rolled up, twisted and glued: 0 is flat and 1 is closed.",
    .kind = Param::Kind::Number,
    .default_value = "1",
    .max = 1,
    .place = Place::Bar,
    .display = true,
    .needs = Rights::Orbit};

inline constexpr Param kYawParam{.name = kYaw,
                                 .label = "Turn",
                                 .help = "In 3D, the degrees turned from the usual view.",
                                 .kind = Param::Kind::Number,
                                 .default_value = "0",
                                 .min = -180,
                                 .max = 180,
                                 .display = true,
                                 .needs = Rights::Orbit};

inline constexpr Param kPitchParam{.name = kPitch,
                                   .label = "Tilt",
                                   .help = "In 3D, the degrees tilted from the usual view.",
                                   .kind = Param::Kind::Number,
                                   .default_value = "0",
                                   .min = -180,
                                   .max = 180,
                                   .display = true,
                                   .needs = Rights::Orbit};

}  // namespace halftwist
