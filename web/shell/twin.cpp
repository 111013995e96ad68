#include "web/shell/twin.h"

namespace halftwist::shell {
namespace {

Json to_json(const Twin& twin) {
  const auto& [kind, control, rect, text] = twin;
  Json json = Json::object({{"kind", kind},
                            {"label", control.label},
                            {"action", control.action},
                            {"value", control.value},
                            {"enabled", control.enabled},
                            {"param", control.param},
                            {"help", control.help},
                            {"text", text},
                            {"rect", Json::array({rect.x, rect.y, rect.width, rect.height})}});
  if (kind == "range") json.add("range", Json::array({control.min, control.max, control.stride}));
  if (control.kind == Control::Kind::Choice) {
    Json options = Json::array();
    for (const Control::Option& option : control.options) {
      options.add(Json::array({option.value, option.label}));
    }
    json.add("options", options);
  }
  return json;
}

}  // namespace

Json changes(const std::vector<Twin>& before, const std::vector<Twin>& now) {
  Json all = Json::array();
  for (std::size_t i = 0; i < now.size(); ++i) {
    all.add(i < before.size() && before[i] == now[i] ? Json() : to_json(now[i]));
  }
  return all;
}

}  // namespace halftwist::shell
