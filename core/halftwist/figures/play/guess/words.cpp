#include "halftwist/figures/play/guess/words.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/blind/words.h"
#include "halftwist/figures/play/guess/marks_found.h"
#include "halftwist/floor/notation.h"

namespace halftwist::guess {
namespace {

using Moment = blind::Replay::Moment;

std::string_view reason_for(const Round& round) {
  const Reveal& reveal = *round.reveal;
  if (reveal.hindsight == Hindsight::Room && reveal.accepted())
    return "You had seen it, so it does not count.";
  switch (reveal.outcome) {
    case Outcome::Right:
      return "Your map shows just that.";
    case Outcome::Early:
      return "But you had not proved it yet.";
    case Outcome::Alike:
      return "Yours needs a hidden seam.";
    case Outcome::Unlucky:
      return "Yours fitted so far, but there was more.";
    case Outcome::Wrong:
      return round.deck->objection(reveal.answer, round.map().group());
    case Outcome::GaveUp:
      break;
  }
  return round.commands() > 0 ? "Press Play to see where you really went." : "Try a new room.";
}

Caption on_reveal(const Round& round) {
  constexpr std::array kLeads{
      "Right.", "Right, by a guess.", "Fits, but not the simplest.", "Unlucky.",
      "Wrong.", "You gave up."};
  const Reveal& reveal = *round.reveal;
  return {kLeads[static_cast<int>(reveal.outcome)],
          text(round.deck->cards[reveal.card].truth, ' ', reason_for(round))};
}

Caption on_fold(const Round& round, int step) {
  const Moment moment = round.replay.moment(step);
  const Motion& symmetry = round.replay.eras()[moment.era + (moment.returns ? 1 : 0)].symmetry;
  const std::string lead(sensation_words(round, moment.command));
  const std::string way = blind::in_words(symmetry.shift);
  if (moment.returns) return {lead, text("It is ", way, " from where you began.")};
  if (round.complete(step)) {
    return {lead, text("It is ", way,
                       " from where you began. Your map folds, and nothing is left to try.")};
  }
  return {lead,
          text("It is ", way, " from where you began. There is only one mat, so your map folds.")};
}

}  // namespace

std::string question_words(const Hand& hand) {
  if (hand.open_family == nullptr) return std::string(hand.deck.question);
  return text(hand.open_family->label, ": which one?");
}

std::string button_words(const Hand& hand, const Card& card) {
  if (hand.of_families) return text("Family: ", card.label, " (", card.clue, ")");
  if (hand.open_family == nullptr) return text("Answer: ", card.label);
  return text("Answer: ", card.label, " (", card.clue, ")");
}

std::string_view drive_label(Command command) {
  return std::array{"Drive up", "Drive right", "Drive down", "Drive left"}[number(command)];
}

std::vector<std::string> row_for(Command command, Ground ground) {
  return {std::array{"above", "to the right", "below", "to the left"}[number(command)],
          std::array{"not tried yet", "floor", "blocked"}[static_cast<int>(ground)]};
}

void add_marks_rows(Table& table, const PlaneGroup& group) {
  constexpr std::array kRepeats{"not so far", "along a strip", "all over"};
  constexpr std::array kLines{"none so far", "one", "parallel", "crossing"};
  constexpr std::array kCentres{"none so far", "half turns", "quarter turns"};
  const MarksFound found(group);
  table.rows.push_back({"repeats for ever", kRepeats[found.ways_of_repeating]});
  table.rows.push_back({"mirror lines (solid)", kLines[static_cast<int>(found.mirrors)]});
  table.rows.push_back({"glide lines (dashed)", kLines[static_cast<int>(found.glides)]});
  table.rows.push_back({"centres", kCentres[found.turns / 2]});
}

std::string_view sensation_words(const Round& round, int command) {
  if (round.bumped(command)) return "Bump!";
  const std::optional<SquareSymmetry> turn = round.reading(command);
  if (!turn) return "Bare floor.";
  if (*turn == kIdentity) return command == 0 ? "The mat, with its F." : "The mat, as it was.";
  if (*turn == kFlipRows) return "The mat, flipped top to bottom.";
  if (*turn == kFlipColumns) return "The mat, flipped left to right.";
  if (*turn == kHalfTurn) return "The mat, turned round.";
  return turn->reflects() ? "The mat, flipped on a slant." : "The mat, turned by a quarter.";
}

std::string meetings_words(const Round& round, int step) {
  const Moment moment = round.replay.moment(step);
  std::string list;
  for (int era = 1; era <= moment.era + (moment.returns ? 1 : 0); ++era) {
    list += text(list.empty() ? "" : " · ", blind::in_words(round.replay.eras()[era].symmetry));
  }
  return list.empty() ? "You have not met the mat anywhere else." : text("Repeats: ", list);
}

std::string truth_words(const Round& round) {
  // A card of a family means little without it, and the caption gives the whole name.
  if (!round.deck->families.empty()) return "The true room";
  return text("Truth: ", round.deck->cards[round.reveal->card].label);
}

std::string verdict_words(const Round& round) {
  const Reveal& reveal = *round.reveal;
  if (reveal.answer == kGivenUp) return "You gave no answer";
  const Card& card = round.deck->cards[reveal.answer];
  const std::span<const Card> families = round.deck->families;
  const std::string label = families.empty()
                                ? std::string(card.label)
                                : text(card.label, " (", families[card.family].label, ")");
  if (reveal.won() && reveal.outcome == Outcome::Alike)
    return text("✓ Fits, but not the simplest: ", label);
  if (!reveal.accepted()) return text("✗ You said: ", label);
  return reveal.won() ? text("✓ You said: ", label) : text("Seen before: ", label);
}

std::string comparison_words(const Round& round) {
  const Reveal& reveal = *round.reveal;
  if (reveal.hindsight == Hindsight::Room) return "No contest: you had seen the room.";
  if (reveal.hindsight == Hindsight::Moves) return "No contest: you took moves back.";
  const int cleaned = round.replay.journey().cleaned(round.commands());
  if (cleaned < round.replay.reachable()) {
    return text("You cleaned ", cleaned, " of ", round.replay.reachable(),
                " fields, and Thrifty all of them.");
  }
  if (round.map().frontier_count() > 0) return "You both cleaned it all. Only Thrifty made sure.";
  const int lead = reveal.thrifty.moves - round.effort(round.commands()).moves;
  if (lead == 0) return "You both cleaned it all: a dead heat.";
  return lead > 0 ? "You both cleaned it all, and you beat Thrifty."
                  : "You both cleaned it all, and Thrifty was quicker.";
}

std::string effort_words(Effort effort) {
  return text(counted(effort.moves, "move"), ", ", counted(effort.bumps, "bump"));
}

Caption caption_of(const Round& round, int step) {
  if (round.reveal && step == round.replay.steps()) return on_reveal(round);
  if (step == 0 && round.deck->marked) {
    return {"Any edge may be a mirror, a fold or a seam.",
            "Find the mat again, in every way that you can. Your map marks the lines and centres."};
  }
  if (step == 0) {
    return {"You are the blind robot.",
            "You feel only bumps, and the mat that you stand on. Drive off, and see if you meet it "
            "again."};
  }
  const Moment moment = round.replay.moment(step);
  if (moment.returns || moment.folds) return on_fold(round, step);

  const std::string lead(sensation_words(round, moment.command));
  const std::string_view way = arrow(round.sensations[moment.command - 1].command);
  if (round.complete(step)) {
    return {lead, text("Command ", moment.command, " was ", way,
                       ". Nothing on your map is left to try, so you can answer.")};
  }
  if (round.bumped(moment.command)) {
    return {lead, text("Command ", moment.command, " was ", way,
                       ", and that way is blocked. Walls and furniture feel alike.")};
  }
  if (round.reading(moment.command)) {
    return {lead, text("Command ", moment.command, " was ", way,
                       ". Your map had the mat here already, so this is nothing new.")};
  }
  if (round.replay.mapped(moment) == round.replay.mapped(round.replay.moment(step - 1))) {
    return {lead, text("Command ", moment.command, " was ", way,
                       ", onto floor that you know. Head for a question mark.")};
  }
  return {lead, text("Command ", moment.command, " was ", way,
                     ". The field is new to your map, but you may have been here before.")};
}

Caption answering_caption(const Hand& hand) {
  if (hand.of_families)
    return {"Name it.", "First choose how far the mats spread. You can come back from that."};
  if (hand.deck.marked)
    return {"Name it.", "Choose the card with your map’s lines and centres. You have one answer."};
  return {"Name it.", "Choose the card whose mats repeat as yours do. You have one answer."};
}

}  // namespace halftwist::guess
