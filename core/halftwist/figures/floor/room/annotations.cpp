#include "halftwist/figures/floor/room/annotations.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/room/room_edit.h"

namespace halftwist {
namespace {

constexpr TextStyle kNumber = kNoteText.sized(TextSize::Tiny).in(Role::Ink).centred();

float width_of(int number) {
  return text_width(text(number), kNumber) + 5;
}

std::string spelt(const std::vector<Field>& fields) {
  std::string words;
  for (const Field field : fields)
    words += text(words.empty() ? "" : " ", field.row, ',', field.col);
  return words;
}

Result<Clean> each_once(const Result<std::vector<Field>>& typed) {
  constexpr int kMostFields = 1000;
  if (!typed) return typed.error();
  if (typed->size() > kMostFields) {
    return Error{say("Found {fields:# field|# fields}, but the limit is {most}.", typed->size(),
                     kMostFields)};
  }
  std::vector<Field> fields;
  for (const Field field : *typed) {
    if (std::ranges::count(fields, field) == 0) fields.push_back(field);
  }
  return Clean(spelt(fields), fields);
}

bool names_no_field(std::string_view typed) {
  return typed.empty() || lowered(typed) == "none";
}

}  // namespace

std::string Annotations::remark_on(Field field) const {
  return std::ranges::count(highlighted, field) > 0 ? say("Highlighted.") : "";
}

void Annotations::add_to(Table& table) const {
  if (highlighted.empty()) return;
  table.rows.push_back({say("highlighted"), spelt(highlighted)});
  table.rows.back().resize(table.header.size());
}

/// An amber frame with inked corners, which tell it from the pointer's ring without colour.
void Annotations::draw_highlights(Scene& scene, Rect sheet, Size size) const {
  constexpr float kSmallest = 11;
  for (const Field field : highlighted) {
    const Rect cell = sheet.cell(field.row, field.col, size.rows, size.cols);
    const Rect frame = Rect::around(cell.centre(), std::max(cell.width - 5, kSmallest),
                                    std::max(cell.height - 5, kSmallest));
    const float arm = 0.26F * std::min(frame.width, frame.height);
    const float pen = std::clamp(0.3F * arm, 1.5F, 2.5F);
    scene.box(frame, 1, {}, {Role::Highlight, pen + 2.5F});
    for (const float across : {0, 1}) {
      for (const float down : {0, 1}) {
        const Point corner = frame.at(across, down);
        scene.line({corner + Point{arm * (1 - 2 * across), 0}, corner,
                    corner + Point{0, arm * (1 - 2 * down)}},
                   {Role::OnHue, pen});
      }
    }
  }
}

void Annotations::draw_coordinates(Scene& scene, const Grid& grid, float clear, Side rows_side,
                                   bool upside_down) const {
  if (!coordinates) return;
  const auto [rows, cols] = grid.size;
  const Rect map = grid.bounds();
  for (int col = 0; col < cols; col += numbering_stride(grid.cell, cols)) {
    draw_coordinate(scene, {grid.centre({0, col}).x, map.y - clear - 7}, col);
  }
  const float reach = map.width / 2 + clear + width_of(rows - 1) / 2;
  const float x = map.centre().x + reach * direction(rows_side).x;
  for (int row = 0; row < rows; row += numbering_stride(grid.cell, rows)) {
    draw_coordinate(scene, {x, grid.centre({upside_down ? rows - 1 - row : row, 0}).y}, row);
  }
}

int numbering_stride(float pitch, int count) {
  const float needed = std::max(width_of(count - 1), 13.0F);
  for (int power = 1; power < count; power *= 10) {
    for (const int stride : {power, 2 * power, 5 * power}) {
      if (stride * pitch >= needed * (stride == 1 ? 1 : 1.5F)) return stride;
    }
  }
  return count;
}

void draw_coordinate(Scene& scene, Point centre, int number) {
  scene.box(Rect::around(centre, width_of(number), 12), 4, {Role::Paper, 0.85F});
  scene.label(centre, text(number), kNumber);
}

Result<Clean> clean_highlight_in_room(std::string_view typed, const Params& earlier) {
  if (names_no_field(typed)) return each_once(std::vector<Field>());
  return each_once(parse_fields(typed, earlier[kRoom].room));
}

Result<Clean> clean_highlight_in_size(std::string_view typed, const Params& earlier) {
  if (names_no_field(typed)) return each_once(std::vector<Field>());
  return each_once(parse_fields(typed, earlier[Key<Size>{"size"}]));
}

}  // namespace halftwist
