#pragma once

#include "halftwist/player/session.h"

namespace halftwist {

/// Every figure, in the order of registry.inc.
Registry all_figures();

}  // namespace halftwist
