#include "halftwist/floor/blind/plane_index.h"

#include <cstdint>
#include <utility>

namespace halftwist {

Vector PlaneIndex::corner_of(Vector point) {
  return {point.row & -kTileSide, point.col & -kTileSide};
}

int PlaneIndex::place_in_tile(Vector point) {
  const Vector within = point - corner_of(point);
  return within.row * kTileSide + within.col;
}

int PlaneIndex::slot_of(Vector corner) const {
  const std::uint32_t mixed = static_cast<std::uint32_t>(corner.row) * 0x9E3779B1U +
                              static_cast<std::uint32_t>(corner.col) * 0x85EBCA77U;
  const int mask = static_cast<int>(slots_.size()) - 1;
  int slot = static_cast<int>(mixed >> 12) & mask;
  while (slots_[slot].tile != kNothing && slots_[slot].corner != corner) slot = (slot + 1) & mask;
  return slot;
}

int PlaneIndex::find(Vector point) const {
  const int tile = slots_[slot_of(corner_of(point))].tile;
  return tile == kNothing ? kNothing : tiles_[tile][place_in_tile(point)];
}

int& PlaneIndex::operator[](Vector point) {
  if (2 * tiles_.size() >= slots_.size()) double_slots();
  Slot& slot = slots_[slot_of(corner_of(point))];
  if (slot.tile == kNothing) {
    slot = {corner_of(point), static_cast<int>(tiles_.size())};
    tiles_.emplace_back().fill(kNothing);
  }
  return tiles_[slot.tile][place_in_tile(point)];
}

void PlaneIndex::double_slots() {
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.tile != kNothing) slots_[slot_of(slot.corner)] = slot;
  }
}

}  // namespace halftwist
