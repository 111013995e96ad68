#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/figures/floor/event_params.h"
#include "halftwist/floor/threshold.h"

// The threshold figure's parameters.
namespace halftwist::threshold {

enum class Chart : std::uint8_t { Curves, Histograms };

inline constexpr Key<std::vector<Size>> kSizes{"sizes"};
inline constexpr Key<int> kTrials{"trials"};
inline constexpr Key<Method> kMethod{"method"};
inline constexpr Key<Chart> kChart{"chart"};

std::string default_sizes(const Params& earlier);
std::string default_trials(const Params& earlier);
Result<Clean> clean_sizes(std::string_view typed, const Params& earlier);

inline constexpr auto kMethods = std::to_array<Param::Choice>(
    {{"runs", "A head start, by runs"}, {"plain", "Plain Newman–Ziff"}});

inline constexpr auto kCharts = std::to_array<Param::Choice>(
    {{"curves", "Curves of the chance"}, {"histograms", "Histograms"}});

inline constexpr std::array kSchema{
    kEventParam,
    kEventSurfaceParam,
    kEventShiftParam,
    Param{
        .name = kSizes,
        .label = "Sizes",
        .help = "Up to 16 sizes, such as 8,16,3x6, each at most 4096×4096. The squares are fitted.",
        .example = "Between commas, such as 8,16,3x6.",
        .default_for = default_sizes,
        .rule = {"event surface shift",
                 "16,32,64,128,256,512, or smaller ones for a wrap on the torus"},
        .clean = clean_sizes,
        .yields = true},
    Param{.name = kTrials,
          .label = "Trials of each size",
          .help = "How many random orders to try on each size.",
          .example = "How many, such as 5000.",
          .kind = Param::Kind::Whole,
          .default_for = default_trials,
          .rule = {"event surface shift sizes",
                   "5000, or far more for a wrap on the torus with its default sizes"},
          .min = 1,
          .max = 10'000'000,
          .yields = true},
    Param{.name = kSeed,
          .label = "Seed",
          .help = "Decides every order.",
          .example = "A whole number, such as 7.",
          .kind = Param::Kind::Seed,
          .default_value = "1"},
    Param{.name = kMethod,
          .label = "Method",
          .help = "Both have exactly the same law. Plain lays every field in turn; runs draws most "
                  "of the floor at once, and is many times faster.",
          .kind = Param::Kind::Choice,
          .default_value = "runs",
          .choices = kMethods},
    Param{.name = kChart,
          .label = "Beside the estimate",
          .help = "Which of the two to show. A wide figure with curves has the histograms too, and "
                  "naming either in only shows it regardless.",
          .kind = Param::Kind::Choice,
          .default_value = "curves",
          .choices = kCharts,
          .display = true,
          .formerly = "histograms"}};

}  // namespace halftwist::threshold
