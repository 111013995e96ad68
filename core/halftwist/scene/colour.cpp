#include "halftwist/scene/colour.h"

#include <algorithm>
#include <cmath>

#include "halftwist/scene/geometry.h"

namespace halftwist {
namespace {

struct Swatch {
  const char* name;
  std::uint32_t light;
  std::uint32_t dark;
  std::uint32_t mono;  ///< Its greys are for the controls and for things in space. See mono.h.
};

// In the order of Role.
constexpr std::array<Swatch, kRoles> kSwatches{{
    {"paper", 0xF7F6F1, 0x1C1F26, 0xFFFFFF},     {"surface", 0xFFFFFF, 0x2A2F3A, 0xFFFFFF},
    {"line", 0xD9D4C7, 0x434A59, 0xB4B4B4},      {"ink", 0x1F2430, 0xECEEF2, 0x000000},
    {"muted", 0x5B6270, 0xA9B1BF, 0x000000},     {"furniture", 0x4A5160, 0x848D9E, 0x555555},
    {"upright", 0x1668B5, 0x74B7F7, 0x000000},   {"upright-wash", 0xD6E7F8, 0x1F4266, 0xE6E6E6},
    {"mirrored", 0xB94A0C, 0xF79D60, 0x8C8C8C},  {"mirrored-wash", 0xFBE0CE, 0x5E3820, 0xC8C8C8},
    {"seam", 0x7A4BC4, 0xBA9EF7, 0x000000},      {"alarm", 0xC01F3A, 0xFF8494, 0x000000},
    {"good", 0x1C7543, 0x66D197, 0x000000},      {"highlight", 0xF2B632, 0xF2C14E, 0xC8C8C8},
    {"on-strong", 0xFFFFFF, 0x14171C, 0xFFFFFF}, {"on-hue", 0x14171C, 0x14171C, 0x000000},
    {"dust", 0xE6DFCD, 0x393F4D, 0xF0F0F0},      {"swept", 0xFFFFFF, 0x535E77, 0xFFFFFF},
    {"wood", 0x96684A, 0xA87853, 0x909090},      {"leaf", 0x3F9462, 0x4FA872, 0x707070},
    {"cloth", 0x3F7480, 0x55909C, 0x707070},     {"clay", 0xB5705A, 0xB5705A, 0x909090},
    {"straw", 0xEDB52E, 0xF0BF45, 0xB4B4B4},     {"linen", 0xFBF8F0, 0xF0ECE2, 0xFFFFFF},
    {"slate", 0x2B3342, 0x171B24, 0x202020},     {"shadow", 0x2A2014, 0x000000, 0x000000},
    {"hue-0", 0x45B0A8, 0x4DB6AE, 0xC8C8C8},     {"hue-1", 0xE8BB45, 0xDDB548, 0xC8C8C8},
    {"hue-2", 0xE583A3, 0xDE85A3, 0xC8C8C8},     {"hue-3", 0x6AA5E0, 0x6AA5E0, 0xC8C8C8},
    {"hue-4", 0x8DBB56, 0x8DBB56, 0xC8C8C8},     {"hue-5", 0xB197DB, 0xAC93D8, 0xC8C8C8},
    {"hue-6", 0xD39563, 0xCE9262, 0xC8C8C8},     {"hue-7", 0x97A4B5, 0x97A4B5, 0xC8C8C8},
}};

Palette palette_of(std::uint32_t Swatch::*theme) {
  Palette palette;
  for (int role = 0; role < kRoles; ++role) palette.colours[role] = kSwatches[role].*theme;
  return palette;
}

}  // namespace

Role reflected(Role role) {
  switch (role) {
    case Role::Upright:
      return Role::Mirrored;
    case Role::Mirrored:
      return Role::Upright;
    case Role::UprightWash:
      return Role::MirroredWash;
    case Role::MirroredWash:
      return Role::UprightWash;
    default:
      return role;
  }
}

std::string_view role_name(Role role) {
  return kSwatches[static_cast<int>(role)].name;
}

Palette Palette::light() {
  return palette_of(&Swatch::light);
}

Palette Palette::dark() {
  return palette_of(&Swatch::dark);
}

Palette Palette::mono() {
  return palette_of(&Swatch::mono);
}

bool Palette::is_mono() const {
  return std::count(colours.end() - kHues, colours.end(), colours.back()) == kHues;
}

Palette Palette::mirrored() const {
  Palette seen;
  for (int role = 0; role < kRoles; ++role) {
    seen.colours[role] = rgb(reflected(static_cast<Role>(role)));
  }
  return seen;
}

std::uint32_t Palette::rgb(Paint paint) const {
  const std::uint32_t from = colours[static_cast<int>(paint.role)];
  if (paint.blend == 0) return from;
  return mix_rgb(from, colours[static_cast<int>(paint.other)], std::clamp(paint.blend, 0.0F, 1.0F));
}

std::uint32_t mix_rgb(std::uint32_t from, std::uint32_t to, float share) {
  std::uint32_t blended = 0;
  for (const int shift : {0, 8, 16}) {
    const float channel = mix(from >> shift & 0xFF, to >> shift & 0xFF, share);
    blended |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
  }
  return blended;
}

}  // namespace halftwist
