#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "halftwist/math/result.h"

namespace halftwist {

/// What becomes of two opposite edges of a rectangle.
enum class Edges : std::uint8_t { Walls, Glued, Twisted };

/// A way to make a surface of a flat map.
struct Gluing {
  std::string_view name;   ///< As in the `surface` parameter.
  std::string_view title;  ///< As in a sentence, after "a".
  Edges left_right = Edges::Walls;
  Edges top_bottom = Edges::Walls;
  bool folds_net = false;  ///< The map is a net of a cube, not a rectangle.

  /// Whether some loop on the empty surface mirrors the robot.
  constexpr bool one_sided() const {
    return left_right == Edges::Twisted || top_bottom == Edges::Twisted;
  }

  friend constexpr bool operator==(const Gluing&, const Gluing&) = default;
};

inline constexpr Gluing kFlat{"flat", "flat floor"};
inline constexpr Gluing kCylinder{"cylinder", "cylinder", Edges::Glued};
inline constexpr Gluing kTorus{"torus", "torus", Edges::Glued, Edges::Glued};
inline constexpr Gluing kMobius{"mobius", "Möbius strip", Edges::Twisted};
inline constexpr Gluing kKlein{"klein", "Klein bottle", Edges::Twisted, Edges::Glued};
inline constexpr Gluing kProjective{"projective", "projective plane", Edges::Twisted,
                                    Edges::Twisted};
inline constexpr Gluing kBox{.name = "box", .title = "box", .folds_net = true};

inline constexpr std::array kRectangleGluings{kFlat,   kCylinder, kTorus,
                                              kMobius, kKlein,    kProjective};
inline constexpr std::array kGluings{kFlat, kCylinder, kTorus, kMobius, kKlein, kProjective, kBox};

/// The gluing with that name or title, in any letter case. "möbius" and "moebius" count too.
Result<Gluing> parse_gluing(std::string_view typed);

}  // namespace halftwist
