#pragma once

#include <array>
#include <string_view>

#include "halftwist/figures/floor/event_params.h"
#include "halftwist/figures/floor/forest/lay.h"
#include "halftwist/figures/floor/room/annotations.h"
#include "halftwist/figures/floor/room/look.h"

// The percolation figure's parameters.
namespace halftwist::percolation {

inline constexpr Key<Size> kSize{"size"};
inline constexpr Key<forest::LayFile> kLay{"lay"};

/// The default `lay`. It is not the empty text, or an empty file would pass for a random floor.
inline constexpr std::string_view kRandomOrder = "random";

bool offers_surface(std::string_view surface, const Params& earlier);
Result<Clean> clean_surface(std::string_view typed, const Params& earlier);
Result<Clean> clean_size(std::string_view typed, const Params& earlier);
Result<Clean> clean_lay(std::string_view typed, const Params& earlier);
Result<Clean> clean_highlight(std::string_view typed, const Params& earlier);

/// If `lay` is a course's file, the parameters that it stands for: its size, its pairs from 0, and
/// the course's question, unless the event or the surface says otherwise.
Params with_file_unpacked(const Params& params);

inline constexpr std::array kSchema{
    [] {
      // An event that was left at its default is open to a file's say.
      Param event = kEventParam;
      event.rule.depends_on = "lay";
      event.yields = true;
      return event;
    }(),
    [] {
      Param surface = kEventSurfaceParam;
      surface.rule.depends_on = "event lay";
      surface.clean = clean_surface;
      surface.offers = offers_surface;
      return surface;
    }(),
    kEventShiftParam,
    Param{.name = kSize,
          .label = "Size",
          .help = "One number, or rows by columns, such as 64 or 3x6. At most 1024×1024.",
          .example = "Such as 64, or 3x6.",
          .default_value = "64",
          .clean = clean_size,
          .yields = true,
          .stretches = true},
    Param{.name = kSeed,
          .label = "Seed",
          .help = "Decides the order in which the furniture leaves, when none is given.",
          .example = "A whole number, such as 7.",
          .kind = Param::Kind::Seed,
          .default_value = "1"},
    Param{.name = kLay,
          .label = "Order of the fields",
          .help = "The fields to lay, as row,column from 0, or random. Repeats are skipped. A "
                  "first line with "
                  "one number is the size, as in an algorithms course's file: the pairs then count "
                  "from 1 unless one has a 0, and the event is span by default.",
          .example = "Pairs such as 1,5 0,2, a course’s file, or random.",
          .kind = Param::Kind::Block,
          .default_value = kRandomOrder,
          .clean = clean_lay,
          .follows = "seed",
          .yields = true,
          .content = true},
    kLookParam,
    highlight_param(clean_highlight),
    kCoordinatesParam};

}  // namespace halftwist::percolation
