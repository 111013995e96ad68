#include "halftwist/player/parts.h"

#include <algorithm>
#include <array>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/player/suggest.h"

namespace halftwist {
namespace {

constexpr Part::Kind kControl = Part::Kind::Control;

bool names(std::string_view list, std::string_view part) {
  const std::vector<std::string_view> all = split(list);
  return std::ranges::find(all, part) != all.end();
}

Result<Clean> clean_names(std::string_view typed, const Params& /*earlier*/) {
  std::string list;
  for (const std::string_view name : split(typed, ",")) list += text(list.empty() ? "" : " ", name);
  return Clean(lowered(list));
}

constexpr std::array kPartParams{
    Param{.name = kOnly,
          .help = "The parts to show, with at least one panel. A control that is named comes out "
                  "of More.",
          .clean = clean_names,
          .place = Place::Nowhere,
          .display = true},
    Param{.name = kHide,
          .help = "The parts to leave out.",
          .clean = clean_names,
          .place = Place::Nowhere,
          .display = true}};

}  // namespace

Schema part_params() {
  return kPartParams;
}

bool chooses_nothing(const Argument& argument) {
  return argument.value.empty() && (argument.name == kOnly || argument.name == kHide);
}

std::vector<Part> parts_of(const FigureType& type) {
  std::vector<Part> parts;
  const auto has = [&](std::string_view name) {
    return std::ranges::find(parts, name, &Part::name) != parts.end();
  };
  const auto add = [&](const Part& part) {
    if (!has(part.name)) parts.push_back(part);
  };
  for (const Part& part : type.parts) add(part);
  if (!type.presets.empty()) add({kPreset.verb, "Preset", kControl});
  for (const Param& param : type.schema) {
    if (param.place != Place::Nowhere) add({param.name, param.label, kControl});
  }
  if (type.kind == FigureType::Kind::Replay) add(kPlayPart);
  if (has(kPlayPart.name)) {
    add({"stepper", "Step buttons", kControl});
    add({"scrubber", "Scrubber", kControl});
  }
  add({"undo", "Undo", kControl});
  add({"share", "Share", kControl});
  add({"more", "More", kControl});
  add({"caption", "Caption", kControl});
  return parts;
}

std::optional<Error> check_parts(const FigureType& type, const Params& params) {
  std::vector<std::string> known;
  std::vector<std::string> panels;
  bool is_asked_for = params.text(kOnly).empty();
  bool is_left = false;
  for (const Part& part : parts_of(type)) {
    known.emplace_back(part.name);
    if (part.kind != Part::Kind::Panel) continue;
    panels.emplace_back(part.name);
    is_asked_for |= names(params.text(kOnly), part.name);
    is_left |= is_left_in(part.name, params);
  }
  for (const Param& param : kPartParams) {
    for (const std::string_view name : split(params.text(param.name))) {
      if (std::ranges::find(known, name) != known.end()) continue;
      return Error{.message = unknown_name("There is no part {name}."_en, name, known).message,
                   .param = std::string(param.name)};
    }
  }
  if (is_left || panels.empty()) return std::nullopt;
  const std::string_view at_fault = is_asked_for ? kHide : kOnly;
  return Error{.message = say("Found {typed}, but {parameter} must leave a panel: {choices}.",
                              in_quotes(params.text(at_fault)), at_fault, one_of(panels)),
               .param = std::string(at_fault)};
}

bool is_left_in(std::string_view part, const Params& params) {
  const std::string& only = params.text(kOnly);
  return (only.empty() || names(only, part)) && !names(params.text(kHide), part);
}

Place chosen_place(const Control& control, const Params& params) {
  const std::string& only = params.text(kOnly);
  if (names(params.text(kHide), control.part)) return Place::Nowhere;
  if (names(only, control.part)) return Place::Bar;
  if (only.empty() && control.place != Place::More) return control.place;
  const bool is_setting = control.place == Place::More || control.part == control.param;
  return is_setting && is_left_in("more", params) ? Place::More : Place::Nowhere;
}

int chosen_height(const FigureType& type, const Params& params, float width) {
  int height = type.height(width);
  int thin_height = 0;
  bool all_thin = true;
  for (const Part& part : type.parts) {
    if (part.kind != Part::Kind::Panel || part.occasional) continue;
    if (is_left_in(part.name, params)) {
      thin_height += part.thin_height;
      all_thin &= part.thin_height > 0;
    } else if (width < kNarrowBelow) {
      height -= part.stacked_height;
    }
  }
  return all_thin && thin_height > 0 ? thin_height : height;
}

}  // namespace halftwist
