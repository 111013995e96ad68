#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/blind/symmetry_marks.h"
#include "halftwist/figures/play/guess/deck.h"
#include "halftwist/figures/play/guess/home.h"
#include "halftwist/figures/play/guess/marks_found.h"
#include "halftwist/floor/blind/room_group.h"
#include "halftwist/floor/edge_word.h"
#include "halftwist/math/wallpaper.h"

namespace halftwist::guess {
namespace {

enum Family : std::uint8_t { Rosette, Frieze, Wallpaper, MirrorWallpaper };

constexpr auto kFamilies = std::to_array<Card>({
    {"rosette", "Rosette"_en, "Four mats at most"_en},
    {"frieze", "Frieze"_en, "Mats all along a strip"_en},
    {"wallpaper", "Wallpaper"_en, "Mats all over, no mirror line"_en},
    {"mirror-wallpaper", "Mirror wallpaper"_en, "Mats all over, and mirror lines"_en},
});

/// In the order of kRiddleGroups.
constexpr auto kCards = std::to_array<Card>({
    {"c1", "No symmetry"_en, "Only the one mat"_en, "It has no symmetry: c1, or 1•."_en, Rosette},
    {"c2", "A half turn"_en, "Two mats, no line"_en,
     "It is a rosette with a half turn: c2, or 2•."_en, Rosette},
    {"c4", "A quarter turn"_en, "Four mats, no line"_en,
     "It is a rosette with a quarter turn: c4, or 4•."_en, Rosette},
    {"d1", "One mirror"_en, "One line, two mats"_en,
     "It is a rosette with one mirror: d1, or *•."_en, Rosette},
    {"d2", "Two mirrors"_en, "Two lines, four mats"_en,
     "It is a rosette with two mirrors: d2, or *2•."_en, Rosette},

    {"frieze-p1", "Shifts only"_en, "No lines or centres"_en,
     "It is a frieze with shifts only: p1, or ∞∞."_en, Frieze},
    {"p11g", "A glide"_en, "One dashed line"_en, "It is a frieze with a glide: p11g, or ∞x."_en,
     Frieze},
    {"p1m1", "Mirrors across"_en, "No centres"_en,
     "It is a frieze with mirrors across: p1m1, or *∞∞."_en, Frieze},
    {"p11m", "A mirror along"_en, "One solid line"_en,
     "It is a frieze with a mirror along: p11m, or ∞*."_en, Frieze},
    {"frieze-p2", "Half turns"_en, "Centres, no lines"_en,
     "It is a frieze with half turns: p2, or 22∞."_en, Frieze},
    {"p2mg", "Mirrors, turns"_en, "And one dashed line"_en,
     "It is a frieze with mirrors and half turns: p2mg, or 2*∞."_en, Frieze},
    {"p2mm", "Mirrors cross"_en, "Along and across"_en,
     "It is a frieze with crossing mirrors: p2mm, or *22∞."_en, Frieze},

    {"p1", "Shifts only"_en, "No lines or centres"_en,
     "It is a wallpaper with shifts only: p1, or o."_en, Wallpaper},
    {"p2", "Half turns"_en, "Centres, no lines"_en,
     "It is a wallpaper with half turns: p2, or 2222."_en, Wallpaper},
    {"pg", "Parallel glides"_en, "Dashed, no centres"_en,
     "It is a wallpaper with parallel glides: pg, or xx."_en, Wallpaper},
    {"pgg", "Glides cross"_en, "Half turns between"_en,
     "It is a wallpaper with crossing glides: pgg, or 22x."_en, Wallpaper},
    {"p4", "Quarter turns"_en, "Squares, no lines"_en,
     "It is a wallpaper with quarter turns: p4, or 442."_en, Wallpaper},

    {"pm", "Parallel mirrors"_en, "No glides or centres"_en,
     "It is a wallpaper with parallel mirrors: pm, or **."_en, MirrorWallpaper},
    {"cm", "Mirrors, glides"_en, "Parallel, no centres"_en,
     "It is a wallpaper with mirrors and glides: cm, or *x."_en, MirrorWallpaper},
    {"pmg", "Mirrors, turns"_en, "Glides cross mirrors"_en,
     "It is a wallpaper with mirrors and half turns: pmg, or 22*."_en, MirrorWallpaper},
    {"pmm", "Mirrors cross"_en, "No dashed lines"_en,
     "It is a wallpaper with crossing mirrors: pmm, or *2222."_en, MirrorWallpaper},
    {"cmm", "Both cross"_en, "Mirrors and glides"_en,
     "It is a wallpaper whose mirrors and glides cross: cmm, or 2*22."_en, MirrorWallpaper},
    {"p4g", "Quarter turns"_en, "Between mirrors"_en,
     "It is a wallpaper with quarter turns and mirrors: p4g, or 4*2."_en, MirrorWallpaper},
});
static_assert(kCards.size() == kRiddleGroups.size());

/// Of a room of one field, so that its mats stand side by side.
PlaneGroup sample_of(std::string_view word) {
  return group_of(Surface(spelt(word), {1, 1}));
}

const GroupName& name_of(int card) {
  return classify(sample_of(kRiddleGroups[card]));
}

Result<int> parse(std::string_view typed) {
  const std::string wanted = lowered(trimmed(typed));
  for (int card = 0; card < kCards.size(); ++card) {
    const GroupName& name = name_of(card);
    if (wanted == kCards[card].id || wanted == name.signature || wanted == lowered(name.words))
      return card;
  }
  return Error{
      say("Found {typed}, but an answer is a group that a room can have, such as pmg, frieze-p2 or "
          "the signature 22*.",
          in_quotes(typed))};
}

int card_of(const Floor& floor) {
  const GroupName& name = classify(group_of(floor));
  int card = 0;
  while (name_of(card) != name) ++card;
  return card;
}

Pausable<bool> fits(int card, const std::vector<Sensation>& sensations, const PlaneGroup& group) {
  return could_have(name_of(card), sensations, group);
}

Words objection(int card, const PlaneGroup& group) {
  using Lines = MarksFound::Lines;
  const MarksFound map(group);
  const MarksFound named(sample_of(kRiddleGroups[card]));
  if (map.ways_of_repeating > named.ways_of_repeating) {
    return map.ways_of_repeating == 2 ? "Your map repeats two ways, and your card does not."_en
                                      : "Your map repeats for ever, and a rosette does not."_en;
  }
  if (map.mirrors != Lines::None && named.mirrors == Lines::None)
    return "Your map has a mirror line, and your card has none."_en;
  if (map.turns > named.turns) {
    return map.turns == 4 ? "Your map has a quarter turn, and your card has none."_en
                          : "Your map has a half turn, and your card has none."_en;
  }
  if (map.glides != Lines::None && named.glides == Lines::None)
    return "Your map has a glide line, and your card has none."_en;
  if (map.ways_of_repeating < named.ways_of_repeating)
    return "Your card repeats in more ways than your map."_en;
  if (map.mirrors == Lines::None && named.mirrors != Lines::None)
    return "Your card has a mirror line, and your map has none."_en;
  if (map.turns < named.turns) return "Your card has a turn that your map lacks."_en;
  return "The lines on your card and your map differ."_en;
}

/// The mats of a group that has one at (0, 0). The grid's top left field is `first`.
void draw_mats(Scene& scene, const PlaneGroup& group, const Grid& grid, Vector first, float size) {
  for (int index = 0; index < grid.size.area(); ++index) {
    const Field field = grid.size.field(index);
    const Vector at = first + Vector{field.row, field.col};
    const Rect tile = grid.rect(field).inset(0.5F);
    if (group.name(at) != group.name({})) {
      scene.box(tile, 2, {Role::Line, 0.35F});
      continue;
    }
    const SquareSymmetry turn = group.carrying({}, at).turn;
    scene.box(tile, 2, handedness_wash(turn.reflects()));
    draw_f(scene, tile.centre(), size * tile.height, turn, handedness(turn.reflects()));
  }
}

/// Two mats by two, since the marks of any more would run together.
void draw_pattern(Scene& scene, Rect area, int card) {
  constexpr float kSmallestCell = 18;
  const PlaneGroup group = sample_of(kRiddleGroups[card]);
  const auto count = [&](Vector next) { return group.name(next) == group.name({}) ? 2 : 1; };
  const Size size{count({1, 0}), count({0, 1})};
  const float cell = std::max(area.width / 2 - 2, kSmallestCell);
  const Grid grid{area.centre() - cell / 2 * point(size.cols, size.rows), cell, size};
  draw_mats(scene, group, grid, {}, 0.42F);
  SymmetryMarks{.group = group, .grid = grid, .with_cell = false}.draw(scene);
}

void draw_family(Scene& scene, Rect area, int family) {
  constexpr std::array kSamples{"waAw", "wawA", "ffff", "mmmm"};
  draw_mats(scene, sample_of(kSamples[family]), {area.at(0, 0), area.width / 3, {3, 3}}, {-1, -1},
            0.6F);
}

}  // namespace

constexpr Deck kGroupDeck{.question = "Which pattern is it?"_en,
                          .cards = kCards,
                          .families = kFamilies,
                          .marked = true,
                          .parse = parse,
                          .deal = deal_group_riddle,
                          .card_of = card_of,
                          .fits = fits,
                          .objection = objection,
                          .home_of = largest_home,
                          .draw_pattern = draw_pattern,
                          .draw_family = draw_family};

}  // namespace halftwist::guess
