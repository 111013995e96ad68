#include "halftwist/figures/floor/room/pad.h"

#include <array>

#include "halftwist/base/say.h"
#include "halftwist/floor/notation.h"

namespace halftwist {

std::string drive_label(Command command) {
  constexpr std::array kLabels{"Drive up"_en, "Drive right"_en, "Drive down"_en, "Drive left"_en};
  return say(kLabels[number(command)]);
}

std::vector<Control> pad_buttons(std::optional<Command> hinted) {
  std::vector<Control> buttons;
  for (const Command command : {Command::Left, Command::Up, Command::Down, Command::Right}) {
    buttons.push_back(button_of(kPad, drive_label(command), to_text(std::vector{command})));
    buttons.back().symbol = arrow(command);
    buttons.back().primary = command == hinted;
  }
  return buttons;
}

void bind_arrow_keys(Scene& scene) {
  constexpr std::array kKeys{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"};
  for (const Command command : kCommands) {
    scene.bind(kKeys[number(command)], to_text(std::vector{command}));
  }
}

}  // namespace halftwist
