#include "halftwist/scene/scene.h"

#include <doctest/doctest.h>

#include <cmath>

#include "halftwist/scene/svg.h"

using namespace halftwist;

namespace {

/// WCAG 2's contrast ratio.
double contrast(const Palette& palette, Role first, Role second) {
  const auto luminance = [&](Role role) {
    double sum = 0.05;
    for (const auto& [shift, weight] : {std::pair{16, 0.2126}, {8, 0.7152}, {0, 0.0722}}) {
      const double level = (palette.rgb(role) >> shift & 0xFF) / 255.0;
      sum += weight * (level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
  };
  const double ratio = luminance(first) / luminance(second);
  return std::max(ratio, 1 / ratio);
}

}  // namespace

TEST_CASE("both themes meet WCAG AA") {
  using enum Role;
  for (const Palette& palette : {Palette::light(), Palette::dark()}) {
    for (const Role strong : {Ink, Muted, Upright, Mirrored, Seam, Alarm, Good}) {
      INFO(std::string(role_name(strong)));
      for (const Role ground : {Paper, Surface, OnStrong}) {
        CHECK(contrast(palette, strong, ground) >= 4.5);
      }
      for (const Role wash : {UprightWash, MirroredWash})
        CHECK(contrast(palette, strong, wash) >= 3);
    }
    for (int number = 0; number < kHues; ++number)
      CHECK(contrast(palette, OnHue, hue(number)) >= 4.5);
    CHECK(contrast(palette, Furniture, Surface) >= 3);
  }
}

TEST_CASE("the topmost spot is hit, in the right cell, and only inside its outline") {
  Scene scene(100, 100);
  scene.add({.id = 1, .area = {0, 0, 100, 100}, .rows = 2, .cols = 4});
  scene.add({.id = 2, .area = {0, 0, 50, 50}, .outline = {{0, 0}, {50, 0}, {0, 50}}});
  CHECK(scene.hit({10, 10})->spot == 2);
  CHECK(scene.hit({40, 40})->spot == 1);
  CHECK(scene.hit({99.9F, 99.9F})->row == 1);
  CHECK(scene.hit({99.9F, 99.9F})->col == 3);
  CHECK_FALSE(scene.hit({100, 50}));
}

TEST_CASE("clips and fades nest, and end with their block") {
  Scene scene(100, 100);
  {
    const auto outer = scene.clipped({0, 0, 50, 50});
    const auto inner = scene.clipped({25, 25, 50, 50});
    const auto fade = scene.faded(0.5F);
    scene.circle({}, 1, {Role::Ink, 0.5F});
  }
  scene.circle({}, 1, Role::Ink);
  CHECK(scene.items()[0].clip == Rect{25, 25, 25, 25});
  CHECK(std::get<Box>(scene.items()[0].shape).fill.alpha == 0.25F);
  CHECK(scene.items()[1].clip == scene.bounds());
  CHECK(std::get<Box>(scene.items()[1].shape).fill.alpha == 1);
}

TEST_CASE("text is wrapped and shortened to its width") {
  const std::string words = "The robot crosses the twist and arrives mirrored";
  std::string rejoined;
  for (const std::string& line : wrapped(words, kBodyText, 120)) {
    CHECK(text_width(line, kBodyText) <= 120);
    rejoined += (rejoined.empty() ? "" : " ") + line;
  }
  CHECK(rejoined == words);
  CHECK(shortened(words, kBodyText, 80).ends_with("…"));
  CHECK(text_width(shortened(words, kBodyText, 80), kBodyText) <= 80);
}

TEST_CASE("markup in a label stays text in SVG") {
  Scene scene(100, 100);
  scene.label(Point{}, "</text><script>&\x01");
  const std::string svg = to_svg(scene, Palette::light(), "</title><script>");
  CHECK(svg.find("<script") == std::string::npos);
  CHECK(svg.find("&#60;/text&#62;&#60;script&#62;&#38; </text>") != std::string::npos);
}

TEST_CASE("SVG clips by clipPath, under ids that another picture does not share") {
  const auto clipped = [](float width, const Palette& palette) {
    Scene scene(100, 100);
    const Scene::Scope scope = scene.clipped({10, 10, width, 20});
    scene.label(Point{}, "cut");
    return to_svg(scene, palette, "");
  };
  const auto id_in = [](const std::string& svg) {
    const std::size_t begin = svg.find("<clipPath id=\"") + 14;
    return svg.substr(begin, svg.find('"', begin) - begin);
  };
  const std::string svg = clipped(30, Palette::light());
  CHECK(svg.rfind("<svg") == 0);
  CHECK(svg.find("clip-path=\"url(#" + id_in(svg) + ")\"") != std::string::npos);
  CHECK(svg == clipped(30, Palette::light()));
  CHECK(id_in(svg) != id_in(clipped(31, Palette::light())));
  CHECK(id_in(svg) != id_in(clipped(30, Palette::dark())));
}

TEST_CASE("a raster is written as runs") {
  Scene scene(30, 20);
  const auto cells = std::make_shared<const std::vector<std::uint8_t>>(
      std::vector<std::uint8_t>{1, 1, 0, 0, 1, 1});
  scene.raster({scene.bounds(), 2, 3, cells, {Paint{}, Role::Ink}});
  CHECK(to_svg(scene, Palette::light(), "").find(R"(d="M0 0h2v1H0zM1 1h2v1H1z")") !=
        std::string::npos);
}
