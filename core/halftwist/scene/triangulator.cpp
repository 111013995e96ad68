#include "halftwist/scene/triangulator.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace halftwist {
namespace {

float cross(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

/// The way to the corner of two edges' offsets, given their unit normals. Spikes are cut short.
Point mitre(Point before, Point after) {
  return (1 / std::max(1 + dot(before, after), 0.25F)) * (before + after);
}

/// The unit vector at an angle, with which turned() turns by that angle.
Point heading(float angle) {
  return {std::cos(angle), std::sin(angle)};
}

Point turned(Point way, Point by) {
  return by.x * way + by.y * perpendicular(way);
}

/// Fills in triangles through pointers of its own, which the compiler can keep in hand.
class Batch {
 public:
  Batch(Triangles& out, int vertices, int triangles) {
    out.vertices.resize(vertices);
    out.corners.resize(3 * static_cast<std::size_t>(triangles));
    vertex_ = out.vertices.data();
    corner_ = out.corners.data();
  }

  void vertex(Point at, float cover) { *vertex_++ = {at, cover}; }

  void triangle(int a, int b, int c) {
    *corner_++ = a;
    *corner_++ = b;
    *corner_++ = c;
  }

  /// Between the edge from vertex `a` to the one after it, and the like edge from `b`.
  void quad(int a, int b) {
    triangle(a, a + 1, b);
    triangle(a + 1, b + 1, b);
  }

 private:
  Triangles::Vertex* vertex_;
  int* corner_;
};

/// Whether the corner `at` of a clockwise ring can be cut off.
bool is_ear(const std::vector<Point>& corners, const std::vector<int>& ring, int at) {
  const int count = ring.size();
  const Point a = corners[ring[(at + count - 1) % count]];
  const Point b = corners[ring[at]];
  const Point c = corners[ring[(at + 1) % count]];
  if (cross(b - a, c - b) < 0) return false;
  return std::none_of(ring.begin(), ring.end(), [&](int index) {
    const Point p = corners[index];
    return cross(a - c, p - c) >= 0 && cross(b - a, p - a) > 0 && cross(c - b, p - b) > 0 &&
           p != a && p != c;
  });
}

/// Three corners for each of the n − 2 triangles of a clockwise polygon.
std::vector<int> triangles(const std::vector<Point>& corners) {
  std::vector<int> ring(corners.size());
  std::iota(ring.begin(), ring.end(), 0);
  std::vector<int> all;
  all.reserve(3 * ring.size());
  for (int at = 0, failures = 0; ring.size() > 2;) {
    const int count = ring.size();
    at %= count;
    // A polygon that does cross itself may have no ear, and must still come to an end.
    if (failures++ < count && !is_ear(corners, ring, at)) {
      ++at;
      continue;
    }
    for (const int step : {count - 1, 0, 1}) all.push_back(ring[(at + step) % count]);
    ring.erase(ring.begin() + at);
    failures = 0;
  }
  return all;
}

}  // namespace

/// How many chords keep an arc within a fifth of a device pixel.
int Triangulator::pieces(float radius, float angle) const {
  return 1 + static_cast<int>(std::abs(angle) * std::sqrt(radius / (1.6F * pixel_)));
}

/// Repeated points have no direction between them.
void Triangulator::take_distinct(std::span<const Point> points, bool closed) {
  const auto coincide = [](Point a, Point b) { return dot(a - b, a - b) < 1e-5F; };
  points_.assign(points.begin(), points.end());
  points_.erase(std::unique(points_.begin(), points_.end(), coincide), points_.end());
  if (closed && points_.size() > 1 && coincide(points_.front(), points_.back())) points_.pop_back();
}

void Triangulator::trace_box(Rect rect, float radius) {
  closed_ = convex_ = true;
  radius = std::max(0.0F, std::min({radius, rect.width / 2, rect.height / 2}));
  const Rect centres = rect.inset(radius);
  const int chords = radius > 0 ? pieces(radius, kPi / 2) : 0;
  const Point step = chords > 0 ? heading(kPi / 2 / chords) : Point{};
  // The arcs of a circle meet, and share their ends.
  const bool circle = radius > 0 && centres.width < 1e-3F && centres.height < 1e-3F;
  const int each = circle ? chords : chords + 1;

  ribs_.resize(rect.width > 0 || rect.height > 0 ? 4 * each : 0);
  const std::array corners{centres.at(1, 1), centres.at(0, 1), centres.at(0, 0), centres.at(1, 0)};
  Point outward = chords > 0 ? Point{1, 0} : Point{1, 1};
  for (int i = 0; i < ribs_.size() / 4; ++i, outward = turned(outward, step)) {
    for (int corner = 0; corner < 4; ++corner, outward = perpendicular(outward)) {
      ribs_[corner * each + i] = {corners[corner] + radius * outward, -1 * outward, outward};
    }
  }
}

void Triangulator::trace_polygon(std::span<const Point> corners) {
  closed_ = convex_ = true;
  take_distinct(corners, true);
  const int count = points_.size();
  ribs_.resize(count < 2 ? 0 : count);
  if (ribs_.empty()) return;
  float area = 0;
  for (int i = 2; i < count; ++i)
    area += cross(points_[i - 1] - points_[0], points_[i] - points_[0]);
  if (area < 0) std::reverse(points_.begin(), points_.end());

  Point before = unit(points_[0] - points_.back());
  for (int i = 0; i < count; ++i) {
    const Point after = unit(points_[(i + 1) % count] - points_[i]);
    const Point inward = perpendicular(mitre(before, after));
    convex_ = convex_ && cross(before, after) > -1e-4F;
    ribs_[i] = {points_[i], inward, -1 * inward};
    before = after;
  }
}

/// Fans ribs out from one, whose two ways turn by angles of the same size.
void Triangulator::sweep(Rib rib, float inner_turn, float outer_turn, float radius) {
  const int steps = pieces(radius, inner_turn);
  const Point inner_step = heading(inner_turn / steps);
  const Point outer_step{inner_step.x, inner_turn == outer_turn ? inner_step.y : -inner_step.y};
  for (int i = 0; i <= steps; ++i) {
    ribs_.push_back(rib);
    rib = {rib.centre, turned(rib.inner, inner_step), turned(rib.outer, outer_step)};
  }
}

void Triangulator::trace_line(std::span<const Point> points, bool closed, float width) {
  constexpr float kGentleBend = 0.9F;  // The cosine of the sharpest turn that a mitre can hide.
  closed_ = closed;
  take_distinct(points, closed);
  ribs_.clear();
  const int count = points_.size();
  if (count == 0) return;
  const float radius = (std::max(width, pixel_) + pixel_) / 2;
  const auto normal_after = [&](int i) {
    if (count == 1) return Point{0, 1};
    return perpendicular(unit(points_[(i + 1) % count] - points_[i]));
  };

  Point before = normal_after(closed ? count - 1 : 0);
  const Point backwards = perpendicular(before);
  if (!closed) sweep({points_[0], backwards, backwards}, -kPi / 2, kPi / 2, radius);
  for (int i = closed ? 0 : 1; i < (closed ? count : count - 1); ++i) {
    const Point after = normal_after(i);
    if (dot(before, after) > kGentleBend) {
      ribs_.push_back({points_[i], mitre(before, after), -1 * mitre(before, after)});
    } else {
      const float turn = std::atan2(cross(before, after), dot(before, after));
      sweep({points_[i], before, -1 * before}, turn, turn, radius);
    }
    before = after;
  }
  if (!closed) sweep({points_.back(), before, -1 * before}, -kPi / 2, kPi / 2, radius);
}

std::vector<Point> Triangulator::traced() const {
  std::vector<Point> points;
  points.reserve(ribs_.size());
  for (const Rib& rib : ribs_) points.push_back(rib.centre);
  return points;
}

const Triangles& Triangulator::fill() {
  const int count = ribs_.size();
  if (count < 3) return made_ = {};
  Batch batch(made_, 2 * count, 2 * count + (count - 2));
  const float fringe = pixel_ / 2;
  for (int i = 0; i < count; ++i) {
    const Rib rib = ribs_[i];
    batch.vertex(rib.centre + fringe * rib.inner, 1);
    batch.vertex(rib.centre + fringe * rib.outer, 0);
    batch.quad(2 * i, i + 1 < count ? 2 * i + 2 : 0);
  }
  if (convex_) {
    for (int i = 2; i < count; ++i) batch.triangle(0, 2 * i - 2, 2 * i);
    return made_;
  }
  const std::vector<int> corners = triangles(points_);
  for (int i = 0; i < corners.size(); i += 3) {
    batch.triangle(2 * corners[i], 2 * corners[i + 1], 2 * corners[i + 2]);
  }
  return made_;
}

const Triangles& Triangulator::stroke(float width) {
  const int count = ribs_.size();
  if (count == 0 || width <= 0) return made_ = {};
  // A line of one pixel is all fringe, and a finer one is drawn as that but fainter.
  const bool all_fringe = width <= pixel_;
  const float cover = std::min(width / pixel_, 1.0F);
  width = std::max(width, pixel_);
  const float solid = (width - pixel_) / 2;
  const float faded = (width + pixel_) / 2;
  const int across = all_fringe ? 3 : 4;
  const int stretches = closed_ ? count : count - 1;

  Batch batch(made_, across * count, 2 * (across - 1) * stretches);
  for (const Rib rib : ribs_) {
    batch.vertex(rib.centre + faded * rib.inner, 0);
    batch.vertex(rib.centre + solid * rib.inner, cover);
    if (!all_fringe) batch.vertex(rib.centre + solid * rib.outer, cover);
    batch.vertex(rib.centre + faded * rib.outer, 0);
  }
  for (const int lane : {1, 0, 2}) {
    for (int i = 0; i < stretches && lane + 1 < across; ++i) {
      batch.quad(across * i + lane, (i + 1 < count ? across * (i + 1) : 0) + lane);
    }
  }
  return made_;
}

}  // namespace halftwist
