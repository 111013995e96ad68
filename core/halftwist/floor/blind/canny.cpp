#include "halftwist/floor/blind/canny.h"

#include "halftwist/floor/blind/canny/weights.h"

namespace halftwist {
namespace {

constexpr int kOptions = 10;
constexpr int kMostPlans = 3 * canny::kLongestSide * canny::kLongestSide;
constexpr int kMostIdlePlans = 24;

// For pausing, counted in guesses updated.
constexpr int kWorkOfChoosing = 2'000;
constexpr int kWorkOfGrowing = 25'000;

}  // namespace

Pausable<std::vector<Command>> CannyExplorer::plan(const FoldedMap& map, Vector position) {
  if (guessing_) {
    guesses_.update(map);
    while (guesses_.grow(map)) co_await pauses_.turn(kWorkOfGrowing);
    co_await pauses_.turn(kWorkOfChoosing + static_cast<int>(guesses_.all().size()));
    guessing_ = !guesses_.all().empty() && ++plans_ <= kMostPlans && idle_plans_ < kMostIdlePlans;
  }
  if (guessing_) co_return best_route(map, position);
  co_return co_await thrifty_.plan(map, position);
}

std::vector<Command> CannyExplorer::best_route(const FoldedMap& map, Vector position) {
  if (position == target_) heading_ = last_tried_;
  canny::Jury jury(guesses_.all(), map, position);
  std::array<int, kOptions> places{};
  std::array<canny::Features, kOptions> options{};
  int found = 0;
  wave_.start(map, position);
  for (; found < kOptions; ++found) {
    const std::optional<int> place = wave_.next_unknown();
    if (!place) break;
    places[found] = *place;
    options[found] = features_of(wave_.route_to(*place), position, heading_, map.group(), jury);
  }
  const int choice = choose(std::span(options).first(found), map.group().shifts().rank());
  if (options[choice][canny::Bump] < canny::kSeats / 2) ++idle_plans_;
  if (options[choice][canny::Fresh] > canny::kSeats / 2) idle_plans_ = 0;

  std::vector<Command> route = wave_.route_to(places[choice]);
  last_tried_ = route.back();
  target_ = position;
  for (const Command command : route) target_ = target_ + offset(command);
  return route;
}

int CannyExplorer::choose(std::span<const canny::Features> options, int shifts) {
  int best = 0;
  int most_points = 0;
  for (int option = 0; option < std::ssize(options); ++option) {
    int points = 0;
    for (int feature = 0; feature < canny::kFeatureCount; ++feature) {
      points += canny::kWeights[feature][shifts] * options[option][feature];
    }
    if (option > 0 && points <= most_points) continue;
    best = option;
    most_points = points;
  }
  return best;
}

}  // namespace halftwist
