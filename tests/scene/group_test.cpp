#include <doctest/doctest.h>

#include <array>
#include <string>

#include "halftwist/scene/cache.h"
#include "halftwist/scene/marks.h"
#include "halftwist/scene/svg.h"

using namespace halftwist;

namespace {

constexpr Transform kMoved{.origin = {30, 0}};
constexpr Transform kMovedFurther{.origin = {60, 0}};
constexpr Transform kFlipped{{1, 0}, {0, -1}, {0, 100}};

int count(const std::string& svg, const std::string& part) {
  int found = 0;
  for (std::size_t at = 0; (at = svg.find(part, at)) != std::string::npos; ++at) ++found;
  return found;
}

Scene placed_tiles(const char* word) {
  Scene scene(100, 100);
  const auto model = scene.blank();
  model->box({0, 0, 20, 20}, 0, Role::Upright);
  model->label(Point{10, 30}, word);
  scene.place(model, std::array{kMoved, kFlipped, kMovedFurther});
  return scene;
}

}  // namespace

TEST_CASE("transforms compose") {
  constexpr Transform kTurned{{0, 2}, {-2, 0}, {5, 7}};
  CHECK((kTurned * kFlipped)(Point{3, 4}) == kTurned(kFlipped(Point{3, 4})));
  CHECK((kTurned * kFlipped).mirrors());
  CHECK_FALSE(kTurned.mirrors());
  CHECK(kTurned(Rect{0, 0, 3, 1}) == Rect{3, 7, 2, 6});
}

TEST_CASE("SVG writes a model once for each hand, with blue and orange exchanged in a mirror") {
  const std::string svg = to_svg(placed_tiles("mat"), Palette::light(), "");
  CHECK(count(svg, "<use href=\"#halftwist-") == 3);
  CHECK(count(svg, ">mat<") == 2);
  CHECK(count(svg, "#1668b5") == 1);
  CHECK(count(svg, "#b94a0c") == 1);
  CHECK(count(svg, "matrix(1 0 0 -1 0 100)") == 1);
}

TEST_CASE("SVG leaves out of a model what none of its placements shows") {
  Scene scene(100, 100);
  const auto model = scene.blank();
  for (const float x : {0, 20, 40}) model->box({x, 0, 10, 10}, 2, Role::Wood);
  const auto clip = scene.clipped({0, 0, 45, 100});
  scene.place(model, std::array{kMoved});
  CHECK(count(to_svg(scene, Palette::light(), ""), "rx=") == 1);
}

TEST_CASE("scenes that were drawn alike are equal, down to their models") {
  CHECK(placed_tiles("mat").items() == placed_tiles("mat").items());
  CHECK(placed_tiles("mat").items() != placed_tiles("rug").items());
}

TEST_CASE("a face keeps its fills and labels, wherever they are placed") {
  const Scene face = placed_tiles("mat");
  const Palette palette = Palette::light();
  int labels = 0;
  std::vector<std::uint32_t> colours;
  for (const PaperMark& mark : marks_on(face, {0, 0, 10, 10}, palette)) {
    if (mark.label != nullptr) ++labels;
    if (mark.bounds.overlaps({0, 9, 1, 1})) colours.assign(mark.rgb.begin(), mark.rgb.end());
  }
  CHECK(labels == 3);
  CHECK(colours == std::vector{palette.rgb(Role::Mirrored), palette.rgb(Role::Upright)});
}

TEST_CASE("a cache fills only what it lacks, in place of what has gone unused for longest") {
  Cache<char, char, 2> cache;
  std::string filled;
  for (const char key : std::string("abacab")) {
    CHECK(cache.get(key, [&](char& value) { filled += value = key; }) == key);
  }
  CHECK(filled == "abcb");
}
