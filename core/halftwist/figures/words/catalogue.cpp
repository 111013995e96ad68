#include "halftwist/figures/words/catalogue.h"

#include <algorithm>
#include <optional>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/words/parts.h"

namespace halftwist::words {
namespace {

constexpr float kPadding = 4;
constexpr float kGap = 6;
constexpr float kSizeNoteWidth = 24;
constexpr float kPagerHeight = 44;
constexpr int kLargestTile = 30;
constexpr int kSmallestTile = 9;
constexpr int kPagedTile = 14;

/// A grid of equal cards.
struct Cards {
  Rect area;
  float top = 0;
  Point size;
  float tile = 0;
  int depth = 1;  ///< Words shown on a card.
  int columns = 1;
  int capacity = 1;
  bool abridged = false;  ///< A card shows one word, and says how many it stands for.
  bool paged = false;

  Rect card(int number) const {
    const int place = number % capacity;
    const int row = place / columns;
    const float margin = (area.width + kGap - columns * (size.x + kGap)) / 2;
    return {area.x + margin + place % columns * (size.x + kGap), top + row * (size.y + kGap),
            size.x, size.y};
  }

  Rect row(int number, int member) const {
    Rect inside = card(number).inset(kPadding);
    inside.cut_right(abridged ? kSizeNoteWidth : 0);
    return inside.cut_top(tile).moved({0, std::min(member, depth - 1) * tile});
  }
};

Cards cards_of(Rect area, const Classes& classes, float tile, int depth, bool abridged) {
  const Point size{tile * classes.length() + 2 * kPadding + (abridged ? kSizeNoteWidth : 0),
                   tile * depth + 2 * kPadding};
  const int columns =
      std::clamp(static_cast<int>((area.width + kGap) / (size.x + kGap)), 1, classes.count());
  const int rows = static_cast<int>((area.height + kGap) / (size.y + kGap));
  const int rows_needed = (classes.count() + columns - 1) / columns;
  Cards cards{area,
              area.y,
              size,
              tile,
              depth,
              columns,
              std::max(rows, 1) * columns,
              abridged,
              rows < rows_needed};
  if (cards.paged) return cards;
  cards.columns = (classes.count() + rows_needed - 1) / rows_needed;  // Evens out the last row.
  cards.top += (area.height + kGap - rows_needed * (size.y + kGap)) / 2;
  return cards;
}

Cards arrange(Rect area, const Classes& classes) {
  int largest = 1;
  for (int number = 0; number < std::min(classes.count(), 64); ++number) {
    largest = std::max(largest, static_cast<int>(classes.members(number).size()));
  }
  for (const int depth : {largest, 1}) {
    for (int tile = kLargestTile; tile >= kSmallestTile; --tile) {
      const Cards cards = cards_of(area, classes, tile, depth, depth < largest);
      if (!cards.paged) return cards;
    }
  }
  area.cut_bottom(kPagerHeight);
  return cards_of(area, classes, kPagedTile, 1, largest > 1);
}

Rect place_of(Word word, const Cards& cards, const Classes& classes) {
  const int number = classes.number_of(word);
  const std::vector<Word> members = classes.members(number);
  return cards.row(number, std::ranges::find(members, word) - members.begin());
}

/// Just after a symmetry is switched, every word slides from its old card to its new one.
bool draw_regrouping(Scene& scene, const View& view, const Cards& cards, const Classes& classes) {
  if (view.before == nullptr || view.settled >= 1 || cards.paged) return false;
  if ((*view.before)[kLength] != classes.length()) return false;
  const Classes old_classes(classes.length(), (*view.before)[kSame]);
  const Cards old_cards = arrange(cards.area, old_classes);
  if (old_cards.paged || old_classes.count() == classes.count()) return false;

  const float share = ease(view.settled);
  for (Word word{(1 << classes.length()) - 1, classes.length()}; word.bits >= 0; --word.bits) {
    const Rect from = place_of(word, old_cards, old_classes);
    const Rect to = place_of(word, cards, classes);
    draw_word(scene,
              Rect::between(mix(from.at(0, 0), to.at(0, 0), share),
                            mix(from.at(1, 1), to.at(1, 1), share)),
              word);
  }
  return true;
}

void draw_pager(Scene& scene, Rect bar, const Classes& classes, int first, int page_size,
                int spot) {
  const int end = std::min(first + page_size, classes.count());
  bar = Rect::around(bar.centre(), std::min(bar.width, 290.0F), bar.height);
  const auto turner = [&](Rect area, const char* arrow, Words label, int to) {
    scene.box(area.inset(4), 8, Role::Surface, {Role::Line});
    scene.label(area.centre(), arrow, kBodyText.centred());
    add_button_spot(scene, spot++, area, say(label), set_action(kWord, to_text(classes.least(to))));
  };
  turner(bar.cut_left(kPagerHeight), "←", "Earlier classes"_en,
         (first > 0 ? first : classes.count()) - 1);
  turner(bar.cut_right(kPagerHeight), "→", "Later classes"_en, end % classes.count());
  scene.label(bar, say("{first} to {last} of {total}", first + 1, end, classes.count()),
              kNoteText.centred());
}

}  // namespace

void draw_catalogue(Scene& scene, const View& view, Rect area, const Classes& classes, Word chosen,
                    int first_spot) {
  const Cards cards = arrange(area, classes);
  if (draw_regrouping(scene, view, cards, classes)) return;

  const int first = classes.number_of(chosen) / cards.capacity * cards.capacity;
  for (int number = first; number < std::min(first + cards.capacity, classes.count()); ++number) {
    const std::vector<Word> members = classes.members(number);
    const int shown = std::min(cards.depth, static_cast<int>(members.size()));
    const int spot = first_spot + 2 + number;
    const bool is_chosen = number == classes.number_of(chosen);
    const Rect card = cards.card(number).cut_top(shown * cards.tile + 2 * kPadding);
    scene.box(card, 6, is_chosen ? Paint(Role::UprightWash) : Paint(Role::Line, 0.45F),
              view.hovering(spot) ? Stroke{Role::Highlight, 2}
              : is_chosen         ? Stroke{Role::Upright, 1.5F}
                                  : Stroke{});
    for (int member = 0; member < shown; ++member) {
      draw_word(scene, cards.row(number, member), members[member],
                members[member] == chosen ? Role::Upright : Role::Ink);
    }
    if (cards.abridged) {
      scene.label(card.inset(kPadding).at(1, 0.5F), text("×", members.size()),
                  kNoteText.sized(TextSize::Tiny).aligned(Align::Right));
    }
    const std::string name = to_text(members.front());
    add_button_spot(scene, spot, card,
                    say("The class of {word}: {count:# word|# words}", name, members.size()),
                    set_action(kWord, name));
  }
  if (cards.paged)
    draw_pager(scene, area.cut_bottom(kPagerHeight), classes, first, cards.capacity, first_spot);
}

}  // namespace halftwist::words
