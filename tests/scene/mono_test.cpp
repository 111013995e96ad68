#include "halftwist/scene/mono.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "halftwist/math/random.h"
#include "halftwist/scene/hatching.h"
#include "halftwist/scene/svg.h"

namespace halftwist {
namespace {

constexpr Rect kTile{10, 10, 24, 24};

Scene tile_in(Paint paint) {
  Scene scene(60, 60);
  scene.box(kTile, 0, paint);
  return scene;
}

std::string printed(const Scene& scene) {
  return to_svg(scene, Palette::mono(), "");
}

Raster raster_of(int side, std::vector<std::uint8_t> cells, std::vector<Paint> paints) {
  return {{0, 0, 60, 60},
          side,
          side,
          std::make_shared<const std::vector<std::uint8_t>>(std::move(cells)),
          std::move(paints)};
}

template <class Kind>
Kind last(const Scene& scene, int back = 0) {
  return std::get<Kind>(scene.items()[scene.items().size() - 1 - back].shape);
}

TEST_CASE("only the mono palette is hatched") {
  CHECK(Palette::mono().is_mono());
  CHECK(Palette::mono().mirrored().is_mono());
  CHECK_FALSE(Palette::light().is_mono());
  CHECK_FALSE(Palette::dark().is_mono());
}

TEST_CASE("in mono, what must be told apart differs, and is all black or white") {
  std::vector<Role> hues{Role::Surface, Role::Furniture};
  for (int number = 0; number < kHues; ++number) hues.push_back(hue(number));
  const std::vector grounds{Role::Surface,  Role::Furniture,   Role::Upright,
                            Role::Mirrored, Role::UprightWash, Role::MirroredWash};
  for (const std::vector<Role>& roles : {hues, grounds}) {
    std::vector<std::string> seen;
    for (const Role role : roles) {
      const std::string svg = printed(tile_in(role));
      CHECK(std::ranges::count(seen, svg) == 0);
      seen.push_back(svg);
      CHECK(svg.find("opacity") == std::string::npos);
      for (std::size_t at = 0; (at = svg.find("=\"#", at + 1)) != std::string::npos;) {
        const std::string colour = svg.substr(at + 3, 6);
        CHECK((colour == "000000" || colour == "ffffff"));
      }
    }
  }
}

TEST_CASE("in mono, a mirrored line is hollow, and a line that names a hatch is dashed") {
  const auto line_in = [](Paint paint) {
    Scene scene(60, 60);
    scene.line({0, 0}, {50, 0}, {paint, 2});
    return in_mono(scene);
  };
  CHECK(last<Path>(line_in(Role::Upright)).stroke == Stroke{Role::Ink, 2});
  const Scene hollow = line_in(Role::Mirrored);
  CHECK(last<Path>(hollow).stroke.paint == Role::Paper);
  CHECK(last<Path>(hollow, 1).stroke.width > last<Path>(hollow).stroke.width + 1);
  CHECK(last<Path>(line_in(Paint(Role::Upright).in_mono(Hatch::Level))).stroke.dash >
        last<Path>(line_in(Paint(Role::Upright).in_mono(Hatch::Dots))).stroke.dash);
}

TEST_CASE("in mono, a mirrored copy has the other hand's hatching, at the slant of its key") {
  Scene scene(60, 60);
  scene.place(std::make_shared<Scene>(tile_in(Role::UprightWash)),
              std::array{Transform{{-1, 0}, {0, 1}, {60, 0}}});
  REQUIRE(hatch_of(Role::MirroredWash) == Hatch::Rising);
  CHECK(last<Group>(in_mono(scene)).model->items() ==
        in_mono(tile_in(Paint(Role::MirroredWash).in_mono(Hatch::Falling))).items());
}

TEST_CASE("in mono, a text is white on black, and has a plate on hatching") {
  const auto labelled = [](Role ground, Role words) {
    Scene scene = tile_in(ground);
    scene.label(kTile.centre(), "7", kBodyText.centred().in(words));
    return in_mono(scene);
  };
  CHECK(last<Label>(labelled(Role::Upright, Role::Ink)).style.paint == Role::Paper);
  const Scene hatched = labelled(Role::Mirrored, Role::OnStrong);
  CHECK(last<Label>(hatched).style.paint == Role::Ink);
  CHECK(last<Box>(hatched, 1).fill == Role::Paper);
  CHECK(last<Box>(hatched, 1).rect.width > text_width("7", kBodyText));
}

TEST_CASE("hatching keeps within a concave outline, and reaches both of its arms") {
  const std::vector<Point> cup{{0, 0},  {20, 0}, {20, 40}, {40, 40},
                               {40, 0}, {60, 0}, {60, 60}, {0, 60}};
  for (int number = static_cast<int>(Hatch::Dots); number <= static_cast<int>(Hatch::Mesh);
       ++number) {
    const std::vector<Point> ends = hatching(static_cast<Hatch>(number), cup, 1).points;
    std::array<int, 2> in_arm{};
    for (std::size_t i = 1; i < ends.size(); i += 2) {
      for (const float share : {0.0F, 0.3F, 0.5F, 0.7F, 1.0F}) {
        const Point at = mix(ends[i - 1], ends[i], share);
        CHECK(polygon_contains(cup, at));
        if (at.y < 40) ++in_arm[at.x < 30 ? 0 : 1];
      }
    }
    CHECK(std::min(in_arm[0], in_arm[1]) > 0);
  }
}

TEST_CASE("a raster's hatching lies on its own cells, and a border runs between any two paints") {
  constexpr int kSide = 6;
  const std::vector paints{Paint(Role::Paper).in_mono(Hatch::Rising),
                           Paint(Role::Paper).in_mono(Hatch::Level),
                           Paint(Role::Paper).in_mono(Hatch::Blank)};
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    std::vector<std::uint8_t> cells(kSide * kSide);
    for (std::uint8_t& cell : cells) cell = random.below(3);
    const Raster raster = raster_of(kSide, cells, paints);
    const std::vector<Point> ends = hatching(Hatch::Level, raster, 1).points;
    std::vector<std::uint8_t> reached(cells.size());
    for (std::size_t i = 1; i < ends.size(); i += 2) {
      for (Point at = ends[i - 1]; at.x < ends[i].x; ++at.x) {
        reached[static_cast<int>(at.y / 10) * kSide + static_cast<int>(at.x / 10)] = 1;
      }
    }
    int changes = 0;
    for (int i = 0; i < kSide * kSide; ++i) {
      CHECK((reached[i] == 1) == (cells[i] == 1));
      if (i % kSide > 0 && cells[i] != cells[i - 1]) ++changes;
      if (i >= kSide && cells[i] != cells[i - kSide]) ++changes;
    }
    CHECK(borders(raster).size() == 2 * changes);
  }
}

TEST_CASE("an SVG marks what was said in English, and leaves the marks out") {
  Scene scene(200, 60);
  scene.label(Point{}, "Feld \u2066a < \u2066b\u2069\u2069 und \u2066cut");
  const std::string svg = to_svg(scene, Palette::light(), "\u2066A walk\u2069. \u2066Go.\u2069");
  CHECK(svg.find(R"(>Feld <tspan lang="en" xml:lang="en">a &#60; b</tspan> und )"
                 R"(<tspan lang="en" xml:lang="en">cut</tspan></text>)") != std::string::npos);
  CHECK(svg.find(R"(<title lang="en" xml:lang="en">A walk. Go.</title>)") != std::string::npos);
  CHECK(to_svg(scene, Palette::light(), "Gang. \u2066Go.\u2069").find("<title>Gang. Go.<") !=
        std::string::npos);
}

}  // namespace
}  // namespace halftwist
