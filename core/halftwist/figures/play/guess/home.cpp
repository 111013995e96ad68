#include "halftwist/figures/play/guess/home.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "halftwist/math/modular.h"

namespace halftwist::guess {
namespace {

using Home = blind::Atlas::Home;

/// In fields from the mat: across a dealt room, and across its neighbour.
constexpr int kReach = 8;

/// Whether a field of a rectangle is a copy of another.
bool has_copies(const PlaneGroup& group, Home home) {
  const Vector last = home.extent - Vector{1, 1};
  // The atlas folds by the shifts first, so the rectangle must lie within what they leave.
  if (group.shifts().reduce(last) != last) return true;
  for (const Motion& motion : group.representatives()) {
    if (motion.turn == kIdentity) continue;
    for (int row = 0; row <= last.row; ++row) {
      for (int col = 0; col <= last.col; ++col) {
        const Vector image =
            group.shifts().reduce(motion(home.corner + Vector{row, col}) - home.corner);
        if (image.row >= 0 && image.row <= last.row && image.col >= 0 && image.col <= last.col)
          return true;
      }
    }
  }
  return false;
}

Home search_for_home(const PlaneGroup& group) {
  // The largest, then the squarest, then the one with the mat nearest to its middle.
  const auto merit = [](Home home) {
    const Vector off_centre = 2 * home.corner + home.extent - Vector{1, 1};
    return std::array{home.extent.row * home.extent.col,
                      -std::abs(home.extent.row - home.extent.col),
                      -std::abs(off_centre.row) - std::abs(off_centre.col)};
  };
  Home best{{}, {1, 1}};
  for (int top = 0; top >= -kReach; --top) {
    for (int left = 0; left >= -kReach; --left) {
      for (int bottom = kReach; bottom >= 0; --bottom) {
        for (int right = kReach; right >= 0; --right) {
          const Home home{{top, left}, {bottom - top + 1, right - left + 1}};
          if (merit(home) > merit(best) && !has_copies(group, home)) best = home;
        }
      }
    }
  }
  return best;
}

}  // namespace

Home surface_home(const PlaneGroup& group) {
  constexpr int kEndless = 10'000;
  Vector extent{kEndless, kEndless};
  for (const Vector shift : group.shifts().basis()) {
    if (shift.row > 0) extent.row = shift.row;
    if (shift.row == 0) extent.col = shift.col;
  }
  std::optional<Vector> pivot;
  for (const auto& [turn, shift] : group.representatives()) {
    if (turn == kFlipRows) extent.col /= 2;
    if (turn == kFlipColumns) extent.row /= 2;
    if (turn == kHalfTurn) pivot = {(shift.row + 1) / 2, (shift.col + 1) / 2};
  }
  const bool cut_across = extent.row < kEndless || extent.col == kEndless;
  if (pivot && !group.mirrors()) (cut_across ? extent.row : extent.col) /= 2;

  Vector corner{-extent.row / 2, -extent.col / 2};
  if (pivot && (group.mirrors() || cut_across)) corner.row = -floor_mod(-pivot->row, extent.row);
  if (pivot && (group.mirrors() || !cut_across)) corner.col = -floor_mod(-pivot->col, extent.col);
  return {corner, extent};
}

Home largest_home(const PlaneGroup& group) {
  // The atlas asks at every square of every frame, about the groups before and after one fold.
  thread_local std::array<PlaneGroup, 2> groups;
  thread_local std::array<Home, 2> homes{search_for_home({}), search_for_home({})};
  if (group != groups[0]) {
    std::swap(groups[0], groups[1]);
    std::swap(homes[0], homes[1]);
  }
  if (group != groups[0]) {
    groups[0] = group;
    homes[0] = search_for_home(group);
  }
  return homes[0];
}

}  // namespace halftwist::guess
