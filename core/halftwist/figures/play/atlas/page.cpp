#include "halftwist/figures/play/atlas/page.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/blind/symmetry_marks.h"
#include "halftwist/figures/floor/room/passage.h"
#include "halftwist/figures/play/atlas/easel.h"
#include "halftwist/figures/play/atlas/params.h"
#include "halftwist/figures/play/atlas/plate.h"
#include "halftwist/figures/play/atlas/sheet.h"
#include "halftwist/figures/play/atlas/words.h"

namespace halftwist::atlas {
namespace {

constexpr int kCloseSpot = Easel::kSpots;
constexpr int kFirstPatternSpot = kCloseSpot + 1;

/// The signature in bold, and then the name if there is room for it.
void draw_name(Scene& scene, Rect line, const GroupName& name, TextSize size) {
  const TextStyle bold = kHeadingText.sized(size);
  const TextStyle plain = kNoteText.sized(size);
  scene.label(line, name.signature, bold);
  line.cut_left(text_width(name.signature, bold), 0.4F * bold.em());
  if (text_width(name.name, plain) <= line.width) scene.label(line, name.name, plain);
}

/// One frame. While a drag is under way, every pattern shows what it would come to.
class PagePainter {
 public:
  PagePainter(Scene& scene, const View& view, const Params& params,
              std::span<const Pattern> patterns, const Pattern& chosen)
      : scene_(scene),
        view_(view),
        patterns_(patterns),
        chosen_(chosen),
        overlays_{params[kSymmetries], params[kSeams]},
        moment_{view.step, view.progress} {}

  /// It comes first, since it knows what a drag means.
  void room(Rect area) {
    const Easel easel(area, chosen_);
    if (view_.drag) preview_ = easel.preview(*view_.drag);
    if (preview_ && std::ssize(preview_->commands) > chosen_.journey.steps()) {
      moment_ = {static_cast<int>(preview_->commands.size())};
    }
    easel.draw(scene_, view_, preview_ ? Pattern(*preview_, chosen_.gluing()) : chosen_, moment_);
  }

  void notes(Rect area, bool of_chosen) {
    if (of_chosen && area.height >= 28) {
      draw_name(scene_, area.cut_top(26, 2), chosen_.name, TextSize::Large);
    }
    if (!overlays_.marks || !of_chosen) {
      draw_passage(scene_, area, say(kHowToDraw), kNoteText);
      area.cut_top(6);
    }
    if (!overlays_.marks) return;
    // The last pattern has every kind of mark, so its key serves a whole sheet.
    const PlaneGroup& group = (of_chosen ? chosen_ : patterns_.back()).group;
    if (draw_symmetry_legend(nullptr, area, group, false) > area.height) return;
    draw_symmetry_legend(&scene_, area, group, false);
  }

  void family(Rect area, int rank) {
    const auto is_member = [rank](const Pattern& pattern) { return pattern.name.rank == rank; };
    const auto count = static_cast<int>(std::ranges::count_if(patterns_, is_member));
    int index = static_cast<int>(std::ranges::find_if(patterns_, is_member) - patterns_.begin());
    for (const Rect slot : slots_in(area, count, rank)) thumbnail(slot, index++);
  }

  void plate(Rect area, const Pattern& pattern) {
    if (!preview_) return draw_plate(scene_, area, pattern, moment_, overlays_);
    draw_plate(scene_, area, Pattern(*preview_, pattern.gluing()), moment_, overlays_);
  }

  void close_button(Rect plate) {
    constexpr float kFinger = 44;
    const Rect area{plate.right() - kFinger, plate.y, kFinger, kFinger};
    const Point middle = area.centre();
    scene_.circle(middle, 14, view_.hovering(kCloseSpot) ? Role::UprightWash : Role::Surface,
                  {Role::Line});
    for (const Point arm : {Point{4.5F, 4.5F}, Point{4.5F, -4.5F}}) {
      scene_.line(middle - arm, middle + arm, {Role::Ink, 1.75F});
    }
    scene_.add({.id = kCloseSpot,
                .area = area,
                .label = [](const Hit& /*hit*/) { return say(kCloseLabel); },
                .act = [](const Gesture& /*gesture*/) { return set_action(kPage, "sheet"); },
                .needs = Rights::Seek});
  }

 private:
  void thumbnail(Rect slot, int index) {
    const Pattern* pattern = &patterns_[index];
    const int id = kFirstPatternSpot + index;
    const bool is_small = view_.narrow() || slot.width < 72;
    Rect picture = slot;
    Rect line = picture.cut_bottom(is_small ? 15 : 20);
    line.cut_bottom(3);  // So that a name is nearer to its own picture than to the next.
    plate(picture, *pattern);
    draw_name(scene_, line, pattern->name, is_small ? TextSize::Tiny : TextSize::Small);
    if (view_.hovering(id) || pattern->name == chosen_.name) {
      scene_.box(picture.inset(-1), 1, {}, {Role::Highlight, view_.hovering(id) ? 3.0F : 2.0F});
    }
    scene_.add(
        {.id = id,
         .area = slot,
         .label = [pattern](const Hit& /*hit*/) { return full_name(pattern->name); },
         .act = [pattern](const Gesture& /*tap*/) { return text("open ", pattern->gluing().name); },
         .needs = Rights::Seek});
  }

  Scene& scene_;
  const View& view_;
  std::span<const Pattern> patterns_;
  const Pattern& chosen_;
  Overlays overlays_;
  Moment moment_;
  std::optional<Drawing> preview_;
};

}  // namespace

void draw_page(Scene& scene, const View& view, const Figure& figure,
               std::span<const Pattern> patterns, const Pattern& chosen) {
  const Page page = figure.params()[kPage];
  const Family family = figure.params()[kFamily];
  PagePainter painter(scene, view, figure.params(), patterns, chosen);
  if (!figure.has(kPatterns)) return painter.room(view.bounds);
  if (page == Page::Alone) return painter.plate(view.bounds, chosen);

  if (page == Page::Sheet && family == Family::All) {
    const Spread spread = spread_over(view.bounds, view.narrow(), figure.has(kMap));
    if (figure.has(kMap)) painter.room(spread.room);
    for (int rank = 0; rank < 3; ++rank) painter.family(spread.families[rank], rank);
    return;
  }

  Rect area = view.bounds;
  if (figure.has(kMap)) {
    const Sheet sheet = room_beside(area, view.narrow());
    painter.room(sheet.room);
    painter.notes(sheet.notes, page == Page::Large);
    area = sheet.patterns;
  }
  if (page == Page::Sheet) return painter.family(area, static_cast<int>(family));
  painter.plate(area, chosen);
  painter.close_button(area);
}

}  // namespace halftwist::atlas
