#include "halftwist/polyform/cell.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace halftwist::polyform {

std::string_view name_of(Cell cell) {
  constexpr std::array kNames{"square", "triangle", "hexagon", "octagon", "penny"};
  return kNames[static_cast<int>(cell)];
}

Position Position::bearing(double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return {std::sin(angle), -std::cos(angle)};
}

Position Position::turned(double turns) const {
  const Position up = bearing(turns);
  return x * Position{-up.y, up.x} - y * up;
}

double Position::length() const {
  return std::sqrt(x * x + y * y);
}

bool coincide(Position a, Position b) {
  return std::abs(a.x - b.x) < kTolerance && std::abs(a.y - b.y) < kTolerance;
}

double octagon_widths(Position gap) {
  const double across = std::abs(gap.x);
  const double down = std::abs(gap.y);
  return std::max({across, down, (across + down) * std::sqrt(0.5)});
}

std::vector<Turn> Dihedral::elements() const {
  std::vector<Turn> turns;
  for (const bool mirrored : {false, true}) {
    for (int up = 0; up < order_; ++up) turns.push_back({up, mirrored});
  }
  return turns;
}

Position Dihedral::apply(Turn turn, Position position) const {
  if (turn.mirrored) position.x = -position.x;
  return position.turned(static_cast<double>(turn.up) / order_);
}

}  // namespace halftwist::polyform
