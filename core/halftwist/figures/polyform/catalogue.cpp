#include "halftwist/figures/polyform/catalogue.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::polyform {

struct Catalogue::Page {
  Rect area;
  Rect footer;
  int rows = 1;
  int cols = 1;
  int first = 0;
  int end = 0;

  /// Entries of other pages lie beyond the top or the bottom.
  Rect tile(int entry) const {
    const int row = std::clamp(floor_div(entry - first, cols), -2, rows + 1);
    return area.cell(row, floor_mod(entry - first, cols), rows, cols);
  }
};

Catalogue::Catalogue(const std::vector<Family>& families, const PieceType& type)
    : families_(&families),
      type_(type),
      motif_(motif_of(type, families.front().cell())),
      bodies_(families.size()) {
  for (int family = 0; family < families.size(); ++family) {
    first_entry_.push_back(size());
    for (const Family::Member& member : families[family].members(type)) {
      entries_.push_back({family, member.turn});
    }
  }
  first_entry_.push_back(size());
  const Board any = families.front().body();
  widest_ = any.cell == Cell::Triangle ? 0.87F * any.size() + 1 : 1.0F * any.size();
}

const Board& Catalogue::body_of(int entry) const {
  const int family = entries_[entry].family;
  if (bodies_[family].slots.empty()) bodies_[family] = (*families_)[family].body();
  return bodies_[family];
}

Catalogue::Page Catalogue::page(Rect area, int shown) const {
  constexpr float kSmallestCell = 8.5F;
  constexpr float kLargestCell = 26;
  constexpr float kFooter = 32;
  // Only the longest few pieces need all that width, and they can be drawn a little smaller.
  const float cells_across = 0.8F * widest_ + 0.6F;

  Page page{area};
  const auto fit = [&](float tile) {
    page.cols = std::max(1, static_cast<int>(page.area.width / tile));
    page.rows = std::max(1, static_cast<int>(page.area.height / tile));
    return page.rows * page.cols >= size();
  };
  float cell = kLargestCell;
  while (!fit(cell * cells_across) && cell > kSmallestCell) cell -= 0.25F;
  if (page.rows * page.cols < size()) {
    page.footer = page.area.cut_bottom(kFooter);
    fit(kSmallestCell * cells_across);
  } else {
    page.rows = (size() + page.cols - 1) / page.cols;
    page.cols = (size() + page.rows - 1) / page.rows;
    const float tile =
        std::min({area.width / page.cols, area.height / page.rows, kLargestCell * cells_across});
    page.area = Rect::around(area.centre(), tile * page.cols, tile * page.rows);
  }
  const int on_a_page = page.rows * page.cols;
  page.first = std::min(shown, size() - 1) / on_a_page * on_a_page;
  page.end = std::min(page.first + on_a_page, size());
  return page;
}

Camera Catalogue::camera(const Page& page, int entry) const {
  const Turn turn = entries_[entry].turn;
  const Board& body = body_of(entry);
  const Rect tile = page.tile(entry);
  const Rect extent = extent_of(body, Camera::centred(body, {}, 1, turn));
  const float room = std::min(tile.width, tile.height);
  const float cells = std::max(0.8F * widest_, std::max(extent.width, extent.height)) + 0.6F;
  return Camera::centred(body, tile.centre(), room / cells, turn);
}

int Catalogue::entry_like(const Entry& other) const {
  const Family& family = (*families_)[other.family];
  return first_entry_[other.family] + family.member_with(family.members(type_), other.turn);
}

void Catalogue::draw_entry(Scene& scene, int entry, const Camera& camera) const {
  const Board& body = body_of(entry);
  const std::vector<int> slots = all_slots(body);
  draw_piece(scene, body, slots, camera, piece_paint(entries_[entry].family));
  draw_motifs(scene, motif_, body, slots, camera);
}

void Catalogue::draw_pager(Scene& scene, const Page& page, int first_id) const {
  if (page.footer.height == 0) return;
  Rect strip =
      Rect::around(page.footer.centre(), std::min(page.footer.width, 240.0F), page.footer.height);
  const Rect back = strip.cut_left(44);
  const Rect onward = strip.cut_right(44);
  scene.label(strip, say("{first} to {last} of {total}", page.first + 1, page.end, size()),
              kNoteText.centred());
  for (const bool forward : {false, true}) {
    const Rect button = (forward ? onward : back).inset(0, 2);
    const int target = ((forward ? page.end : page.first - 1) + size()) % size();
    scene.box(button, 8, Role::Surface, {Role::Line});
    scene.label(button, forward ? "→" : "←", kBodyText.centred());
    scene.add(
        {.id = first_id + (forward ? 1 : 0),
         .area = button,
         .label =
             [=](const Hit& /*hit*/) { return say(forward ? "Next page"_en : "Previous page"_en); },
         .act = [=](const Gesture& /*gesture*/) { return set_action(kShow, text(target + 1)); },
         .needs = Rights::Seek});
  }
}

void Catalogue::draw(Scene& scene, Rect area, int shown, int first_id) const {
  const Page open = page(area, shown);
  for (int entry = open.first; entry < open.end; ++entry) {
    draw_entry(scene, entry, camera(open, entry));
    const int family = entries_[entry].family;
    const int kin = first_entry_[family + 1] - first_entry_[family];
    std::string label = say(
        kin == 1 ? "Piece {piece}. Free piece {free} does not split."_en
                 : "Piece {piece}. Free piece {free} splits into {count:# piece|# pieces} of this "
                   "type."_en,
        entry + 1, family + 1, kin);
    scene.add({.id = first_id + 2 + entry,
               .area = open.tile(entry),
               .label = [=](const Hit& /*hit*/) { return label; },
               .needs = Rights::All});
  }
  draw_pager(scene, open, first_id);
}

/// Draws each piece of a page that share of the way to its class in the other catalogue.
void Catalogue::draw_flights(Scene& scene, const Page& page, const Catalogue& other,
                             const Page& other_page, float away) const {
  for (int entry = page.first; entry < page.end; ++entry) {
    const Camera there = other.camera(other_page, other.entry_like(entries_[entry]));
    draw_entry(scene, entry, camera(page, entry).towards(there, away));
  }
}

void Catalogue::draw_change(Scene& scene, Rect area, int shown, const Catalogue& before,
                            int shown_before, float share) const {
  const Page now = page(area, shown);
  const Page then = before.page(area, shown_before);
  const Scene::Scope clip = scene.clipped(area);
  // The finer catalogue has the more pieces to move. If neither is finer, one fades into the other.
  const bool splits = before.type_.contains(type_);
  const bool merges = type_.contains(before.type_);
  if (!splits) {
    const Scene::Scope fade = scene.faded(merges ? 1 : 1 - share);
    before.draw_flights(scene, then, *this, now, share);
  }
  const Scene::Scope fade = scene.faded(splits ? 1 : merges ? phase(share, 0.8F, 1) : share);
  draw_flights(scene, now, before, then, merges ? 0 : 1 - share);
}

}  // namespace halftwist::polyform
