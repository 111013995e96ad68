// Measurements for percolation.mjs, each printed as JSON:
//   METHOD SURFACE EVENT N SECONDS           trials on an N×N square, for about that long
//   history N                                recording one run, and colouring its steps
//   bias EVENT N TRIALS                      how far one torus's estimate is from p_c
//   coverage SURFACE EVENT SEEDS TRIALS N…   how often the fit's error bar covers p_c

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <span>
#include <string>
#include <string_view>

#include "halftwist/floor/cluster_history.h"
#include "halftwist/floor/finite_size.h"
#include "halftwist/floor/sample.h"
#include "halftwist/floor/threshold.h"
#include "halftwist/floor/wrapping_fit.h"
#include "tests/bench/percolation_baselines.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_asm.h>
#include <emscripten/heap.h>
#else
#include <sys/resource.h>
#endif

using namespace halftwist;

namespace {

double peak_bytes() {
#ifdef __EMSCRIPTEN__
  return emscripten_get_heap_size();
#else
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return usage.ru_maxrss;
#else
  return 1024.0 * usage.ru_maxrss;
#endif
#endif
}

/// The processor's time, which other programs disturb less than the clock's.
double now() {
#ifdef __EMSCRIPTEN__
  return EM_ASM_DOUBLE(return (process.cpuUsage().user + process.cpuUsage().system) / 1e6);
#else
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

double seconds_since(double start) {
  return now() - start;
}

template <class Trial>
void time_trials(Trial trial, int n, double seconds) {
  // Reading the time is slow beside a small trial.
  const int batch = 1 + 2'000'000 / (n * n);
  // This touches its memory, and gives a JIT compiler its chance.
  for (const double start = now(); seconds_since(start) < seconds / 3;) trial(0);
  const double start = now();
  double laid = 0;
  int trials = 0;
  while (trials % batch != 0 || seconds_since(start) < seconds) laid += trial(++trials);
  const double fields = 1.0 * trials * n * n;
  std::printf(R"({"ns": %f, "mean": %f, "megabytes": %f})", 1e9 * seconds_since(start) / fields,
              laid / fields, peak_bytes() / 1e6);
}

void time_history(const Surface& surface) {
  Random random(1);
  double start = now();
  const ClusterHistory history =
      ClusterHistory::record(surface, shuffled_fields(surface.size(), random)).finish();
  const double opening = seconds_since(start);

  std::vector<std::uint8_t> colours(surface.size().area());
  std::vector<double> seeks(100);
  for (double& seek : seeks) {
    start = now();
    history.recolour(colours, 0, random.below(surface.size().area()));
    seek = seconds_since(start);
  }
  std::sort(seeks.begin(), seeks.end());
  std::printf(R"({"openMs": %f, "medianMs": %f, "worstMs": %f})", 1e3 * opening,
              1e3 * seeks[seeks.size() / 2], 1e3 * seeks.back());
}

void time_newman_ziff(Event event, int n, double seconds) {
  using enum Event;
  if (event == Mirror) time_trials(Baseline<Mirror, NewmanZiff<1>>(n), n, seconds);
  if (event == Span) time_trials(Baseline<Span, NewmanZiff<1>>(n), n, seconds);
  if (event == Wrap) time_trials(Baseline<Wrap, NewmanZiff<8>>(n), n, seconds);
  if (event == WrapAny) time_trials(Baseline<WrapAny, NewmanZiff<8>>(n), n, seconds);
  if (event == WrapBoth) time_trials(Baseline<WrapBoth, NewmanZiff<8>>(n), n, seconds);
}

Sample sample_of(const Surface& surface, Event event, int seed, int count) {
  Trials trials(surface, event, Method::Runs, seed);
  Sample sample(surface.size().area());
  while (sample.trials() < count) sample.add(trials(sample.trials()));
  return sample;
}

void measure_bias(Event event, int n, int trials) {
  const WrappingEstimate estimate =
      estimate_by_wrapping(event, n, sample_of({kTorus, {n, n}}, event, 0, trials));
  std::printf(R"({"bias": %.3g, "error": %.3g, "allowance": %.3g})",
              estimate.threshold - kCriticalShare, estimate.error, estimate.bias);
}

struct Miss {
  double distance = 0;
  double error = 0;
};

/// How far from p_c the threshold figure's fit is.
Miss miss_of(const Gluing& gluing, Event event, int seed, int trials, std::span<char*> sizes) {
  const bool by_wrapping = critical_chance(gluing, event).has_value();
  std::vector<SquareMean> means;
  std::vector<WrappingEstimate> estimates;
  for (const char* size : sizes) {
    const int n = std::stoi(size);
    const Sample sample = sample_of({gluing, {n, n}}, event, seed, trials);
    means.push_back({n, sample.mean(), sample.standard_error()});
    if (by_wrapping) estimates.push_back(estimate_by_wrapping(event, n, sample));
  }
  const auto miss = [](const auto& fit) {
    return fit ? Miss{fit->threshold - kCriticalShare, fit->error} : Miss{1, 0};
  };
  return by_wrapping ? miss(fit_wrapping(estimates)) : miss(fit_finite_size(means));
}

void measure_coverage(const Gluing& gluing, Event event, int seeds, int trials,
                      std::span<char*> sizes) {
  std::array<int, 4> within{};
  Miss mean;
  for (int seed = 1; seed <= seeds; ++seed) {
    const Miss miss = miss_of(gluing, event, seed, trials, sizes);
    mean = {mean.distance + miss.distance / seeds, mean.error + miss.error / seeds};
    for (const int bars : {1, 2, 3}) {
      if (std::abs(miss.distance) <= bars * miss.error) ++within[bars];
    }
  }
  std::printf(R"({"seeds": %d, "within 1": %d, "within 2": %d, "within 3": %d, )"
              R"("mean miss": %.3g, "mean error": %.3g})",
              seeds, within[1], within[2], within[3], mean.distance, mean.error);
}

Event event_named(std::string_view name) {
  constexpr std::array kNames{"mirror", "span", "wrap", "wrap-any", "wrap-both"};
  return static_cast<Event>(std::ranges::find(kNames, name) - kNames.begin());
}

void time_method(std::string_view method, const Surface& surface, Event event, double seconds) {
  const int n = surface.size().rows;
  if (method == "runs") time_trials(Trials(surface, event, Method::Runs, 1), n, seconds);
  if (method == "plain") time_trials(Trials(surface, event, Method::Plain, 1), n, seconds);
  if (method == "newman-ziff") time_newman_ziff(event, n, seconds);
#ifndef __EMSCRIPTEN__
  if (method == "boost") time_trials(Baseline<Event::Mirror, BoostCover>(n), n, seconds);
#endif
}

}  // namespace

int main(int count, char** arguments) {
  const std::span words(arguments, count);
  const std::string_view what = count > 1 ? words[1] : "";
  const auto whole = [&](int at) { return std::stoi(words[at]); };
  if (what == "history" && count == 3) {
    time_history({kMobius, {whole(2), whole(2)}});
  } else if (what == "bias" && count == 5) {
    measure_bias(event_named(words[2]), whole(3), whole(4));
  } else if (what == "coverage" && count > 6) {
    measure_coverage(*parse_gluing(words[2]), event_named(words[3]), whole(4), whole(5),
                     words.subspan(6));
  } else if (count == 6) {
    time_method(what, {*parse_gluing(words[2]), {whole(4), whole(4)}}, event_named(words[3]),
                std::stod(words[5]));
  } else {
    return 2;
  }
  std::puts("");  // Under Node, only whole lines are written.
}
