#include "halftwist/player/schema.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/player/limits.h"
#include "halftwist/player/parts.h"
#include "halftwist/player/suggest.h"

namespace halftwist {
namespace {

using Kind = Param::Kind;

/// The refusal's places are for what was typed, the parameter, and up to two things that it asks.
Error expected(const Param& param, std::string_view typed, Words refusal,
               const std::string& first = {}, const std::string& second = {}) {
  return {
      say(refusal, typed.empty() ? say("nothing") : in_quotes(typed), param.name, first, second)};
}

bool on_offer(const Param& param, const Param::Choice& choice, const Params& params) {
  return param.offers == nullptr || param.offers(choice.value, params);
}

Result<Clean> clean_choice(const Param& param, std::string_view typed, const Params& earlier) {
  const std::string wanted = lowered(typed);
  std::vector<std::string> values;
  for (const Param::Choice& choice : param.choices) {
    if (!on_offer(param, choice, earlier)) continue;
    if (wanted == choice.value || wanted == lowered(choice.label)) return Clean(text(choice.value));
    values.emplace_back(choice.value);
  }
  return expected(param, typed,
                  param.offers != nullptr
                      ? "Found {typed}, but {parameter} must be {choices} here."_en
                      : "Found {typed}, but {parameter} must be {choices}."_en,
                  one_of(values));
}

Result<Clean> clean_flag(const Param& param, std::string_view typed) {
  const std::string word = lowered(typed);
  for (const std::string_view yes : {"", "true", "yes", "on", "1"}) {
    if (word == yes || word == param.name) return Clean("true");
  }
  for (const std::string_view no : {"false", "no", "off", "0"}) {
    if (word == no) return Clean("false");
  }
  return expected(param, typed, "Found {typed}, but {parameter} must be true or false."_en);
}

Result<Clean> clean_quantity(const Param& param, std::string_view typed) {
  if (param.kind == Kind::Number) {
    constexpr int kDecimals = 3;
    const auto number = parse_number(typed);
    if (number && *number >= param.min && *number <= param.max)
      return Clean(short_decimal(*number, kDecimals));
    return expected(param, typed,
                    "Found {typed}, but {parameter} must be a number from {least} to {most}."_en,
                    short_decimal(param.min, kDecimals), short_decimal(param.max, kDecimals));
  }
  const auto whole = parse_whole(typed);
  if (param.kind == Kind::Seed) {
    if (whole) return Clean(std::to_string(*whole));
    return expected(param, typed,
                    "Found {typed}, but {parameter} must be a whole number from 0, below 2^64."_en);
  }
  if (whole && *whole >= param.min && *whole <= param.max) return Clean(text(*whole));
  return expected(
      param, typed,
      "Found {typed}, but {parameter} must be a whole number from {least} to {most}."_en,
      written(static_cast<std::int64_t>(param.min)), written(static_cast<std::int64_t>(param.max)));
}

Result<Clean> check(const Param& param, std::string_view typed, const Params& earlier) {
  if (typed.size() > kLongestInput) return too_long(param.name);
  if (param.kind != Kind::Lines && param.kind != Kind::Block) typed = trimmed(typed);
  if (param.clean != nullptr) return param.clean(typed, earlier);
  if (param.kind == Kind::Choice) return clean_choice(param, typed, earlier);
  if (param.kind == Kind::Flag) return clean_flag(param, typed);
  return clean_quantity(param, typed);
}

/// A clean spelling with the meaning that its kind gives it.
Clean with_value(const Param& param, const std::string& spelling) {
  switch (param.kind) {
    case Kind::Choice: {
      const auto choice = std::ranges::find(param.choices, spelling, &Param::Choice::value);
      assert(choice != param.choices.end());
      return {spelling, choice->number >= 0 ? choice->number
                                            : static_cast<int>(choice - param.choices.begin())};
    }
    case Kind::Whole:
      return {spelling, static_cast<int>(parse_number(spelling).value_or(0))};
    case Kind::Number:
      return {spelling, static_cast<float>(parse_number(spelling).value_or(0))};
    case Kind::Seed:
      return {spelling, parse_whole(spelling).value_or(0)};
    case Kind::Flag:
      return {spelling, spelling == "true"};
    default:
      return Clean(spelling);
  }
}

std::optional<Error> find_unknown(Schema schema, const Arguments& arguments) {
  for (const Argument& argument : arguments) {
    if (find_param(schema, argument.name) != nullptr) continue;
    std::vector<std::string> names;
    for (const Param& param : schema) names.emplace_back(param.name);
    for (const Param& param : part_params()) names.emplace_back(param.name);
    Error error = unknown_name("There is no parameter {name}."_en, argument.name, names);
    error.param = argument.name;
    return error;
  }
  return std::nullopt;
}

std::optional<Error> add_value(Params& params, const Param& param, const Arguments& arguments) {
  const Argument* given = find_argument(arguments, param.name);
  const std::string typed = given != nullptr               ? given->value
                            : param.default_for != nullptr ? param.default_for(params)
                                                           : std::string(param.default_value);
  Result<Clean> value = check(param, typed, params);
  if (!value) {
    Error error = value.error();
    if (error.param.empty()) error.param = param.name;
    return error;
  }
  params.add(param.name, value->has_value() ? *std::move(value) : with_value(param, value->text()),
             given != nullptr);
  return std::nullopt;
}

Control::Kind control_kind(const Param& param) {
  constexpr int kMostSliderStops = 64;
  switch (param.kind) {
    case Kind::Choice:
      return Control::Kind::Choice;
    case Kind::Whole:
      return param.max - param.min <= kMostSliderStops ? Control::Kind::Slider
                                                       : Control::Kind::Text;
    case Kind::Number:
      return Control::Kind::Slider;
    case Kind::Flag:
      return Control::Kind::Toggle;
    case Kind::Lines:
    case Kind::Block:
      return Control::Kind::Lines;
    default:
      return Control::Kind::Text;
  }
}

}  // namespace

const Param* find_param(Schema schema, std::string_view name) {
  for (const Schema table : {schema, part_params()}) {
    for (const Param& param : table) {
      if (param.name == name) return &param;
    }
  }
  return nullptr;
}

Result<Params> resolve(Schema schema, const Arguments& arguments) {
  const std::optional<Error> unknown = find_unknown(schema, arguments);
  Params params;
  for (const Schema table : {schema, part_params()}) {
    for (const Param& param : table) {
      if (unknown && !param.fundamental) return *unknown;
      if (const std::optional<Error> error = add_value(params, param, arguments)) return *error;
    }
  }
  return params;
}

std::string set_action(std::string_view name, std::string_view value) {
  return text("set ", name, value.empty() ? "" : " ", value);
}

Control control_for(const Param& param, const Params& params) {
  Control control{.kind = control_kind(param),
                  .label = translated(param.label),
                  .action = set_action(param.name),
                  .value = params.text(param.name),
                  .min = param.min,
                  .max = param.max,
                  .stride = param.kind == Kind::Whole ? 1 : (param.max - param.min) / 100,
                  .place = param.place,
                  .param = std::string(param.name),
                  .part = param.name,
                  .help = translated(param.help),
                  .example = translated(param.example)};
  if (param.kind == Kind::Lines)
    std::replace(control.value.begin(), control.value.end(), '/', '\n');
  for (const Param::Choice& choice : param.choices) {
    if (!on_offer(param, choice, params)) continue;
    control.options.push_back({std::string(choice.value), translated(choice.label)});
  }
  if (!param.also.empty() && std::ranges::find(param.choices, control.value,
                                               &Param::Choice::value) == param.choices.end()) {
    control.options.push_back({control.value, control.value});
  }
  return control;
}

Json describe(const Param& param, const Params& defaults) {
  constexpr std::array kKindNames{"choice", "whole", "number", "seed",
                                  "flag",   "text",  "lines",  "lines"};
  Json json = Json::object({{"name", param.name},
                            {"label", param.label},
                            {"help", param.help},
                            {"kind", kKindNames[static_cast<int>(param.kind)]},
                            {"default", defaults.text(param.name)}});
  if (param.default_for != nullptr) json.add("rule", param.rule.words);
  if (param.kind == Kind::Whole || param.kind == Kind::Number) {
    json.add("min", param.min);
    json.add("max", param.max);
  }
  if (param.kind == Kind::Choice) {
    Json choices = Json::array();
    for (const Param::Choice& choice : param.choices) choices.add(choice.value);
    json.add("choices", choices);
    if (!param.also.empty()) json.add("also", param.also);
  }
  return json;
}

}  // namespace halftwist
