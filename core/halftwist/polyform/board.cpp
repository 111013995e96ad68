#include "halftwist/polyform/board.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "halftwist/math/parity_forest.h"
#include "halftwist/polyform/sorted.h"

namespace halftwist::polyform {
namespace {

Slot regular_slot(Cell cell, const Site& site) {
  Slot slot{centre_of(cell, site)};
  const int sides = directions(cell);
  for (int side = 0; side < sides; ++side) {
    const double reach = 0.5 / std::cos(std::numbers::pi / sides);
    const Position corner =
        cell == Cell::Triangle
            ? Position::bearing((has_side(cell, site, side) ? side - 1 : side) / 6.0)
            : reach * Position::bearing((side - 0.5) / sides);
    slot.corners[side] = slot.centre + corner;
  }
  return slot;
}

/// Links `a` to `b` if they touch as pennies, or have a side in common.
void glue_if_met(Board& board, int a, int b) {
  Slot& from = board.slots[a];
  const Slot& to = board.slots[b];
  const double distance = (from.centre - to.centre).length();
  if (distance > 2) return;
  const int sides = directions(board.cell);
  for (int side = 0; side < sides; ++side) {
    if (from.links[side].to != kNone || !board.has_side(a, side)) continue;
    if (board.cell == Cell::Penny) {
      if (distance < 1 + kTolerance) from.links[side].to = b;
      return;
    }
    for (int entry = 0; entry < sides; ++entry) {
      if (coincide(from.corners[side], to.corners[(entry + 1) % sides]) &&
          coincide(from.corners[(side + 1) % sides], to.corners[entry])) {
        from.links[side] = {b, {floor_mod(entry + sides / 2 - side, sides)}};
      }
    }
  }
}

Board glued_where_met(Board board) {
  for (int a = 0; a < board.size(); ++a) {
    for (int b = 0; b < board.size(); ++b) {
      if (a != b) glue_if_met(board, a, b);
    }
  }
  return board;
}

/// The cells of a fan's wedge before it is squeezed, with its point at the origin and one edge
/// straight up.
std::vector<Slot> wedge_of(Cell cell, int side) {
  std::vector<Slot> wedge;
  for (int row = 0; row < side; ++row) {
    const int length = cell == Cell::Square ? side : 2 * row + 1;
    for (int i = 0; i < length; ++i) {
      const Field field = cell == Cell::Square ? Field{-row, i} : Field{row, i - row};
      Slot slot = regular_slot(cell, site_at(cell, field));
      const auto place = [&](Position& position) {
        // The first triangle's apex is 3 above the origin, and the wedge hangs from it.
        position = cell == Cell::Square ? position + Position{0.5, -0.5}
                                        : (position + Position{0, 3}).turned(7.0 / 12);
      };
      place(slot.centre);
      std::ranges::for_each(slot.corners, place);
      wedge.push_back(slot);
    }
  }
  return wedge;
}

/// Joins the corners of slots that are one point of the surface.
ParityForest corner_points(const Board& board) {
  const int sides = directions(board.cell);
  ParityForest points(board.size() * sides);
  const auto join = [&](int a, int corner_of_a, int b, int corner_of_b) {
    points.unite(a * sides + corner_of_a % sides, b * sides + corner_of_b % sides, false);
  };
  for (int slot = 0; slot < board.size(); ++slot) {
    for (int side = 0; side < sides; ++side) {
      const Link& link = board.slots[slot].links[side];
      if (!board.has_side(slot, side)) join(slot, side, slot, side + 1);
      if (link.to == kNone) continue;
      const int entry = Dihedral(board.cell).apply(link.carry, side + sides / 2);
      join(slot, side, link.to, link.carry.mirrored ? entry : entry + 1);
      join(slot, side + 1, link.to, link.carry.mirrored ? entry + 1 : entry);
    }
  }
  return points;
}

}  // namespace

Board Board::of(const Floor& floor) {
  Board board{.gluing = floor.surface.gluing()};
  const Size size = floor.size();
  for (int index = 0; index < size.area(); ++index) {
    const Field field = size.field(index);
    Slot slot = regular_slot(Cell::Square, site_at(Cell::Square, field));
    slot.open = floor.room.is_floor(field);
    for (const Side side : kSides) {
      const std::optional<Crossing> crossing = floor.surface.across(field, side);
      if (!crossing) continue;
      const Frame arrival = crossing->carry({});
      slot.links[number(side)] = {
          size.index(crossing->to), {number(arrival.up), arrival.mirrored}, crossing->seam};
    }
    board.slots.push_back(slot);
  }
  return board;
}

Board Board::of(Cell cell, const std::vector<Site>& sites) {
  Board board{cell};
  for (const Site& site : sites) board.slots.push_back(regular_slot(cell, site));
  return glued_where_met(board);
}

Board Board::loose(Cell cell, const std::vector<Position>& centres) {
  Board board{cell};
  for (const Position centre : centres) {
    Slot slot = regular_slot(cell, {});
    slot.centre = centre;
    for (Position& corner : slot.corners) corner = corner + centre;
    board.slots.push_back(slot);
  }
  return glued_where_met(board);
}

Board Board::fan(Cell cell, int wedges, int side) {
  Board board{.cell = cell, .bent = wedges != directions(cell)};
  const Position flat_edge = Position::bearing(1.0 / directions(cell));
  for (int wedge = 0; wedge < wedges; ++wedge) {
    const Position first_edge = Position::bearing((wedge - 0.5) / wedges);
    const Position second_edge = Position::bearing((wedge + 0.5) / wedges);
    const auto squeeze = [&](Position& position) {
      const double along_second = position.x / flat_edge.x;
      position =
          (along_second * flat_edge.y - position.y) * first_edge + along_second * second_edge;
    };
    for (Slot slot : wedge_of(cell, side)) {
      squeeze(slot.centre);
      std::ranges::for_each(slot.corners, squeeze);
      board.slots.push_back(slot);
    }
  }
  return glued_where_met(board);
}

int Board::area() const {
  return static_cast<int>(std::ranges::count(slots, true, &Slot::open));
}

bool Board::has_side(int slot, int direction) const {
  const auto& corners = slots[slot].corners;
  return !coincide(corners[direction], corners[(direction + 1) % directions(cell)]);
}

bool Board::adjacent(int a, int b) const {
  return std::ranges::count(slots[a].links, b, &Link::to) > 0;
}

Position Board::middle() const {
  Position sum;
  for (const Slot& slot : slots) {
    if (slot.open) sum = sum + slot.centre;
  }
  return 1.0 / area() * sum;
}

std::vector<int> Board::part_with(int slot, std::vector<bool> passable) const {
  std::vector<int> part{slot};
  passable[slot] = false;
  for (std::size_t next = 0; next < part.size(); ++next) {
    for (const Link& link : slots[part[next]].links) {
      if (link.to == kNone || !passable[link.to]) continue;
      passable[link.to] = false;
      part.push_back(link.to);
    }
  }
  return part;
}

std::vector<std::vector<int>> Board::touching(bool corners) const {
  std::vector<std::vector<int>> others(slots.size());
  for (int slot = 0; slot < size(); ++slot) {
    for (const Link& link : slots[slot].links) {
      if (link.to != kNone) insert_sorted(others[slot], link.to);
    }
  }
  if (!corners || cell == Cell::Penny) return others;

  const int sides = directions(cell);
  const ParityForest points = corner_points(*this);
  std::vector<std::vector<int>> slots_at(points.count());
  for (int corner = 0; corner < points.count(); ++corner) {
    slots_at[points.locate(corner).root].push_back(corner / sides);
  }
  for (const std::vector<int>& meeting : slots_at) {
    for (const int slot : meeting) {
      for (const int other : meeting) insert_sorted(others[slot], other);
    }
  }
  return others;
}

std::optional<std::vector<Seat>> unroll(const Board& piece, int from, const Board& board,
                                        Seat seat) {
  const Dihedral group(board.cell);
  if (piece.has_side(from, 0) != board.has_side(seat.slot, seat.turn.up)) return std::nullopt;

  std::vector<Seat> seats(piece.slots.size());
  seats[from] = seat;
  std::vector<int> laid{from};
  for (std::size_t next = 0; next < laid.size(); ++next) {
    const Slot& own = piece.slots[laid[next]];
    const Seat here = seats[laid[next]];
    if (own.open != board.slots[here.slot].open) return std::nullopt;
    for (int side = 0; side < directions(board.cell); ++side) {
      const Link& joint = own.links[side];
      if (joint.to == kNone) continue;
      const Link& way = board.slots[here.slot].links[group.apply(here.turn, side)];
      if (way.to == kNone) return std::nullopt;
      const Seat there{
          way.to, group.product(group.product(way.carry, here.turn), group.inverse(joint.carry))};
      if (seats[joint.to] == there) continue;
      const bool torn = seats[joint.to].slot != kNone;
      if (torn || std::ranges::count(seats, there.slot, &Seat::slot) > 0) return std::nullopt;
      seats[joint.to] = there;
      laid.push_back(joint.to);
    }
  }
  return seats;
}

}  // namespace halftwist::polyform
