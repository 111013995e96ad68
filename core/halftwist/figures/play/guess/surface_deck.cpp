#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/play/guess/deck.h"
#include "halftwist/figures/play/guess/home.h"

namespace halftwist::guess {
namespace {

/// In the order of kRectangleGluings.
constexpr auto kCards = std::to_array<Card>({
    {kFlat.name, "Flat floor", "The mat never repeats",
     "It is a flat floor: the mat never repeats."},
    {kCylinder.name, "Cylinder", "Repeats one way, never flipped",
     "It is a cylinder: the mat repeats one way, never flipped."},
    {kTorus.name, "Torus", "Repeats two ways, never flipped",
     "It is a torus: the mat repeats two ways, never flipped."},
    {kMobius.name, "Möbius strip", "Repeats one way, flipped",
     "It is a Möbius strip: the mat repeats one way, flipped."},
    {kKlein.name, "Klein bottle", "Repeats two ways, flipped in one",
     "It is a Klein bottle: the mat repeats two ways, flipped in one."},
    {kProjective.name, "Projective plane", "Flips both ways, or turns round",
     "It is a projective plane: the mat flips both ways, and turns round."},
});

int card_named(std::string_view name) {
  return static_cast<int>(std::ranges::find(kCards, name, &Card::id) - kCards.begin());
}

Result<int> parse(std::string_view typed) {
  const Result<Gluing> gluing = parse_gluing(typed);
  if (gluing && card_named(gluing->name) < kCards.size()) return card_named(gluing->name);
  return Error{text("Found ", in_quotes(typed),
                    ", but an answer is flat, cylinder, torus, mobius, klein or projective.")};
}

int card_of(const Floor& floor) {
  return card_named(floor.surface.gluing().name);
}

Pausable<bool> fits(int card, const std::vector<Sensation>& sensations, const PlaneGroup& group) {
  return could_be(kRectangleGluings[card], sensations, group);
}

std::string_view objection(int card, const PlaneGroup& group) {
  const Gluing& named = kRectangleGluings[card];
  if (!named.has_seams()) return "You met it again, so it could not be flat.";
  if (group.mirrors() && !named.one_sided())
    return "You met it flipped. Your answer never flips it.";
  if (group.shifts().rank() > named.seams.size())
    return "Your map repeats two ways, your answer only one.";
  if (named != kProjective &&
      std::ranges::count(group.representatives(), kHalfTurn, &Motion::turn) > 0) {
    return "Your answer never turns the mat round.";
  }
  return "Your answer could not repeat as your map does.";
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

constexpr Deck kSurfaceDeck{.question = "Which floor is it?",
                            .cards = kCards,
                            .parse = parse,
                            .deal = deal_riddle,
                            .card_of = card_of,
                            .fits = fits,
                            .objection = objection,
                            .home_of = surface_home,
                            .draw_pattern = draw_pattern};

}  // namespace halftwist::guess
