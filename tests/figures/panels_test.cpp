// What is particular to each figure's panels and rights. The conformance suite has the general
// rules.
#include "halftwist/figures/panels.h"

#include <set>

#include "halftwist/base/text.h"
#include "tests/figures/exercise.h"
#include "tests/figures/taps.h"

namespace halftwist {
namespace {

bool says(const Scene& scene, std::string_view words) {
  return std::ranges::any_of(scene.items(), [&](const Scene::Item& item) {
    const Label* label = std::get_if<Label>(&item.shape);
    return label != nullptr && label->words.find(words) != std::string::npos;
  });
}

Scene picture(std::string_view figure, Arguments arguments, float width = 720) {
  static std::optional<Session> session;  // A scene's spots refer to it.
  session.emplace(opened(figure, std::move(arguments)));
  return session->scene(width, 400);
}

TEST_CASE("panels: one that is left out takes nothing, and the last takes the rest") {
  constexpr Part kFloor = panel_part("floor", "");
  constexpr Part kTape = panel_part("tape", "");
  constexpr Rect kAll{0, 0, 300, 200};
  const auto shared = [&](const char* hide) {
    const Session session = opened("walk", {{"hide", hide}});
    Panels floor(session.figure(), std::array{kFloor, kTape}, kAll);
    const Panels tape = floor.bottom({kTape}, 30, 10);
    return std::array{floor ? floor.area : Rect{}, tape ? tape.area : Rect{}};
  };
  CHECK(shared("") == std::array{Rect{0, 0, 300, 160}, Rect{0, 170, 300, 30}});
  CHECK(shared("tape") == std::array{kAll, Rect{}});
  CHECK(shared("floor") == std::array{Rect{}, kAll});
}

TEST_CASE("panels: no two parts of a figure share a name") {
  for (const FigureType* type : all_figures()) {
    const Session session = opened(type->id);
    std::set<std::string> names;
    for (const Part& part : session.parts()) {
      CHECK_MESSAGE(names.emplace(part.name).second, type->id, ": ", part.name);
    }
  }
}

TEST_CASE("panels: one that a phone does without is drawn there if it is all that is left") {
  CHECK_FALSE(says(picture("drive", {}, 320), "Where its keys lead"));
  CHECK(says(picture("drive", {{"only", "compass"}}, 320), "Where its keys lead"));
  CHECK_FALSE(says(picture("ring", {}, 320), "as four trees"));
  CHECK(says(picture("ring", {{"only", "trees"}}, 320), "as four trees"));
}

TEST_CASE("panels: one that `only` names is kept on a phone, beside others too") {
  CHECK(says(picture("ring", {{"only", "board trees"}}, 320), "as four trees"));
  CHECK_FALSE(says(picture("sticks", {}, 320), "outer slots"));
  CHECK(says(picture("sticks", {{"only", "star proof"}}, 320), "outer slots"));
}

TEST_CASE("panels: thin ones alone take only the height that they need") {
  for (const float width : {320.0F, 900.0F}) {
    CHECK(opened("ring", {{"only", "tape"}}).scene(width).bounds().height == 34);
    CHECK(opened("ring", {{"only", "tape score"}}).scene(width).bounds().height == 60);
    CHECK(opened("ring", {{"only", "tape board"}}).scene(width).bounds().height > 300);
  }
}

TEST_CASE("panels: an editor of a tiling goes with the panel that it stands in for") {
  CHECK(says(picture("tiling", {{"mode", "pieces"}, {"only", "tray"}}), "Palette"));
  CHECK_FALSE(says(picture("tiling", {{"mode", "pieces"}, {"only", "grid"}}), "Palette"));
  CHECK(says(picture("tiling", {{"mode", "board"}, {"hide", "tray"}}), "columns"));
  CHECK_FALSE(says(picture("tiling", {{"mode", "board"}, {"hide", "grid"}}), "columns"));
  const auto modes = [](const char* board) {
    return opened("tiling", {{"board", board}, {"only", "grid mode"}})
        .controls()
        .at(0)
        .options.size();
  };
  CHECK(modes("6x10") == 2);
  CHECK(modes("star") == 1);
}

TEST_CASE("panels: without the table of throws, a button turns each die") {
  Session session = opened("dice", {{"only", "faces"}, {"throw", "6"}});
  const Scene scene = session.scene(320);
  const auto turned = [&](std::string_view die) {
    for (const Spot& spot : scene.spots()) {
      if (spot.label({}).starts_with(text("Turn the ", die))) return spot.act({});
    }
    return std::string();
  };
  CHECK(turned("first") == "set throw 12");
  CHECK(turned("second") == "set throw 1");
}

TEST_CASE("panels: a room alone has no heading, and none of the other panels' spots") {
  CHECK(says(picture("blind", {}), "The true room"));
  CHECK_FALSE(says(picture("blind", {{"only", "floor"}}), "The true room"));
  CHECK_FALSE(says(picture("cover", {{"only", "floor"}}), "as it was"));
  CHECK(picture("forest", {{"only", "floor"}}).spots().size() == 1);
  CHECK(picture("thompson", {{"only", "graph"}}).spots().size() == 1);
  CHECK(picture("tiling", {{"only", "tray"}}).spots().size() == 12);
  CHECK(picture("tiling", {{"only", "grid"}}).spots().size() == 60);
}

TEST_CASE("panels: a view whose panels are all left out gives way to one that is there") {
  CHECK(says(picture("polyforms", {{"only", "sum"}}), "Mean"));
  CHECK(says(picture("polyforms", {{"only", "table"}}), "Cells"));
  CHECK(says(picture("polyforms", {{"only", "sum"}, {"cell", "penny"}}), "Cells"));
  CHECK(says(picture("words", {{"only", "table"}}), "Length"));
  CHECK_FALSE(says(picture("words", {{"hide", "table"}, {"view", "table"}}), "Length"));
}

TEST_CASE("panels: each alone shows something, even in a setting that has no use for it") {
  const auto check = [](Session& session) {
    for (const Part& part : session.parts()) {
      if (part.kind != Part::Kind::Panel) continue;
      perform(session, text("set only ", part.name));
      CHECK_MESSAGE(!session.scene(320, 260).items().empty(), session.link());
    }
  };
  for_each_example(check);
  for (const char* question : {"moves", "race"}) {
    Session session = opened("survey", {{"question", question}});
    check(session);
  }
}

TEST_CASE("rights: moves need drive, turning needs orbit, searches need seek, and the rest edit") {
  struct Case {
    std::string_view figure;
    std::string_view action;
    Rights needs;
  };
  for (const Case& one : std::to_array<Case>({{"drive", ">>", Rights::Drive},
                                              {"drive", "set commands", Rights::Drive},
                                              {"drive", "furnish 0,0", Rights::Edit},
                                              {"cover", "orbit 10 10", Rights::Orbit},
                                              {"cover", "set cut 1", Rights::Orbit},
                                              {"forest", "lay 0,0", Rights::Drive},
                                              {"forest", "shuffle", Rights::Edit},
                                              {"survey", "open 3", Rights::Seek},
                                              {"ring", "e2", Rights::Drive},
                                              {"ring", "solve", Rights::Seek},
                                              {"ring", "level 2", Rights::Edit},
                                              {"tiling", "set hand 2", Rights::Drive},
                                              {"tiling", "hole 0,0", Rights::Edit},
                                              {"gray", "flip 1", Rights::Drive},
                                              {"gray", "invert true", Rights::Edit},
                                              {"dice", "pip 1 1 1", Rights::Drive},
                                              {"sticks", "swap 1 2", Rights::Drive}})) {
    CHECK_MESSAGE(opened(one.figure).needs(one.action) == one.needs, one.figure, ": ", one.action);
  }
}

}  // namespace
}  // namespace halftwist
