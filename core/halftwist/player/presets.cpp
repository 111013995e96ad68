#include "halftwist/player/presets.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/player/suggest.h"

namespace halftwist {
namespace {

Arguments values_of(const Preset& preset) {
  Arguments values;
  for (std::string_view rest = preset.values; !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find(';'));
    rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
    const std::size_t equals = pair.find('=');
    values.push_back({pair.substr(0, equals), std::string(pair.substr(equals + 1))});
  }
  return values;
}

}  // namespace

Result<Arguments> preset_values(const FigureType& type, std::string_view name) {
  const std::string wanted = lowered(trimmed(name));
  std::vector<std::string> labels;
  for (const Preset& preset : type.presets) {
    if (preset.id == wanted || lowered(preset.label) == wanted) return values_of(preset);
    labels.emplace_back(preset.label);
  }
  return unknown_name("There is no preset {name}."_en, name, labels);
}

std::string_view preset_shown(const FigureType& type, const Params& params) {
  std::string_view shown;
  std::size_t most_named = 0;
  for (const Preset& preset : type.presets) {
    const Arguments values = values_of(preset);
    const auto is_in_force = [&](const Argument& one) {
      return params.text(one.name) == one.value;
    };
    // Two presets may differ only in a view, which one names and the other leaves as it is.
    if (values.size() <= most_named || !std::ranges::all_of(values, is_in_force)) continue;
    const Result<Params> whole = resolve(type.schema, values);
    const auto is_same = [&](const Param& param) {
      return param.display || param.picks_job || param.recorded ||
             whole->text(param.name) == params.text(param.name);
    };
    if (!whole || !std::ranges::all_of(type.schema, is_same)) continue;
    shown = preset.id;
    most_named = values.size();
  }
  return shown;
}

Control preset_control(const FigureType& type, std::string_view shown) {
  Control control{.kind = Control::Kind::Choice,
                  .label = say("Preset"),
                  .action = "preset",
                  .value = std::string(shown),
                  .place = Place::More,
                  .part = kPreset.verb};
  for (const Preset& preset : type.presets) {
    control.options.push_back({std::string(preset.id), translated(preset.label)});
  }
  return control;
}

}  // namespace halftwist
