#include <algorithm>
#include <array>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/forest/moment.h"

namespace halftwist::forest {
namespace {

enum Row : std::uint8_t { FieldRow, ParentRow, BitRow, SizeRow };

constexpr std::array kRowNames{"field"_en, "parent"_en, "bit"_en, "size"_en};
constexpr std::array kRowsWithBits{FieldRow, ParentRow, BitRow, SizeRow};
constexpr std::array kPlainRows{FieldRow, ParentRow, SizeRow};

std::span<const Row> rows_of(Rule rule) {
  if (rule == Rule::None) return kPlainRows;
  return kRowsWithBits;
}

}  // namespace

float ArraysPanel::height(Rule rule) {
  return 18 * rows_of(rule).size();
}

ArraysPanel::ArraysPanel(Rect area, const Moment& moment) {
  constexpr float kWidestColumn = 40;
  float headings = 0;
  for (const Row row : rows_of(moment.rule)) {
    headings = std::max(headings, text_width(say(kRowNames[row]), kNoteText) + 8);
  }
  const int fields = moment.is_question ? moment.laid() : moment.replay.surface().size().area();
  const float narrowest = fields > 99 || moment.is_question ? 27 : 20;
  columns_ = std::max(std::min(static_cast<int>((area.width - headings) / narrowest), fields), 1);
  const float width = std::min(area.width, headings + kWidestColumn * columns_);
  cells_ = Rect::around(area.centre(), width, area.height);
  headings_ = cells_.cut_left(headings);

  int wanted = moment.laid() - 1;
  while (moment.claim != nullptr && wanted > 0 && !moment.changes(wanted)) --wanted;
  if (wanted < 0 || !moment.changes(wanted)) wanted = moment.laid() - 1;
  wanted = moment.pointed.value_or(wanted);
  // The newest columns, unless those leave out the one that is wanted.
  first_ = std::max(moment.laid() - columns_, 0);
  if (wanted < first_) first_ = std::max(wanted - columns_ / 2, 0);
}

void ArraysPanel::draw(Scene& scene, const Moment& moment) const {
  const std::span<const Row> rows = rows_of(moment.rule);
  const int count = static_cast<int>(rows.size());
  scene.box(cells_, 6, Role::Surface, {Role::Line});
  for (int row = 0; row < count; ++row) {
    scene.label(headings_.cell(row, 0, count, 1), say(kRowNames[rows[row]]), kNoteText);
  }
  scene.line(cells_.at(0, 1.0F / count), cells_.at(1, 1.0F / count), {Role::Line});

  const Links& links = moment.links();
  const std::vector<int> sizes =
      moment.replay.sizes(moment.shows_old() ? std::max(moment.step - 1, 0) : moment.step);
  const int shown = std::min(columns_, moment.laid() - first_);
  for (int column = 0; column < shown; ++column) {
    const int item = item_in(column);
    const Rect cells = cells_.cell(0, column, 1, columns_);
    const bool changed = moment.changes(item) && moment.moved >= 0.5F;
    scene.box(cells.cell(0, 0, count, 1).inset(1.5F), 4, moment.wash_for_number(item));
    if (item == moment.pointed) scene.box(cells.inset(0.5F), 5, {Role::Highlight, 0.35F});
    if (changed) scene.box(cells.inset(0.5F), 5, {}, {Role::Ink, 1.5F});

    for (int row = 0; row < count; ++row) {
      const Rect cell = cells.cell(row, 0, count, 1);
      if (moment.is_question && row > 0) {
        scene.box(cell.inset(2), 3, {}, {Role::Muted, 0.75F});
        continue;
      }
      const std::array values{number_of(moment.replay, item),
                              number_of(moment.replay, links[item].parent), links[item].bit ? 1 : 0,
                              moment.is_question ? 0 : sizes[item]};
      // Only a root's size is ever read again.
      const bool spent = rows[row] == SizeRow && links[item].parent != item;
      scene.label(cell.centre(), written(values[rows[row]]),
                  {spent ? Role::Muted : Role::Ink, spent ? TextSize::Tiny : TextSize::Small,
                   Align::Centre, row == 0 || (changed && !spent)});
    }
  }
  if (shown <= 0 || moment.is_question) return;
  Rect filled = cells_;
  scene.add({.id = moment.first_spot + ArraysSpot,
             .area = filled.cut_left(cells_.width * shown / columns_),
             .cols = shown,
             .label = [&replay = moment.replay, step = moment.step, first = first_](
                          const Hit& hit) { return describe_item(replay, step, first + hit.col); },
             .needs = Rights::All});
}

}  // namespace halftwist::forest
