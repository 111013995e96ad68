#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/player/control.h"
#include "halftwist/player/json.h"
#include "halftwist/scene/geometry.h"

namespace halftwist::shell {

/// What web/js/page/twins.ts needs to know of a control that has been laid out.
struct Twin {
  std::string_view kind;
  Control control;
  Rect rect;
  std::string text;

  friend bool operator==(const Twin&, const Twin&) = default;
};

/// Each twin of a frame, or null for one that is just as it was in the frame before. Most are.
Json changes(const std::vector<Twin>& before, const std::vector<Twin>& now);

}  // namespace halftwist::shell
