// The registry as JSON, from which scripts, --help, the reference and the types all learn of it.
#include <array>

#include "halftwist/base/text.h"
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
  figure.add("params", params);
  figure.add("content", content);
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

}  // namespace

Json describe(Registry registry) {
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
    add_presets(figure, *type);
    add_facts(figure, *type);
    all.add(figure);
  }
  return all;
}

}  // namespace halftwist
