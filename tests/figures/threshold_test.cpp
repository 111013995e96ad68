#include <cmath>

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/plot.h"
#include "tests/figures/figures.h"

using namespace halftwist;

TEST_CASE("the threshold's results do not depend on the order of tasks, or on their pauses") {
  const Arguments arguments{{"sizes", "8,20,64,3x6"}, {"trials", "500"}};
  Session in_order = opened("threshold", arguments);
  in_order.run();

  Session backwards = opened("threshold", arguments);
  for (int index = backwards.figure().work().tasks - 1; index >= 0; --index) {
    const std::unique_ptr<Task> task = backwards.figure().start(index);
    for (bool finished = false; !finished;) {
      finished = task->advance();
      backwards.absorb({index, task->share_done(), finished, task->report()});
    }
  }
  CHECK(backwards.facts().text() == in_order.facts().text());
  CHECK((backwards.svg(700, Palette::light()) == in_order.svg(700, Palette::light())));
  CHECK(in_order.caption().lead == "2,000 trials.");
  CHECK(fact(in_order, "fit") != "null");
}

TEST_CASE("both methods find the known mean of a 16×16 strip") {
  for (const char* method : {"runs", "plain"}) {
    Session session =
        opened("threshold", {{"sizes", "16"}, {"trials", "3001"}, {"method", method}});
    session.run();
    const std::vector<std::string> row = session.table().rows[0];
    CHECK(row[1] == "3001");
    CHECK(std::abs(std::stod(row[2]) - 0.61513) < 4 * std::stod(row[4]));
    CHECK(std::abs(std::stod(row[3]) - 0.0506) < 0.003);
  }
}

TEST_CASE("the threshold draws floors that leave nothing to chance, and single trials") {
  for (const char* trials : {"1", "40"}) {
    Session session = opened("threshold", {{"sizes", "1,1x7,2,3,500x1"}, {"trials", trials}});
    session.run();
    CHECK(session.table().rows[1][2] == "1.0000000");
    const Scene scene = session.scene(296);
    for (const Scene::Item& item : scene.items()) {
      if (const auto* box = std::get_if<Box>(&item.shape)) CHECK(std::isfinite(box->rect.bottom()));
    }
  }
}

TEST_CASE("a spread takes ten trials") {
  for (const int trials : {2, 9, 10}) {
    Session session = opened("threshold", {{"sizes", "4"}, {"trials", text(trials)}});
    session.run();
    const bool measured = trials == 10;
    CHECK((fact(session, "results").find(R"("sd":null,"se":null)") == std::string::npos) ==
          measured);
    CHECK((session.caption().body.find("give or take") != std::string::npos) == measured);
    const std::vector<std::string> row = session.table().rows[0];
    CHECK(!row[2].empty());
    CHECK(row[3].empty() != measured);
    CHECK(row[4].empty() != measured);
  }
}

TEST_CASE("sizes that cannot give an estimate say so") {
  for (const char* sizes : {"30,31,32", "20,21,22,23", "1,2,3"}) {
    CAPTURE(sizes);
    Session session = opened("threshold", {{"sizes", sizes}, {"trials", "300"}});
    session.run();
    CHECK(fact(session, "fit") == "null");
    CHECK(session.caption().body.starts_with("These sizes cannot give an estimate"));
  }
}

TEST_CASE("sizes are read as people write them") {
  for (const char* typed : {"8,128,3x6", " 8 128 3 X 6", "[8, 128×128, \"3 ×6\"],"}) {
    CHECK(opened("threshold", {{"sizes", typed}}).params().text("sizes") == "8,128,3x6");
  }
  for (const char* typed : {"", "4097", "8,8x8", "512, 1,024", "3x", "0"}) {
    CHECK(refusal("threshold", {{"sizes", typed}}).param == "sizes");
  }
  CHECK(refusal("threshold", {{"surface", "torus"}}).message.find("ever mirrors") !=
        std::string::npos);
}

TEST_CASE("ticks fall on round numbers") {
  const auto labels = [](const std::vector<Tick>& ticks) {
    std::string all;
    for (const Tick& tick : ticks) all += tick.label + ' ';
    return all;
  };
  CHECK(labels(round_ticks({0, 1}, 3, as_percent)) == "0% 50% 100% ");
  CHECK(labels(round_ticks({0.59, 0.605}, 5, as_percent)) == "59.0% 59.5% 60.0% 60.5% ");
  CHECK(labels(round_ticks({3, 470}, 4, fixed)) == "200 400 ");
}
