#include "halftwist/math/wallpaper.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "halftwist/math/random.h"
#include "halftwist/math/symmetry_elements.h"
#include "tests/math/orbifold.h"

using namespace halftwist;
using Kind = SymmetryElement::Kind;

namespace {

Vector random_vector(Random& random, int reach) {
  const int row = random.between(-reach, reach);
  return {row, random.between(-reach, reach)};
}

/// Few and short, and often true mirrors or along the axes, so that the rarer types turn up.
std::vector<Motion> random_generators(Random& random) {
  std::vector<Motion> generators(random.below(5));
  const bool upright = random.below(2) == 0;
  for (Motion& motion : generators) {
    const auto turn = upright ? 2 * random.below(4) : random.below(8);
    motion = {kSquareSymmetries[turn], random_vector(random, 2)};
    if (random.below(2) == 0) motion.shift = motion.shift - motion.turn(motion.shift);
  }
  return generators;
}

PlaneGroup generated(const std::vector<Motion>& generators) {
  PlaneGroup group;
  for (const Motion& motion : generators) group.learn(motion);
  return group;
}

int cross(Vector a, Vector b) {
  return a.row * b.col - a.col * b.row;
}

}  // namespace

TEST_CASE("a group's signature is that of its orbifold, for all 25 types") {
  std::set<std::string_view> met;
  std::vector<PlaneGroup> done;
  for (int trial = 0; trial < 1500; ++trial) {
    CAPTURE(trial);
    Random random(1, trial);
    const std::vector<Motion> generators = random_generators(random);
    const PlaneGroup group = generated(generators);
    // The twin's window must hold a few cells.
    const auto is_long = [](Vector v) { return std::max(std::abs(v.row), std::abs(v.col)) > 8; };
    if (std::ranges::any_of(short_basis(group.shifts()), is_long)) continue;
    if (std::ranges::count(done, group) > 0) continue;
    done.push_back(group);
    CHECK(classify(group).signature == orbifold_signature(generators, 8));
    CHECK(classify(group).rank == group.shifts().rank());
    met.insert(classify(group).signature);
  }
  for (const GroupName& type : group_names()) {
    CAPTURE(type.name);
    CHECK(met.contains(type.signature));
  }
}

TEST_CASE("a group has the same name from every place and in every frame") {
  for (int trial = 0; trial < 200; ++trial) {
    Random random(2, trial);
    const std::vector<Motion> generators = random_generators(random);
    for (const SquareSymmetry frame : kSquareSymmetries) {
      const Motion change{frame, random_vector(random, 1000)};
      std::vector<Motion> seen = generators;
      for (Motion& motion : seen) motion = change * motion * change.inverse();
      CHECK(classify(generated(seen)) == classify(generated(generators)));
    }
  }
}

TEST_CASE("the elements in a window are the fixed points and axes of the members") {
  constexpr Vector kLeast{-2, -1};
  constexpr Vector kMost{1, 3};
  for (int trial = 0; trial < 150; ++trial) {
    CAPTURE(trial);
    Random random(3, trial);
    const PlaneGroup group = generated(random_generators(random));
    const std::vector<SymmetryElement> elements = symmetry_elements(group, kLeast, kMost);
    std::set<const SymmetryElement*> touched;

    // In quarters, so that a diagonal has a point to test wherever it crosses the window.
    for (int row = 4 * kLeast.row - 2; row <= 4 * kMost.row + 2; ++row) {
      for (int col = 4 * kLeast.col - 2; col <= 4 * kMost.col + 2; ++col) {
        const Vector point{row, col};
        // The member with that turn, if there is one, that moves the point by so much.
        const auto moves = [&](SquareSymmetry turn, Vector by) {
          const Vector shift = point + by - turn(point);
          return shift.row % 4 == 0 && shift.col % 4 == 0 &&
                 group.contains({turn, {shift.row / 4, shift.col / 4}});
        };
        std::multiset<std::pair<Kind, Vector>> expected;
        if (moves(kHalfTurn, {}))
          expected.insert({moves(kQuarterTurn, {}) ? Kind::QuarterTurn : Kind::HalfTurn, {}});
        for (const auto& [turn, along] : {std::pair{kFlipRows, Vector{0, 1}},
                                          {kFlipColumns, {1, 0}},
                                          {kFlipFallingDiagonal, {1, 1}},
                                          {kFlipRisingDiagonal, {1, -1}}}) {
          if (std::ranges::count(group.representatives(), turn, &Motion::turn) == 0) continue;
          for (int slide = 0; slide < 128; slide += 2) {
            if (!moves(turn, slide * along)) continue;
            expected.insert({slide == 0 ? Kind::Mirror : Kind::Glide, along});
            break;
          }
        }

        std::multiset<std::pair<Kind, Vector>> listed;
        for (const SymmetryElement& element : elements) {
          const Vector away = point - 2 * element.at;
          if (element.is_line() ? cross(away, element.along) != 0 : away != Vector{}) continue;
          listed.insert({element.kind, element.along});
          touched.insert(&element);
        }
        REQUIRE(listed == expected);
      }
    }
    CHECK(touched.size() == elements.size());
  }
}

TEST_CASE("a short basis makes the same lattice, and has its shortest vector") {
  const auto square = [](Vector v) { return v.row * v.row + v.col * v.col; };
  for (int trial = 0; trial < 200; ++trial) {
    Random random(4, trial);
    Lattice lattice;
    lattice.add(random_vector(random, 9));
    lattice.add(random_vector(random, 9));
    if (lattice.rank() < 2) continue;
    const std::vector<Vector> sides = short_basis(lattice);
    Lattice rebuilt;
    for (const Vector side : sides) rebuilt.add(side);
    CHECK(rebuilt == lattice);
    int shortest = 1000;
    for (int index = 1; index < 14 * 27; ++index) {
      const Vector v{index / 27, index % 27 - 13};
      if (v != Vector{} && lattice.contains(v)) shortest = std::min(shortest, square(v));
    }
    CHECK(std::min(square(sides[0]), square(sides[1])) == shortest);

    const Vector far = random_vector(random, 500);
    CHECK(lattice.contains(far - near_origin(lattice, far)));
    CHECK(square(near_origin(lattice, far)) <= square(sides[0]) + square(sides[1]));
  }
}

TEST_CASE("a cell holds the point asked for, and has a centre of the highest order at its corner") {
  for (int trial = 0; trial < 300; ++trial) {
    Random random(5, trial);
    const PlaneGroup group = generated(random_generators(random));
    if (group.shifts().rank() < 2) continue;
    const Vector inside = random_vector(random, 30);
    const auto [corner, sides] = lattice_cell(group, inside);
    const double area = 2.0 * cross(sides[0], sides[1]);
    for (const double share :
         {cross(inside - corner, sides[1]) / area, cross(sides[0], inside - corner) / area}) {
      CHECK((share >= 0 && share < 1));
    }
    for (const Motion& motion : group.representatives()) {
      if (motion.turn.reflects()) continue;
      const Vector twice = corner - motion.turn(corner);
      CHECK(group.contains({motion.turn, {twice.row / 2, twice.col / 2}}));
    }
  }
}

TEST_CASE("a group whose cell is too large to hold is left as it was") {
  PlaneGroup group;
  CHECK(group.learn({kIdentity, {40'001, 3}}));
  const PlaneGroup before = group;
  CHECK_FALSE(group.learn({kIdentity, {7, 60'000}}));
  CHECK(group == before);
  CHECK(group.learn({kIdentity, {7, 20'000}}));
  CHECK(group.shifts().basis().back() == Vector{0, 40'001 * 20'000 - 21});
  CHECK(group.learn({kIdentity, {7, 60'000}}));
  CHECK(classify(group).name == "p1");
}
