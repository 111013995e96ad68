#include "halftwist/player/control.h"

namespace halftwist {

Control Control::button(std::string_view label, std::string_view action, bool enabled) {
  return {.label = std::string(label), .action = std::string(action), .enabled = enabled};
}

}  // namespace halftwist
