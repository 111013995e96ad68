#pragma once

#include <cstdint>
#include <vector>

#include "halftwist/figures/common/room_params.h"
#include "halftwist/floor/blind/simulation.h"

namespace halftwist::blind {

/// Who chooses the commands. The explorers come first, in the order of Explorer::Kind.
enum class Driver : std::uint8_t { Thrifty, Doubling, Canny, Given };

inline constexpr Key<Dock> kDock{"dock"};
inline constexpr Key<Driver> kExplorer{"explorer"};
inline constexpr Key<std::vector<Command>> kGiven{"commands"};
inline constexpr Key<bool> kEditing{"editing"};

}  // namespace halftwist::blind
