#include <fstream>
#include <sstream>

#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"

namespace halftwist {

extern const FigureType kSpinFigure;

namespace {

std::string contents(const char* path) {
  std::ostringstream all;
  all << std::ifstream(path).rdbuf();
  return all.str();
}

}  // namespace

TEST_CASE("the guide to adding a figure shows the example that is compiled here") {
  const std::string example = contents("tests/figures/example_figure.cpp");
  REQUIRE_FALSE(example.empty());
  CHECK(contents("docs/adding-a-figure.md").find(example) != std::string::npos);
}

TEST_CASE("the example gets the pointer, the keyboard, links and undo for nothing") {
  const std::array registry{&kSpinFigure};
  Session session = *Session::open(registry, "spin");
  Stage stage(session);
  stage.draw(400, 300);

  stage.press({200, 150});
  perform(session, stage.release({200, 150}));
  stage.key("ArrowRight");
  perform(session, stage.key("Enter").action);
  CHECK(fact(session, "up") == "2");

  const Session copy = *Session::open_link(registry, session.link());
  CHECK(fact(copy, "up") == "2");
  CHECK(session.undo());
  CHECK(fact(session, "up") == "1");
}

}  // namespace halftwist
