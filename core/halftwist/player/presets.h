#pragma once

#include <string_view>

#include "halftwist/player/figure.h"

namespace halftwist {

/// The values of the preset with that id or label, in any letter case.
Result<Arguments> preset_values(const FigureType& type, std::string_view name);

/// The id of the preset that gives just these parameters, or "" if none does.
std::string_view preset_shown(const FigureType& type, const Params& params);

/// The menu of presets.
Control preset_control(const FigureType& type, std::string_view shown);

}  // namespace halftwist
