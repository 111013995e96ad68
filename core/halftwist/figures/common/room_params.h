#pragma once

#include <array>
#include <string>
#include <string_view>

#include "halftwist/floor/floor.h"
#include "halftwist/floor/reading/legend.h"
#include "halftwist/player/schema.h"

// The parameters that floor figures share.
namespace halftwist {

inline constexpr Key<Gluing> kSurface{"surface"};
inline constexpr Key<int> kShift{"shift"};
inline constexpr Key<reading::Legend> kLegend{"legend"};
inline constexpr Key<Floor> kRoom{"room"};
inline constexpr Key<Frame> kFrame{"frame"};

inline constexpr int kLongestShift = 4096;

/// In the order of kGluings, so that a prefix leaves out the box.
inline constexpr auto kSurfaceChoices = [] {
  std::array<Param::Choice, kGluings.size()> choices{};
  for (std::size_t i = 0; i < choices.size(); ++i) {
    choices[i] = {kGluings[i].name, kGluings[i].label};
  }
  return choices;
}();

Result<Clean> clean_surface(std::string_view typed, const Params& earlier);
Result<Clean> clean_rectangle_surface(std::string_view typed, const Params& earlier);
Result<Clean> clean_unrolling_surface(std::string_view typed, const Params& earlier);
Result<Clean> clean_shift(std::string_view typed, const Params& earlier);
Result<Clean> clean_legend(std::string_view typed, const Params& earlier);
Result<Clean> clean_room(std::string_view typed, const Params& earlier);
Result<Clean> clean_frame(std::string_view typed, const Params& earlier);

inline constexpr Param kSurfaceParam{
    .name = kSurface,
    .label = "Surface",
    .help =
        "How the edges of the map are glued. An edge word has a letter for each of the top, right, "
        "bottom and left edges: w for a wall, m for a mirror, f for a fold, a and A or b and B for "
        "a glued pair, and the same letter twice for a pair glued with a flip.",
    .kind = Param::Kind::Choice,
    .default_value = "mobius",
    .choices = kSurfaceChoices,
    .also = "an edge word",
    .clean = clean_surface,
    .fundamental = true};

/// Any surface but the box.
inline constexpr Param kRectangleSurfaceParam = [] {
  Param param = kSurfaceParam;
  param.choices = param.choices.first(kRectangleGluings.size());
  param.clean = clean_rectangle_surface;
  return param;
}();

/// Any surface whose copies tile the plane.
inline constexpr Param kUnrollingSurfaceParam = [] {
  Param param = kRectangleSurfaceParam;
  param.also = "an edge word that unrolls";
  param.clean = clean_unrolling_surface;
  return param;
}();

/// It comes after `surface`, and before `room`.
inline constexpr Param kShiftParam{
    .name = kShift,
    .label = "Shift",
    .help =
        "For the torus alone: leaving a row to the right enters the row this many further down, "
        "counting on from the top after the last.",
    .example = "Rows down at the right edge, such as 2 or -1.",
    .kind = Param::Kind::Whole,
    .default_value = "0",
    .min = -kLongestShift,
    .max = kLongestShift,
    .clean = clean_shift,
    .follows = "surface",
    .yields = true};

/// The value of `surface`, with that of `shift` if the figure has one.
Gluing gluing_of(const Params& params);

/// It comes before `room`.
inline constexpr Param kRoomSeedParam{
    .name = kSeed,
    .label = "Seed",
    .help = "Draws a random room when no room is given. 0 is the figure's own example.",
    .example = "Each whole number, such as 7, gives another room.",
    .kind = Param::Kind::Seed,
    .default_value = "0"};

/// It comes before `room`.
inline constexpr Param kLegendParam{
    .name = kLegend,
    .label = "Legend",
    .help =
        "What other characters of the room stand for, as in floor=1 or furniture=# start=@. "
        "Given just one of floor and furniture, all that is not named is the other.",
    .example = "For other characters: floor=1, or furniture=X start=@",
    .clean = clean_legend,
    .display = true,
    .explains = kRoom};

/// The room, with floor added below it or to its right to make it square.
Room made_square(const Room& room);

/// The default room: a random one if there is a seed, a net for the box, or else the example.
/// It is square if the gluing needs that.
std::string default_room(const Params& earlier, std::string_view example);

/// `chooser` calls default_room with the figure's example.
constexpr Param room_param(Param::Chooser chooser) {
  return {.name = kRoom,
          .label = "Room",
          .help =
              "Rows of . for floor, # for furniture and one * for the start, at most 256×256. "
              "It may also be a spreadsheet, a program's list or a Moving AI map.",
          .example = "A line for each row: . is floor, # furniture, * the start.",
          .kind = Param::Kind::Lines,
          .default_for = chooser,
          .rule = {"surface seed",
                   "the figure's own example, a net on the box, or with a seed a random room"},
          .clean = clean_room,
          .follows = "seed",
          .yields = true,
          .content = true};
}

inline constexpr auto kFrameChoices = std::to_array<Param::Choice>({{"0", "Facing up"},
                                                                    {"1", "Facing right"},
                                                                    {"2", "Facing down"},
                                                                    {"3", "Facing left"},
                                                                    {"0m", "Up, mirrored"},
                                                                    {"1m", "Right, mirrored"},
                                                                    {"2m", "Down, mirrored"},
                                                                    {"3m", "Left, mirrored"}});

inline constexpr Param kFrameParam{
    .name = kFrame,
    .label = "Robot at the start",
    .help = "The side that the robot's ^ points through at the start, then m if it is mirrored.",
    .kind = Param::Kind::Choice,
    .default_value = "0",
    .choices = kFrameChoices,
    .clean = clean_frame};

}  // namespace halftwist
