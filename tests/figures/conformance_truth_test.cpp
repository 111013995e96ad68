// What every figure says and shares: only what is so, and only what is there now.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/player/link.h"
#include "halftwist/player/presets.h"
#include "tests/figures/exercise.h"

using namespace halftwist;

namespace {

bool names(std::string_view list, std::string_view name) {
  return std::ranges::count(split(list), name) > 0;
}

/// The same parameters and step, with no past.
Session afresh(const Session& session) {
  Session copy = opened(session.type().id, session.values());
  copy.seek(session.step());
  return copy;
}

std::string all_that_is_said(const Session& session) {
  std::string said = text(session.facts().text(), '\n', session.caption().text(), '\n');
  for (const std::vector<std::string>& row : session.table().rows) said += each_of(row) + '\n';
  return said;
}

/// A fact that is a whole number or null must be what the caption and the table give by its name,
/// as in "13 distinct".
void check_agreement(const Session& session) {
  const Json facts = session.facts();
  const auto check = [&](std::string_view name, std::string_view said) {
    const std::string_view fact = facts[lowered(name)];
    if (!parse_whole(said) || (fact != "null" && !parse_whole(fact))) return;
    CHECK_MESSAGE(parse_whole(said) == parse_whole(fact), std::string(name), " is ",
                  std::string(fact), ", but ", std::string(said), " is said");
  };
  const std::string caption = session.caption().text();
  INFO(caption);
  const std::vector<std::string_view> words = split(caption);
  for (std::size_t i = 2; i < words.size(); ++i) {
    // These speak of a part: "3 of 12 fields", "in 16 rooms", "has reached 9", "5 classes to go".
    if (names("of in reached", words[i - 2]) || (i + 1 < words.size() && words[i + 1] == "to")) {
      continue;
    }
    check(words[i].substr(0, words[i].find_first_of(".,:;")), words[i - 1]);
  }
  for (const std::vector<std::string>& row : session.table().rows) {
    if (row.size() == 2) check(row[0], row[1]);
  }
}

/// Every button's action, and every preset.
std::vector<std::string> actions_on_offer(const Session& session) {
  std::vector<std::string> actions;
  for (const Control& control : session.controls()) {
    if (control.kind != Control::Kind::Button || !control.enabled) continue;
    if (!is_the_hosts(control.action)) actions.push_back(control.action);
  }
  for (const Preset& preset : session.type().presets) {
    actions.push_back(text("preset ", preset.label));
  }
  return actions;
}

/// A button must do something, and a preset must be as it is on its own.
void check_action_after_job(Session session, const std::string& action) {
  const std::string before = session.link() + all_that_is_said(session);
  perform(session, action);
  check_agreement(session);
  if (action.starts_with("preset ")) {
    CHECK(all_that_is_said(session) == all_that_is_said(afresh(session)));
  } else if (!session.take_run_request()) {
    CHECK(session.link() + all_that_is_said(session) != before);
  }
}

}  // namespace

TEST_CASE("after any edits, a link and all that is said are those of the present state alone") {
  Random random(12);
  for_each_example([&](Session& session) {
    Stage stage(session);
    for (int round = 0; round < 6; ++round) {
      const std::string action = random_action(session, stage, random);
      INFO(action);
      if (is_the_hosts(action) || session.act(action)) continue;
      const Session copy = afresh(session);
      CHECK(session.link() == copy.link());
      CHECK(parse_link(session.link())->undos.empty());
      CHECK(all_that_is_said(session) == all_that_is_said(copy));
      check_agreement(session);
    }
  });
}

TEST_CASE("after a job, the facts, the caption and the table agree, and every action works") {
  for_each_example([](Session& worked) {
    finish_if_short(worked);
    const std::string link = worked.link();
    const bool has_job = worked.figure().work().tasks > 0;
    for (const std::string& action :
         has_job ? actions_on_offer(worked) : std::vector<std::string>()) {
      INFO(action);
      check_action_after_job(*Session::open_link(all_figures(), link), action);
    }
    for (const int step : {worked.step(), 0, worked.steps()}) {
      worked.seek(step);
      check_agreement(worked);
    }
  });
}

TEST_CASE("the menu names a preset only while it is on screen") {
  for (const FigureType* type : all_figures()) {
    for (const Preset& preset : type->presets) {
      INFO(std::string(type->id), ": ", std::string(preset.label));
      Session session = opened(type->id);
      perform(session, text("preset ", preset.label));
      CHECK(std::string(preset_shown(*type, session.params())) == std::string(preset.id));
    }
  }
  Session walk = opened("walk");
  perform(walk, "preset An early twist");
  perform(walk, "set frame 2m");
  CHECK(preset_shown(walk.type(), walk.params()).empty());
}

TEST_CASE("a default changes only with the parameters that its rule names") {
  for_each_example([](Session& session) {
    const Schema schema = session.type().schema;
    const Params defaults = *resolve(schema, {});
    for (const Argument& given : session.params().all()) {
      const Result<Params> params = resolve(schema, {given});
      for (const Param& param : schema) {
        INFO(std::string(param.name), ", given ", given.name);
        CHECK((param.default_for == nullptr) == param.rule.words.empty());
        if (!params || param.name == given.name || names(param.rule.depends_on, given.name))
          continue;
        CHECK(params->text(param.name) == defaults.text(param.name));
      }
    }
  });
}

TEST_CASE("what a reader typed is kept where it fits, and else they are told") {
  Session walk = opened("walk", {{"room", "*.#/..."}});
  perform(walk, "set surface klein");
  CHECK(walk.params().text("room") == "*.#/...");
  CHECK(walk.notice().empty());
  perform(walk, "set surface box");
  CHECK(walk.notice() == "“Room” no longer fitted, and was replaced.");
  perform(walk, "set surface flat");
  CHECK(walk.notice().empty());

  Session typed = opened("tiling", {{"board", "6x10"}});
  perform(typed, "set cell hexagon");
  CHECK(typed.params().text("board") == "6x10");
  CHECK(typed.params().text("pieces") == "free:4");

  for (const FigureType* type : all_figures()) {
    for (const Param& param : type->schema) {
      const bool is_typed = param.place != Place::Nowhere && !param.example.empty();
      INFO(std::string(type->id), ": ", std::string(param.name));
      if (is_typed && !param.follows.empty()) CHECK(param.yields);
    }
  }
}
