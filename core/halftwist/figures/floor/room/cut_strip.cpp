#include "halftwist/figures/floor/room/cut_strip.h"

#include <array>
#include <cmath>

namespace halftwist {
namespace {

constexpr int kAlong = 144;  // Cells along each half,
constexpr int kAcross = 8;   // and across it.
constexpr int kLoop = 2 * kAlong;

/// One value for each cell of the whole loop, from the seam.
using Loop = std::array<Point3, kLoop>;

/// The middle line of the cut band, for a strip of radius 1, and the way across the band.
/// It goes twice round, as a rubber band does when it is folded to half the size.
struct Band {
  Loop folded;
  Loop across;
  Loop round;  ///< The circle that it unfolds into.
  Loop lift;   ///< Holds the two turns apart while one shrinks away.

  /// `offset` is from the middle of the uncut strip to the middle of each half.
  explicit Band(float offset) {
    for (int i = 0; i < kLoop; ++i) {
      const float half = 2 * kPi * i / kLoop - kPi / 2;
      const Point3 outward{std::sin(2 * half), 0, std::cos(2 * half)};
      const float twist = kMobiusLean + kPi * (static_cast<float>(i) / kAlong - 0.5F);
      across[i] = Point3{0, std::cos(twist), 0} + std::sin(twist) * outward;
      folded[i] = outward + offset * across[i];
      round[i] = 2 * Point3{std::cos(half), 0, -std::sin(half)};
      lift[i] = {0, std::cos(half), 0};
    }
  }

  /// A limaçon whose inner loop shrinks to nothing, tilted so that it never has a cusp.
  Loop line(float open) const {
    Loop line;
    for (int i = 0; i < kLoop; ++i) {
      line[i] = mix(folded[i], round[i], open) + 3.6F * open * (1 - open) * lift[i];
    }
    return line;
  }
};

Point3 tangent(const Loop& line, int i) {
  return unit(line[(i + 1) % kLoop] - line[(i + kLoop - 1) % kLoop]);
}

Point3 square_to(Point3 axis, Point3 a) {
  return unit(a - dot(a, axis) * axis);
}

/// Spreads the band's twist along it, as paper does. The total cannot change.
void even_out(Loop& across, const Loop& line, float share) {
  std::array<float, kLoop + 1> twist{};
  for (int i = 1; i <= kLoop; ++i) {
    const Point3 axis = tangent(line, i % kLoop);
    const Point3 before = square_to(axis, across[i - 1]);
    const Point3 here = across[i % kLoop];
    twist[i] = twist[i - 1] + std::atan2(dot(cross(before, here), axis), dot(before, here));
  }
  for (int i = 0; i < kLoop; ++i) {
    across[i] = rotated(across[i], tangent(line, i), share * (twist.back() * i / kLoop - twist[i]));
  }
}

}  // namespace

Mesh cut_strip(Rect paper, float cut) {
  constexpr int kNudges = 12;
  const float radius = paper.width / (2 * kPi);
  const float width = paper.height / 2;
  const float open = phase(cut, 0.2F, 1);
  const Band band(width / 2 / radius + 0.13F * phase(cut, 0, 0.25F));

  // The band is carried along with its middle line in small moves, and so keeps its linking number.
  Loop line;
  Loop across = band.across;
  for (int nudge = 1; nudge <= kNudges; ++nudge) {
    line = band.line(open * nudge / kNudges);
    for (int i = 0; i < kLoop; ++i) across[i] = square_to(tangent(line, i), across[i]);
  }
  even_out(across, line, phase(open, 0, 0.4F));

  // Paper does not stretch.
  float circuit = 0;
  for (int i = 0; i < kLoop; ++i) circuit += length(line[(i + 1) % kLoop] - line[i]);
  const float scale = mix(radius, 2 * paper.width / circuit, phase(open, 0, 0.1F));

  Mesh mesh{paper, {}};
  for (const int half : {0, 1}) {
    mesh.sheets.push_back(
        Sheet::bent(paper.cell(half, 0, 2, 1), kAcross, kAlong, [&](int row, int col) {
          const int i = (half * kAlong + col) % kLoop;
          const float up = 0.5F - static_cast<float>(row) / kAcross;
          return scale * line[i] + (half == 0 ? up : -up) * width * across[i] -
                 Point3{0, 0, radius};
        }));
  }
  return mesh;
}

}  // namespace halftwist
