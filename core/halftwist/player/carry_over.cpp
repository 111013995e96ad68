#include "halftwist/player/carry_over.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist {

bool CarryOver::sets_any(std::string_view names) const {
  return std::ranges::any_of(split(names), [&](std::string_view name) {
    return find_argument(changed_, name) != nullptr;
  });
}

/// A link gives every value, so of those it is only the difference from a default that tells.
bool CarryOver::is_readers_own(const Param& param) const {
  const std::string& value = before_.text(param.name);
  if (param.default_for == nullptr) return value != param.default_value;
  if (typed_.behind(param.name, before_) != nullptr) return true;

  return value != param.default_for(before_) && value != param.default_for(before_.unasked());
}

Arguments CarryOver::kept() const {
  Arguments values = before_.all();
  std::erase_if(values, [&](const Argument& value) {
    const Param& param = *find_param(schema_, value.name);
    const bool moves = param.yields && sets_any(param.rule.depends_on) && !is_readers_own(param);
    return moves || sets_any(param.follows);
  });
  return values;
}

Arguments CarryOver::kept_by_preset() const {
  Arguments values = before_.all();
  std::erase_if(values, [&](const Argument& value) {
    const Param& param = *find_param(schema_, value.name);
    return !param.display || sets_any(param.follows);
  });
  return values;
}

std::string CarryOver::notice(const Params& after) const {
  std::vector<std::string> labels;
  bool asked_for = false;
  std::string lost_choice;
  for (const Param& param : schema_) {
    if (param.display && param.offers != nullptr && param.clean != nullptr &&
        !sets_any(param.name)) {
      const Result<Clean> kept = param.clean(before_.text(param.name), after);
      if (!kept) lost_choice = kept.error().message;
    }
    if (!param.yields || param.display || param.label.empty() || sets_any(param.name)) continue;
    if (before_.text(param.name) == after.text(param.name) || !is_readers_own(param)) continue;
    labels.push_back(say("“{label}”", translated(param.label)));
    asked_for |= sets_any(param.follows);
  }
  if (labels.empty()) return lost_choice;
  const Words replaced = asked_for
                             ? "{settings} {count:was|were} replaced."_en
                             : "{settings} no longer fitted, and {count:was|were} replaced."_en;
  return sentences({say(replaced, each_of(labels), labels.size()), lost_choice});
}

}  // namespace halftwist
