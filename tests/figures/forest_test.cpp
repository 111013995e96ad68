#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/forest/layout.h"
#include "halftwist/figures/floor/forest/moment.h"
#include "halftwist/floor/percolation.h"
#include "halftwist/math/random.h"
#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"

using namespace halftwist;

namespace {

int highlights(const Scene& scene) {
  return std::ranges::count_if(scene.items(), [](const Scene::Item& item) {
    const auto* box = std::get_if<Box>(&item.shape);
    return box != nullptr && box->fill.role == Role::Highlight;
  });
}

}  // namespace

TEST_CASE("the article's order contradicts at its 14th field, whatever the forest's habits") {
  const Session usual = opened("forest", {{"step", "end"}});
  const Session careless =
      opened("forest", {{"compress", "false"}, {"balance", "false"}, {"step", "end"}});
  CHECK(fact(usual, "first") == "14");
  CHECK(fact(usual, "groups") == "1");
  CHECK(fact(usual, "joins") == fact(careless, "joins"));
  CHECK(fact(usual, "depth") == "1");
  CHECK(fact(careless, "depth") == "13");
}

TEST_CASE("a field on a strip one column wide meets itself twice") {
  const Session session = opened("forest", {{"size", "1"}, {"step", "end"}});
  const std::string join = R"({"a":[0,0],"b":[0,0],"bit":1,"outcome":"contradicts"})";
  CHECK(fact(session, "joins") == "[" + join + "," + join + "]");
}

TEST_CASE("two colours fail on an odd ring, and not on an even one") {
  const auto first = [](const char* size) {
    const Arguments ring{
        {"surface", "cylinder"}, {"size", size}, {"rule", "colour"}, {"step", "end"}};
    return fact(opened("forest", ring), "first");
  };
  CHECK(first("1x5") == "5");
  CHECK(first("1x6") == "null");
}

TEST_CASE("an order may be pasted with brackets, and a bad one is pointed at") {
  CHECK(opened("forest", {{"lay", "(1, 5), (0,3)\r\n[2 ,2]"}}).params().text("lay") ==
        "1,5 0,3 2,2");
  CHECK(refusal("forest", {{"lay", "0,0 1,1 0,0"}}).column == 9);
  CHECK(refusal("forest", {{"lay", "0,0 3,1"}}).column == 5);
  CHECK(refusal("forest", {{"lay", "0,0 1"}}).column == 5);
  CHECK(refusal("forest", {{"lay", "0,0\n1,-1"}}).line == 2);
  for (const char* table : {"0,1,2\n1,3,4", "0 1 2\n1 3 4\n", "0,1,2 1,3,4", "(0, 1, 2), (1, 3, 4)",
                            "0,1,0,2\n1,3,1,4"}) {
    CAPTURE(table);
    CHECK(refusal("forest", {{"lay", table}}).message.find("numbers together") !=
          std::string::npos);
  }
  for (const char* pairs : {"0,1 0,2\n1,3 1,4", "0\t1\n0\t2\n1\t3\n1\t4", "0,1,0,2,1,3,1,4"}) {
    CHECK(opened("forest", {{"lay", pairs}}).params().text("lay") == "0,1 0,2 1,3 1,4");
  }
  CHECK(refusal("forest", {{"size", "17"}}).param == "size");
}

TEST_CASE("a field laid by hand replaces the rest of the order") {
  Session session = opened("forest", {{"step", "2"}});
  Stage stage(session);
  const Point field = stage.draw(700, 340).spot(forest::FloorSpot)->cursor_point(1, 4);
  stage.press(field);
  perform(session, stage.release(field));
  CHECK(session.params().text("lay") == "1,5 1,3 1,4");
  CHECK(fact(session, "groups") == "1");
  CHECK(session.act("lay 1,4").has_value());

  perform(session, "clear");
  CHECK(session.steps() == 0);
  CHECK_FALSE(session.scene(296).items().empty());
}

TEST_CASE("laid by hand in any order, the forest rests on each field's contradiction") {
  const auto contradictions = [](const Session& session) {
    const std::string joins = text(session.figure().facts(session.steps())["joins"]);
    int count = 0;
    for (auto at = joins.find("contradicts"); at != joins.npos;
         at = joins.find("contradicts", at + 1)) {
      ++count;
    }
    return count;
  };
  const Size size{3, 6};
  for (int number = 0; number < 300; ++number) {
    Random random(12, number);
    Session session = opened("forest", {{"surface", number % 3 == 0 ? "projective" : "mobius"},
                                        {"rule", number % 5 == 0 ? "colour" : "twist"},
                                        {"lay", ""}});
    int known = 0;
    for (const int index : shuffled_fields(size, random)) {
      perform(session, text("lay ", size.field(index).row, ',', size.field(index).col));
      INFO(session.params().text("lay"));
      const int now = contradictions(session);
      CHECK((session.caption().lead == "Contradiction.") == (now > known));
      if (now == known) CHECK(session.step() == session.steps());
      if (known == 0 && now > 0) CHECK(fact(session, "first") == fact(session, "laid"));
      known = now;
    }
  }
}

TEST_CASE("the contradiction stays on screen when a habit changes, and is not forgotten after") {
  Session session = opened("forest", {{"lay", ""}});
  perform(session, "lay 0,0 0,1 0,2 0,3 0,4 0,5 1,0 1,1 1,2 1,3 1,4 1,5");
  CHECK(session.caption().lead == "Contradiction.");
  perform(session, "set balance false");
  CHECK(session.caption().lead == "Contradiction.");
  session.seek(session.steps());
  CHECK(session.caption().body.ends_with("unlike an earlier one."));
}

TEST_CASE("a reader's order outlasts a change of size where it fits, and the usual one moves") {
  Session session = opened("forest", {{"lay", "0,0 2,3"}});
  perform(session, "set size 4");
  CHECK(session.params().text("lay") == "0,0 2,3");
  CHECK(session.notice().empty());
  perform(session, "set size 2");
  CHECK(session.notice() == "“Order of the fields” no longer fitted, and was replaced.");

  Session usual = opened("forest", {{"step", "end"}});
  for (const int side : {6, 7, 2}) {
    perform(usual, text("set size ", side));
    CHECK(fact(usual, "laid") == text(side * side));
    CHECK(usual.notice().empty());
  }
}

TEST_CASE("pointing at a field in any panel lights it in all three") {
  Session session = opened("forest", {{"step", "end"}});
  Stage stage(session);
  const Scene scene = stage.draw(700, 340);
  CHECK(highlights(scene) == 0);
  for (const Point at : {scene.spot(forest::FloorSpot)->cursor_point(1, 3),
                         scene.spot(forest::FirstNodeSpot + 1)->cursor_point(0, 0),
                         scene.spot(forest::ArraysSpot)->cursor_point(0, 1)}) {
    stage.point(at);
    CHECK(highlights(stage.draw(700, 340)) == 3);
    const Hit hit = scene.hit(at).value_or(Hit{});
    CHECK(scene.spot(hit.spot)->label(hit).starts_with("Field 2, at (1, 3)"));
  }
}

TEST_CASE("every caption of the forest fits a phone, and has trees only if the picture has") {
  for (const char* rule : {"twist", "colour"}) {
    Session session = opened("forest", {{"surface", "projective"}, {"size", "6"}, {"rule", rule}});
    for (int step = 0; step <= session.steps(); ++step) {
      CHECK(session.figure().caption(step).text().size() <= 145);
    }
    perform(session, "set hide trees");
    for (int step = 0; step <= session.steps(); ++step) {
      const std::string words = lowered(session.figure().caption(step).text());
      CHECK(words.size() <= 130);
      for (const char* term : {"tree", "root", "climb"}) CHECK(words.find(term) == words.npos);
    }
  }
}

TEST_CASE("the floor alone shows a patch turning over, and the sum of the bits round a loop") {
  Session session = opened("forest", {{"size", "3x5"},
                                      {"compress", "false"},
                                      {"lay", "0,3 0,4 2,0 1,0 2,2 1,2 2,1 1,1 0,2"},
                                      {"only", "floor"},
                                      {"step", "13"}});
  const auto shows = [&](const char* words) {
    return session.svg(344, Palette::light()).find(words) != std::string::npos;
  };
  CHECK(session.caption().body.ends_with("a patch of 3 fields turns over."));
  session.seek(16);
  CHECK(shows("0 + 0 + 0 + 0 = 0, even"));
  session.seek(session.steps());
  CHECK(shows("0 + 0 + 0 + 0 + 1 + 0 + 0 = 1, odd"));
}

TEST_CASE("a forest's layout fits, with children below parents and no two nodes in one place") {
  const Rect area{10, 20, 300, 200};
  for (int number = 0; number < 100; ++number) {
    Random random(6, number);
    std::vector<int> parents(random.between(1, 40));
    const int last = static_cast<int>(parents.size()) - 1;
    for (int node = 0; node <= last; ++node) parents[node] = random.between(node, last);
    const ForestLayout layout(parents, area);
    for (int node = 0; node <= last; ++node) {
      const Point centre = layout.centres[node];
      CHECK(area.contains(centre));
      if (parents[node] != node) CHECK(centre.y > layout.centres[parents[node]].y);
      CHECK(std::ranges::count(layout.centres, centre) == 1);
    }
  }
}
