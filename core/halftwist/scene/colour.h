#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace halftwist {

/// What a colour means. A figure never names a colour itself, so themes and pages can restyle it.
enum class Role : std::uint8_t {
  Paper,         ///< The figure's background.
  Surface,       ///< Bare floor, cards and buttons.
  Line,          ///< Hairlines and tracks. Never text.
  Ink,           ///< Text and walls.
  Muted,         ///< Lesser text.
  Furniture,     ///< What is in the way.
  Upright,       ///< Blue: "as it was". Also the controls' accent.
  UprightWash,   ///< A ground for the same meaning.
  Mirrored,      ///< Orange: "mirrored".
  MirroredWash,  ///< A ground for the same meaning.
  Seam,          ///< Violet: glue, and the symmetries that come of it.
  Alarm,         ///< Red: a contradiction or a bump.
  Good,          ///< Green: solved, agreed.
  Highlight,     ///< Amber: what the reader points at. Never text.
  OnStrong,      ///< Text on Ink, Upright, Mirrored, Seam, Alarm or Good.
  OnHue,         ///< Text on a hue or on Highlight.
  Dust,          ///< From here to Shadow, materials: what things in a room are made of.
  Swept,         ///< Floor that has been cleaned: brighter than Dust in either theme.
  Wood,
  Leaf,
  Cloth,
  Clay,
  Straw,
  Linen,   ///< Pale in either theme,
  Slate,   ///< and dark in either.
  Shadow,  ///< Only ever translucent, or blended into another.
  Hue0,    ///< The first of kHues colours that only tell things apart: see hue().
};

inline constexpr int kHues = 8;
inline constexpr int kRoles = static_cast<int>(Role::Hue0) + kHues;

/// The colour for the thing with that number, from 0. They repeat after kHues.
constexpr Role hue(int number) {
  return static_cast<Role>(static_cast<int>(Role::Hue0) + number % kHues);
}
constexpr Role handedness(bool mirrored) {
  return mirrored ? Role::Mirrored : Role::Upright;
}
constexpr Role handedness_wash(bool mirrored) {
  return mirrored ? Role::MirroredWash : Role::UprightWash;
}

/// The role as seen in a mirror: blue for orange, and orange for blue.
Role reflected(Role role);

/// The role's name, as in the CSS custom property `--halftwist-<name>`.
std::string_view role_name(Role role);

/// What stands for a colour in black and white. A fill is hatched, and a line is dashed.
enum class Hatch : std::uint8_t {
  ByRole,  ///< Whichever its role has: see mono.h.
  Clear,   ///< It is left out.
  Blank,
  Solid,
  Dots,
  Spots,
  Rising,
  Falling,
  Level,
  Plumb,
  Squares,
  Diamonds,
  Stripes,  ///< Bold, and rising.
  Mesh,     ///< Nearly dark.
};

/// A role, perhaps blended towards another, perhaps translucent. The default paints nothing.
struct Paint {
  Role role = Role::Ink;
  Role other = Role::Ink;
  Hatch hatch = Hatch::ByRole;
  float blend = 0;
  float alpha = 0;

  constexpr Paint() = default;
  constexpr Paint(Role base, float opacity = 1) : role(base), other(base), alpha(opacity) {}

  constexpr bool visible() const { return alpha > 0; }
  /// The same in colour, for a thing that its role would not tell apart in black and white.
  constexpr Paint in_mono(Hatch instead) const {
    Paint paint = *this;
    paint.hatch = instead;
    return paint;
  }
  friend constexpr bool operator==(Paint, Paint) = default;
};

constexpr Paint blend(Role from, Role to, float share) {
  Paint paint(from);
  paint.other = to;
  paint.blend = share;
  return paint;
}

/// The colour of each role, as 0xRRGGBB.
struct Palette {
  std::array<std::uint32_t, kRoles> colours{};

  static Palette light();
  static Palette dark();
  static Palette mono();
  /// Whether its hues are all one, so that hatching must tell things apart.
  bool is_mono() const;
  /// With blue and orange exchanged.
  Palette mirrored() const;

  /// The paint's colour, without its alpha.
  std::uint32_t rgb(Paint paint) const;

  friend bool operator==(const Palette&, const Palette&) = default;
};

/// Between two colours, as 0xRRGGBB.
std::uint32_t mix_rgb(std::uint32_t from, std::uint32_t to, float share);

}  // namespace halftwist
