#include "halftwist/figures/play/guess/words.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/blind/words.h"
#include "halftwist/figures/play/guess/marks_found.h"
#include "halftwist/floor/notation.h"

namespace halftwist::guess {
namespace {

using Moment = blind::Replay::Moment;

Words reason_for(const Round& round) {
  const Reveal& reveal = *round.reveal;
  if (reveal.hindsight == Hindsight::Room && reveal.accepted())
    return "You had seen it, so it does not count."_en;
  switch (reveal.outcome) {
    case Outcome::Right:
      return "Your map shows just that."_en;
    case Outcome::Early:
      return "But you had not proved it yet."_en;
    case Outcome::Alike:
      return "Yours needs a hidden seam."_en;
    case Outcome::Unlucky:
      return "Yours fitted so far, but there was more."_en;
    case Outcome::Wrong:
      return round.deck->objection(reveal.answer, round.map().group());
    case Outcome::GaveUp:
      break;
  }
  return round.commands() > 0 ? "Press Play to see where you really went."_en
                              : "Try a new room."_en;
}

Caption on_reveal(const Round& round) {
  constexpr std::array kLeads{
      "Right."_en, "Right, by a guess."_en, "Fits, but not the simplest."_en, "Unlucky."_en,
      "Wrong."_en, "You gave up."_en};
  const Reveal& reveal = *round.reveal;
  return {say(kLeads[static_cast<int>(reveal.outcome)]),
          sentences({say(round.deck->cards[reveal.card].truth), say(reason_for(round))})};
}

Caption on_fold(const Round& round, int step) {
  const Moment moment = round.replay.moment(step);
  const Motion& symmetry = round.replay.eras()[moment.era + (moment.returns ? 1 : 0)].symmetry;
  const Words outcome = moment.returns         ? Words{}
                        : round.complete(step) ? "Your map folds, and nothing is left to try."_en
                                               : "There is only one mat, so your map folds."_en;
  return {
      say(sensation_words(round, moment.command)),
      sentences({say("Counted from where you began: {offset}.", blind::in_words(symmetry.shift)),
                 say(outcome)})};
}

/// For a command that does not fold the map, with places for its number and its arrow.
Words news_of(const Round& round, int step) {
  const Moment moment = round.replay.moment(step);
  if (round.complete(step))
    return "Command {number} was {arrow}. Nothing on your map is left to try, so you can answer."_en;
  if (round.bumped(moment.command))
    return "Command {number} was {arrow}, and that way is blocked. Walls and furniture feel alike."_en;
  if (round.reading(moment.command))
    return "Command {number} was {arrow}. Your map had the mat here already, so this is nothing new."_en;
  if (round.replay.mapped(moment) == round.replay.mapped(round.replay.moment(step - 1))) {
    return "Command {number} was {arrow}, onto floor that you know. Head for a question mark."_en;
  }
  return "Command {number} was {arrow}. The field is new to your map, but you may have been here before."_en;
}

}  // namespace

std::string question_words(const Hand& hand) {
  if (hand.open_family == nullptr) return say(hand.deck.question);
  return say("{family}: which one?", say(hand.open_family->label));
}

std::string button_words(const Hand& hand, const Card& card) {
  if (hand.of_families) return say("Family: {name} ({clue})", say(card.label), say(card.clue));
  if (hand.open_family == nullptr) return say("Answer: {name}", say(card.label));
  return say("Answer: {name} ({clue})", say(card.label), say(card.clue));
}

std::vector<std::string> row_for(Command command, Ground ground) {
  constexpr std::array kPlaces{"above"_en, "to the right"_en, "below"_en, "to the left"_en};
  constexpr std::array kGrounds{"not tried yet"_en, "floor"_en, "blocked"_en};
  return {say(kPlaces[number(command)]), say(kGrounds[static_cast<int>(ground)])};
}

void add_marks_rows(Table& table, const PlaneGroup& group) {
  constexpr std::array kRepeats{"not so far"_en, "along a strip"_en, "all over"_en};
  constexpr std::array kLines{"none so far"_en, "one line"_en, "parallel"_en, "crossing"_en};
  constexpr std::array kCentres{"no centre so far"_en, "half turns"_en, "quarter turns"_en};
  const MarksFound found(group);
  table.rows.push_back({say("repeats for ever"), say(kRepeats[found.ways_of_repeating])});
  table.rows.push_back({say("mirror lines (solid)"), say(kLines[static_cast<int>(found.mirrors)])});
  table.rows.push_back({say("glide lines (dashed)"), say(kLines[static_cast<int>(found.glides)])});
  table.rows.push_back({say("centres"), say(kCentres[found.turns / 2])});
}

Words sensation_words(const Round& round, int command) {
  if (round.bumped(command)) return "Bump!"_en;
  const std::optional<SquareSymmetry> turn = round.reading(command);
  if (!turn) return "Bare floor."_en;
  if (*turn == kIdentity)
    return command == 0 ? "The mat, with its F."_en : "The mat, as it was."_en;
  if (*turn == kFlipRows) return "The mat, flipped top to bottom."_en;
  if (*turn == kFlipColumns) return "The mat, flipped left to right."_en;
  if (*turn == kHalfTurn) return "The mat, turned round."_en;
  return turn->reflects() ? "The mat, flipped on a slant."_en : "The mat, turned by a quarter."_en;
}

std::string meetings_words(const Round& round, int step) {
  const Moment moment = round.replay.moment(step);
  std::string list;
  for (int era = 1; era <= moment.era + (moment.returns ? 1 : 0); ++era) {
    list += text(list.empty() ? "" : " · ", blind::in_words(round.replay.eras()[era].symmetry));
  }
  return list.empty() ? say("You have not met the mat anywhere else.")
                      : say("Repeats: {list}", list);
}

std::string truth_words(const Round& round) {
  // A card of a family means little without it, and the caption gives the whole name.
  if (!round.deck->families.empty()) return say("The true room");
  return say("Truth: {name}", say(round.deck->cards[round.reveal->card].label));
}

std::string verdict_words(const Round& round) {
  const Reveal& reveal = *round.reveal;
  if (reveal.answer == kGivenUp) return say("You gave no answer");
  const Card& card = round.deck->cards[reveal.answer];
  const std::span<const Card> families = round.deck->families;
  const std::string label = families.empty() ? say(card.label)
                                             : say("{name} ({family})", say(card.label),
                                                   say(families[card.family].label));
  if (!reveal.accepted()) return say("✗ You said: {name}", label);
  if (!reveal.won()) return say("Seen before: {name}", label);
  return say(reveal.outcome == Outcome::Alike ? "✓ Fits, but not the simplest: {name}"_en
                                              : "✓ You said: {name}"_en,
             label);
}

std::string comparison_words(const Round& round) {
  const Reveal& reveal = *round.reveal;
  if (reveal.hindsight == Hindsight::Room) return say("No contest: you had seen the room.");
  if (reveal.hindsight == Hindsight::Moves) return say("No contest: you took moves back.");
  const int cleaned = round.replay.journey().cleaned(round.commands());
  if (cleaned < round.replay.reachable()) {
    return say("You cleaned {cleaned} of {fields:# field|# fields}, and Thrifty all of them.",
               cleaned, round.replay.reachable());
  }
  if (round.map().frontier_count() > 0)
    return say("You both cleaned it all. Only Thrifty made sure.");
  const int lead = reveal.thrifty.moves - round.effort(round.commands()).moves;
  if (lead == 0) return say("You both cleaned it all: a dead heat.");
  return say(lead > 0 ? "You both cleaned it all, and you beat Thrifty."_en
                      : "You both cleaned it all, and Thrifty was quicker."_en);
}

std::string effort_words(Effort effort) {
  return say("{moves:# move|# moves}, {bumps:# bump|# bumps}", effort.moves, effort.bumps);
}

Caption caption_of(const Round& round, int step) {
  if (round.reveal && step == round.replay.steps()) return on_reveal(round);
  if (step == 0 && round.deck->marked) {
    return {say("Any edge may be a mirror, a fold or a seam."),
            say("Find the mat again, in every way that you can. Your map marks the lines and "
                "centres.")};
  }
  if (step == 0) {
    return {
        say("You are the blind robot."),
        say("You feel only bumps, and the mat that you stand on. Drive off, and see if you meet it "
            "again.")};
  }
  const Moment moment = round.replay.moment(step);
  if (moment.returns || moment.folds) return on_fold(round, step);
  return {say(sensation_words(round, moment.command)),
          say(news_of(round, step), moment.command,
              arrow(round.sensations[moment.command - 1].command))};
}

Caption answering_caption(const Hand& hand) {
  if (hand.of_families)
    return {say("Name it."),
            say("First choose how far the mats spread. You can come back from that.")};
  if (hand.deck.marked)
    return {say("Name it."),
            say("Choose the card with your map’s lines and centres. You have one answer.")};
  return {say("Name it."),
          say("Choose the card whose mats repeat as yours do. You have one answer.")};
}

}  // namespace halftwist::guess
