#pragma once

#include <optional>
#include <string>
#include <vector>

#include "halftwist/figures/panels.h"
#include "halftwist/floor/frame.h"
#include "halftwist/player/figure.h"

// How a reader gives a robot its commands, one at a time.
namespace halftwist {

inline constexpr Part kPad = control_part("pad", "Arrow buttons");

std::string drive_label(Command command);

/// The four arrow buttons, of which a `hinted` one stands out.
std::vector<Control> pad_buttons(std::optional<Command> hinted = std::nullopt);

void bind_arrow_keys(Scene& scene);

}  // namespace halftwist
