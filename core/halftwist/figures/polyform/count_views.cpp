#include "halftwist/figures/polyform/count_views.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/polyform/cells.h"

namespace halftwist::polyform {
namespace {

constexpr TextStyle kSmall{.size = TextSize::Small};
constexpr TextStyle kTiny{.size = TextSize::Tiny};
constexpr TextStyle kFigures = kSmall.aligned(Align::Right);

std::vector<int> types_for(Cell cell) {
  std::vector<int> numbers;
  for (int number = 0; number < kPieceTypes.size(); ++number) {
    if (kPieceTypes[number].suits(cell)) numbers.push_back(number);
  }
  return numbers;
}

void add_type_spot(Scene& scene, Rect area, int number) {
  const PieceType& type = kPieceTypes[number];
  scene.add({.id = number,
             .area = area,
             .label = [&type](const Hit& /*hit*/) { return say(type.rule); },
             .act = [&type](const Gesture& /*gesture*/) { return set_action(kType, type.name); }});
}

Rect node_of(Rect area, Cell cell, int number) {
  // Each order of group has a row, and the columns keep the lines from crossing more than they
  // must.
  constexpr std::array<Field, 8> kPlaces{
      {{0, 1}, {1, 0}, {1, 2}, {1, 1}, {2, 0}, {2, 2}, {2, 1}, {3, 1}}};
  const Field place = kPlaces[number];
  const int rows = cell == Cell::Square ? 4 : cell == Cell::Penny ? 1 : 3;
  const float height = std::min(area.height / (1.28F * rows), 48.0F);
  const Rect centres = area.inset(0, height / 2);
  const float down = rows == 1 ? 0.5F : std::min(place.row, rows - 1) / (rows - 1.0F);
  return Rect::around(centres.at((place.col + 0.5F) / 3, down),
                      std::min(area.width / 3 - 4, 104.0F), height);
}

/// Whether one group holds another with none of the diagram's between them.
bool directly_above(const PieceType& upper, const PieceType& lower, Cell cell) {
  const auto between = [&](int number) {
    return upper.contains(kPieceTypes[number]) && kPieceTypes[number].contains(lower);
  };
  return std::ranges::count_if(types_for(cell), between) == 2;
}

std::string name_of(Turn turn, Cell cell) {
  const int degrees = 360 * turn.up / directions(cell);
  if (!turn.mirrored) return turn.up == 0 ? say("No change") : say("Turn {degrees}°", degrees);
  if (degrees % 180 == 0) return say(degrees == 0 ? "Vertical mirror"_en : "Horizontal mirror"_en);
  if (degrees % 90 == 0) return say(degrees == 90 ? "Rising diagonal"_en : "Falling diagonal"_en);
  return say("Mirror {degrees}°", rounded(degrees / 2.0, 1));
}

/// One text at each end of a line. The one on the left makes do with the room that remains.
void draw_ends(Scene& scene, Rect line, std::string_view left, std::string_view right,
               TextStyle style) {
  const float width = std::min(text_width(right, style) + 1, 0.8F * line.width);
  scene.label(line.cut_right(width, 4), right, style.aligned(Align::Right));
  scene.label(line, left, style);
}

/// An F, as the turn leaves it.
void draw_turn(Scene& scene, Point centre, float height, Turn turn, Cell cell) {
  for (std::vector<Point> stroke : f_strokes()) {
    for (Point& corner : stroke) {
      const Position image = Dihedral(cell).apply(turn, Position{corner.x, corner.y});
      corner = centre + height * point(image.x, image.y);
    }
    scene.line(stroke, {handedness(turn.mirrored), 2});
  }
}

/// A polyomino with a mirror, or its partner, whose left half is upside down.
void draw_partner(Scene& scene, Rect area, bool left_half_flipped) {
  constexpr std::array<Field, 3> kRightHalf{{{-2, 1}, {-2, 2}, {-1, 1}}};
  std::vector<Site> sites;
  for (int i = 0; i < 3; ++i) {
    const Field right = kRightHalf[i];
    for (const Field field :
         {Field{left_half_flipped ? -right.row : right.row, -right.col}, Field{i - 1, 0}, right}) {
      sites.push_back(site_at(Cell::Square, field));
    }
  }
  const Board body = Board::of(Cell::Square, sites);
  scene.label(area.cut_bottom(18, 2), say(left_half_flipped ? "a half turn"_en : "a mirror"_en),
              kNoteText.centred());
  const float scale = std::min({area.width / 5, area.height / 5, 26.0F});
  const Camera camera{area.centre(), {scale, 0}, {0, scale}};
  for (int slot = 0; slot < body.size(); ++slot) {
    const Paint fill = slot % 3 == 0 ? handedness_wash(left_half_flipped) : Role::Surface;
    scene.polygon(outline_of(body, slot, camera), fill, {Role::Line});
  }
  draw_border(scene, body, all_slots(body), camera, {Role::Ink, 2});
  if (left_half_flipped) {
    scene.circle(area.centre(), 4, Role::Seam);
  } else {
    scene.line(camera({0, -2.5}), camera({0, 2.5}), {Role::Seam, 2, 4});
  }
}

}  // namespace

void draw_pairings(Scene& scene, Rect area, const Counts& tally) {
  constexpr std::array kHeadings{"Cells"_en, "paired"_en, "mirror"_en, "half turn"_en, "gap"_en};
  constexpr int kColumns = kHeadings.size();
  const int sizes = (std::max(tally.size(), Counts::kAlwaysCounted) - 1) / 2;
  const float height = std::min(area.height / (sizes + 2), 28.0F);
  area = Rect::around(area.centre(), std::min(area.width, 380.0F), height * (sizes + 2));

  const TextStyle heading = kFigures.in(Role::Muted);
  Rect top = area.cut_top(height).moved({0, 0.2F * height});
  const float two_columns = 2 * area.width / kColumns;
  scene.label(top.cut_left(two_columns, 8), say("Whole column"), heading.bolded());
  scene.label(top.cut_left(two_columns - 8), say("Broken column"), heading.bolded());
  const Rect second = area.cut_top(height);
  for (int col = 0; col < kColumns; ++col) {
    scene.label(second.cell(0, col, 1, kColumns), say(kHeadings[col]), heading);
  }

  for (int size = 3; size <= 2 * sizes + 1; size += 2) {
    const auto count = [&](Census::Row kind) { return tally.census().counts[kind][size]; };
    const std::int64_t mirror = count(Census::BrokenAxisMirror);
    const std::int64_t half_turn = count(Census::BrokenHalfTurn);
    const std::array<std::int64_t, kColumns> values{size, count(Census::AxisMirror) - mirror,
                                                    mirror, half_turn, (half_turn - mirror) / 2};
    const Rect line = area.cut_top(height);
    scene.line(line.at(0, 0), line.at(1, 0), {Role::Line});
    for (int col = 0; col < kColumns; ++col) {
      const std::string value = col == 0 || tally.knows(size) ? written(values[col]) : "…";
      scene.label(line.cell(0, col, 1, kColumns), value,
                  mirror == half_turn ? kFigures : kFigures.bolded());
    }
  }
}

void draw_subgroups(Scene& scene, const View& view, Rect area, const Counts& tally,
                    const PieceType& chosen) {
  const Cell cell = tally.cell();
  for (const int upper : types_for(cell)) {
    for (const int lower : types_for(cell)) {
      if (!directly_above(kPieceTypes[upper], kPieceTypes[lower], cell)) continue;
      const bool near = kPieceTypes[upper] == chosen || kPieceTypes[lower] == chosen;
      scene.line(node_of(area, cell, upper).at(0.5F, 1), node_of(area, cell, lower).at(0.5F, 0),
                 {near ? Paint(Role::Upright) : Paint(Role::Muted, 0.5F), near ? 2 : 1.25F});
    }
  }
  for (const int number : types_for(cell)) {
    const PieceType& type = kPieceTypes[number];
    Rect node = node_of(area, cell, number);
    draw_card(scene, node, type == chosen, view.hovering(number));
    add_type_spot(scene, node, number);

    const std::string name = type.label();
    const bool wraps = text_width(name, kTiny) > node.width - 4;
    node = node.inset(2, wraps ? 1 : 3);
    scene.label(node.cut_bottom(wraps ? 25 : 13), name, kTiny.centred());
    const std::string count = tally.count_text(type, tally.size());
    const TextStyle style = count.size() > 7 ? kTiny.bolded() : kHeadingText;
    const float radius = std::min(node.height / 2, count.size() > 7 ? 9.0F : 12.0F);
    Rect line = Rect::around(node.centre(), 2 * radius + 4 + text_width(count, style), node.height);
    draw_motif(scene, type, cell, line.cut_left(2 * radius, 4).centre(), radius, Role::Seam);
    scene.label(line.at(0, 0.5F), count, style);
  }
}

void draw_counts(Scene& scene, Rect area, const Counts& tally, const PieceType& chosen) {
  const std::vector<int> types = types_for(tally.cell());
  const int rows = static_cast<int>(types.size()) + 1;
  area = Rect::around(area.centre(), std::min(area.width, 760.0F),
                      std::min(area.height, 36.0F * rows));
  const Rect whole = area;
  constexpr float kMotifWidth = 24;
  float widest = 0;
  for (const int number : types)
    widest = std::max(widest, text_width(kPieceTypes[number].label(), kSmall));
  const Rect names = area.cut_left(std::min(kMotifWidth + widest + 4, 0.6F * area.width));
  const auto width_for = [&](int size) {
    // The fixed count is the longest. One that is still to come gets room for the longest of all.
    const std::string longest =
        tally.knows(size) ? tally.count_text(kPieceTypes[types.back()], size) : "000,000,000";
    return std::max(22.0F, 11 + text_width(longest, kSmall.bolded()));
  };
  int first = tally.last_in_table();
  float spare = area.width - width_for(first);
  while (first > 1 && width_for(first - 1) <= spare) spare -= width_for(--first);

  scene.label(names.cell(0, 0, rows, 1).inset(4, 0), say("Cells"), kNoteText);
  for (int row = 1; row < rows; ++row) {
    const PieceType& type = kPieceTypes[types[row - 1]];
    const Rect line = whole.cell(row, 0, rows, 1);
    if (type == chosen) scene.box(line, 6, Role::UprightWash);
    scene.line(line.at(0, 0), line.at(1, 0), {Role::Line});
    Rect name = names.cell(row, 0, rows, 1);
    draw_motif(scene, type, tally.cell(), name.cut_left(kMotifWidth).centre(), 9, Role::Seam);
    scene.label(name, type.label(), kSmall);
    add_type_spot(scene, line, types[row - 1]);
  }
  for (int size = first; size <= tally.last_in_table(); ++size) {
    const Rect column =
        area.cut_left(width_for(size) + spare / (tally.last_in_table() - first + 1)).inset(4, 0);
    const TextStyle style = size == tally.size() ? kFigures.bolded() : kFigures;
    scene.label(column.cell(0, 0, rows, 1), text(size), style.in(Role::Muted));
    for (int row = 1; row < rows; ++row) {
      scene.label(column.cell(row, 0, rows, 1), tally.count_text(kPieceTypes[types[row - 1]], size),
                  style);
    }
  }
}

void draw_burnside(Scene& scene, Rect area, const Counts& tally, const PieceType& type) {
  const std::vector<Turn> turns = type.turns(tally.cell());
  const std::optional<BurnsideSum> sum = tally.sum(type, tally.size());
  const int terms = static_cast<int>(turns.size());
  const int cols = terms > 8 ? 2 : 1;
  const int rows = terms / cols;
  const float line = std::min(area.height / (rows + 2.4F), 28.0F);
  area = Rect::around(area.centre(), std::min(area.width, 300.0F + 60 * (cols - 1)),
                      line * (rows + 2.4F));

  draw_ends(scene, area.cut_top(line), say("Symmetry"), say("Fixed pieces that it keeps"),
            kNoteText);
  const Rect foot = area.cut_bottom(1.3F * line);
  for (int term = 0; term < terms; ++term) {
    Rect row = area.cell(term % rows, term / rows, rows, cols);
    if (term < rows && cols > 1) row.cut_right(8);
    draw_turn(scene, row.cut_left(18, 4).centre(), std::min(0.62F * line, 13.0F), turns[term],
              tally.cell());
    draw_ends(scene, row, name_of(turns[term], tally.cell()), sum ? written(sum->fixed[term]) : "…",
              cols > 1 ? kTiny : kSmall);
  }
  scene.line(foot.at(0, 0), foot.at(1, 0), {Role::Ink, 1.5F});
  draw_ends(scene, foot, say("Mean"),
            sum ? text(written(sum->total()), " ÷ ", terms, " = ", written(sum->classes())) : "…",
            kHeadingText);
}

void draw_partners(Scene& scene, Rect area) {
  Rect pair =
      Rect::around(area.centre(), std::min(area.width, 320.0F), std::min(area.height, 190.0F));
  scene.label(pair.cut_top(20, 10), say("Turn the left half upside down"), kHeadingText.centred());
  draw_partner(scene, pair.cut_left(pair.width / 2 - 14), false);
  draw_partner(scene, pair.cut_right(pair.width - 28), true);
  scene.label(pair.centre() - Point{0, 10}, "↔", kBodyText.sized(TextSize::Large).centred());
}

}  // namespace halftwist::polyform
