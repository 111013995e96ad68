#pragma once

#include "halftwist/player/session.h"

namespace halftwist {

/// Every figure of this program: all of them natively, and one subject's in a wasm module.
Registry all_figures();

}  // namespace halftwist
