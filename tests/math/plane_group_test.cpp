#include "halftwist/math/plane_group.h"

#include <doctest/doctest.h>

#include <set>

#include "halftwist/math/random.h"
#include "tests/math/orbifold.h"

using namespace halftwist;

namespace {

Vector random_vector(Random& random, int reach) {
  const int row = random.between(-reach, reach);
  return {row, random.between(-reach, reach)};
}

}  // namespace

TEST_CASE("a lattice is kept in Hermite form") {
  Lattice lattice;
  CHECK(lattice.basis().empty());
  lattice.add({-4, 6});
  CHECK(lattice.basis() == std::vector<Vector>{{4, -6}});
  lattice.add({6, -9});
  CHECK(lattice.basis() == std::vector<Vector>{{2, -3}});
  lattice.add({0, -5});
  CHECK(lattice.basis() == std::vector<Vector>{{2, 2}, {0, 5}});
  CHECK(lattice.reduce({-1, -1}) == Vector{1, 1});
}

TEST_CASE("a lattice holds exactly the combinations of its vectors, in whatever order they came") {
  for (int trial = 0; trial < 100; ++trial) {
    Random random(1, trial);
    std::vector<Motion> shifts(random.between(1, 3));
    for (Motion& motion : shifts) motion.shift = random_vector(random, 4);
    Lattice lattice;
    Lattice reordered;
    for (const Motion& motion : shifts) lattice.add(motion.shift);
    random.shuffle(shifts);
    for (const Motion& motion : shifts) reordered.add(-motion.shift);
    CHECK(lattice == reordered);

    const std::set<Motion> members = members_within(shifts, 12);
    for (int probe = 0; probe < 40; ++probe) {
      const Vector v = random_vector(random, 4);
      CHECK(lattice.contains(v) == members.contains({kIdentity, v}));
      CHECK(lattice.contains(v - lattice.reduce(v)));
      CHECK(lattice.contains(v - lattice.centre(v)));
      CHECK(lattice.turned(kQuarterTurn).contains(kQuarterTurn(v)) == lattice.contains(v));
    }
  }
}

TEST_CASE("a glide twice over is a shift") {
  PlaneGroup group;
  CHECK(group.learn({kFlipRows, {0, -7}}));
  CHECK_FALSE(group.learn({kIdentity, {0, 28}}));
  CHECK(group.mirrors());
  CHECK(group.shifts().basis() == std::vector<Vector>{{0, 14}});
  CHECK(group.representatives() == std::vector<Motion>{{kFlipRows, {0, 7}}, Motion{}});
}

TEST_CASE("a group holds exactly the products of its examples, and names their orbits") {
  for (int trial = 0; trial < 100; ++trial) {
    Random random(2, trial);
    std::vector<Motion> examples(random.between(1, 3));
    for (Motion& motion : examples) {
      motion = {kSquareSymmetries[random.below(8)], random_vector(random, 2)};
    }
    PlaneGroup group;
    PlaneGroup reordered;
    for (const Motion& motion : examples) group.learn(motion);
    random.shuffle(examples);
    for (const Motion& motion : examples) reordered.learn(motion.inverse());
    CHECK(group == reordered);

    const std::set<Motion> members = members_within(examples, 12);
    for (int probe = 0; probe < 40; ++probe) {
      const Vector from = random_vector(random, 2);
      const Vector to = random_vector(random, 2);
      bool one_orbit = false;
      for (const SquareSymmetry turn : kSquareSymmetries) {
        const Motion motion{turn, to - turn(from)};
        CHECK(group.contains(motion) == members.contains(motion));
        one_orbit = one_orbit || members.contains(motion);
      }
      CHECK((group.name(from) == group.name(to)) == one_orbit);
      if (!one_orbit) continue;
      CHECK(group.carrying(from, to)(from) == to);
      CHECK(group.contains(group.carrying(from, to)));
    }
  }
}
