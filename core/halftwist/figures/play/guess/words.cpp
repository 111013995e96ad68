#include "halftwist/figures/play/guess/words.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/blind/words.h"
#include "halftwist/floor/notation.h"

namespace halftwist::guess {
namespace {

using Moment = blind::Replay::Moment;

std::string_view reason_for(const Round& round) {
  const Reveal& reveal = *round.reveal;
  if (reveal.hindsight == Hindsight::Room && reveal.accepted())
    return "But you had seen this room before, so it does not count.";
  switch (reveal.outcome) {
    case Outcome::Right:
      return "Your map shows just that.";
    case Outcome::Early:
      return "You had not proved it: an untried field might have led to the mat.";
    case Outcome::Alike:
      return "Yours would feel the same, if furniture hid a seam.";
    case Outcome::Unlucky:
      return "Your guess fitted so far, but you had more to find.";
    case Outcome::Wrong:
      return round.deck->objection(reveal.answer, round.map().group());
    case Outcome::GaveUp:
      break;
  }
  return round.commands() > 0 ? "Press Play to see where you really went." : "Try a new room.";
}

Caption on_reveal(const Round& round) {
  constexpr std::array kLeads{"Right.", "Right, by a guess.", "That fits too.", "Unlucky.",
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

std::string_view drive_label(Command command) {
  return std::array{"Drive up", "Drive right", "Drive down", "Drive left"}[number(command)];
}

std::vector<std::string> row_for(Command command, Ground ground) {
  return {std::array{"above", "to the right", "below", "to the left"}[number(command)],
          std::array{"not tried yet", "floor", "blocked"}[static_cast<int>(ground)]};
}

std::string_view sensation_words(const Round& round, int command) {
  if (round.bumped(command)) return "Bump!";
  const std::optional<SquareSymmetry> turn = round.reading(command);
  if (!turn) return "Bare floor.";
  if (*turn == kIdentity) return command == 0 ? "The mat, with its F." : "The mat, as it was.";
  if (*turn == kFlipRows) return "The mat, flipped top to bottom.";
  if (*turn == kFlipColumns) return "The mat, flipped left to right.";
  return turn->reflects() ? "The mat, flipped." : "The mat, turned round.";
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
  return text("Truth: ", round.deck->cards[round.reveal->card].label);
}

std::string verdict_words(const Round& round) {
  const Reveal& reveal = *round.reveal;
  if (reveal.answer == kGivenUp) return "You gave no answer";
  const std::string_view label = round.deck->cards[reveal.answer].label;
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

Caption answering_caption() {
  return {"Name it.", "Choose the card whose mats repeat as yours do. You have one answer."};
}

}  // namespace halftwist::guess
