#include "halftwist/polyform/half_ominoes.h"

#include <algorithm>

#include "halftwist/polyform/notation.h"

namespace halftwist::polyform {
namespace {

using Fields = BarSolver::Fields;

/// In the order of kPentominoLetters.
constexpr std::array<std::string_view, 12> kPentominoes{
    ".##/##./.#.", "#####",       "####/#...",   "###./..##",   "##/##/#.",  "###/.#./.#.",
    "#.#/###",     "#../#../###", "#../##./.##", ".#./###/.#.", "####/.#..", "##./.#./.##"};

/// The half-unit fields of a pentomino whose top left corner is at `corner`.
std::vector<Field> halves_of(int number, Field corner) {
  std::vector<Field> fields;
  Field cell = corner;
  for (const char character : kPentominoes[number]) {
    for (int i = 0; i < 4 && character == '#'; ++i) {
      fields.push_back({cell.row + i / 2, cell.col + i % 2});
    }
    cell = character == '/' ? Field{cell.row + 2, corner.col} : Field{cell.row, cell.col + 2};
  }
  return fields;
}

Shape shape_of(const std::vector<Field>& fields) {
  std::vector<Site> sites;
  sites.reserve(fields.size());
  for (const Field field : fields) sites.push_back(site_at(Cell::Square, field));
  return {Cell::Square, sites};
}

/// Bit i of `marks` says whether whole cell i is marked.
Piece bar(int whole_cells, int marks) {
  std::vector<Site> sites;
  Piece piece;
  for (int i = 0; i < 4 * whole_cells + 2; ++i) {
    sites.push_back(site_at(Cell::Square, {i % 2, i / 2}));
    if ((marks >> i / 4 & 1) != 0) piece.marks.push_back(i);
  }
  piece.body = Board::of(Cell::Square, sites);
  piece.shape = Shape(Cell::Square, sites);
  return piece;
}

Fields fields_of(const std::vector<int>& slots) {
  Fields fields;
  for (const int slot : slots) fields[slot] = true;
  return fields;
}

/// Nothing if the image leaves the table.
std::optional<Fields> image_of(const Fields& fields, Motion motion) {
  Fields image;
  for (int slot = 0; slot < kBarTable.area(); ++slot) {
    if (!fields[slot]) continue;
    const Field from = kBarTable.field(slot);
    const Vector to = motion({from.row, from.col});
    if (!kBarTable.contains({to.row, to.col})) return std::nullopt;
    image[kBarTable.index({to.row, to.col})] = true;
  }
  return image;
}

/// Every half turn and mirror that takes some field of the table to another. A shape that has any
/// symmetry has one of these.
std::vector<Motion> table_symmetries() {
  std::vector<Motion> motions;
  for (const SquareSymmetry turn : kSquareSymmetries) {
    if (turn == kIdentity) continue;
    for (int row = 1 - kBarTable.rows; row < 2 * kBarTable.rows; ++row) {
      for (int col = 1 - kBarTable.cols; col < 2 * kBarTable.cols; ++col) {
        const Motion motion{turn, {row, col}};
        if (motion * motion == Motion{}) motions.push_back(motion);
      }
    }
  }
  return motions;
}

bool is_connected(const Board& table, const Fields& fields) {
  std::vector<bool> passable(table.size());
  int any = 0;
  for (int slot = 0; slot < table.size(); ++slot) {
    passable[slot] = fields[slot];
    if (fields[slot]) any = slot;
  }
  return table.part_with(any, passable).size() == fields.count();
}

}  // namespace

Shape pentomino(char letter) {
  return *parse_shape(kPentominoes[kPentominoLetters.find(letter)], Cell::Square);
}

Room pentomino_frames() {
  constexpr std::array<Field, 12> kCorners{{{0, 0},
                                            {19, 9},
                                            {14, 0},
                                            {14, 10},
                                            {7, 0},
                                            {0, 7},
                                            {14, 22},
                                            {0, 14},
                                            {0, 22},
                                            {7, 5},
                                            {7, 20},
                                            {7, 13}}};
  constexpr Size kSize{21, 28};
  Room room{kSize, std::vector(kSize.area(), Tile::Furniture), {}};
  for (int number = 0; number < kCorners.size(); ++number) {
    for (const Field field : halves_of(number, kCorners[number])) room.put(field, Tile::Floor);
  }
  return room;
}

std::vector<Piece> marked_bars() {
  std::vector<Piece> bars;
  for (const int whole_cells : {1, 2}) {
    for (int marks = 0; marks < 1 << whole_cells; ++marks) bars.push_back(bar(whole_cells, marks));
  }
  return bars;
}

BarVerdict judge_bars(const Layout& layout) {
  Fields covered;
  std::vector<Field> marked;
  for (const Placement& placement : layout.placed()) {
    covered |= fields_of(slots_of(placement));
    for (const int slot : marked_slots(layout.puzzle(), placement)) {
      marked.push_back(kBarTable.field(slot));
    }
  }

  BarVerdict verdict{is_connected(layout.puzzle().board, covered)};
  if (marked.empty()) return verdict;
  for (const Motion motion : table_symmetries()) {
    if (image_of(covered, motion) == covered) verdict.symmetry = motion;
  }
  const ShapeAction freely = action_of(kFree, Cell::Square);
  const Shape marks = freely.canonical(shape_of(marked));
  for (int number = 0; number < kPentominoes.size(); ++number) {
    if (freely.canonical(shape_of(halves_of(number, {}))) == marks) {
      verdict.letter = kPentominoLetters[number];
    }
  }
  return verdict;
}

BarSolver::BarSolver(const Puzzle& puzzle, std::span<const Placement> placements, char letter,
                     bool just_one)
    : board_(puzzle.board), starts_(1), just_one_(just_one) {
  const int number = static_cast<int>(kPentominoLetters.find(letter));
  const std::string_view rows = kPentominoes[number];
  const int height = static_cast<int>(std::ranges::count(rows, '/')) + 1;
  const int width = static_cast<int>(rows.size()) / height;
  Fields target;
  for (const Field field :
       halves_of(number, {kBarTable.rows / 2 - height, kBarTable.cols / 2 - width})) {
    target[kBarTable.index(field)] = true;
  }

  std::vector<std::vector<int>> suitable(puzzle.pieces.size());
  for (const Placement& placement : placements) {
    const Fields cover = fields_of(slots_of(placement));
    if ((cover & target) == fields_of(marked_slots(puzzle, placement))) {
      suitable[placement.piece].push_back(static_cast<int>(covers_.size()));
    }
    covers_.push_back(cover);
  }

  for (int piece = 0; piece < suitable.size(); ++piece) {
    if (puzzle.pieces[piece].marks.empty()) {
      plain_.push_back(suitable[piece]);
      continue;
    }
    std::vector<Start> longer;
    for (const Start& start : starts_) {
      for (const int placement : suitable[piece]) {
        if ((start.covered & covers_[placement]).any()) continue;
        longer.push_back({start.placements, start.covered | covers_[placement]});
        longer.back().placements.push_back(placement);
      }
    }
    starts_ = std::move(longer);
  }
}

/// Tries the two plain bars wherever they cover what the symmetry still wants covered.
void BarSolver::complete(const Start& start, Motion symmetry, const Fields& wanted) {
  const std::size_t second_size = covers_[plain_[1][0]].count();
  for (const int first : plain_[0]) {
    const Fields still_wanted = wanted & ~covers_[first];
    if (still_wanted.count() > second_size || (start.covered & covers_[first]).any()) continue;
    const Fields so_far = start.covered | covers_[first];
    const std::optional<Fields> image = image_of(so_far, symmetry);
    if (!image) continue;
    const Fields missing = *image & ~so_far;
    if (missing.count() > second_size) continue;

    for (const int second : plain_[1]) {
      if ((missing & ~covers_[second]).any() || (so_far & covers_[second]).any()) continue;
      const Fields whole = so_far | covers_[second];
      if (image_of(whole, symmetry) != whole || !is_connected(board_, whole)) continue;
      std::vector<int> tiling = start.placements;
      tiling.insert(tiling.end(), {first, second});
      if (std::ranges::count(findings_.tilings, tiling) == 0) findings_.tilings.push_back(tiling);
    }
  }
}

bool BarSolver::advance() {
  if (tried_ < starts_.size()) {
    const Start& start = starts_[tried_++];
    const std::size_t spare = covers_[plain_[0][0]].count() + covers_[plain_[1][0]].count();
    for (const Motion symmetry : table_symmetries()) {
      const std::optional<Fields> image = image_of(start.covered, symmetry);
      const Fields wanted = image.value_or(~Fields()) & ~start.covered;
      if (wanted.count() <= spare) complete(start, symmetry, wanted);
    }
    findings_.trying = start.placements;
    findings_.share_done = 1.0 * tried_ / static_cast<int>(starts_.size());
  }
  findings_.solutions = findings_.distinct = std::ssize(findings_.tilings);
  const bool enough = just_one_ && !findings_.tilings.empty();
  if (!enough && tried_ < starts_.size()) return false;
  if (enough) findings_.tilings.resize(1);
  findings_.status = enough ? Findings::Status::Enough : Findings::Status::Complete;
  findings_.trying.clear();
  return true;
}

}  // namespace halftwist::polyform
