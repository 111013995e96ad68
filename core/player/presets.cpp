#include "halftwist/player/presets.h"

#include <algorithm>

#include "halftwist/math/text.h"
#include "halftwist/player/suggest.h"

namespace halftwist {
namespace {

Arguments values_of(const Preset& preset) {
  Arguments values;
  for (std::string_view rest = preset.values; !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find(';'));
    rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
    const std::size_t equals = pair.find('=');
    values.push_back({std::string(pair.substr(0, equals)), std::string(pair.substr(equals + 1))});
  }
  return values;
}

}  // namespace

Result<Arguments> preset_values(const FigureType& type, std::string_view label) {
  std::vector<std::string> labels;
  for (const Preset& preset : type.presets) {
    if (lowered(preset.label) == lowered(trimmed(label))) return values_of(preset);
    labels.emplace_back(preset.label);
  }
  return unknown_name("preset", label, labels);
}

Control preset_control(const FigureType& type, const Params& params) {
  Control control{
      .kind = Control::Kind::Choice, .label = "Preset", .action = "preset", .place = Place::More};
  std::size_t most_matched = 0;
  for (const Preset& preset : type.presets) {
    const std::string label(preset.label);
    control.options.push_back({label, label});
    const Arguments values = values_of(preset);
    const bool matches = std::all_of(values.begin(), values.end(), [&](const Argument& argument) {
      return params.text(argument.name) == argument.value;
    });
    if (matches && values.size() > most_matched) {
      control.value = label;
      most_matched = values.size();
    }
  }
  return control;
}

}  // namespace halftwist
