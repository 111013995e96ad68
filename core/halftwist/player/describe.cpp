// The registry as JSON, from which scripts, --help, the reference and the types all learn of it.
#include <array>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/player/parts.h"
#include "halftwist/player/session.h"

namespace halftwist {
namespace {

Json describe(const Action& action) {
  constexpr std::array kOwnerNames{"figure", "player", "element"};
  return Json::object({{"verb", action.verb},
                       {"takes", action.takes},
                       {"meaning", action.meaning},
                       {"owner", kOwnerNames[static_cast<int>(action.owner)]}});
}

void add_actions(Json& figure, const FigureType& type) {
  std::string sentences;
  Json table = Json::array();
  for (const Action& action : type.actions) {
    sentences += text(sentences.empty() ? "`" : " `", action.usage(), "` ", action.meaning, '.');
    table.add(describe(action));
  }
  for (const Action* action : common_actions()) table.add(describe(*action));
  figure.add("actions", sentences);
  figure.add("verbs", table);
}

void add_params(Json& figure, const FigureType& type) {
  const Params defaults = *resolve(type.schema, {});
  Json params = Json::array();
  Json content;
  for (const Param& param : type.schema) {
    params.add(describe(param, defaults));
    if (param.content) content = param.name;
  }
  for (const Param& param : part_params()) params.add(describe(param, defaults));
  figure.add("params", params);
  figure.add("content", content);
}

/// Where a part stands and what a reader needs to use it, which a page must know to leave room.
struct Seat {
  std::string_view where = "bar";
  Rights needs = Rights::Edit;
};

Seat seat_of(const Part& part, const Session& session) {
  if (part.occasional) return {"occasional", Rights::None};
  const std::string_view name = part.name;
  if (part.kind == Part::Kind::Panel) return {"panel", Rights::None};
  if (name == "caption") return {name, Rights::None};
  if (name == "share" || name == "more") return {"transport", Rights::None};
  if (name == kUndo.verb) return {"transport", session.needs(name)};
  if (name == kRunPart.name || name == kPlayPart.name || name == "stepper" || name == "scrubber") {
    return {"transport", Rights::Seek};
  }
  const auto where = [](Place place) { return place == Place::Bar ? "bar" : "more"; };
  Seat seat{.needs = Rights::None};
  for (const Control& control : session.controls()) {
    if (control.part == name)
      seat = {where(control.place), seat.needs | session.needs(control.action)};
  }
  if (seat.needs != Rights::None) return seat;
  const Param* param = find_param(session.type().schema, name);
  if (param == nullptr || param->place == Place::Nowhere) return {};
  return {where(param->place), param->needs};
}

void add_parts(Json& figure, const Session& session) {
  Json parts = Json::array();
  for (const Part& part : session.parts()) {
    const Seat seat = seat_of(part, session);
    parts.add(Json::object({{"name", part.name},
                            {"kind", part.kind == Part::Kind::Panel ? "panel" : "control"},
                            {"label", part.label},
                            {"where", seat.where},
                            {"needs", static_cast<int>(seat.needs)},
                            {"stacked", part.stacked_height},
                            {"thin", part.thin_height}}));
  }
  figure.add("parts", parts);
}

void add_presets(Json& figure, const FigureType& type) {
  Json labels = Json::array();
  Json ids = Json::array();
  for (const Preset& preset : type.presets) {
    labels.add(preset.label);
    ids.add(preset.id);
  }
  figure.add("presets", labels);
  figure.add("presetIds", ids);
}

void add_facts(Json& figure, const FigureType& type) {
  Json facts = Json::array();
  for (const Fact& fact : type.facts) {
    facts.add(Json::object({{"name", fact.name},
                            {"type", fact.type},
                            {"meaning", fact.meaning},
                            {"optional", fact.presence == Fact::Sometimes}}));
  }
  figure.add("facts", facts);
}

/// What translated() may be asked for, which the build gathers into the catalogue.
void add_texts(Json& figure, const FigureType& type) {
  Json texts = Json::array({type.title, type.summary});
  const auto add = [&](std::string_view english) {
    if (!english.empty()) texts.add(english);
  };
  for (const Param& param : type.schema) {
    for (const std::string_view english : {param.label, param.help, param.example}) add(english);
    for (const Param::Choice& choice : param.choices) add(choice.label);
  }
  for (const Part& part : parts_of(type)) add(part.label);
  for (const Preset& preset : type.presets) add(preset.label);
  figure.add("texts", texts);
}

}  // namespace

Json describe(Registry registry) {
  const Speaking english(nullptr);
  constexpr std::array kKindNames{"replay", "toy", "experiment"};
  Json all = Json::array();
  for (const FigureType* type : registry) {
    Json figure = Json::object(
        {{"id", type->id},
         {"title", type->title},
         {"summary", type->summary},
         {"kind", kKindNames[static_cast<int>(type->kind)]},
         {"height", Json::object({{"wide", type->wide_height}, {"narrow", type->narrow_height}})}});
    add_actions(figure, *type);
    add_params(figure, *type);
    add_parts(figure, *Session::open(registry, type->id));
    add_presets(figure, *type);
    add_facts(figure, *type);
    add_texts(figure, *type);
    all.add(figure);
  }
  return all;
}

}  // namespace halftwist
