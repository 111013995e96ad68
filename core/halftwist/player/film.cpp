#include "halftwist/player/film.h"

#include <algorithm>

namespace halftwist {
namespace {

constexpr double kShortestShot = 0.04;
/// A replay whose frames would stay for longer than this is hurried, or it would stutter.
constexpr double kLongestShot = 0.1;

double duration(const Figure& figure) {
  double seconds = 0;
  for (int step = 1; step <= figure.steps(); ++step) {
    const Timing timing = figure.timing(step);
    seconds += timing.move + timing.rest;
  }
  return seconds;
}

}  // namespace

std::vector<Shot> film(const Figure& figure, int most_shots) {
  const double stride = std::max(kShortestShot, duration(figure) / (most_shots - 1));
  const double shown = std::min(stride, kLongestShot);
  std::vector<Shot> shots{{.seconds = shown}};
  const auto add = [&](int step, float progress) {
    if (shots.back().step != step || shots.back().progress != progress) {
      // Rounding may make one frame too many. The end must not be the one that is lost.
      if (shots.size() == most_shots) shots.pop_back();
      shots.push_back({step, progress});
    }
    shots.back().seconds += shown;
  };

  double time = stride;  // Of the next frame, counted from the start of the step's move.
  for (int step = 1; step <= figure.steps(); ++step) {
    const Timing timing = figure.timing(step);
    while (time < timing.move + timing.rest) {
      add(step, time < timing.move ? static_cast<float>(time / timing.move) : 1);
      time += stride;
    }
    time -= timing.move + timing.rest;
  }
  add(figure.steps(), 1);
  return shots;
}

}  // namespace halftwist
