// Measurements for percolation.mjs, each printed as JSON:
//   METHOD N SECONDS   trials on an N×N Möbius strip, for about that long
//   history N          recording one run, and colouring its steps
//   coverage SURFACE   how often the fit's error bar covers p_c

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <string>
#include <string_view>

#include "halftwist/floor/cluster_history.h"
#include "halftwist/floor/finite_size.h"
#include "halftwist/floor/sample.h"
#include "halftwist/floor/threshold.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/heap.h>
#else
#include <boost/pending/disjoint_sets.hpp>
#include <sys/resource.h>
#endif

using namespace halftwist;

namespace {

/// What the baselines share: a random order, shuffled a block at a time so that the part after the
/// loop costs nothing, and neighbours by arithmetic, which beats a table.
template <class Forest>
class Baseline {
 public:
  explicit Baseline(int n) : n_(n), order_(n * n), forest_(n * n) {
    std::iota(order_.begin(), order_.end(), 0);
  }

  int operator()(int trial) {
    const int area = n_ * n_;
    Random random(1, trial);
    forest_.reset();
    for (int laid = 0, shuffled = 0;; ++laid) {
      if (laid == shuffled) {
        for (; shuffled < std::min(area, laid + 256); ++shuffled) {
          std::swap(order_[shuffled], order_[shuffled + random.below(area - shuffled)]);
        }
      }
      if (lay(order_[laid])) return laid + 1;
    }
  }

 private:
  bool lay(int field) {
    const int area = n_ * n_;
    const int col = field % n_;
    forest_.add(field);
    return (field >= n_ && forest_.contradicts(field - n_, 0)) ||
           (field + n_ < area && forest_.contradicts(field + n_, 0)) ||
           (col > 0 ? forest_.contradicts(field - 1, 0)
                    : forest_.contradicts(area - 1 - field, 1)) ||
           (col < n_ - 1 ? forest_.contradicts(field + 1, 0)
                         : forest_.contradicts(area - 1 - field, 1));
  }

  int n_;
  std::vector<int> order_;
  Forest forest_;
};

/// Newman and Ziff's own forest: one int a field, union by size and path halving. The root of the
/// newest field is kept in hand, and the parity rides in each link's lowest bit.
class NewmanZiff {
 public:
  explicit NewmanZiff(int area) : links_(area) {}

  void reset() { std::fill(links_.begin(), links_.end(), kFurniture); }

  void add(int field) {
    links_[field] = -1;
    root_ = field;
    parity_ = 0;
  }

  bool contradicts(int other, int bit) {
    if (links_[other] == kFurniture) return false;
    bit ^= parity_;
    for (int link = links_[other]; link >= 0; link = links_[other]) {
      if (const int next = links_[link >> 1]; next >= 0) links_[other] = link = next ^ (link & 1);
      bit ^= link & 1;
      other = link >> 1;
    }
    if (other == root_) return bit != 0;
    if (links_[other] < links_[root_]) {
      std::swap(other, root_);
      parity_ ^= bit;
    }
    links_[root_] += links_[other];
    links_[other] = 2 * root_ + bit;
    return false;
  }

 private:
  static constexpr int kFurniture = -0x7FFFFFFF;

  std::vector<int> links_;
  int root_ = 0;
  int parity_ = 0;
};

#ifndef __EMSCRIPTEN__
/// Boost's disjoint_sets has no parity, so it works on the double cover.
class BoostCover {
 public:
  explicit BoostCover(int area)
      : laid_(area), rank_(2 * area), parent_(2 * area), sets_(rank_.data(), parent_.data()) {}

  void reset() { laid_.assign(laid_.size(), false); }

  void add(int field) {
    laid_[field] = true;
    newest_ = 2 * field;
    sets_.make_set(newest_);
    sets_.make_set(newest_ + 1);
  }

  bool contradicts(int other, int bit) {
    if (!laid_[other]) return false;
    sets_.union_set(newest_, 2 * other + bit);
    sets_.union_set(newest_ + 1, 2 * other + 1 - bit);
    return sets_.find_set(newest_) == sets_.find_set(newest_ + 1);
  }

 private:
  std::vector<bool> laid_;
  std::vector<int> rank_;
  std::vector<int> parent_;
  boost::disjoint_sets<int*, int*> sets_;
  int newest_ = 0;
};
#endif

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

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

template <class Trial>
void time_trials(Trial trial, int n, double seconds) {
  trial(0);  // Touches its memory, and gives a JIT compiler its chance.
  const Clock::time_point start = Clock::now();
  double laid = 0;
  int trials = 0;
  while (seconds_since(start) < seconds) laid += trial(++trials);
  const double fields = 1.0 * trials * n * n;
  std::printf(R"({"ns": %f, "mean": %f, "megabytes": %f})", 1e9 * seconds_since(start) / fields,
              laid / fields, peak_bytes() / 1e6);
}

void time_history(const Surface& surface) {
  Random random(1);
  Clock::time_point start = Clock::now();
  const ClusterHistory history =
      ClusterHistory::record(surface, shuffled_fields(surface.size(), random)).finish();
  const double opening = seconds_since(start);

  std::vector<std::uint8_t> colours(surface.size().area());
  std::vector<double> seeks(100);
  for (double& seek : seeks) {
    start = Clock::now();
    history.recolour(colours, 0, random.below(surface.size().area()));
    seek = seconds_since(start);
  }
  std::sort(seeks.begin(), seeks.end());
  std::printf(R"({"openMs": %f, "medianMs": %f, "worstMs": %f})", 1e3 * opening,
              1e3 * seeks[seeks.size() / 2], 1e3 * seeks.back());
}

void measure_coverage(const Gluing& gluing) {
  constexpr int kSeeds = 100;
  std::array<int, 4> within{};
  for (int seed = 0; seed < kSeeds; ++seed) {
    std::vector<SquareMean> means;
    for (int n = 8; n <= 128; n *= 2) {
      Trials trials({gluing, {n, n}}, Event::Mirror, Method::Runs, seed);
      Sample sample(n * n);
      while (sample.trials() < 1000) sample.add(trials(sample.trials()));
      means.push_back({n, sample.mean(), sample.standard_error()});
    }
    const FiniteSizeFit fit = fit_finite_size(means).value_or(FiniteSizeFit{});
    for (const int bars : {1, 2, 3}) {
      if (std::abs(fit.threshold - kCriticalShare) <= bars * fit.error) ++within[bars];
    }
  }
  std::printf(R"({"seeds": %d, "within 1": %d, "within 2": %d, "within 3": %d})", kSeeds, within[1],
              within[2], within[3]);
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 3) return 2;
  const std::string_view what = arguments[1];
  const int n = what == "coverage" ? 1 : std::stoi(arguments[2]);
  const double seconds = count > 3 ? std::stod(arguments[3]) : 1;
  const Surface strip(kMobius, {n, n});

  if (what == "runs") time_trials(Trials(strip, Event::Mirror, Method::Runs, 1), n, seconds);
  if (what == "plain") time_trials(Trials(strip, Event::Mirror, Method::Plain, 1), n, seconds);
  if (what == "newman-ziff") time_trials(Baseline<NewmanZiff>(n), n, seconds);
#ifndef __EMSCRIPTEN__
  if (what == "boost") time_trials(Baseline<BoostCover>(n), n, seconds);
#endif
  if (what == "history") time_history(strip);
  if (what == "coverage") measure_coverage(*parse_gluing(arguments[2]));
  std::puts("");  // Under Node, only whole lines are written.
}
