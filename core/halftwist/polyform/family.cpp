#include "halftwist/polyform/family.h"

#include <algorithm>
#include <bit>

#include "halftwist/polyform/pennies.h"

namespace halftwist::polyform {
namespace {

using Turns = Family::Turns;

struct ByComposing {
  Dihedral group;

  Turns operator()(Turn turn, Turns turns) const {
    Turns image = 0;
    for (; turns != 0; turns &= turns - 1) {
      image |= 1U << group.number_of(group.product(turn, group.element(std::countr_zero(turns))));
    }
    return image;
  }
};

GroupAction<Turn, ByComposing> composing(const PieceType& type, Cell cell) {
  return GroupAction<Turn, ByComposing>(type.turns(cell), {Dihedral(cell)});
}

}  // namespace

Family::Family(const Shape& shape, std::vector<Turns> looks)
    : cell_(shape.cell()), sites_(shape.sites()), looks_(std::move(looks)) {}

Family::Family(std::vector<Position> pennies)
    : cell_(Cell::Penny), pennies_(std::move(pennies)), looks_{(1U << 2 * directions(cell_)) - 1} {}

Pausable<Family::BySize> Family::all(Cell cell, int largest) {
  BySize families(largest + 1);
  if (cell == Cell::Penny) {
    for (int size = 1; size <= largest; ++size) {
      for (const Pennies& pennies : polypennies(size)) families[size].push_back(Family(pennies));
      co_await kPause;
    }
    co_return std::move(families);
  }

  const ShapeAction on_shapes = action_of(kFree, cell);
  const auto on_turns = composing(kFree, cell);
  std::vector<Shape> shapes = catalogue(cell, kFree, 1);
  PauseCounter pauses(100);
  for (int size = 1; size <= largest; ++size) {
    if (size > 1) shapes = co_await grown(shapes);
    for (const Shape& shape : shapes) {
      Turns own = 0;
      for (const Turn turn : on_shapes.stabiliser(shape)) {
        own |= 1U << Dihedral(cell).number_of(turn);
      }
      families[size].push_back(Family(shape, on_turns.orbit(own)));
      co_await pauses.turn();
    }
  }
  co_return std::move(families);
}

Board Family::body() const {
  return cell_ == Cell::Penny ? Board::loose(cell_, pennies_) : Board::of(cell_, sites_);
}

std::vector<Family::Member> Family::members(const PieceType& type) const {
  const auto action = composing(type, cell_);
  std::vector<Member> found;
  Turns seen = 0;
  for (const Turn turn : Dihedral(cell_).elements()) {
    const Turns bit = 1U << Dihedral(cell_).number_of(turn);
    if ((seen & bit) != 0) continue;
    const Turns look = *std::ranges::find_if(looks_, [&](Turns any) { return (any & bit) != 0; });
    Member member{turn};
    for (const Turns same : action.orbit(look)) member.turns |= same;
    seen |= member.turns;
    found.push_back(member);
  }
  return found;
}

int Family::member_with(const std::vector<Member>& members, Turn turn) const {
  int member = 0;
  while ((members[member].turns >> Dihedral(cell_).number_of(turn) & 1) == 0) ++member;
  return member;
}

int Family::unchanged_by(Turn turn) const {
  const ByComposing act{Dihedral(cell_)};
  return static_cast<int>(
      std::ranges::count_if(looks_, [&](Turns look) { return act(turn, look) == look; }));
}

BurnsideSum burnside_sum(const std::vector<Family>& families, const PieceType& type) {
  return composing(type, families.front().cell()).burnside([&](Turn turn) {
    std::int64_t unchanged = 0;
    for (const Family& family : families) unchanged += family.unchanged_by(turn);
    return unchanged;
  });
}

}  // namespace halftwist::polyform
