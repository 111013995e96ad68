#include "halftwist/scene/triangulator.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "halftwist/math/random.h"

using namespace halftwist;

namespace {

constexpr float kPixel = 0.05F;  // So fine that a fringe is next to nothing.

double signed_area(std::span<const Point> corners) {
  double twice = 0;
  for (std::size_t i = 2; i < corners.size(); ++i) {
    twice += dot(perpendicular(corners[i - 1] - corners[0]), corners[i] - corners[0]);
  }
  return twice / 2;
}

struct Paintwork {
  double ink = 0;  ///< The area of the triangles, weighted by their cover.
  int layers = 0;  ///< How many wholly covered ones lie over a point.
};

Paintwork measured(const Triangles& triangles, Point probe = {}) {
  Paintwork found;
  for (std::size_t first = 0; first < triangles.corners.size(); first += 3) {
    std::array<Point, 3> corners;
    double cover = 0;
    for (int i = 0; i < 3; ++i) {
      const Triangles::Vertex vertex = triangles.vertices.at(triangles.corners[first + i]);
      corners[i] = vertex.at;
      cover += vertex.cover;
    }
    found.ink += cover / 3 * std::abs(signed_area(corners));
    found.layers += cover == 3 && polygon_contains(corners, probe) ? 1 : 0;
  }
  return found;
}

float distance_to(const std::vector<Point>& line, Point p) {
  float nearest = length(p - line[0]);
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Point leg = line[i] - line[i - 1];
    const float share = std::clamp(dot(p - line[i - 1], leg) / dot(leg, leg), 0.0F, 1.0F);
    nearest = std::min(nearest, length(p - line[i - 1] - share * leg));
  }
  return nearest;
}

Point random_point(Random& random) {
  return point(random.between(-10000, 10000) / 100.0, random.between(-10000, 10000) / 100.0);
}

/// Any polygon that does not cross itself: random corners, with each crossing undone in turn.
std::vector<Point> random_polygon(Random& random) {
  std::vector<Point> corners(random.between(3, 16));
  for (Point& corner : corners) corner = random_point(random);
  const auto parts = [](Point a, Point b, Point c, Point d) {
    return signed_area(std::array{a, b, c}) * signed_area(std::array{a, b, d}) < 0;
  };
  for (bool crossed = true; crossed;) {
    crossed = false;
    for (std::size_t i = 1; i < corners.size(); ++i) {
      for (std::size_t j = i + 1; j < corners.size(); ++j) {
        const Point after = corners[(j + 1) % corners.size()];
        if (parts(corners[i - 1], corners[i], corners[j], after) &&
            parts(corners[j], after, corners[i - 1], corners[i])) {
          std::reverse(corners.begin() + i, corners.begin() + j + 1);
          crossed = true;
        }
      }
    }
  }
  return corners;
}

}  // namespace

TEST_CASE("a filled polygon has its area, and covers what is inside it once and nothing else") {
  Random random(14);
  Triangulator triangulator(kPixel);
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<Point> corners = random_polygon(random);
    triangulator.trace_polygon(corners);
    const Triangles& triangles = triangulator.fill();
    CHECK(std::abs(measured(triangles).ink - std::abs(signed_area(corners))) < 20);
    corners.push_back(corners.front());
    for (int probe = 0; probe < 30; ++probe) {
      const Point p = random_point(random);
      if (distance_to(corners, p) < 5 * kPixel) continue;
      CHECK(measured(triangles, p).layers == (polygon_contains(corners, p) ? 1 : 0));
    }
  }
}

TEST_CASE("repeated corners and corners on a straight edge change nothing") {
  const std::vector<Point> ell{{0, 0},   {10, 0},  {20, 0}, {20, 0}, {20, 10},
                               {10, 10}, {10, 20}, {0, 20}, {0, 10}, {0, 0}};
  Triangulator triangulator(kPixel);
  triangulator.trace_polygon(ell);
  CHECK(measured(triangulator.fill()).ink == doctest::Approx(300).epsilon(0.002));
  CHECK(measured(triangulator.fill(), {12, 13}).layers == 0);

  triangulator.trace_polygon(std::vector<Point>(3, {1, 1}));
  CHECK(triangulator.fill().corners.empty());
  CHECK(triangulator.stroke(1).corners.empty());
}

TEST_CASE("a box and its outline have their areas, however round it is or fine its line") {
  Triangulator triangulator(kPixel);
  for (const float radius : {0, 3, 15}) {
    triangulator.trace_box({5, 5, 30, 30}, radius);
    CHECK(measured(triangulator.fill()).ink ==
          doctest::Approx(900 - (4 - kPi) * radius * radius).epsilon(0.005));
    for (const float width : {kPixel / 2, 2.0F}) {
      CHECK(measured(triangulator.stroke(width)).ink ==
            doctest::Approx(width * (120 - (8 - 2 * kPi) * radius)).epsilon(0.005));
    }
  }
}

TEST_CASE("a stroke keeps within half its width of its line, and has round ends and joins") {
  Random random(15);
  Triangulator triangulator(kPixel);
  for (int trial = 0; trial < 100; ++trial) {
    const std::vector<Point> line = random_polygon(random);
    triangulator.trace_line(line, false, 8);
    const Triangles& triangles = triangulator.stroke(8);
    for (const Triangles::Vertex& vertex : triangles.vertices) {
      CHECK(distance_to(line, vertex.at) < 4.2F);
    }
    for (const Point corner : line) {
      const Point near = polar(corner, 3.5F, random.between(0, 628) / 100.0F);
      CHECK(measured(triangles, near).layers > 0);
    }
  }
}
