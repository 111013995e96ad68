#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "halftwist/polyform/board.h"

namespace halftwist::polyform {
namespace {

double bearing_of(Position position) {
  return std::atan2(position.x, -position.y) / (2 * std::numbers::pi);
}

/// The symmetry that mirrors the picture left to right, or does not, and then turns it about its
/// middle, if that leaves it as it was.
std::optional<BoardSymmetry> turning(const Board& board, bool mirrored, double turns) {
  const Position middle = board.middle();
  const auto move = [&](Position position) {
    position = position - middle;
    return middle + Position{mirrored ? -position.x : position.x, position.y}.turned(turns);
  };

  const int sides = directions(board.cell);
  BoardSymmetry symmetry{
      std::vector(board.size(), kNone),
      {floor_mod(static_cast<int>(std::lround(turns * sides)), sides), mirrored}};
  for (int from = 0; from < board.size(); ++from) {
    if (!board.slots[from].open) continue;
    const Position centre = move(board.slots[from].centre);
    const Position corner = move(board.slots[from].corners[0]);
    const auto to = std::ranges::find_if(board.slots, [&](const Slot& slot) {
      if (!slot.open || !coincide(slot.centre, centre)) return false;
      return board.cell == Cell::Penny ||
             std::any_of(slot.corners.begin(), slot.corners.begin() + sides,
                         [&](Position other) { return coincide(other, corner); });
    });
    if (to == board.slots.end()) return std::nullopt;
    symmetry.image[from] = static_cast<int>(to - board.slots.begin());
  }
  return symmetry;
}

/// Every symmetry of a picture takes its outermost cell to one that is as far out.
void add_picture_symmetries(const Board& board, std::vector<BoardSymmetry>& symmetries) {
  const Position middle = board.middle();
  Position outermost;
  for (const Slot& slot : board.slots) {
    const Position reach = slot.centre - middle;
    if (slot.open && reach.length() > outermost.length() + kTolerance / 2) outermost = reach;
  }
  for (const Slot& slot : board.slots) {
    const Position reach = slot.centre - middle;
    if (!slot.open || std::abs(reach.length() - outermost.length()) > kTolerance) continue;
    for (const bool mirrored : {false, true}) {
      if (!mirrored && coincide(reach, outermost)) continue;
      const double turns = bearing_of(reach) + (mirrored ? 1 : -1) * bearing_of(outermost);
      if (auto symmetry = turning(board, mirrored, turns)) symmetries.push_back(*symmetry);
    }
  }
}

/// A symmetry of a surface is a way to unroll the whole of it onto itself.
void add_surface_symmetries(const Board& board, std::vector<BoardSymmetry>& symmetries) {
  for (int slot = 0; slot < board.size(); ++slot) {
    for (const Turn turn : Dihedral(board.cell).elements()) {
      if (slot == 0 && turn == Turn{}) continue;
      const auto seats = unroll(board, 0, board, {slot, turn});
      if (!seats) continue;
      BoardSymmetry& symmetry = symmetries.emplace_back(BoardSymmetry{{}, turn});
      for (const Seat seat : *seats) {
        symmetry.image.push_back(seat.slot);
        symmetry.turns.push_back(seat.turn);
      }
    }
  }
}

}  // namespace

std::vector<BoardSymmetry> symmetries_of(const Board& board) {
  constexpr int kLargestGlued = 100;
  std::vector<BoardSymmetry> symmetries{{std::vector<int>(board.size())}};
  std::iota(symmetries[0].image.begin(), symmetries[0].image.end(), 0);
  if (!board.gluing.has_seams()) {
    add_picture_symmetries(board, symmetries);
  } else if (board.size() <= kLargestGlued) {
    add_surface_symmetries(board, symmetries);
  }
  return symmetries;
}

}  // namespace halftwist::polyform
