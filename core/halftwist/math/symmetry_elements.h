#pragma once

#include <vector>

#include "halftwist/math/plane_group.h"

// Where a group's mirrors, glides and centres of turning lie. They fall on the middles, edges and
// corners of fields, so places are in halves: the middle of the field v is 2v.
namespace halftwist {

/// A mirror line, a glide line or a centre of turning.
struct SymmetryElement {
  enum class Kind { Mirror, Glide, HalfTurn, QuarterTurn };

  Kind kind = Kind::Mirror;
  Vector at;     ///< In halves: the centre, or a point of the line.
  Vector along;  ///< A line's direction: (0, 1), (1, 0), (1, 1) or (1, −1). Zero for a centre.

  bool is_line() const { return along != Vector{}; }
  friend bool operator==(const SymmetryElement&, const SymmetryElement&) = default;
};

/// The lines of all the members that reflect in one direction. A line's offset is the dot product
/// of normal() with any of its points, in halves.
class ParallelAxes {
 public:
  /// The group must outlive this, and have `reflection`.
  ParallelAxes(const PlaneGroup& group, const Motion& reflection);

  Vector along() const { return along_; }
  Vector normal() const { return {along_.col, -along_.row}; }
  int first() const { return first_; }
  /// From each offset to the next, or 0 if there is one line.
  int spacing() const { return spacing_; }

  /// Whether the line at that offset is a mirror. Any other of the lines is a glide.
  bool mirror_at(int offset) const;
  /// The reflection in such a mirror.
  Motion mirror(int offset) const;

 private:
  const PlaneGroup& group_;
  SquareSymmetry turn_;
  Vector along_;
  int first_;
  int spacing_ = 0;
};

/// Every element that meets the fields from `least` to `most`, their edges included: the lines, and
/// then the centres. A mirror is not also listed as a glide, nor a quarter turn as a half turn.
/// Time O(rows + elements).
std::vector<SymmetryElement> symmetry_elements(const PlaneGroup& group, Vector least, Vector most);

/// The shortest basis of a lattice, by Lagrange's reduction: the sides of its plumpest cell. It is
/// basis() if that lies along the axes. Time O(log |shift|).
std::vector<Vector> short_basis(const Lattice& lattice);

/// A point of v's class that is near the origin. Lattice::centre() gives a far one if the lattice
/// slants, since Hermite's cell is then long and thin.
Vector near_origin(const Lattice& lattice, Vector v);

/// One tile of the pattern, which the shifts alone repeat.
struct LatticeCell {
  Vector corner;              ///< In halves.
  std::vector<Vector> sides;  ///< In whole fields: none, one for a frieze, or two.
};

/// The cell with the point `inside`, in halves, in it. As in the crystallographers' tables, its
/// corners are centres of the highest order, or failing that lie on a mirror or a glide line.
/// If the group has only shifts, `inside` is its corner.
LatticeCell lattice_cell(const PlaneGroup& group, Vector inside);

}  // namespace halftwist
