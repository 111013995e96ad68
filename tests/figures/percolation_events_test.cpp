#include <algorithm>
#include <cmath>

#include "halftwist/base/text.h"
#include "halftwist/floor/flood.h"
#include "halftwist/floor/percolation.h"
#include "tests/figures/figures.h"
#include "tests/floor/clusters.h"

using namespace halftwist;

namespace {

constexpr const char* kCourseFile = "3\n  1   3\n  2   3\n  2   3\n  3   1\n  3   3\n";

std::vector<std::string> options_of(const Session& session, std::string_view param) {
  std::vector<std::string> values;
  for (const Control& control : session.controls()) {
    if (control.param != param) continue;
    for (const Control::Option& option : control.options) values.push_back(option.value);
  }
  return values;
}

}  // namespace

TEST_CASE("an event alone chooses its surface, and one that it cannot have is refused") {
  for (const char* figure : {"percolation", "threshold"}) {
    CAPTURE(figure);
    CHECK(opened(figure, {{"event", "span"}}).params().text("surface") == "flat");
    CHECK(opened(figure, {{"event", "wrap-any"}}).params().text("surface") == "torus");
    const Error error = refusal(figure, {{"event", "span"}, {"surface", "torus"}});
    CHECK(error.param == "surface");
    CHECK(error.message.ends_with("set event to wrap, wrap-any or wrap-both."));
    CHECK(refusal(figure, {{"shift", "1"}}).param == "shift");
  }
  CHECK(refusal("percolation", {{"surface", "aabb"}, {"size", "3x6"}}).param == "size");
  CHECK(refusal("threshold", {{"surface", "aabb"}, {"sizes", "4,3x6"}}).param == "sizes");
}

TEST_CASE("no choice of event or surface in the controls is refused") {
  for (const char* figure : {"percolation", "threshold"}) {
    const std::string size = figure == std::string("threshold") ? "sizes" : "size";
    Session session = opened(figure, {{"event", "wrap"}, {"shift", "2"}, {size, "4x6"}});
    Random random(3);
    for (int turn = 0; turn < 80; ++turn) {
      const char* const param = turn % 2 == 0 ? "event" : "surface";
      const std::vector<std::string> options = options_of(session, param);
      const std::string& value = options[random.below(options.size())];
      perform(session, text("set ", param, ' ', value));
      REQUIRE(session.params().text(param) == value);
      REQUIRE(session.params().text(size) == "4x6");
    }
  }
}

TEST_CASE("every event has a caption that fits, and a picture, at every step") {
  for (const char* event : {"mirror", "span", "wrap", "wrap-any", "wrap-both"}) {
    for (const char* size : {"1", "1x4", "5"}) {
      Session session = opened("percolation", {{"event", event}, {"size", size}});
      for (int step = 0; step <= session.steps(); ++step) {
        session.seek(step);
        CHECK(session.caption().text().size() <= 200);
        CHECK_FALSE(session.scene(320).items().empty());
      }
      CHECK(fact(session, "first") != "null");
    }
  }
}

TEST_CASE("a floor with a mirror is promised no threshold") {
  const Session one = opened("percolation", {{"surface", "wwwm"}, {"step", "first-loop"}});
  CHECK((one.svg(700, Palette::light()).find("59.3%") == std::string::npos));
  Session many = opened("threshold", {{"surface", "wwwm"}, {"sizes", "4,8,16"}, {"trials", "50"}});
  many.run();
  CHECK(fact(many, "fit") == "null");
  CHECK(many.caption().body.ends_with("no threshold to estimate."));
}

TEST_CASE("water fills just the clusters that touch its row") {
  for (int number = 0; number < 60; ++number) {
    Random random(18, number);
    const Size size{random.between(1, 6), random.between(1, 6)};
    const Surface surface(number % 2 == 0 ? kFlat : kCylinder, size);
    const std::vector<int> order = shuffled_fields(size, random);
    const Flood flood = Flood::from_row(surface, order, 0).finish();
    std::vector<bool> laid(size.area());
    for (int step = 1; step <= size.area(); ++step) {
      laid[order[step - 1]] = true;
      const std::vector<int> head = search_clusters(surface, laid).head;
      int full = 0;
      for (int index = 0; index < size.area(); ++index) {
        const bool joined =
            laid[index] && std::count(head.begin(), head.begin() + size.cols, head[index]) > 0;
        REQUIRE((flood.reached_at[index] <= step) == joined);
        full += joined ? 1 : 0;
      }
      REQUIRE(flood.extent[step] == full);
    }
  }
}

TEST_CASE("a course's file is read as it is found") {
  for (const char* file :
       {kCourseFile, "\xEF\xBB\xBF 3\r\n\r\n1 3\r\n2\t3\r\n3 1\r\n3 3\r\n\r\n\x1A",
        "3\n0 2\n1 2\n2 0\n2 2", "# by hand\n3,\n1,3 // top\n2,3\n3,1\n3,3\nThe end\n---\n"}) {
    CAPTURE(file);
    const Session session = opened("percolation", {{"lay", file}});
    CHECK(session.params().text("lay") == "0,2 1,2 2,0 2,2");
    // The bottom left field is open, but no water comes back up to it.
    CHECK(session.facts().text() ==
          R"({"laid":4,"first":4,"clusters":2,"largest":3,"full":3,"room":"##./##./.#."})");
    CHECK(Session::open_link(all_figures(), session.link())->facts().text() ==
          session.facts().text());
  }
}

TEST_CASE("a faulty file is refused at its fault") {
  for (const char* file : {"3\n1 1\n4 1\n", "3\n1 1\n2 x\n", "3\n1 1\n-1 2\n", "3\n1 1\noops\n2 2",
                           "3\n1 1\n2\n", "3\n0 1\n3 1\n", "\n\n2000\n1 1"}) {
    CAPTURE(file);
    const Error error = refusal("percolation", {{"lay", file}});
    CHECK(error.param == "lay");
    CHECK(error.line == 3);
  }
}

TEST_CASE("a file that never percolates says so") {
  for (const char* file : {"1\n", "2\n1 1\n2 2\n"}) {
    const Session session = opened("percolation", {{"lay", file}});
    CHECK(session.caption().lead == "It does not percolate.");
    CHECK(fact(session, "first") == "null");
    CHECK(Session::open_link(all_figures(), session.link())->steps() == session.steps());
    CHECK_FALSE(session.scene(320).items().empty());
  }
}

TEST_CASE("an empty file lays nothing") {
  CHECK(opened("percolation", {{"lay", ""}}).steps() == 0);
}

TEST_CASE("a pasted file brings its size and its question, unless another was asked") {
  Session session = opened("percolation", {});
  perform(session, text("set lay ", kCourseFile));
  CHECK(session.caption().lead == "It percolates.");
  perform(session, "set size 4");
  CHECK(session.caption().lead == "It does not percolate.");
  perform(session, "shuffle");
  CHECK(session.steps() == 16);
  for (int i = 0; i < 3; ++i) perform(session, "undo");
  CHECK(session.link() == opened("percolation", {}).link());

  CHECK(
      opened("percolation", {{"lay", kCourseFile}, {"surface", "klein"}}).params().text("event") ==
      "mirror");
  CHECK(opened("percolation", {{"lay", "90\n1 1"}, {"highlight", "80,80"}}).steps() == 1);
}

TEST_CASE("the curves are those of the exact law, and their link keeps them and the fit") {
  // One row wraps only when it is all floor.
  Session session =
      opened("threshold", {{"event", "wrap"}, {"sizes", "1x3,8,16"}, {"trials", "2000"}});
  session.run();
  const Table table = session.table();
  for (int column = 5; column < table.header.size(); ++column) {
    const double p = std::stod(table.header[column].substr(2));
    CHECK(std::stod(table.rows[0][column]) == doctest::Approx(p * p * p));
  }
  CHECK(table.header.back() == "p=1.000");
  CHECK(std::abs(std::stod(fact(session, "fit").substr(6)) - kCriticalShare) < 0.004);

  const Session reloaded = *Session::open_link(all_figures(), session.link());
  CHECK(reloaded.facts().text() == session.facts().text());
  CHECK(reloaded.table().rows == table.rows);
  const std::string picture = reloaded.svg(700, Palette::light());
  for (const char* words : {"1×3", "8×8", "16×16", "Pinson: 52.1%"})
    CHECK(picture.find(words) != std::string::npos);

  perform(session, "set chart histograms");
  CHECK(session.table().header.size() == 5);
}

TEST_CASE("default sizes and trials follow the event, and a reader's own stay") {
  Session session = opened("threshold", {});
  perform(session, "set event wrap");
  CHECK(session.link() == opened("threshold", {{"event", "wrap"}, {"surface", "torus"}}).link());
  CHECK(session.params().text("trials") != "5000");
  perform(session, "set sizes 1024");
  CHECK(session.params().text("trials") == "5000");
  perform(session, "set event span");
  CHECK(session.params().text("sizes") == "1024");
}
