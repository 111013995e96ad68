#include "halftwist/math/symmetry_elements.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>

#include "halftwist/math/modular.h"

namespace halftwist {
namespace {

using Kind = SymmetryElement::Kind;

int dot(Vector a, Vector b) {
  return a.row * b.row + a.col * b.col;
}

/// For long vectors, whose product no int holds.
double wide_dot(Vector a, Vector b) {
  return 1.0 * a.row * b.row + 1.0 * a.col * b.col;
}

Vector axis_of(SquareSymmetry reflection) {
  if (reflection.m01 != 0) return {1, reflection.m01};
  return reflection == kFlipRows ? Vector{0, 1} : Vector{1, 0};
}

/// The least number from `least` on that is whole steps from `start`. With no step, there is only
/// `start`, which may be too small.
int first_from(int least, int start, int step) {
  return step > 0 ? least + floor_mod(start - least, step) : start;
}

void add_lines(std::vector<SymmetryElement>& elements, const ParallelAxes& axes, Vector least,
               Vector most) {
  const Vector normal = axes.normal();
  const int one = dot(normal, {least.row, normal.row * normal.col < 0 ? most.col : least.col});
  const int other = dot(normal, {most.row, normal.row * normal.col < 0 ? least.col : most.col});
  const int low = std::min(one, other);
  for (int offset = first_from(low, axes.first(), axes.spacing());
       low <= offset && offset <= std::max(one, other); offset += axes.spacing()) {
    const Vector at = offset * (normal.row != 0 ? Vector{normal.row, 0} : normal);
    elements.push_back({axes.mirror_at(offset) ? Kind::Mirror : Kind::Glide, at, axes.along()});
    if (axes.spacing() == 0) break;
  }
}

Kind centre_at(const PlaneGroup& group, Vector at) {
  const Vector twice = at - kQuarterTurn(at);
  const bool quarter =
      twice.row % 2 == 0 && group.contains({kQuarterTurn, {twice.row / 2, twice.col / 2}});
  return quarter ? Kind::QuarterTurn : Kind::HalfTurn;
}

/// In halves, the centre of a half turn is its shift. So the centres are a class of the lattice.
void add_centres(std::vector<SymmetryElement>& elements, const PlaneGroup& group, Vector centre,
                 Vector least, Vector most) {
  const std::vector<Vector> basis = group.shifts().basis();
  const int period = !basis.empty() && basis.back().row == 0 ? basis.back().col : 0;
  for (int row = least.row; row <= most.row; ++row) {
    const Vector miss = group.shifts().reduce(Vector{row, 0} - centre);
    if (miss.row != 0) continue;
    for (int col = first_from(least.col, -miss.col, period); least.col <= col && col <= most.col;
         col += period) {
      elements.push_back({centre_at(group, {row, col}), {row, col}, {}});
      if (period == 0) break;
    }
  }
}

/// In halves: a centre of the highest order, or a point of a line as near to `free` as may be.
Vector anchor_of(const PlaneGroup& group, Vector free) {
  Vector anchor = free;
  int order = 0;
  for (const Motion& motion : group.representatives()) {
    if (motion.turn == kQuarterTurn) return motion.shift + kQuarterTurn(motion.shift);
    if (motion.turn == kHalfTurn) {
      anchor = motion.shift;
      order = 2;
    } else if (motion.turn.reflects() && order == 0) {
      const ParallelAxes axes(group, motion);
      const Vector normal = axes.normal();
      const int offset = axes.first() + (axes.mirror_at(axes.first()) ? 0 : axes.spacing());
      anchor =
          free + (offset - dot(normal, free)) * (normal.row != 0 ? Vector{normal.row, 0} : normal);
    }
  }
  return anchor;
}

/// Of the cells with these sides, the corner of the one that holds a point given in halves.
Vector corner_before(const std::vector<Vector>& sides, Vector halves) {
  Vector corner;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const Vector gauge = sides.size() == 2 ? kQuarterTurn(sides[1 - i]) : sides[i];
    const double steps = std::floor(wide_dot(halves, gauge) / (2 * wide_dot(sides[i], gauge)));
    corner = corner + static_cast<int>(steps) * sides[i];
  }
  return corner;
}

}  // namespace

ParallelAxes::ParallelAxes(const PlaneGroup& group, const Motion& reflection)
    : group_(group),
      turn_(reflection.turn),
      along_(axis_of(turn_)),
      first_(dot(normal(), reflection.shift)) {
  for (const Vector shift : group.shifts().basis()) {
    spacing_ = std::gcd(spacing_, dot(normal(), shift));
  }
}

bool ParallelAxes::mirror_at(int offset) const {
  // A diagonal mirror that misses the middles of the fields would not keep the grid.
  return offset % dot(along_, along_) == 0 && group_.contains(mirror(offset));
}

Motion ParallelAxes::mirror(int offset) const {
  return {turn_, offset / dot(along_, along_) * normal()};
}

std::vector<SymmetryElement> symmetry_elements(const PlaneGroup& group, Vector least, Vector most) {
  least = 2 * least - Vector{1, 1};
  most = 2 * most + Vector{1, 1};
  std::vector<SymmetryElement> elements;
  for (const Motion& motion : group.representatives()) {
    if (motion.turn.reflects()) add_lines(elements, {group, motion}, least, most);
  }
  for (const Motion& motion : group.representatives()) {
    if (motion.turn == kHalfTurn) add_centres(elements, group, motion.shift, least, most);
  }
  return elements;
}

std::vector<Vector> short_basis(const Lattice& lattice) {
  std::vector<Vector> basis = lattice.basis();
  if (basis.size() < 2 || !lattice.slants()) return basis;
  Vector& shorter = basis[0];
  Vector& longer = basis[1];
  do {
    std::swap(shorter, longer);
    const double times = std::floor(wide_dot(longer, shorter) / wide_dot(shorter, shorter) + 0.5);
    longer = longer - static_cast<int>(times) * shorter;
  } while (wide_dot(longer, longer) < wide_dot(shorter, shorter));

  // As in basis(): the steeper one first and pointing down, the other pointing right.
  if (std::abs(1.0 * basis[0].row * basis[1].col) < std::abs(1.0 * basis[1].row * basis[0].col)) {
    std::swap(basis[0], basis[1]);
  }
  if (basis[0].row < 0) basis[0] = -basis[0];
  if (basis[1].col < 0) basis[1] = -basis[1];
  return basis;
}

Vector near_origin(const Lattice& lattice, Vector v) {
  if (lattice.rank() < 2 || !lattice.slants()) return lattice.centre(v);
  const std::vector<Vector> sides = short_basis(lattice);
  return v - corner_before(sides, 2 * v + sides[0] + sides[1]);
}

LatticeCell lattice_cell(const PlaneGroup& group, Vector inside) {
  LatticeCell cell{anchor_of(group, inside), short_basis(group.shifts())};
  cell.corner = cell.corner + 2 * corner_before(cell.sides, inside - cell.corner);
  return cell;
}

}  // namespace halftwist
