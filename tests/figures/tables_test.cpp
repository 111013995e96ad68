// Every figure is held to the tables that declare its facts, actions and presets.
#include <algorithm>
#include <set>

#include "halftwist/base/text.h"
#include "tests/figures/figures.h"
#include "tests/figures/short_jobs.h"

namespace halftwist {
namespace {

/// The parts of a text between the separators that are outside all brackets and strings.
std::vector<std::string_view> outer_parts(std::string_view whole, char separator) {
  std::vector<std::string_view> parts;
  int depth = 0;
  bool quoted = false;
  std::size_t begin = 0;
  for (std::size_t i = 0; i <= whole.size(); ++i) {
    const char sign = i < whole.size() ? whole[i] : separator;
    if (sign == '\\') ++i;
    if (sign == '"') quoted = !quoted;
    if (quoted) continue;
    depth += (sign == '[' || sign == '{') - (sign == ']' || sign == '}');
    if (sign != separator || depth > 0) continue;
    if (i > begin) parts.push_back(trimmed(whole.substr(begin, i - begin)));
    begin = i + 1;
  }
  return parts;
}

std::string_view inside(std::string_view bracketed) {
  return trimmed(bracketed.substr(1, bracketed.size() - 2));
}

/// Whether JSON has a type, in as much of TypeScript's notation as the tables use.
bool has_type(std::string_view json, std::string_view type) {
  if (const auto options = outer_parts(type, '|'); options.size() > 1) {
    return std::ranges::any_of(options, [&](std::string_view one) { return has_type(json, one); });
  }
  if (type == "null") return json == "null";
  if (type == "boolean") return json == "true" || json == "false";
  if (type == "number") return json.find_first_not_of("-+.e0123456789") == json.npos;
  if (type == "string") return json.starts_with('"');
  if (type == "Facts") return json.starts_with('{');
  if (type.starts_with('\'')) return json == text('"', inside(type), '"');

  const bool is_list = type.ends_with("[]");
  if (!json.starts_with(is_list ? '[' : type.front())) return false;
  const std::vector<std::string_view> items = outer_parts(inside(json), ',');
  if (is_list) {
    type.remove_suffix(2);
    return std::ranges::all_of(items, [&](std::string_view one) { return has_type(one, type); });
  }
  if (type.starts_with('['))
    return std::ranges::equal(items, outer_parts(inside(type), ','), has_type);
  auto item = items.begin();
  for (const std::string_view declared : outer_parts(inside(type), ';')) {
    const auto wanted = outer_parts(declared, ':');
    const bool optional = wanted[0].ends_with('?');
    if (item == items.end() && optional) continue;
    if (item == items.end()) return false;
    const auto member = outer_parts(*item++, ':');
    if (text(inside(member[0]), optional ? "?" : "") != wanted[0]) return false;
    if (!has_type(member[1], wanted[1])) return false;
  }
  return item == items.end();
}

/// Checks the facts along the timeline, and notes which were there.
void check_facts(const Session& session, std::set<std::string>& seen) {
  for (const int step : {0, session.step(), session.steps() / 2, session.steps()}) {
    const Json facts = session.figure().facts(step);
    std::size_t declared = 0;
    for (const Fact& fact : session.type().facts) {
      const std::string json(facts[fact.name]);
      INFO(text(session.type().id, '.', fact.name, " = ", json.substr(0, 200)));
      CHECK((json.empty() ? fact.presence == Fact::Sometimes : has_type(json, fact.type)));
      if (json.empty()) continue;
      ++declared;
      seen.insert(text(session.type().id, '.', fact.name));
    }
    CHECK_MESSAGE(declared == facts.entries().size(),
                  text(session.type().id, " has a fact that is not in its table"));
  }
}

bool is_id(std::string_view id) {
  return !id.empty() && id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == id.npos;
}

}  // namespace

TEST_CASE("the check of a fact's type tells types apart") {
  constexpr std::string_view kType = "{ at: [number, number]; as: 'a' | null }[]";
  CHECK(has_type(R"([{"at":[1,-2],"as":"a"},{"at":[0,0],"as":null}])", kType));
  CHECK_FALSE(has_type(R"([{"at":[1],"as":"a"}])", kType));
  CHECK_FALSE(has_type(R"([{"at":[1,2],"as":"b"}])", kType));
  CHECK_FALSE(has_type(R"([{"to":[1,2],"as":"a"}])", kType));
  CHECK_FALSE(has_type("null", kType));
}

TEST_CASE("facts have the names and types of their table, before and after a job") {
  std::set<std::string> seen;
  for (const FigureType* type : all_figures()) {
    Session session = opened(type->id);
    check_facts(session, seen);
    for (const Preset& preset : type->presets) {
      perform(session, text("preset ", preset.id));
      check_facts(session, seen);
    }
  }
  auto jobs = short_jobs();
  jobs.push_back({"survey", {{"question", "cover"}, {"rooms", "8"}, {"open", "2"}}});
  jobs.push_back({"survey", {{"question", "dock"}, {"rooms", "8"}}});
  for (const auto& [figure, arguments] : jobs) {
    Session session = opened(figure, arguments);
    check_facts(session, seen);
    session.run();
    check_facts(session, seen);
  }
  for (const FigureType* type : all_figures()) {
    for (const Fact& fact : type->facts) {
      INFO(text(type->id, '.', fact.name));
      CHECK(seen.contains(text(type->id, '.', fact.name)));
      CHECK(fact.meaning.ends_with('.'));
    }
  }
}

TEST_CASE("a preset opens by its id as by its label, and its marks have ids") {
  for (const FigureType* type : all_figures()) {
    for (const Preset& preset : type->presets) {
      INFO(text(type->id, ": ", preset.id));
      CHECK(is_id(preset.id));
      Session by_id = opened(type->id);
      Session by_label = opened(type->id);
      perform(by_id, text("preset ", preset.id));
      perform(by_label, text("preset ", preset.label));
      CHECK(by_id.link() == by_label.link());
      CHECK(std::ranges::count(type->presets, preset.id, &Preset::id) == 1);
      for (const Mark& mark : by_id.figure().marks()) CHECK(is_id(mark.id));
    }
  }
}

TEST_CASE("each verb has one action, and a misspelt one is refused with the nearest") {
  for (const FigureType* type : all_figures()) {
    Session session = opened(type->id);
    std::set<std::string_view> verbs;
    for (const Action* action : common_actions()) verbs.insert(action->verb);
    for (const Action& action : type->actions) CHECK(verbs.insert(action.verb).second);
    if (verbs.contains("")) continue;
    for (const Action& action : type->actions) {
      const std::string message = session.act(text(action.verb, 'x')).value_or(Error{}).message;
      CHECK_MESSAGE(message.find(text("Did you mean “", action.verb, "”?")) != message.npos,
                    message);
    }
  }
}

TEST_CASE("an action that takes nothing refuses what follows it, and the element's are its own") {
  Session session = opened("forest");
  CHECK(session.act("clear 1,5")->message == "Found “clear 1,5”, but expected “clear” alone.");
  CHECK(session.act("run")->message ==
        "Found “run”, but only a figure on a page takes that action.");
  CHECK_FALSE(session.can_undo());
  perform(session, " CLEAR \n");
}

TEST_CASE("what a parameter follows, depends on or explains is a parameter") {
  for (const FigureType* type : all_figures()) {
    for (const Param& param : type->schema) {
      const std::string names =
          text(param.follows, ' ', param.rule.depends_on, ' ', param.explains);
      for (const std::string_view name : split(names)) {
        CHECK_MESSAGE(find_param(type->schema, name) != nullptr, text(type->id, ": ", name));
      }
    }
  }
}

}  // namespace halftwist
