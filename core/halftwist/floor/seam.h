#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "halftwist/floor/frame.h"

namespace halftwist {

/// One side of a face of the map. A rectangle is a single face, and a net of a cube has six.
/// The places along an edge are its fields, counted clockwise from 0.
struct Edge {
  Side side = Side::Top;
  std::uint8_t face = 0;

  friend constexpr bool operator==(Edge, Edge) = default;
};

/// Two edges of one length L, made one. Place t of `from` meets place L − 1 − t of `to`, as when
/// two sheets lie side by side, or place t if the seam flips. An edge that is glued to itself is
/// thus folded about its middle, or is a mirror.
struct Seam {
  Edge from;
  Edge to;
  int shift = 0;       ///< Is first added to t, modulo L.
  bool flips = false;  ///< Whoever crosses arrives mirrored.

  constexpr bool has(Edge edge) const { return edge == from || edge == to; }
  constexpr Edge partner(Edge edge) const { return edge == from ? to : from; }

  /// The place on the partner that meets a place on one of the two edges.
  constexpr int meets(Edge edge, int place, int length) const {
    const auto facing = [&](int t) { return flips ? t : length - 1 - t; };
    if (shift == 0) return facing(place);
    return edge == from ? facing(floor_mod(place + shift, length))
                        : floor_mod(facing(place) - shift, length);
  }

  friend constexpr bool operator==(Seam, Seam) = default;
};

/// A list of seams that can be a constant. No edge may be in two of them.
class Seams {
 public:
  static constexpr std::size_t kMax = 7;  ///< As many as a net of a cube has.

  constexpr Seams() = default;
  constexpr Seams(std::initializer_list<Seam> seams) {
    for (const Seam& seam : seams) add(seam);
  }

  constexpr void add(const Seam& seam) { seams_[size_++] = seam; }

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const Seam& operator[](std::size_t index) const { return seams_[index]; }
  constexpr const Seam* begin() const { return seams_.data(); }
  constexpr const Seam* end() const { return seams_.data() + size_; }

  /// The seam that an edge is in, or null.
  constexpr const Seam* on(Edge edge) const {
    for (const Seam& seam : *this) {
      if (seam.has(edge)) return &seam;
    }
    return nullptr;
  }

  friend constexpr bool operator==(const Seams&, const Seams&) = default;

 private:
  std::array<Seam, kMax> seams_{};
  std::size_t size_ = 0;
};

}  // namespace halftwist
