#pragma once

#include <cstdint>

#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/room/pad.h"
#include "halftwist/figures/panels.h"

namespace halftwist::atlas {

/// The first three are ranks.
enum class Family : std::uint8_t { Rosettes, Friezes, Wallpapers, All };
enum class Page : std::uint8_t { Sheet, Large, Alone };

inline constexpr Key<Room> kDrawnRoom{"room"};
inline constexpr Key<std::vector<Command>> kCommandList{"commands"};
inline constexpr Key<Family> kFamily{"family"};
inline constexpr Key<Page> kPage{"view"};
inline constexpr Key<bool> kSymmetries{"symmetries"};
inline constexpr Key<bool> kSeams{"seams"};

inline constexpr int kLongestSide = 16;
inline constexpr int kLongestDrive = 2'000;

inline constexpr Part kMap = panel_part("map", "The room");
inline constexpr Part kPatterns = panel_part("patterns", "The patterns");
inline constexpr Part kChooser = control_part("pattern", "Pattern");
inline constexpr Part kResize = control_part("resize", "Fields each way");
inline constexpr Part kWipe = control_part("wipe", "Wipe the trail");
inline constexpr std::array kParts{kMap, kPatterns, kPad, kChooser, kResize, kWipe, kPlayPart};

Result<Clean> clean_pattern(std::string_view typed, const Params& earlier);
Result<Clean> clean_square_room(std::string_view typed, const Params& earlier);
Result<Clean> clean_drive(std::string_view typed, const Params& earlier);

inline constexpr auto kFamilies = std::to_array<Param::Choice>({{"rosettes", "Rosettes"},
                                                                {"friezes", "Friezes"},
                                                                {"wallpapers", "Wallpapers"},
                                                                {"all", "All 23"}});
inline constexpr auto kPages = std::to_array<Param::Choice>(
    {{"sheet", "Side by side"}, {"large", "One, large"}, {"alone", "Just the pattern"}});

inline constexpr std::array kSchema{
    Param{.name = kSurface,
          .help = "The chosen pattern: a signature such as 4*2, a name such as p4g, a surface, or "
                  "any edge word that unrolls. The names p1 and p2 mean the wallpapers.",
          .default_value = "aAmm",
          .clean = clean_pattern,
          .place = Place::Nowhere,
          .display = true},
    Param{.name = kPage,
          .label = "View",
          .help = "A sheet of patterns, the chosen one large beside the room, or that one alone.",
          .kind = Param::Kind::Choice,
          .default_value = "sheet",
          .choices = kPages,
          .display = true,
          .needs = Rights::Seek},
    Param{.name = kFamily,
          .label = "Family",
          .help = "The patterns on the sheet.",
          .kind = Param::Kind::Choice,
          .default_value = "all",
          .choices = kFamilies,
          .display = true,
          .needs = Rights::Seek},
    Param{.name = kSymmetries,
          .label = "Marks",
          .help = "Marks the mirror lines, the glide lines and the centres of turning.",
          .kind = Param::Kind::Flag,
          .default_value = "false",
          .place = Place::Bar,
          .display = true,
          .needs = Rights::Seek},
    Param{.name = kSeams,
          .label = "Outline the copies",
          .help = "Outlines each copy of the room, and the room itself more boldly.",
          .kind = Param::Kind::Flag,
          .default_value = "false",
          .display = true,
          .needs = Rights::Seek},
    kLegendParam,
    Param{.name = kDrawnRoom,
          .label = "Room",
          .help = "As in `drive`, but at most 16×16. Some gluings need a square, so floor is added "
                  "below or to the right to make one.",
          .example = "A line for each row: . is floor, # furniture, * the dock.",
          .kind = Param::Kind::Lines,
          .default_value = "...##/.*.##/...../#..../##..#",
          .clean = clean_square_room,
          .content = true},
    Param{.name = kCommandList,
          .label = "Commands",
          .help = "What draws the trail, as in `drive`: at most 2,000 commands. The robot of every "
                  "gluing obeys the same ones, and bumps where it must.",
          .example = "Arrows or letters, such as >>^ or R2 U",
          .kind = Param::Kind::Block,
          .default_value = "^<v>v>v>^>",
          .clean = clean_drive}};

}  // namespace halftwist::atlas
