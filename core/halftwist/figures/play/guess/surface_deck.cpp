#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/play/guess/deck.h"
#include "halftwist/figures/play/guess/home.h"

namespace halftwist::guess {
namespace {

/// In the order of kRectangleGluings.
constexpr auto kCards = std::to_array<Card>({
    {kFlat.name, "Flat floor"_en, "The mat never repeats"_en,
     "It is a flat floor: the mat never repeats."_en},
    {kCylinder.name, "Cylinder"_en, "Repeats one way, never flipped"_en,
     "It is a cylinder: the mat repeats one way, never flipped."_en},
    {kTorus.name, "Torus"_en, "Repeats two ways, never flipped"_en,
     "It is a torus: the mat repeats two ways, never flipped."_en},
    {kMobius.name, "Möbius strip"_en, "Repeats one way, flipped"_en,
     "It is a Möbius strip: the mat repeats one way, flipped."_en},
    {kKlein.name, "Klein bottle"_en, "Repeats two ways, flipped in one"_en,
     "It is a Klein bottle: the mat repeats two ways, flipped in one."_en},
    {kProjective.name, "Projective plane"_en, "Flips both ways, or turns round"_en,
     "It is a projective plane: the mat flips both ways, and turns round."_en},
});

int card_named(std::string_view name) {
  return static_cast<int>(std::ranges::find(kCards, name, &Card::id) - kCards.begin());
}

Result<int> parse(std::string_view typed) {
  const Result<Gluing> gluing = parse_gluing(typed);
  if (gluing && card_named(gluing->name) < kCards.size()) return card_named(gluing->name);
  return Error{
      say("Found {typed}, but an answer is flat, cylinder, torus, mobius, klein or projective.",
          in_quotes(typed))};
}

int card_of(const Floor& floor) {
  return card_named(floor.surface.gluing().name);
}

Pausable<bool> fits(int card, const std::vector<Sensation>& sensations, const PlaneGroup& group) {
  return could_be(kRectangleGluings[card], sensations, group);
}

Words objection(int card, const PlaneGroup& group) {
  const Gluing& named = kRectangleGluings[card];
  if (!named.has_seams()) return "You met it again, so it could not be flat."_en;
  if (group.mirrors() && !named.one_sided())
    return "You met it flipped. Your answer never flips it."_en;
  if (group.shifts().rank() > named.seams.size())
    return "Your map repeats two ways, your answer only one."_en;
  if (named != kProjective &&
      std::ranges::count(group.representatives(), kHalfTurn, &Motion::turn) > 0) {
    return "Your answer never turns the mat round."_en;
  }
  return "Your answer could not repeat as your map does."_en;
}

void draw_pattern(Scene& scene, Rect area, int card) {
  const Gluing& gluing = kRectangleGluings[card];
  for (const int row : {-1, 0, 1}) {
    for (const int col : {-1, 0, 1}) {
      const Rect tile = area.cell(row + 1, col + 1, 3, 3).inset(0.5F);
      if ((row != 0 && !gluing.glues(Side::Top)) || (col != 0 && !gluing.glues(Side::Left))) {
        scene.box(tile, 2, {Role::Line, 0.35F});
        continue;
      }
      const SquareSymmetry turn = (col != 0 && gluing.flips(Side::Left) ? kFlipRows : kIdentity) *
                                  (row != 0 && gluing.flips(Side::Top) ? kFlipColumns : kIdentity);
      scene.box(tile, 2, handedness_wash(turn.reflects()));
      draw_f(scene, tile.centre(), 0.6F * tile.height, turn, handedness(turn.reflects()));
    }
  }
}

}  // namespace

constexpr Deck kSurfaceDeck{.question = "Which floor is it?"_en,
                            .cards = kCards,
                            .parse = parse,
                            .deal = deal_riddle,
                            .card_of = card_of,
                            .fits = fits,
                            .objection = objection,
                            .home_of = surface_home,
                            .draw_pattern = draw_pattern};

}  // namespace halftwist::guess
