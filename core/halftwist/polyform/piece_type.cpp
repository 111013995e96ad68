#include "halftwist/polyform/piece_type.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::polyform {

bool PieceType::contains(SquareSymmetry symmetry) const {
  SquareSymmetry power = kIdentity;
  do {
    if (symmetry == power || symmetry == power * mirror) return true;
    power = power * turn;
  } while (power != kIdentity);
  return false;
}

bool PieceType::suits(Cell cell) const {
  if (cell == Cell::Square || *this == kFree) return true;
  return cell != Cell::Penny && (*this == kOneSided || *this == kFixed);
}

std::vector<Turn> PieceType::turns(Cell cell) const {
  std::vector<Turn> allowed;
  for (const Turn candidate : Dihedral(cell).elements()) {
    // Any turn of another cell is allowed exactly when the square's quarter turn is.
    const Turn of_square =
        cell == Cell::Square ? candidate : Turn{candidate.up == 0 ? 0 : 1, candidate.mirrored};
    if (contains(symmetry_of(of_square))) allowed.push_back(candidate);
  }
  return allowed;
}

Result<PieceType> parse_piece_type(std::string_view typed, Cell cell) {
  std::string name;
  for (const std::string_view word : split(typed, "-_")) {
    name += text(name.empty() ? "" : "-", lowered(word));
  }

  std::vector<std::string> names;
  for (const PieceType& type : kPieceTypes) {
    if (!type.suits(cell)) continue;
    if (name == type.name) return type;
    names.emplace_back(type.name);
  }
  return Error{say("Found {typed}, but with cell={cell} the type of a piece is {types}.",
                   in_quotes(typed), name_of(cell), one_of(names))};
}

}  // namespace halftwist::polyform
