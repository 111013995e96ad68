#include "halftwist/figures/play/guess/round.h"

#include <utility>

namespace halftwist::guess {
namespace {

/// `thorough` is a run that has felt all that there is to feel.
Pausable<Outcome> judge(const Round& round, const Reveal& reveal, const blind::Replay& thorough) {
  if (reveal.answer == kGivenUp) co_return Outcome::GaveUp;
  const Deck& deck = *round.deck;
  const PlaneGroup& group = round.map().group();
  if (reveal.answer == reveal.card) {
    if (round.map().frontier_count() == 0) co_return Outcome::Right;
    for (int other = 0; other < deck.cards.size(); ++other) {
      if (other == reveal.card) continue;
      if (co_await deck.fits(other, round.sensations, group)) co_return Outcome::Early;
    }
    co_return Outcome::Right;
  }
  const bool fits_so_far = co_await deck.fits(reveal.answer, round.sensations, group);
  if (!fits_so_far) co_return Outcome::Wrong;
  const std::vector<Sensation> all = feel(reveal.floor, thorough.journey().commands());
  const bool fits_all = co_await deck.fits(reveal.answer, all, thorough.eras().back().map.group());
  co_return fits_all ? Outcome::Alike : Outcome::Unlucky;
}

Effort effort_of(const Journey& journey, int command) {
  return {command - journey.bumps(command), journey.bumps(command)};
}

}  // namespace

Pausable<Round> Round::play(const Deck& deck, Floor floor, std::vector<Command> commands,
                            int answer, Hindsight hindsight) {
  const blind::Script script{commands};
  blind::Replay replay = co_await blind::Replay::follow(floor, {}, Dock::Arrow, script, Vector{});
  Round round{&deck, feel(floor, commands), std::move(replay)};
  if (answer == kNoAnswer) co_return std::move(round);

  const blind::Replay thrifty =
      co_await blind::Replay::record(floor, {}, Dock::Arrow, Explorer::Kind::Thrifty);
  Reveal reveal{.floor = floor,
                .card = deck.card_of(floor),
                .answer = answer,
                .hindsight = hindsight,
                .thrifty = effort_of(thrifty.journey(), thrifty.journey().steps())};
  reveal.outcome = co_await judge(round, reveal, thrifty);
  round.reveal = std::move(reveal);
  co_return std::move(round);
}

std::optional<SquareSymmetry> Round::reading(int command) const {
  const std::optional<Frame> dock = command == 0 ? Frame{} : sensations[command - 1].dock;
  if (!dock) return std::nullopt;
  return dock->symmetry().inverse();
}

Effort Round::effort(int command) const {
  return effort_of(replay.journey(), command);
}

}  // namespace halftwist::guess
