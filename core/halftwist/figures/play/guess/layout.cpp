#include "halftwist/figures/play/guess/layout.h"

#include <algorithm>

#include "halftwist/figures/play/guess/cards.h"
#include "halftwist/figures/play/guess/words.h"

namespace halftwist::guess {
namespace {

constexpr float kGutter = 18;

Role role_of(const Reveal& reveal) {
  if (reveal.won()) return Role::Good;
  return reveal.accepted() || reveal.answer == kGivenUp ? Role::Ink : Role::Alarm;
}

}  // namespace

void draw_game(Scene& scene, const View& view, Panels rest, const Round& round, const Chart& chart,
               const Hand& hand, bool answering) {
  // A phone has room for the map with either the senses or the answers.
  if (view.narrow()) rest.spare({answering && rest.has(kAnswers) ? kSenses : kAnswers});
  const float tallest = hand.deck.families.empty() ? 190 : 214;
  const Panels answers =
      view.narrow() ? rest.bottom({kAnswers}, std::min(tallest, 0.6F * rest.area.height), 4)
                    : rest.right({kAnswers}, std::min(270.0F, 0.45F * rest.area.width), kGutter);
  // The cards are drawn first, so that the keyboard cursor begins on them.
  if (answers) draw_answers(scene, answers.area, hand, view);
  if (const Panels senses = rest.top({kSenses}, kSensesHeight, 6))
    draw_senses(scene, senses.band(kSensesHeight), round, view);
  if (!rest) return;
  if (!answering) return chart.draw(scene, rest.area, view, true);
  // Without its spots, which would draw the keyboard cursor away from the cards.
  const std::shared_ptr<Scene> still = scene.blank();
  chart.draw(*still, rest.area, view, false);
  scene.append(*still);
}

void draw_ending(Scene& scene, const View& view, Panels rest, const Round& round,
                 const Chart& chart, float shown) {
  const float height = rest.area.height;
  const bool side_by_side = view.narrow() && rest.has(kAnswers) && rest.has(kSenses);
  Panels truth = rest;
  Panels score = rest;
  if (side_by_side) {
    truth = rest.bottom({kAnswers, kSenses}, 0.46F * height, 4);
    score = truth.right({kSenses}, 0.46F * truth.area.width, 8);
  } else {
    score = rest.bottom({kSenses}, kScoreHeight, 6);
    truth = view.narrow() ? rest.bottom({kAnswers}, height / 2, 4)
                          : rest.right({kAnswers}, 0.42F * rest.area.width, kGutter);
  }

  if (rest) {
    draw_heading(scene, rest.area, verdict_words(round), role_of(*round.reveal));
    chart.draw(scene, rest.area, view, false);
  }
  const auto fade = scene.faded(shown);
  if (truth) draw_truth(scene, truth.area, round, view);
  if (score) draw_score(scene, score.area, round);
}

}  // namespace halftwist::guess
