#pragma once

#include <array>
#include <cstdint>

#include "halftwist/floor/blind/canny/features.h"

namespace halftwist::canny {

/// It weighs things differently when it has met the dock again, and when the map is finite.
inline constexpr int kStages = 3;

/// The points for each feature, when the robot knows no shift, one and two. The rows are printed by
/// tests/bench/fit_canny.cpp.
inline constexpr std::array<std::array<std::int16_t, kStages>, kFeatureCount> kWeights{{
    {-684, -637, -772},  // Moves
    {342, 200, 327},     // Adjacent
    {114, 0, -18},       // StraightOn
    {1198, 1134, 313},   // Bump
    {872, 448, 255},     // FreeBump
    {193, 646, 977},     // Fresh
    {639, 1004, 681},    // NewDock
    {149, -4, -150},     // Doubt
    {179, 71, -104},     // Exits
    {-65, -81, -68},     // Corners
    {40, 113, 189},      // DeadEnd
    {-207, -379, -211},  // Cut
    {657, 295, 172},     // Walls
    {205, -33, -74},     // Pocket
    {140, 117, -83},     // Space
    {-307, -110, -168},  // FloorBeside
    {-650, -337, -257},  // UnknownBeside
    {-97, 157, -294},    // LeadsOn
    {369, 436, 39},      // CanWait
    {267, 74, -87},      // DockAhead
    {316, -53, 207},     // ToDock
    {150, 287, 128},     // ToNearDock
    {84, 335, 374},      // ToDockLate
    {-201, -26, 16},     // FromHome
    {171, 24, -18},      // OffAxis
}};

}  // namespace halftwist::canny
