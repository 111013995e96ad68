#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "halftwist/floor/seam.h"
#include "halftwist/math/result.h"

namespace halftwist {

/// What is done with one edge of a rectangle.
enum class EdgeKind : std::uint8_t {
  Wall,
  Mirror,  ///< Whoever crosses is back in the same field, mirrored.
  Fold,    ///< Its two halves are glued together.
  Glued,   ///< To another edge, its partner.
};

/// A way to make a surface of a flat map, whatever its size.
struct Gluing {
  /// The point of the surface that a corner of the rectangle is glued into.
  struct Corner {
    int quarters = 0;     ///< The right angles passed in a walk round it, or from wall to wall.
    bool walled = false;  ///< It lies on a wall.
    bool mirror = false;  ///< It lies on a mirror, so the walk passes each right angle twice.

    /// The right angles of floor that meet there.
    constexpr int angle() const { return mirror ? quarters / 2 : quarters; }
    /// Whether copies of the map fit round it: its laps make a full turn, or a straight wall.
    constexpr bool unrolls() const { return (walled ? 2 : 4) % quarters == 0; }
  };

  std::string_view name;   ///< As in the `surface` parameter: a name, or else an edge word.
  std::string_view title;  ///< As in a sentence, after "a".
  std::string_view label;  ///< As in a menu.
  Seams seams;             ///< An edge that is in none is a wall.
  bool folds_net = false;  ///< The map is a net of a cube, whose own shape gives the seams.

  constexpr bool has_seams() const { return folds_net || !seams.empty(); }
  /// Whether that side of the rectangle is in a seam.
  constexpr bool glues(Side side) const {
    // Not seams.on(): under its sanitizer, GCC cannot compare a constant's address with null.
    return std::ranges::any_of(seams, [side](const Seam& seam) { return seam.has({side}); });
  }
  /// Whether it is in a seam that flips.
  constexpr bool flips(Side side) const { return glues(side) && seams.on({side})->flips; }

  /// The side that it is glued to: itself for a mirror or a fold, and none for a wall.
  constexpr std::optional<Side> partner(Side side) const {
    if (!glues(side)) return std::nullopt;
    return seams.on({side})->partner({side}).side;
  }
  EdgeKind kind(Side side) const;

  /// Whether two neighbouring sides are partners, and so must be equally long.
  bool needs_square() const;

  /// A letter for each of the top, right, bottom and left sides, as in docs/gluings.md.
  std::string word() const;

  /// On a torus, leaving row r to the right enters row r + shift. Elsewhere it is 0.
  constexpr int shift() const { return glues(Side::Left) ? seams.on({Side::Left})->shift : 0; }

  /// Whether some loop on the empty surface mirrors the robot.
  constexpr bool one_sided() const {
    return flips(Side::Top) || flips(Side::Right) || flips(Side::Bottom) || flips(Side::Left);
  }

  /// The corner at the clockwise end of a side of the rectangle. Time O(1).
  Corner corner_after(Side side) const;

  /// Whether copies of the map, laid seam to seam, tile the plane, or all of it within some
  /// straight walls. Time O(1).
  bool unrolls() const;

  friend constexpr bool operator==(const Gluing&, const Gluing&) = default;
};

/// The seam from one side of a rectangle to the opposite one.
constexpr Seam straight(Side from, int shift = 0) {
  return {{from}, {opposite(from)}, shift};
}
/// The same with a half twist.
constexpr Seam twisted(Side from) {
  return {{from}, {opposite(from)}, 0, true};
}

// The named surfaces.
inline constexpr Gluing kFlat{"flat", "flat floor", "Flat"};
inline constexpr Gluing kCylinder{"cylinder", "cylinder", "Cylinder", {straight(Side::Left)}};
inline constexpr Gluing kTorus{
    "torus", "torus", "Torus", {straight(Side::Left), straight(Side::Top)}};
inline constexpr Gluing kMobius{"mobius", "Möbius strip", "Möbius strip", {twisted(Side::Left)}};
inline constexpr Gluing kKlein{
    "klein", "Klein bottle", "Klein bottle", {twisted(Side::Left), straight(Side::Top)}};
inline constexpr Gluing kProjective{"projective",
                                    "projective plane",
                                    "Projective plane",
                                    {twisted(Side::Left), twisted(Side::Top)}};
inline constexpr Gluing kBox{.name = "box", .title = "box", .label = "Box", .folds_net = true};

inline constexpr std::array kRectangleGluings{kFlat,   kCylinder, kTorus,
                                              kMobius, kKlein,    kProjective};
/// Those, and then the box.
inline constexpr auto kGluings = [] {
  std::array<Gluing, kRectangleGluings.size() + 1> all{};
  *std::copy(kRectangleGluings.begin(), kRectangleGluings.end(), all.begin()) = kBox;
  return all;
}();

/// The torus on which leaving row r to the right enters row r + shift.
constexpr Gluing shifted_torus(int shift) {
  Gluing torus = kTorus;
  torus.seams = {straight(Side::Left, shift), straight(Side::Top)};
  return torus;
}

/// The gluing with that name or title, in any letter case, or with that edge word. "möbius" and
/// "moebius" count too. The word of a named surface gives that surface.
Result<Gluing> parse_gluing(std::string_view typed);

}  // namespace halftwist
