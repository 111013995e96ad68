#include "halftwist/math/wallpaper.h"

#include <array>

#include "halftwist/base/say.h"
#include "halftwist/math/symmetry_elements.h"

namespace halftwist {
namespace {

// clang-format off
enum class Type {
  C1, C2, C4, D1, D2, D4,
  Hop, Step, Sidle, Jump, SpinningHop, SpinningSidle, SpinningJump,  // Conway's, for the friezes.
  P1, P2, Pm, Pg, Cm, Pmm, Pmg, Pgg, Cmm, P4, P4g, P4m,
};
// clang-format on

constexpr std::array<GroupName, 25> kNames{{
    {"1•", "c1", "No symmetry"_en.english, 0},
    {"2•", "c2", "Rosette with a half turn"_en.english, 0},
    {"4•", "c4", "Rosette with a quarter turn"_en.english, 0},
    {"*•", "d1", "Rosette with one mirror"_en.english, 0},
    {"*2•", "d2", "Rosette with two mirrors"_en.english, 0},
    {"*4•", "d4", "Rosette with four mirrors"_en.english, 0},
    {"∞∞", "p1", "Frieze with shifts only"_en.english, 1},
    {"∞x", "p11g", "Frieze with a glide"_en.english, 1},
    {"*∞∞", "p1m1", "Frieze with mirrors across"_en.english, 1},
    {"∞*", "p11m", "Frieze with a mirror along"_en.english, 1},
    {"22∞", "p2", "Frieze with half turns"_en.english, 1},
    {"2*∞", "p2mg", "Frieze with mirrors and half turns"_en.english, 1},
    {"*22∞", "p2mm", "Frieze with crossing mirrors"_en.english, 1},
    {"o", "p1", "Wallpaper with shifts only"_en.english, 2},
    {"2222", "p2", "Wallpaper with half turns"_en.english, 2},
    {"**", "pm", "Wallpaper with parallel mirrors"_en.english, 2},
    {"xx", "pg", "Wallpaper with parallel glides"_en.english, 2},
    {"*x", "cm", "Wallpaper with mirrors and glides"_en.english, 2},
    {"*2222", "pmm", "Wallpaper with crossing mirrors"_en.english, 2},
    {"22*", "pmg", "Wallpaper with parallel mirrors and half turns"_en.english, 2},
    {"22x", "pgg", "Wallpaper with crossing glides"_en.english, 2},
    {"2*22", "cmm", "Wallpaper with crossing mirrors and glides"_en.english, 2},
    {"442", "p4", "Wallpaper with quarter turns"_en.english, 2},
    {"4*2", "p4g", "Wallpaper with quarter turns and mirrors"_en.english, 2},
    {"*442", "p4m", "Wallpaper with mirrors in four directions"_en.english, 2},
}};

/// All that tells the types apart, besides the rank.
struct Census {
  int turns = 0;             ///< 1, 2 or 4, with the identity.
  int mirror_ways = 0;       ///< The directions in which mirrors run.
  bool reflects = false;     ///< There is a mirror or a glide.
  bool lines_recur = false;  ///< Parallel lines follow one another for ever.
  bool centred = false;      ///< Mirrors and glides run in one direction, by turns.
};

Census census_of(const PlaneGroup& group) {
  Census census;
  for (const Motion& motion : group.representatives()) {
    if (!motion.turn.reflects()) {
      ++census.turns;
      continue;
    }
    // Every second line is a shift of the first, so two neighbours speak for all.
    const ParallelAxes axes(group, motion);
    const bool first = axes.mirror_at(axes.first());
    const bool second = axes.mirror_at(axes.first() + axes.spacing());
    census.reflects = true;
    census.mirror_ways += first || second ? 1 : 0;
    census.lines_recur |= axes.spacing() > 0;
    census.centred |= first != second;
  }
  return census;
}

Type rosette(const Census& has) {
  if (has.turns == 4) return has.reflects ? Type::D4 : Type::C4;
  if (has.turns == 2) return has.reflects ? Type::D2 : Type::C2;
  return has.reflects ? Type::D1 : Type::C1;
}

Type frieze(const Census& has) {
  if (!has.reflects) return has.turns == 2 ? Type::SpinningHop : Type::Hop;
  if (has.turns == 2) return has.mirror_ways == 2 ? Type::SpinningJump : Type::SpinningSidle;
  if (has.lines_recur) return Type::Sidle;
  return has.mirror_ways == 1 ? Type::Jump : Type::Step;
}

Type wallpaper(const Census& has) {
  if (!has.reflects) return has.turns == 4 ? Type::P4 : has.turns == 2 ? Type::P2 : Type::P1;
  if (has.turns == 4) return has.mirror_ways == 4 ? Type::P4m : Type::P4g;
  if (has.centred) return has.turns == 2 ? Type::Cmm : Type::Cm;
  if (has.turns == 1) return has.mirror_ways == 1 ? Type::Pm : Type::Pg;
  return has.mirror_ways == 2 ? Type::Pmm : has.mirror_ways == 1 ? Type::Pmg : Type::Pgg;
}

}  // namespace

std::span<const GroupName> group_names() {
  return kNames;
}

const GroupName& classify(const PlaneGroup& group) {
  const Census census = census_of(group);
  const int rank = group.shifts().rank();
  const Type type = rank == 0 ? rosette(census) : rank == 1 ? frieze(census) : wallpaper(census);
  return kNames[static_cast<int>(type)];
}

}  // namespace halftwist
