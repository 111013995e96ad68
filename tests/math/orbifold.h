#pragma once

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "halftwist/math/square_symmetry.h"

namespace halftwist {

/// Multiplies generators until nothing new turns up within a window.
inline std::set<Motion> members_within(const std::vector<Motion>& generators, int window) {
  std::set<Motion> members{Motion{}};
  std::vector<Motion> waiting{Motion{}};
  while (!waiting.empty()) {
    const Motion member = waiting.back();
    waiting.pop_back();
    for (const Motion& generator : generators) {
      for (const Motion& product : {member * generator, member * generator.inverse()}) {
        if (std::abs(product.shift.row) > window || std::abs(product.shift.col) > window) continue;
        if (members.insert(product).second) waiting.push_back(product);
      }
    }
  }
  return members;
}

/// The naive twin of classify(), with no lattice and no table of types. It counts the orbits of
/// centres and mirrors near the origin, and Conway's magic theorem gives the rest: the features of
/// a wallpaper or a frieze cost 2. No side of the group's cell may reach further than `reach`.
inline std::string orbifold_signature(const std::vector<Motion>& generators, int reach) {
  const std::set<Motion> members = members_within(generators, 3 * reach);
  int rank = 0;
  Vector some_shift;
  std::set<Vector> centres;  // In halves.
  std::vector<Motion> mirrors;
  bool reflects = false;
  for (const Motion& member : members) {
    const Vector shift = member.shift;
    reflects |= member.turn.reflects();
    if (member.turn == kIdentity && shift != Vector{}) {
      if (rank == 0) some_shift = shift;
      rank = std::max(rank, shift.row * some_shift.col != shift.col * some_shift.row ? 2 : 1);
    }
    if (member.turn.reflects() && member * member == Motion{}) mirrors.push_back(member);
    if (member.turn == kHalfTurn && std::max(std::abs(shift.row), std::abs(shift.col)) <= reach)
      centres.insert(shift);
  }
  const auto image = [](const Motion& motion, Vector halves) {
    return motion.turn(halves) + 2 * motion.shift;
  };

  std::string gyrations;
  std::string corners;
  int eighths = 0;  // The cost so far.
  while (!centres.empty()) {
    const Vector centre = *centres.begin();
    int order = 0;
    bool on_mirror = false;
    for (const Motion& member : members) {
      centres.erase(image(member, centre));
      if (image(member, centre) != centre) continue;
      on_mirror |= member.turn.reflects();
      order += member.turn.reflects() ? 0 : 1;
    }
    (on_mirror ? corners : gyrations) += std::to_string(order);
    eighths += (on_mirror ? 4 : 8) * (order - 1) / order;
  }
  std::ranges::sort(gyrations, std::greater());
  std::ranges::sort(corners, std::greater());
  if (rank == 0) {
    const std::string turns = gyrations.empty() && !reflects ? "1" : gyrations;
    return turns + (reflects ? "*" : "") + corners + "•";
  }

  if (rank == 1) {
    // Rolled round a sphere, a frieze has poles of endless order, which mirrors across it meet at.
    const auto reverses = [&](const Motion& member) {
      return member.turn(some_shift) != some_shift;
    };
    const auto swaps_poles = [&](const Motion& member) {
      return reverses(member) != member.turn.reflects();
    };
    const bool on_mirror = std::ranges::any_of(mirrors, reverses);
    const int poles = std::ranges::any_of(members, swaps_poles) ? 1 : 2;
    for (int pole = 0; pole < poles; ++pole) (on_mirror ? corners : gyrations) += "∞";
    eighths += poles * (on_mirror ? 4 : 8);
  }

  // Mirrors with no corner between them are separate rims, unless some member exchanges them.
  int rims = mirrors.empty() ? 0 : 1;
  if (rank == 2 && corners.empty() && rims == 1) {
    const auto nearness = [](const Motion& m) {
      return std::abs(m.shift.row) + std::abs(m.shift.col);
    };
    std::ranges::sort(mirrors, {}, nearness);
    const auto alike = [&](const Motion& other) {
      return std::ranges::any_of(members,
                                 [&](const Motion& by) { return by * mirrors[0] == other * by; });
    };
    if (!alike(mirrors[1])) rims = 2;
  }
  eighths += 8 * rims;
  const std::string rest = !reflects && eighths == 0 ? "o" : std::string((16 - eighths) / 8, 'x');
  return gyrations + std::string(rims, '*') + corners + rest;
}

}  // namespace halftwist
