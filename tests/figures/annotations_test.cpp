#include "halftwist/figures/floor/room/annotations.h"

#include "tests/figures/taps.h"

namespace halftwist {
namespace {

constexpr std::array kFloorFigures{"drive", "walk", "cover", "blind", "forest", "percolation"};

TEST_CASE("annotations: fields are read as people type them") {
  for (const char* typed : {"1,5 0,2", " 1, 5;0 ,2 ", "(1, 5), (0, 2)", "[[1,5],[0,2],[1,5]]"}) {
    CHECK(opened("drive", {{"highlight", typed}}).params().text("highlight") == "1,5 0,2");
  }
  CHECK(opened("drive", {{"highlight", "None"}}).params().text("highlight").empty());
}

TEST_CASE("annotations: a field that is not there is refused, with the cause") {
  const auto refuses = [](const char* figure, const Arguments& arguments, const char* cause) {
    const Error error = refusal(figure, arguments);
    CHECK(error.param == "highlight");
    CHECK_MESSAGE(error.message.find(cause) != std::string::npos, error.message);
  };
  refuses("drive", {{"highlight", "5,0"}}, "rows run from 0 to 4");
  refuses("forest", {{"highlight", "0,6"}}, "columns from 0 to 5");
  refuses("drive", {{"highlight", "0,0"}, {"surface", "box"}}, "net");
  refuses("percolation", {{"highlight", "1,5 2"}}, "row,column");
  refuses("walk", {{"highlight", "-1,0"}}, "row,column");
}

TEST_CASE("annotations: a highlight lasts while it fits, and gives way to a smaller room") {
  Session session = opened("drive", {{"highlight", "1,5"}});
  perform(session, "resize 4x6");
  CHECK(session.params().text("highlight") == "1,5");
  perform(session, "resize 4x5");
  CHECK(session.params().text("highlight").empty());
}

TEST_CASE("annotations: a smaller room keeps the highlights that still fit") {
  Session session = opened("drive", {{"highlight", "1,5 0,2 4,0 3,3"}});
  perform(session, "resize 4x5");
  CHECK(session.params().text("highlight") == "0,2 3,3");
  Session forest = opened("forest", {{"highlight", "0,5 1,1"}});
  perform(forest, "set size 3x3");
  CHECK(forest.params().text("highlight") == "1,1");
}

TEST_CASE("annotations: they show in every view of a floor, and change no fact") {
  const auto check = [](const char* figure, const Arguments& arguments) {
    CAPTURE(std::string(figure));
    const Session plain = opened(figure, arguments);
    for (const char* action : {"set highlight 1,2", "set coordinates true"}) {
      Session annotated = opened(figure, arguments);
      perform(annotated, action);
      CHECK(annotated.scene(600, 400).items() != plain.scene(600, 400).items());
      CHECK(annotated.facts().text() == plain.facts().text());
    }
  };
  for (const char* figure : kFloorFigures) check(figure, {{"only", "floor"}});
  check("drive", {{"view", "plane"}});
  check("drive", {{"view", "3d"}});
  check("cover", {{"view", "3d"}, {"only", "floor"}});
  check("cover", {{"only", "double"}});
}

TEST_CASE("annotations: a screen reader is told of highlights") {
  for (const char* figure : kFloorFigures) {
    const Table table = opened(figure, {{"highlight", "1,2 0,0"}}).figure().table(0);
    CHECK(std::ranges::any_of(table.rows, [](const std::vector<std::string>& row) {
      return row[0] == "highlighted" && row[1] == "1,2 0,0";
    }));
  }
  const Session session = opened("drive", {{"highlight", "1,2"}});
  const Scene scene = session.scene(600, 400);
  const Spot& fields = scene.spots().front();
  CHECK(fields.label({fields.id, 1, 2}).ends_with("floor. Highlighted."));
  CHECK(fields.label({fields.id, 1, 3}).ends_with("floor."));
}

TEST_CASE("annotations: numbers are thinned to round ones where fields are small") {
  CHECK(numbering_stride(40, 7) == 1);
  CHECK(numbering_stride(5.5F, 64) == 5);
  CHECK(numbering_stride(0.3F, 1024) == 200);
  CHECK(numbering_stride(0.01F, 8) == 8);
}

TEST_CASE("marks: drive names its first bump") {
  const std::vector<Mark> marks = opened("drive", {{"commands", "^^^^"}}).figure().marks();
  REQUIRE(marks.size() == 1);
  CHECK(marks[0].id == "bump");
  CHECK(marks[0].step == 3);
}

}  // namespace
}  // namespace halftwist
