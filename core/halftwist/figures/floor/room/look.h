#pragma once

#include <array>
#include <cstdint>

#include "halftwist/player/schema.h"

namespace halftwist {

/// In the order of kLookChoices.
enum class Look : std::uint8_t { Room, Plain };

inline constexpr Key<Look> kLook{"look"};

inline constexpr auto kLookChoices =
    std::to_array<Param::Choice>({{"room", "Room"}, {"plain", "Plain"}});

inline constexpr Param kLookParam{
    .name = kLook,
    .label = "Look",
    .help = "A room with dust and furniture, or a plain diagram. A large room is always plain.",
    .kind = Param::Kind::Choice,
    .default_value = "room",
    .choices = kLookChoices,
    .display = true};

/// The look in which that many fields, each so many pixels wide, are drawn. Small fields cannot
/// show the art, and very many would be slow.
constexpr Look look_for(Look wanted, int fields, float pixels) {
  return fields <= 600 && pixels >= 12 ? wanted : Look::Plain;
}

}  // namespace halftwist
