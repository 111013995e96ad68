#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "halftwist/player/params.h"

namespace halftwist {

/// For every figure that has a job, settings under which it is soon over.
inline std::vector<std::pair<std::string_view, Arguments>> short_jobs() {
  return {{"ring", {{"level", "blog10"}}},
          {"thompson", {{"word", "e1e3e6s1e2e7"}, {"radius", "3"}}},
          {"tiling", {{"board", "3x20"}}},
          {"tiling", {{"board", "6x10"}, {"search", "one"}}},
          {"polyforms", {{"size", "12"}}},
          {"debruijn", {{"length", "5"}}},
          {"gray", {{"length", "4"}, {"code", "0000 0001"}}},
          {"dice", {}},
          {"survey", {{"rooms", "60"}}},
          {"survey", {{"question", "moves"}, {"rooms", "55"}}},
          {"survey", {{"question", "race"}, {"rooms", "1"}}},
          {"threshold", {{"sizes", "4,8,32"}, {"trials", "200"}}}};
}

}  // namespace halftwist
