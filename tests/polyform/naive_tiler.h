#pragma once

// The solver's twin, for rectangles of squares: plain backtracking with shapes on the unrolled
// plane.

#include "tests/polyform/verifier.h"

namespace verifier {

class NaiveTiler {
 public:
  using Squares = std::set<std::pair<int, int>>;  // x and y.

  explicit NaiveTiler(const Puzzle& puzzle) : puzzle_(puzzle), left_(puzzle.pieces.size()) {
    for (int piece = 0; piece < puzzle.pieces.size(); ++piece) {
      const Piece& own = puzzle.pieces[piece];
      kinds_.push_back(kind_with(lies(own), own.set));
      left_[kinds_[piece]] += own.copies;
      if (kinds_[piece] == piece) add_places(piece);
    }
  }

  int place_count(int piece) const {
    return static_cast<int>(std::ranges::count(places_, kinds_[piece], &Laid::piece));
  }

  /// Finds every way to finish from some pieces.
  void finish(const std::vector<Laid>& given) {
    laid_ = given;
    for (const Laid& one : given) --left_[kinds_[one.piece]];
    go_on(0);
  }

  int solutions() const { return solutions_; }
  /// On a flat board that was empty.
  int distinct() const { return static_cast<int>(classes_.size()); }

 private:
  /// One of the square's eight symmetries.
  static Complex moved(Complex z, int way) {
    return std::pow(Complex(0, 1), way % 4) * (way < 4 ? z : std::conj(z));
  }

  static Squares squares_of(const Points& points) {
    Squares squares;
    for (const Complex z : points) squares.emplace(std::lround(z.real()), std::lround(z.imag()));
    return squares;
  }

  /// Slid up against both axes.
  static Points cornered(Points points) {
    const auto x = [](Complex z) { return z.real(); };
    const auto y = [](Complex z) { return z.imag(); };
    const Complex corner(x(std::ranges::min(points, {}, x)), y(std::ranges::min(points, {}, y)));
    for (Complex& z : points) z -= corner;
    return points;
  }

  static std::set<Squares> lies(const Piece& piece, int way = 0) {
    std::set<Squares> all;
    for (Points look : looks(piece)) {
      for (Complex& z : look) z = moved(z, way);
      all.insert(squares_of(cornered(look)));
    }
    return all;
  }

  int kind_with(const std::set<Squares>& wanted, int set) const {
    for (int piece = 0; piece < puzzle_.pieces.size(); ++piece) {
      const Piece& other = puzzle_.pieces[piece];
      if ((puzzle_.apart == Apart::None || other.set == set) && lies(other) == wanted) return piece;
    }
    return kNone;
  }

  /// Of all the copies of a placement on the plane, just one has its least slot on the board
  /// itself.
  void add_places(int piece) {
    const Board& board = puzzle_.board;
    for (const Squares& lie : lies(puzzle_.pieces[piece])) {
      Points shape;
      for (const auto& [x, y] : lie) shape.emplace_back(x, y);
      for (int slot = 0; slot < board.size(); ++slot) {
        for (int first = 0; first < shape.size(); ++first) {
          const Cells cells = under(board, shape, first, slot);
          if (!cells.empty() && *cells.begin() == slot) places_.push_back({piece, cells});
        }
      }
    }
  }

  void go_on(int slot) {
    const auto covered = [&](int any) {
      return std::ranges::any_of(laid_, [&](const Laid& one) { return one.cells.contains(any); });
    };
    const Board& board = puzzle_.board;
    while (slot < board.size() && (!board.slots[slot].open || covered(slot))) ++slot;
    if (slot == board.size()) {
      if (puzzle_.goal == Goal::Choose || laid_.size() == puzzle_.piece_count()) record();
      return;
    }

    if (puzzle_.goal == Goal::Pack) go_on(slot + 1);
    for (const Laid& next : places_) {
      const auto touches = [&](const Laid& one) { return too_close(puzzle_, one, next); };
      if (*next.cells.begin() != slot || left_[next.piece] == 0 ||
          std::ranges::any_of(next.cells, covered) || std::ranges::any_of(laid_, touches)) {
        continue;
      }
      --left_[next.piece];
      laid_.push_back(next);
      go_on(slot);
      laid_.pop_back();
      ++left_[next.piece];
    }
  }

  struct Symmetry {
    std::map<int, int> slots;
    std::vector<int> kinds;
  };

  /// Those of the square's symmetries that take the board, and each set, to itself.
  std::vector<Symmetry> symmetries() const {
    std::vector<int> open;
    Points centres;
    for (int slot = 0; slot < puzzle_.board.size(); ++slot) {
      if (!puzzle_.board.slots[slot].open) continue;
      open.push_back(slot);
      centres.push_back(centre(puzzle_.board, slot));
    }
    centres = cornered(centres);

    std::vector<Symmetry> all;
    for (int way = 0; way < 8; ++way) {
      Points images = centres;
      for (Complex& z : images) z = moved(z, way);
      images = cornered(images);
      Symmetry symmetry;
      for (int from = 0; from < open.size(); ++from) {
        for (int to = 0; to < open.size(); ++to) {
          if (near(images[from], centres[to])) symmetry.slots[open[from]] = open[to];
        }
      }
      std::map<std::pair<int, int>, int> before;  // Copies, by set and kind.
      std::map<std::pair<int, int>, int> after;
      for (const Piece& piece : puzzle_.pieces) {
        before[{piece.set, kinds_[symmetry.kinds.size()]}] += piece.copies;
        symmetry.kinds.push_back(kind_with(lies(piece, way), piece.set));
        after[{piece.set, symmetry.kinds.back()}] += piece.copies;
      }
      if (symmetry.slots.size() == open.size() && before == after) all.push_back(symmetry);
    }
    return all;
  }

  void record() {
    ++solutions_;
    if (puzzle_.board.gluing != halftwist::kFlat) return;
    if (symmetries_.empty()) symmetries_ = symmetries();
    std::set<std::set<Laid>> orbit;
    for (const Symmetry& symmetry : symmetries_) {
      std::set<Laid> image;
      for (const Laid& one : laid_) {
        Laid other{symmetry.kinds[one.piece]};
        for (const int slot : one.cells) other.cells.insert(symmetry.slots.at(slot));
        image.insert(other);
      }
      orbit.insert(image);
    }
    classes_.insert(*orbit.begin());
  }

  const Puzzle& puzzle_;
  std::vector<int> kinds_;
  std::vector<int> left_;
  std::vector<Laid> places_;  // Each is of the first of its equal pieces.
  std::vector<Symmetry> symmetries_;
  std::vector<Laid> laid_;
  int solutions_ = 0;
  std::set<std::set<Laid>> classes_;
};

}  // namespace verifier
