#pragma once

#include <array>
#include <cstdint>

#include "halftwist/figures/floor/room/annotations.h"
#include "halftwist/figures/floor/room/look.h"
#include "halftwist/player/schema.h"

// How a room is shown. These go last in the schema of each figure with a room.
namespace halftwist {

/// In the order of kViewChoices. The last two can only stand beside another.
enum class RoomView : std::uint8_t { Map, Plane, Space, Robot, Eye, Cover, None };

inline constexpr Key<RoomView> kView{"view"};
inline constexpr Key<RoomView> kBeside{"beside"};
inline constexpr Key<float> kBlend{"blend"};
inline constexpr Key<float> kRoll{"roll"};
inline constexpr Key<float> kYaw{"yaw"};
inline constexpr Key<float> kPitch{"pitch"};
inline constexpr Key<bool> kArrange{"arrange"};
inline constexpr Key<bool> kEdges{"edges"};

bool surface_has_view(std::string_view view, const Params& earlier);
/// Reads a Choice of views, and says why a surface does not have one.
Result<Clean> clean_view(const Param& choice, std::string_view typed, const Params& earlier);

template <const Param& Choice>
constexpr Param with_reasons() {
  Param param = Choice;
  param.offers = surface_has_view;
  param.clean = [](std::string_view typed, const Params& earlier) {
    return clean_view(Choice, typed, earlier);
  };
  return param;
}

inline constexpr auto kViewChoices = std::to_array<Param::Choice>({{"map", "Map"},
                                                                   {"plane", "Tiled plane"},
                                                                   {"3d", "3D"},
                                                                   {"robot", "Above the robot"},
                                                                   {"eye", "Behind the robot"},
                                                                   {"cover", "Double cover"},
                                                                   {"none", "Nothing"}});

inline constexpr Param kOutsideViews{
    .name = kView,
    .label = "View",
    .help =
        "The flat map, the plane tiled with its copies, or the surface in space. The plane "
        "needs a floor that unrolls, and 3D one that has a shape in space.",
    .kind = Param::Kind::Choice,
    .default_value = "map",
    .choices = std::span(kViewChoices).first(3),
    .display = true};

inline constexpr Param kAllViews = [] {
  Param param = kOutsideViews;
  param.help =
      "The flat map, the plane tiled with its copies, the surface in space, or the robot's own "
      "view from above (robot) or from just behind it (eye). 3D needs a floor that has a shape in "
      "space, and all but that and the map need one that unrolls.";
  param.choices = std::span(kViewChoices).first(5);
  return param;
}();

inline constexpr Param kViewsBeside{
    .name = kBeside,
    .label = "Beside it",
    .help = "A second view of the same moment, or the robot on its double cover.",
    .kind = Param::Kind::Choice,
    .default_value = "none",
    .choices = kViewChoices,
    .display = true};

/// For a figure with no one robot to ride with.
inline constexpr Param kViewParam = with_reasons<kOutsideViews>();

inline constexpr Param kBlendParam{
    .name = kBlend,
    .label = "From the map",
    .help = "How far the view has come from the map: 0 is the map, and 1 is the view itself.",
    .kind = Param::Kind::Number,
    .default_value = "1",
    .max = 1,
    .display = true,
    .needs = Rights::Orbit};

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

inline constexpr Param kArrangeParam{.name = kArrange,
                                     .label = "Arrange the room",
                                     .help =
                                         "In 3D, a drag on the paper paints furniture or carries "
                                         "the start, instead of turning the view.",
                                     .kind = Param::Kind::Flag,
                                     .default_value = "false",
                                     .display = true};

inline constexpr Param kEdgesParam{
    .name = kEdges,
    .label = "Glue the edges",
    .help =
        "Gives each edge a handle: tap it for a wall, a mirror or a fold, or drag it to another.",
    .kind = Param::Kind::Flag,
    .default_value = "false",
    .display = true};

/// For a figure with one robot.
inline constexpr std::array kRoomViewParams{with_reasons<kAllViews>(),
                                            with_reasons<kViewsBeside>(),
                                            kBlendParam,
                                            kRollParam,
                                            kYawParam,
                                            kPitchParam,
                                            kArrangeParam,
                                            kEdgesParam,
                                            kLookParam,
                                            kHighlightParam,
                                            kCoordinatesParam};

}  // namespace halftwist
