#include "halftwist/figures/floor/drive/game.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/room/journey_report.h"
#include "halftwist/floor/notation.h"

namespace halftwist::drive {
namespace {

/// Every command builds the figure anew, so the latest search is kept beyond any one figure.
struct Search {
  std::string puzzle;
  std::optional<std::string> way;
};

Search& latest_search() {
  static Search search;
  return search;
}

}  // namespace

void Game::add_facts(Json& facts, int step) const {
  facts.add("won", won(step));
  facts.add("par", par);
  facts.add("score", won(step) ? win : std::nullopt);
  facts.add("helped", helped);
  facts.add("done", done(step));
}

Pausable<Game> judge(const Params& params, const Floor& floor, const Journey& journey) {
  const Goal goal = params[kGoal];
  const int reachable = static_cast<int>(floor.reachable().size());
  Game game{goal, reachable};
  if (goal == Goal::None) co_return std::move(game);
  game.claimed = params[kClaim];
  game.helped = params[kHelped];
  game.win = step_won(goal, journey, reachable);

  const Frame start = params[kFrame];
  const std::string puzzle = text(params.text(kGoal), params.text(kSurface), params.text(kShift),
                                  ' ', params.text(kFrame), params.text(kRoom));
  if (latest_search().puzzle != puzzle) {
    co_await kPause;
    const Journey best = co_await completed(goal, floor, Journey(floor, start, {}));
    latest_search() = {puzzle};
    if (step_won(goal, best, reachable)) latest_search().way = to_text(best.commands());
  }
  game.way = latest_search().way;

  const int asked_at = params[kHint] - 1;
  if (!game.way) {
    if (game.claimed || asked_at >= 0) game.proof.emplace(floor);
    co_return std::move(game);
  }
  const int length = static_cast<int>(game.way->size());
  if (is_shortest(goal, length, reachable, reachable - 1)) game.par = length;

  if (asked_at >= 0 && asked_at <= journey.steps() && !game.won(asked_at)) {
    std::vector<Command> so_far = journey.commands();
    so_far.resize(asked_at);
    Journey helped = co_await record_journey(floor, start, std::move(so_far));
    const Journey rest = co_await completed(goal, floor, std::move(helped));
    game.hint = {asked_at, rest.command(asked_at + 1)};
    const int left = rest.steps() - asked_at;
    if (is_shortest(goal, left, reachable, reachable - journey.cleaned(asked_at))) {
      game.hint->fewest = left;
    }
  }
  co_return std::move(game);
}

}  // namespace halftwist::drive
