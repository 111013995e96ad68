#include "halftwist/player/typed.h"

#include <algorithm>

#include "halftwist/player/parts.h"

namespace halftwist {

void TypedText::note(Schema schema, const Arguments& given, const Params& resolved) {
  for (const Argument& argument : given) {
    if (find_param(schema, argument.name)->default_for == nullptr) continue;
    std::erase_if(entries_, [&](const Entry& entry) { return entry.typed.name == argument.name; });
    entries_.push_back({argument, resolved.text(argument.name)});
  }
}

const std::string* TypedText::behind(std::string_view name, const Params& now) const {
  for (const Entry& entry : entries_) {
    if (entry.typed.name == name && entry.value == now.text(name)) return &entry.typed.value;
  }
  return nullptr;
}

Result<Params> resolve_typed(Schema schema, const Arguments& arguments, const Arguments& typed) {
  const auto is_idle_legend = [&](const Param& param) {
    const Argument* given = find_argument(arguments, param.name);
    return !param.explains.empty() && given != nullptr && !given->value.empty() &&
           find_argument(typed, param.explains) == nullptr;
  };
  const auto legend = std::ranges::find_if(schema, is_idle_legend);
  if (legend == schema.end()) return resolve(schema, arguments);

  Arguments others = arguments;
  std::erase_if(others, [&](const Argument& one) { return one.name == legend->name; });
  const Result<Params> rest = resolve(schema, others);
  if (!rest) return rest.error();
  const Result<Params> alone =
      resolve(Schema(&*legend, 1), {*find_argument(arguments, legend->name)});
  if (!alone) return alone.error();
  Params all;
  for (const Schema table : {schema, part_params()}) {
    for (const Param& param : table) {
      const Params& source = &param == &*legend ? *alone : *rest;
      all.add(param.name, source.at(param.name), source.given(param.name));
    }
  }
  return all;
}

Arguments without_legends(Schema schema, const Params& params) {
  Arguments values = params.all();
  for (Argument& value : values) {
    if (!find_param(schema, value.name)->explains.empty()) value.value.clear();
  }
  return values;
}

}  // namespace halftwist
