#pragma once

#include <string_view>

#include "halftwist/player/figure.h"

namespace halftwist {

/// The values of the preset with that label, in any letter case.
Result<Arguments> preset_values(const FigureType& type, std::string_view label);

/// The menu of presets. Its value is the one that the parameters match, or "" for none.
Control preset_control(const FigureType& type, const Params& params);

}  // namespace halftwist
