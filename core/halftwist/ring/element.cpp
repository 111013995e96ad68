#include "halftwist/ring/element.h"

#include "halftwist/base/text.h"

namespace halftwist::ring {
namespace {

std::string_view address_of(int quadrant) {
  return std::string_view("00011011").substr(2 * quadrant, 2);
}

bool are_halves(std::string first, const std::string& second) {
  if (!first.ends_with('0')) return false;
  first.back() = '1';
  return first == second;
}

}  // namespace

Interval interval_at(std::string_view address) {
  Interval interval;
  for (const char half : address) {
    interval.length /= 2;
    if (half == '1') interval.start += interval.length;
  }
  return interval;
}

std::vector<Piece> pieces_of(Move move) {
  const std::string_view own = address_of(quadrant_along(move, 0));
  const std::string_view next = address_of(quadrant_along(move, 1));
  const std::string_view far = address_of(quadrant_along(move, 2));
  const bool anticlockwise = direction_of(move) > 0;

  std::vector<Piece> pieces;
  for (int quadrant = 0; quadrant < 4; ++quadrant) {
    const std::string_view from = address_of(quadrant);
    Piece piece{text(from), text(from)};
    if (is_swap(move)) {
      if (from == own || from == next) piece.to = from == own ? next : own;
    } else if (from == own) {
      pieces.push_back({text(own, '0'), text(anticlockwise ? own : next)});
      piece = {text(own, '1'), text(anticlockwise ? next : own)};
    } else if (from == next || from == far) {
      piece.to = text(far, (from == next) == anticlockwise ? '0' : '1');
    }
    pieces.push_back(std::move(piece));
  }
  return pieces;
}

Element::Element(std::vector<Piece> pieces) {
  for (Piece& piece : pieces) {
    while (!pieces_.empty() && are_halves(pieces_.back().from, piece.from) &&
           are_halves(pieces_.back().to, piece.to)) {
      pieces_.pop_back();
      piece.from.pop_back();
      piece.to.pop_back();
    }
    pieces_.push_back(std::move(piece));
  }
}

Element::Element(const Word& word) : Element() {
  for (const Move move : word) *this = then(Element(pieces_of(move)));
}

Element Element::then(const Element& next) const {
  std::vector<Piece> pieces;
  for (const Piece& first : pieces_) {
    for (const Piece& second : next.pieces_) {
      // Two addresses overlap only if one begins with the other. The shorter's piece is cut to fit.
      if (first.to.starts_with(second.from)) {
        pieces.push_back({first.from, text(second.to, first.to.substr(second.from.size()))});
      } else if (second.from.starts_with(first.to)) {
        pieces.push_back({text(first.from, second.from.substr(first.to.size())), second.to});
      }
    }
  }
  return Element(std::move(pieces));
}

Element Element::inverse() const {
  const std::vector<int> place = places();
  std::vector<Piece> pieces(pieces_.size());
  for (int i = 0; i < pieces.size(); ++i) pieces[place[i]] = {pieces_[i].to, pieces_[i].from};
  return Element(std::move(pieces));
}

std::vector<int> Element::places() const {
  std::vector<int> place;
  for (const Piece& piece : pieces_) {
    int before = 0;
    for (const Piece& other : pieces_) before += other.to < piece.to ? 1 : 0;
    place.push_back(before);
  }
  return place;
}

Group Element::smallest_group() const {
  const std::vector<int> place = places();
  for (int i = 0; i < place.size(); ++i) {
    if (place[i] != (place[0] + i) % place.size()) return Group::V;
  }
  return place[0] == 0 ? Group::F : Group::T;
}

}  // namespace halftwist::ring
