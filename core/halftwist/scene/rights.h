#pragma once

#include <cstdint>

namespace halftwist {

/// What a reader may do: the words of the `allow` attribute, as bits.
enum class Rights : std::uint8_t {
  None = 0,
  Drive = 1,  ///< The moves of any game.
  Orbit = 2,  ///< Turning a picture in space.
  Seek = 4,   ///< The timeline, and Run.
  Edit = 8,   ///< Every other change.
  All = 15,
};

constexpr Rights operator|(Rights a, Rights b) {
  return static_cast<Rights>(static_cast<int>(a) | static_cast<int>(b));
}

constexpr bool has_any(Rights held, Rights wanted) {
  return (static_cast<int>(held) & static_cast<int>(wanted)) != 0;
}

}  // namespace halftwist
