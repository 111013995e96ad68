#pragma once

// Checks tilings by other means than the solver finds them. It reads only which cells each piece
// covers and where those cells are drawn: never a board's links, a seat's turn or a type's group.

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>
#include <numbers>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "halftwist/polyform/puzzle.h"

namespace verifier {

using halftwist::Gluing;
using halftwist::Side;
using halftwist::Size;
using namespace halftwist::polyform;

using Complex = std::complex<double>;  // x + iy, with y running down.
using Points = std::vector<Complex>;
using Cells = std::set<int>;

inline bool near(Complex a, Complex b) {
  return std::abs(a - b) < 0.03;
}

inline bool has(const Points& points, Complex point) {
  return std::ranges::any_of(points, [&](Complex other) { return near(point, other); });
}

inline Complex centre(const Board& board, int slot) {
  return {board.slots[slot].centre.x, board.slots[slot].centre.y};
}

inline Points corners(const Board& board, int slot) {
  Points distinct;
  for (int i = 0; i < directions(board.cell); ++i) {
    const Complex corner(board.slots[slot].corners[i].x, board.slots[slot].corners[i].y);
    if (!has(distinct, corner)) distinct.push_back(corner);
  }
  return distinct;
}

/// The piece's centres in every way that it may lie, by the blog's chart of the eight types.
inline std::vector<Points> looks(const Piece& piece) {
  const int all = directions(piece.body.cell);
  const Complex vertical(-1, 0);  // A mirror is z ↦ mirror × conj(z).
  const Complex rising(0, -1);
  const std::map<std::string_view, std::pair<int, Complex>> chart{
      {"free", {all, vertical}},   {"parallel", {2, vertical}},          {"diagonal", {2, rising}},
      {"one-sided", {all, 0}},     {"oriented-parallel", {1, vertical}}, {"fixed", {1, 0}},
      {"polar-one-sided", {2, 0}}, {"oriented-diagonal", {1, rising}}};
  const auto [turns, mirror] = chart.at(piece.type.name);

  std::vector<Points> all_looks;
  for (int way = 0; way < (mirror == 0.0 ? turns : 2 * turns); ++way) {
    Points& look = all_looks.emplace_back();
    for (int cell = 0; cell < piece.size(); ++cell) {
      const Complex z = centre(piece.body, cell);
      look.push_back(std::polar(1.0, 2 * std::numbers::pi * way / turns) *
                     (way < turns ? z : mirror * std::conj(z)));
    }
  }
  return all_looks;
}

inline bool slides_onto(const Points& a, const Points& b) {
  const auto mean = [](const Points& points) {
    return std::accumulate(points.begin(), points.end(), Complex()) / (1.0 * points.size());
  };
  const Complex shift = mean(b) - mean(a);
  return a.size() == b.size() &&
         std::ranges::all_of(a, [&](Complex z) { return has(b, z + shift); });
}

/// Where squeezed cells would lie if they were regular: each is its neighbour's mirror image in the
/// side that they share.
inline Points flattened(const Board& board, const Cells& cells) {
  const int sides = static_cast<int>(corners(board, *cells.begin()).size());
  const double step = 2 * std::numbers::pi / sides;
  struct Laid {
    int slot;
    Complex centre;
    Complex towards_side_0;
  };
  std::vector<Laid> laid{{*cells.begin(), 0, {0, -1}}};
  for (std::size_t next = 0; next < laid.size(); ++next) {
    const Laid from = laid[next];
    const Points own = corners(board, from.slot);
    for (const int slot : cells) {
      const Points other = corners(board, slot);
      for (int pair = 0; pair < sides * sides; ++pair) {
        const int side = pair / sides;
        const int entry = pair % sides;
        if (std::ranges::count(laid, slot, &Laid::slot) > 0) break;
        if (!near(own[side], other[(entry + 1) % sides])) continue;
        if (!near(own[(side + 1) % sides], other[entry])) continue;
        const Complex way = from.towards_side_0 * std::polar(1.0, side * step);
        laid.push_back({slot, from.centre + way, -way * std::polar(1.0, -entry * step)});
      }
    }
  }
  Points centres;
  for (const Laid& one : laid) centres.push_back(one.centre);
  return centres;
}

/// Walks over a rectangle of squares by the letters of its edge word.
struct Walker {
  Complex at;
  Complex right{1, 0};  ///< Where a step along the plane's x goes,
  Complex down{0, 1};   ///< and one along its y.

  bool same(const Walker& other) const {
    return near(at, other.at) && near(right, other.right) && near(down, other.down);
  }

  int slot(const Board& board) const {
    const Complex last = centre(board, board.size() - 1);
    return static_cast<int>(std::lround(at.imag() * (last.real() + 1) + at.real()));
  }

  /// False at a wall.
  bool step(const Board& board, Complex way) {
    const Complex last = centre(board, board.size() - 1);
    const Complex heading = way.real() * right + way.imag() * down;
    at += heading;
    const double rows = last.imag() + 1;
    if (at.real() >= 0 && at.imag() >= 0 && at.real() <= last.real() && at.imag() < rows)
      return true;

    constexpr std::array<Complex, 4> kOut{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const std::string word = board.gluing.word();
    const auto exit = std::ranges::find(kOut, heading) - kOut.begin();
    if (word[exit] == 'w') return false;
    auto entry = exit;
    for (int side = 0; side < 4 && word[exit] != 'f'; ++side) {
      if (side != exit && std::tolower(word[side]) == std::tolower(word[exit])) entry = side;
    }
    const bool flips = entry != exit && word[entry] == word[exit];
    // Each edge's middle goes to its partner's, and out of the one is into the other.
    const auto turned = [&](Complex z) {
      return -kOut[entry] * (flips ? std::conj(z / heading) : z / heading);
    };
    const auto middle = [&](Complex out) {
      return last / 2.0 + Complex(out.real() * (last.real() + 1), out.imag() * rows) / 2.0;
    };
    at = middle(kOut[entry]) + turned(at - middle(heading));
    at.imag(std::fmod(at.imag() + heading.real() * board.gluing.shift() + 99 * rows, rows));
    right = turned(right);
    down = turned(down);
    return true;
  }
};

/// The slots under a shape whose cell `first` is on a slot, or none if it tears, overlaps itself or
/// leaves the open cells.
inline Cells under(const Board& board, const Points& shape, int first, int slot) {
  std::map<int, Walker> laid{{first, {centre(board, slot)}}};
  for (std::size_t round = 0; round < shape.size(); ++round) {
    for (const auto& [from, walker] : laid) {
      for (int to = 0; to < shape.size(); ++to) {
        const Complex way = shape[to] - shape[from];
        if (!near(std::abs(way), 1)) continue;
        Walker next = walker;
        if (!next.step(board, {std::round(way.real()), std::round(way.imag())})) return {};
        if (!laid.emplace(to, next).first->second.same(next)) return {};
      }
    }
  }
  Cells cells;
  for (const auto& [cell, walker] : laid) {
    if (board.slots[walker.slot(board)].open) cells.insert(walker.slot(board));
  }
  return cells.size() == shape.size() ? cells : Cells();
}

/// Every set of slots that a piece can cover on a rectangle of squares, glued or not.
inline std::set<Cells> places_on_rectangle(const Board& board, const Piece& piece) {
  std::set<Cells> places;
  for (const Points& look : looks(piece)) {
    for (int slot = 0; slot < board.size(); ++slot) {
      places.insert(under(board, look, 0, slot));
    }
  }
  return places;
}

inline bool same_contacts(const Board& board, const Cells& cells, const Board& body) {
  const auto touch = [](const Board& on, int a, int b) {
    return std::abs(centre(on, a) - centre(on, b)) < 1.03;
  };
  std::vector<int> slots(cells.begin(), cells.end());
  do {
    bool same = true;
    for (int a = 0; a < body.size(); ++a) {
      for (int b = 0; b < a; ++b) same &= touch(body, a, b) == touch(board, slots[a], slots[b]);
    }
    if (same) return true;
  } while (std::ranges::next_permutation(slots).found);
  return false;
}

inline bool has_shape(const Board& board, const Cells& cells, const Piece& piece) {
  if (cells.size() != piece.size()) return false;
  if (board.cell == Cell::Penny) return same_contacts(board, cells, piece.body);
  if (board.gluing != halftwist::kFlat) return places_on_rectangle(board, piece).contains(cells);
  Points centres;
  for (const int slot : cells) centres.push_back(centre(board, slot));
  if (board.bent) centres = flattened(board, cells);
  return std::ranges::any_of(looks(piece),
                             [&](const Points& look) { return slides_onto(look, centres); });
}

inline bool cells_touch(const Board& board, int a, int b, bool at_corners) {
  if (board.gluing != halftwist::kFlat) {
    // Out by each side, and on round the corner to its left or its right.
    for (int i = 0; i < 8; ++i) {
      Walker walker{centre(board, a)};
      Complex way = std::array<Complex, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}[i % 4];
      for (int steps = at_corners ? 3 : 1; steps > 0 && walker.step(board, way); --steps) {
        if (walker.slot(board) == b) return true;
        way *= Complex(0, i < 4 ? 1 : -1);
      }
    }
    return false;
  }
  if (board.cell == Cell::Penny) return std::abs(centre(board, a) - centre(board, b)) < 1.03;
  const Points others = corners(board, b);
  const auto shared = [&](Complex corner) { return has(others, corner); };
  return std::ranges::count_if(corners(board, a), shared) >= (at_corners ? 1 : 2);
}

struct Laid {
  int piece = 0;
  Cells cells;

  friend auto operator<=>(const Laid&, const Laid&) = default;
};

inline bool too_close(const Puzzle& puzzle, const Laid& one, const Laid& other) {
  const bool same_set = puzzle.pieces[one.piece].set == puzzle.pieces[other.piece].set;
  if (puzzle.apart == Apart::None || same_set == (puzzle.apart == Apart::Sets)) return false;
  for (const int a : one.cells) {
    for (const int b : other.cells) {
      if (cells_touch(puzzle.board, a, b, puzzle.apart == Apart::Corner)) return true;
    }
  }
  return false;
}

/// What is wrong with a tiling, or "". With `fills` false, the board may have cells left over.
inline std::string fault(const Puzzle& puzzle, const std::vector<Laid>& tiling, bool fills = true) {
  std::vector<int> cover(puzzle.board.size());
  std::vector<int> used(puzzle.pieces.size());
  for (const Laid& laid : tiling) {
    ++used[laid.piece];
    for (const int slot : laid.cells) ++cover[slot];
    if (!has_shape(puzzle.board, laid.cells, puzzle.pieces[laid.piece])) return "a wrong shape";
    for (const Laid& other : tiling) {
      if (&other < &laid && too_close(puzzle, laid, other)) return "pieces that touch";
    }
  }
  for (int slot = 0; slot < puzzle.board.size(); ++slot) {
    const int room = puzzle.board.slots[slot].open ? 1 : 0;
    if (cover[slot] > room || (fills && puzzle.goal != Goal::Pack && cover[slot] < room))
      return "a cell not covered once";
  }
  const auto allowed = [&](int count, const Piece& piece) {
    return puzzle.goal == Goal::Choose ? count <= piece.copies : count == piece.copies;
  };
  return std::ranges::equal(used, puzzle.pieces, allowed) ? "" : "wrong pieces";
}

inline std::vector<Laid> laid_out(const std::vector<int>& numbers,
                                  const std::vector<Placement>& placements) {
  std::vector<Laid> tiling;
  for (const int number : numbers) {
    Laid& laid = tiling.emplace_back(Laid{placements[number].piece});
    for (const Seat seat : placements[number].seats) laid.cells.insert(seat.slot);
  }
  return tiling;
}

/// Whether the marks of some bars make a pentomino, in a connected shape with some symmetry.
inline bool bars_succeed(const Puzzle& puzzle, const std::vector<int>& numbers,
                         const std::vector<Placement>& placements, const Piece& halved_pentomino) {
  Cells covered;
  Cells marked;
  for (const int number : numbers) {
    const Placement& bar = placements[number];
    for (const Seat seat : bar.seats) covered.insert(seat.slot);
    for (const int mark : puzzle.pieces[bar.piece].marks) marked.insert(bar.seats[mark].slot);
  }
  Piece whole;
  for (const int slot : covered) whole.body.slots.push_back(puzzle.board.slots[slot]);
  const std::vector<Points> ways = looks(whole);
  const auto is_same = [&](const Points& way) { return slides_onto(way, ways[0]); };
  return std::ranges::count_if(ways, is_same) > 1 &&
         flattened(puzzle.board, covered).size() == covered.size() &&
         has_shape(puzzle.board, marked, halved_pentomino);
}

}  // namespace verifier
