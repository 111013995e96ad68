// The parts that seldom run, and so are compiled for size. The rest is in packed_floor_fast.cpp.
#include "halftwist/floor/packed_floor.h"

namespace halftwist {

PackedFloor::PackedFloor(const Surface& surface, Event event)
    : surface_(surface),
      event_(event),
      watch_(event),
      bands_((surface.size().rows + 1) / 2),
      blocks_a_band_((surface.size().cols + kWidth - 1) / kWidth),
      most_ports_(1 + 2 * (surface.size().rows + surface.size().cols)),
      blocks_(bands_ * blocks_a_band_),
      touches_(blocks_a_band_ * kWidth + kTouchesAtOnce),
      holding_(most_ports_),
      port_forest_(most_ports_) {
  const halftwist::Block map{{}, surface.size()};
  for (const Side side : kSides) {
    if (surface.gluing().partner(side).value_or(side) < side) continue;
    for (int place = 0; place < map.length(side); ++place) {
      if (const auto stitch = stitch_at(map.along(side, place), side)) stitches_.push_back(*stitch);
    }
  }
}

std::optional<PackedFloor::Stitch> PackedFloor::stitch_at(Field field, Side side) const {
  if (const std::optional<Crossing> crossing = surface_.across(field, side)) {
    return Stitch{field, crossing->to, winding_of(surface_, event_, field, *crossing)};
  }
  if (leads_out(event_, side)) return Stitch{field, field, winding_out(side), true};
  return std::nullopt;
}

void PackedFloor::join_over_edges(Field field) {
  for (const Side side : kSides) {
    if (surface_.size().contains(beside(field, side))) continue;
    const std::optional<Stitch> stitch = stitch_at(field, side);
    if (stitch && holds(*stitch)) join_ports(*stitch);
  }
}

}  // namespace halftwist
