#include "halftwist/figures/play/guess/cards.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/blind/symmetry_marks.h"
#include "halftwist/figures/floor/room/flat_views.h"
#include "halftwist/figures/floor/room/mat.h"
#include "halftwist/figures/floor/room/passage.h"
#include "halftwist/figures/play/guess/words.h"
#include "halftwist/scene/fit.h"

namespace halftwist::guess {
namespace {

constexpr int kFirstCardSpot = 20;
constexpr float kWideScore = 260;

void draw_burst(Scene& scene, Point centre, float radius) {
  constexpr int kCorners = 18;
  std::vector<Point> star(kCorners);
  for (int i = 0; i < kCorners; ++i) {
    star[i] = polar(centre, i % 2 == 0 ? radius : 0.62F * radius, 2 * kPi * i / kCorners);
  }
  scene.polygon(std::move(star), Role::Alarm);
  scene.label(centre, "!", kHeadingText.centred().in(Role::OnStrong));
}

/// The card at that place among those on show, with nothing on it yet.
void add_button(Scene& scene, Rect area, int place, std::string label, std::string action,
                const View& view) {
  const int id = kFirstCardSpot + place;
  scene.box(area, 7, Role::Surface,
            view.hovering(id) ? Stroke{Role::Highlight, 2.5F} : Stroke{Role::Line});
  scene.add({.id = id,
             .area = area,
             .label = [label = std::move(label)](const Hit& /*hit*/) { return label; },
             .act = [action = std::move(action)](const Gesture& /*gesture*/) { return action; },
             .tooltip = false,
             .needs = Rights::Drive});
}

/// A card's name, and its clue if there is room. A screen reader has the clue in any case.
void draw_card_words(Scene& scene, Rect area, std::string_view name, std::string_view clue,
                     bool roomy) {
  const TextStyle title =
      sized_to_fit(name, kHeadingText.sized(roomy ? TextSize::Body : TextSize::Small), area.width);
  const TextStyle note = kNoteText.sized(roomy ? TextSize::Small : TextSize::Tiny);
  const float name_height = passage_height(name, title, area.width);
  const float least =
      name_height + 0.9F * passage_height(clue, note.sized(TextSize::Tiny), area.width);
  if (least > area.height) return scene.label(area, name, title);
  const float height = name_height + passage_height(clue, note, area.width);
  area = area.inset(0, std::max(area.height - height, 0.0F) / 2);
  scene.label(area.cut_top(name_height), name, title);
  draw_passage(scene, area, clue, note);
}

void draw_card(Scene& scene, Rect area, const Hand& hand, int place, const View& view) {
  const Hand::Offer& offer = hand.offers[place];
  const std::string name = say(offer.card->label);
  const std::string clue = say(offer.card->clue);
  add_button(scene, area, place, say("{name}: {clue}", name, clue), offer.action, view);

  const bool roomy = area.width > 230 && area.height > 42;
  const auto clip = scene.clipped(area);
  area = area.inset(5, area.height < 50 ? 3 : 5);
  // Two mats and the centres of turning at their ends need this width, however low the card.
  constexpr float kMarkedWidth = 38;
  const float least = hand.open_family != nullptr ? kMarkedWidth : 0;
  const float side = std::max(std::min({area.height, 0.3F * area.width, 60.0F}), least);
  const auto draw = hand.of_families ? hand.deck.draw_family : hand.deck.draw_pattern;
  draw(scene, area.cut_left(side, roomy ? 10 : 5).fitted(1), offer.index);
  draw_card_words(scene, area, name, clue, roomy);
}

/// Its words stand beside it on a wide line, and otherwise above it.
void draw_bar(Scene& scene, Rect area, std::string_view who, Effort effort, int most, Paint paint) {
  constexpr float kThickness = 8;
  const TextStyle name = kNoteText.bolded().in(Role::Ink);
  if (area.width >= kWideScore) {
    scene.label(area.cut_left(52, 4), who, name);
    scene.label(area.cut_right(0.42F * area.width, 6), effort_words(effort), kNoteText);
  } else {
    area = area.inset(0, 2);
    Rect words = area.cut_top(area.height - kThickness);
    scene.label(words.cut_left(text_width(who, name) + 1, 2), who, name);
    scene.label(words, effort_words(effort), kNoteText.sized(TextSize::Tiny).aligned(Align::Right));
  }
  Rect bar = area.inset(0, (area.height - kThickness) / 2);
  scene.box(bar, kThickness / 2, {Role::Line, 0.4F});
  bar.width *= static_cast<float>(effort.moves) / most;
  if (effort.moves > 0) scene.box(bar, std::min(kThickness, bar.width) / 2, paint);
}

}  // namespace

void draw_heading(Scene& scene, Rect& area, std::string_view words, Role role) {
  scene.label(area.cut_top(kHeadingHeight, 2), words, kHeadingText.in(role));
}

void draw_senses(Scene& scene, Rect area, const Round& round, const View& view) {
  // A move is felt half way through it.
  const bool early = view.step > 0 && view.progress < 0.5F;
  const int step = early ? view.step - 1 : view.step;
  const int command = round.replay.moment(step).command;
  const std::optional<SquareSymmetry> turn = round.reading(command);

  const Rect tile = area.cut_left(kSensesHeight, 10).fitted(1);
  Role role = Role::Ink;
  scene.box(tile, 7, Role::Surface, {Role::Line});
  if (round.bumped(command)) {
    role = Role::Alarm;
    draw_burst(scene, tile.centre(), 0.42F * tile.width);
  } else if (turn) {
    role = handedness(turn->reflects());
    draw_mat(scene, tile.centre(), tile.width, *turn, turn->reflects());
  } else {
    scene.box(tile.inset(5), 4, Role::UprightWash);
  }

  const auto clip = scene.clipped(area.inset(-4));
  const PlaneGroup& group = round.replay.map(round.replay.moment(step)).group();
  if (const float key = round.deck->marked ? draw_symmetry_legend(nullptr, area, group) : 0;
      key > 0) {
    area.cut_top(std::max(kSensesHeight - 19 - key, 0.0F) / 2);
    scene.label(area.cut_top(17), say(sensation_words(round, command)), kHeadingText.in(role));
    draw_symmetry_legend(&scene, area, group);
    return;
  }

  const std::string meetings = meetings_words(round, step);
  const bool one_line = text_width(meetings, kNoteText) <= area.width;
  area.cut_top(one_line ? 8 : 0);
  scene.label(area.cut_top(19), say(sensation_words(round, command)), kHeadingText.in(role));
  draw_passage(scene, area, meetings, kNoteText);
}

void draw_answers(Scene& scene, Rect area, const Hand& hand, const View& view) {
  constexpr float kLeastCardHeight = 40;
  constexpr float kGap = 5;
  draw_heading(scene, area, question_words(hand));
  const int cards = static_cast<int>(hand.offers.size());
  const int count = cards + (hand.open_family != nullptr ? 1 : 0);
  const int cols = area.height >= count * kLeastCardHeight && area.width < 300 ? 1 : 2;
  const int rows = (count + cols - 1) / cols;
  area = area.inset(-kGap / 2);
  const auto rect = [&](int place) {
    return area.cell(place % rows, place / rows, rows, cols).inset(kGap / 2);
  };
  for (int place = 0; place < cards; ++place) draw_card(scene, rect(place), hand, place, view);
  if (hand.open_family == nullptr) return;
  add_button(scene, rect(cards), cards, say(kOtherFamilies), close_family_action(), view);
  scene.label(rect(cards).inset(4), text("← ", say(kOtherFamilies)), kNoteText.bolded().centred());
}

void draw_truth(Scene& scene, Rect area, const Round& round, const View& view) {
  const Reveal& reveal = *round.reveal;
  const blind::Replay::Moment moment = round.replay.moment(view.step);
  draw_heading(scene, area, truth_words(round));
  draw_map(scene, area, reveal.floor,
           picture_of(round.replay.journey(), moment.command, moment.folds ? 1 : view.progress,
                      view.steady));
}

void draw_score(Scene& scene, Rect area, const Round& round) {
  constexpr float kWidest = 460;
  const Effort own = round.effort(round.commands());
  const Effort thrifty = round.reveal->thrifty;
  const int most = std::max({own.moves, thrifty.moves, 1});
  const float line = area.width >= kWideScore ? kScoreHeight / 3 : 37;
  const auto clip = scene.clipped(area);
  area = area.inset(std::max(area.width - kWidest, 0.0F) / 2,
                    std::max(area.height - 3.6F * line, 0.0F) / 2);
  draw_bar(scene, area.cut_top(line), say("You"), own, most, Role::Upright);
  draw_bar(scene, area.cut_top(line, 2), say("Thrifty"), thrifty, most, Role::Muted);
  draw_passage(scene, area, comparison_words(round), kNoteText);
}

}  // namespace halftwist::guess
