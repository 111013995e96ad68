#include "halftwist/scene/light.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace halftwist {

float sheen_on(const Palette& palette) {
  return (palette.rgb(Role::Paper) >> 8 & 0xFF) < 0x80 ? 1 : 0;
}

std::uint32_t lit(std::uint32_t rgb, Point3 normal, float sheen, bool paper) {
  // What is left of blue, green and red where there is no light.
  constexpr std::array kPaperShade{0.72F, 0.77F, 0.8F};
  constexpr std::array kThingShade{0.54F, 0.5F, 0.52F};
  constexpr std::array kPaperGlow{0.19F, 0.28F, 0.3F};  // And what the lamp adds to paper.
  const float light = (dot(normal, kLamp) + 0.55F) / (kLamp.z + 0.55F);
  const float glare = std::max(light - 1, 0.0F);
  const float glancing = 1 - std::abs(normal.z);
  const float rim = glancing * glancing * glancing;

  std::uint32_t result = 0;
  for (int channel = 0; channel < 3; ++channel) {
    const float base = (rgb >> 8 * channel & 0xFF) / 255.0F;
    const float shaded =
        paper ? (base + sheen * (0.35F * glare + 0.24F * rim)) *
                    (mix(kPaperShade[channel], 1, light - glare) + kPaperGlow[channel] * glare)
              : base * mix(kThingShade[channel], 1, light) + 0.16F * glare + 0.1F * sheen * rim;
    result |= static_cast<std::uint32_t>(std::lround(255 * std::min(shaded, 1.0F))) << 8 * channel;
  }
  return result;
}

}  // namespace halftwist
