#include <doctest/doctest.h>

#include <algorithm>

#include "halftwist/polyform/census.h"
#include "halftwist/polyform/family.h"
#include "halftwist/polyform/pennies.h"
#include "halftwist/polyform/shape.h"

using namespace halftwist;
using namespace halftwist::polyform;

namespace {

Census census_to(int size) {
  Census census;
  for (int part = census_parts(size) - 1; part >= 0; --part) census += census_part(size, part);
  return census;
}

void check_counts(Cell cell, const PieceType& type, const std::vector<int>& counts) {
  for (int size = 1; size <= counts.size(); ++size) {
    CHECK(catalogue(cell, type, size).size() == counts[size - 1]);
  }
}

}  // namespace

TEST_CASE("the eight types are the subgroups of the blog's chart") {
  constexpr std::array kOrders{8, 4, 4, 4, 2, 2, 2, 1};
  for (int i = 0; i < kPieceTypes.size(); ++i) {
    const PieceType& type = kPieceTypes[i];
    const std::vector<Turn> turns = type.turns(Cell::Square);
    CHECK(turns.size() == kOrders[i]);
    for (const Turn a : turns) {
      for (const Turn b : turns) {
        CHECK(type.contains(symmetry_of(a) * symmetry_of(b)));
        CHECK(symmetry_of(Dihedral(Cell::Square).product(a, b)) == symmetry_of(a) * symmetry_of(b));
      }
    }
  }
  CHECK(kOrientedParallel.contains(kFlipColumns));
  CHECK(kOrientedDiagonal.contains(kFlipRisingDiagonal));
  CHECK(kDiagonal.contains(kPolarOneSided));
  CHECK_FALSE(kDiagonal.contains(kOrientedParallel));
}

TEST_CASE("listing and counting both give the blog's table") {
  const std::vector<std::vector<int>> table{
      {1, 1, 2, 5, 12, 35, 108},   {1, 2, 3, 9, 21, 68, 208},   {1, 1, 3, 7, 20, 62, 204},
      {1, 1, 2, 7, 18, 60, 196},   {1, 2, 4, 12, 35, 116, 392}, {1, 1, 4, 10, 34, 110, 388},
      {1, 2, 4, 13, 35, 120, 392}, {1, 2, 6, 19, 63, 216, 760}};
  for (int i = 0; i < kPieceTypes.size(); ++i) check_counts(Cell::Square, kPieceTypes[i], table[i]);
  for (int largest = 1; largest <= 7; ++largest) {
    const Census census = census_to(largest);
    for (int i = 0; i < kPieceTypes.size(); ++i) {
      for (int size = 1; size <= largest; ++size) {
        CHECK(census.sum(kPieceTypes[i], size).classes() == table[i][size - 1]);
      }
    }
  }
}

TEST_CASE("each term of Burnside's sum is the number of listed shapes that the symmetry fixes") {
  const Census census = census_to(8);
  const std::vector<Shape> fixed = catalogue(Cell::Square, kFixed, 8);
  for (const Turn turn : kFree.turns(Cell::Square)) {
    const auto unchanged = [&](const Shape& shape) { return shape.turned(turn) == shape; };
    CHECK(census.unchanged_by(symmetry_of(turn), 8) == std::ranges::count_if(fixed, unchanged));
  }
}

TEST_CASE("the census reaches sixteen, and explains the odd sizes") {
  const Census census = census_to(kLargestCounted);
  constexpr std::array kFreeFromTwelve{63600, 238591, 901971, 3426576, 13079255};
  for (int size = 12; size <= 16; ++size) {
    CHECK(census.sum(kFree, size).classes() == kFreeFromTwelve[size - 12]);
  }
  CHECK(census.sum(kPolarOneSided, 9).classes() == 4998);
  CHECK(census.sum(kPolarOneSided, 11).classes() == 67792);
  CHECK(census.sum(kOrientedParallel, 11).classes() == 67791);

  for (int size = 1; size <= 15; size += 2) {
    const auto count = [&](Census::Row row) { return census.counts[row][size]; };
    const std::int64_t gap =
        census.sum(kPolarOneSided, size).classes() - census.sum(kOrientedParallel, size).classes();
    CHECK(2 * gap == count(Census::HalfTurn) - count(Census::AxisMirror));
    CHECK(2 * gap == count(Census::BrokenHalfTurn) - count(Census::BrokenAxisMirror));
    CHECK((gap == 0) == (size < 11));
  }
}

TEST_CASE("triangles, hexagons, octagons and pennies") {
  check_counts(Cell::Triangle, kFree, {1, 1, 1, 3, 4, 12, 24, 66, 160, 448});
  check_counts(Cell::Triangle, kOneSided, {1, 1, 1, 4, 6, 19});
  check_counts(Cell::Triangle, kFixed, {2, 3, 6, 14, 36, 94});
  check_counts(Cell::Hexagon, kFree, {1, 1, 3, 7, 22, 82, 333});
  check_counts(Cell::Hexagon, kOneSided, {1, 1, 3, 10, 33});
  check_counts(Cell::Hexagon, kFixed, {1, 3, 11, 44, 186});
  check_counts(Cell::Octagon, kFree, {1, 1, 3, 11, 50, 269, 1605});
  constexpr std::array kPennies{1, 1, 2, 5, 13};
  for (int size = 1; size <= 5; ++size) CHECK(polypennies(size).size() == kPennies[size - 1]);
}

TEST_CASE("families split into just the classes that the catalogue lists") {
  for (const Cell cell : {Cell::Square, Cell::Triangle, Cell::Hexagon, Cell::Octagon}) {
    for (int size = 1; size <= 4; ++size) {
      const std::vector<Family> families = Family::all(cell, size).finish()[size];
      for (const PieceType& type : kPieceTypes) {
        if (!type.suits(cell)) continue;
        std::size_t members = 0;
        for (const Family& family : families) members += family.members(type).size();
        CHECK(members == catalogue(cell, type, size).size());
        CHECK(burnside_sum(families, type).classes() == members);
      }
    }
  }
}
