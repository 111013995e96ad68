#include <algorithm>
#include <array>

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/forest/moment.h"

namespace halftwist::forest {
namespace {

constexpr std::array kRows{"field", "parent", "bit", "size"};
constexpr int kRowCount = kRows.size();

}  // namespace

ArraysPanel::ArraysPanel(Rect area, const Moment& moment) {
  constexpr float kHeadings = 46;
  constexpr float kWidestColumn = 40;
  const int fields = moment.replay.surface().size().area();
  const float narrowest = fields > 99 ? 27 : 20;
  columns_ = std::clamp(static_cast<int>((area.width - kHeadings) / narrowest), 1, fields);
  const float width = std::min(area.width, kHeadings + kWidestColumn * columns_);
  cells_ = Rect::around(area.centre(), width, area.height);
  headings_ = cells_.cut_left(kHeadings);

  int wanted = moment.laid() - 1;
  while (moment.claim != nullptr && wanted > 0 && !moment.changes(wanted)) --wanted;
  if (wanted < 0 || !moment.changes(wanted)) wanted = moment.laid() - 1;
  wanted = moment.pointed.value_or(wanted);
  // The newest columns, unless those leave out the one that is wanted.
  first_ = std::max(moment.laid() - columns_, 0);
  if (wanted < first_) first_ = std::max(wanted - columns_ / 2, 0);
}

void ArraysPanel::draw(Scene& scene, const Moment& moment) const {
  scene.box(cells_, 6, Role::Surface, {Role::Line});
  for (int row = 0; row < kRowCount; ++row) {
    scene.label(headings_.cell(row, 0, kRowCount, 1), kRows[row], kNoteText);
  }
  scene.line(cells_.at(0, 1.0F / kRowCount), cells_.at(1, 1.0F / kRowCount), {Role::Line});

  const Links& links = moment.links();
  const std::vector<int> sizes = tree_sizes(links);
  const int shown = std::min(columns_, moment.laid() - first_);
  for (int column = 0; column < shown; ++column) {
    const int item = item_in(column);
    const Rect cells = cells_.cell(0, column, 1, columns_);
    const bool changed = moment.changes(item) && moment.moved >= 0.5F;
    scene.box(cells.cell(0, 0, kRowCount, 1).inset(1.5F), 4,
              moment.wash(Climb(links, item).parity));
    if (item == moment.pointed) scene.box(cells.inset(0.5F), 5, {Role::Highlight, 0.35F});
    if (changed) scene.box(cells.inset(0.5F), 5, {}, {Role::Ink, 1.5F});

    const std::array values{item + 1, links[item].parent + 1, links[item].bit ? 1 : 0, sizes[item]};
    for (int row = 0; row < (sizes[item] > 0 ? kRowCount : kRowCount - 1); ++row) {
      scene.label(cells.cell(row, 0, kRowCount, 1).centre(), text(values[row]),
                  {Role::Ink, TextSize::Small, Align::Centre, row == 0 || changed});
    }
  }
  if (shown <= 0) return;
  Rect filled = cells_;
  scene.add(
      {.id = ArraysSpot,
       .area = filled.cut_left(cells_.width * shown / columns_),
       .cols = shown,
       .label = [&replay = moment.replay, rule = moment.rule, step = moment.step, first = first_](
                    const Hit& hit) { return describe_item(replay, rule, step, first + hit.col); },
       .needs = Rights::All});
}

}  // namespace halftwist::forest
