#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "halftwist/floor/forest_cost.h"
#include "halftwist/player/figure.h"

namespace halftwist::hops {

/// The four kinds of union-find, from the dearest to the cheapest.
inline constexpr auto kKinds = std::to_array<ForestTricks>({{.compress = false, .by_size = false},
                                                            {.compress = true, .by_size = false},
                                                            {.compress = false, .by_size = true},
                                                            {.compress = true, .by_size = true}});

/// One size of floor, in the order of kKinds.
using Costs = std::array<ForestCost, kKinds.size()>;

enum class Orders : std::uint8_t { Random, Worst };

double hops_per_field(const ForestCost& cost, Orders orders);

/// Hops for each field against fields, both on log scales, which are the same for either `orders`.
/// `sizes` rise.
void draw_chart(Scene& scene, Rect area, std::span<const Costs> sizes, Orders orders,
                const View& view);

float key_height(float width);
void draw_key(Scene& scene, Rect area);

}  // namespace halftwist::hops
