// Fits the canny explorer's weights by natural policy gradient, starting from those that it has.
//   bench_fit_canny ROUNDS STEP SEED
// Each round prints its mean moves a field to stderr. The end prints the rows of canny/weights.h.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#include "halftwist/floor/blind/canny.h"
#include "halftwist/floor/blind/canny/weights.h"
#include "halftwist/floor/survey.h"

using namespace halftwist;
using canny::kFeatureCount;
using canny::kStages;

namespace {

constexpr int kRoomsEachRound = 126;
constexpr int kRunsEachRoom = 4;
constexpr int kLargeOneIn = 21;         // Rooms with sides of 10 to 16, which take far longer.
constexpr double kLargeWorth = 2;       // So each counts for more.
constexpr double kPointsEachNat = 100;  // A lead of this many makes an option e times as likely.
constexpr double kDiscount = 0.97;      // For each field cleaned between a choice and a waste.
constexpr double kMemory = 0.8;         // Of the Fisher matrix, from round to round.
constexpr double kRidge = 0.004;
constexpr double kMostCredit = 15;  // In moves, so that one lost run does not drown the rest.

/// The surfaces with no walls are the hardest, so they come twice.
constexpr std::array kSyllabus{kFlat,       kCylinder, kMobius, kTorus,     kKlein,
                               kProjective, kTorus,    kKlein,  kProjective};

using Row = std::array<double, kFeatureCount>;
using Matrix = std::array<Row, kFeatureCount>;
using Weights = std::array<Row, kStages>;

double dot(const Row& a, const Row& b) {
  double sum = 0;
  for (int i = 0; i < kFeatureCount; ++i) sum += a[i] * b[i];
  return sum;
}

void add(Row& sum, double times, const Row& row) {
  for (int i = 0; i < kFeatureCount; ++i) sum[i] += times * row[i];
}

/// The x with (matrix + ridge) x = row, by Gauss and Jordan. The matrix is positive semidefinite.
Row solve(Matrix matrix, Row row, double ridge) {
  for (int i = 0; i < kFeatureCount; ++i) matrix[i][i] += ridge;
  for (int pivot = 0; pivot < kFeatureCount; ++pivot) {
    for (int i = 0; i < kFeatureCount; ++i) {
      if (i == pivot) continue;
      const double times = matrix[i][pivot] / matrix[pivot][pivot];
      add(matrix[i], -times, matrix[pivot]);
      row[i] -= times * row[pivot];
    }
  }
  for (int i = 0; i < kFeatureCount; ++i) row[i] /= matrix[i][i];
  return row;
}

/// One run of an explorer that draws its choices by softmax, and what came of them.
class Pupil final : public CannyExplorer, public BlindRobot::Unobserved {
 public:
  struct Choice {
    int stage = 0;
    Row slope{};  ///< Of the logarithm of its chance, by each weight.
    int cleaned = 0;
    int wasted = 0;  ///< Moves, since the last fresh field.
  };

  Pupil(const Trial& trial, const Weights& weights, Random& random)
      : floor_(trial.floor),
        weights_(weights),
        random_(random),
        pose_{floor_.room.start, trial.frame},
        clean_(floor_.size().area()) {
    clean_[floor_.size().index(pose_.field)] = true;
    Simulation sensors(floor_, trial.frame, Dock::Arrow);
    BlindRobot robot(sensors, *this);
    robot.run(patience_for(floor_), *this);
    moves = robot.moves();
    for (int field = static_cast<int>(waste.size()) - 2; field >= 0; --field) {
      waste[field] += kDiscount * waste[field + 1];
    }
  }

  void commanded(Command command, const BlindRobot& /*robot*/) {
    const std::optional<Pose> next = floor_.move(pose_, command);
    if (!next) return;
    pose_ = *next;
    if (clean_[floor_.size().index(pose_.field)]) {
      ++waste.back();
    } else {
      clean_[floor_.size().index(pose_.field)] = true;
      waste.push_back(0);
    }
  }

  std::vector<Choice> choices;
  std::vector<double> waste{0};  ///< The moves onto clean floor after so many fresh fields.
  int moves = 0;

 private:
  int choose(std::span<const canny::Features> options, int shifts) override {
    std::vector<Row> rows(options.size());
    std::vector<double> odds;
    for (std::size_t option = 0; option < options.size(); ++option) {
      for (int i = 0; i < kFeatureCount; ++i)
        rows[option][i] = 1.0 * options[option][i] / canny::kSeats;
      odds.push_back(dot(rows[option], weights_[shifts]));
    }
    const double most = std::ranges::max(odds);
    double total = 0;
    for (double& each : odds) total += each = std::exp(each - most);

    int drawn = 0;
    double left = total * random_.share();
    while (drawn + 1 < std::ssize(odds) && (left -= odds[drawn]) > 0) ++drawn;
    Row slope = rows[drawn];
    for (std::size_t option = 0; option < odds.size(); ++option) {
      add(slope, -odds[option] / total, rows[option]);
    }
    choices.push_back(
        {shifts, slope, static_cast<int>(waste.size()) - 1, static_cast<int>(waste.back())});
    return drawn;
  }

  const Floor& floor_;
  const Weights& weights_;
  Random& random_;
  Pose pose_;
  std::vector<bool> clean_;
};

/// What the choices of one stage have shown.
struct Lesson {
  Row gradient{};
  Matrix fisher{};  ///< A sum over so many choices, in which the older ones fade.
  double choices = 0;

  void note(const Row& slope, double saved, double worth) {
    add(gradient, worth * std::clamp(saved, -kMostCredit, kMostCredit), slope);
    for (int i = 0; i < kFeatureCount; ++i) add(fisher[i], worth * slope[i], slope);
    choices += worth;
  }

  /// Moves the weights so far that the logarithm of a choice's chance changes by about `stride`.
  void teach(Row& weights, double stride) {
    const Row way = solve(fisher, gradient, kRidge * choices);
    add(weights, stride * std::sqrt(choices / dot(way, gradient)), way);
    gradient = {};
    for (Row& row : fisher) add(row, kMemory - 1, row);
    choices *= kMemory;
  }
};
using Lessons = std::array<Lesson, kStages>;

/// Credits each choice with how much less its run went on to waste than the others in that room.
/// Returns their mean moves a field.
double study(const Trial& trial, double worth, const Weights& weights, Random& random,
             Lessons& lessons) {
  const int fields = static_cast<int>(trial.floor.reachable().size()) - 1;
  std::vector<Pupil> runs;
  runs.reserve(kRunsEachRoom);
  for (int run = 0; run < kRunsEachRoom; ++run) runs.emplace_back(trial, weights, random);

  double moves = 0;
  for (const Pupil& run : runs) {
    moves += run.moves;
    for (const auto& [stage, slope, cleaned, wasted] : run.choices) {
      double usual = 0;
      for (const Pupil& other : runs) {
        if (&other != &run) usual += other.waste[cleaned] / (kRunsEachRoom - 1);
      }
      const double saved = std::max(usual - wasted, 0.0) - (run.waste[cleaned] - wasted);
      lessons[stage].note(slope, saved, worth / fields);
    }
  }
  return moves / kRunsEachRoom / fields;
}

}  // namespace

int main(int count, char** words) {
  if (count != 4) return 2;
  const int rounds = std::stoi(words[1]);
  const double step = std::stod(words[2]);
  Random random(std::stoull(words[3]));

  Weights weights{};
  for (int stage = 0; stage < kStages; ++stage) {
    for (int i = 0; i < kFeatureCount; ++i) {
      weights[stage][i] = canny::kWeights[i][stage] / kPointsEachNat;
    }
  }

  Lessons lessons;
  for (int round = 0; round < rounds; ++round) {
    double moves = 0;
    int counted = 0;
    for (int room = 0; room < kRoomsEachRound; ++room) {
      const Gluing& gluing = kSyllabus[room % kSyllabus.size()];
      const bool large = room % kLargeOneIn == 0;
      Trial trial = small_trial(Random(random.next()), gluing);
      if (large) {
        trial.floor = Floor::glue(random_room(random, {10, 10}, {16, 16}),
                                  kRectangleGluings[room / kLargeOneIn]);
      }
      if (trial.floor.reachable().size() == 1) continue;
      moves += study(trial, large ? kLargeWorth : 1, weights, random, lessons);
      ++counted;
    }
    std::fprintf(stderr, "%.3f ", moves / counted);

    // The steps shrink to nothing, so that the last rounds' luck is not left in the weights.
    const double stride = step * std::min(1.0, 2.0 * (rounds - round) / rounds);
    for (int stage = 0; stage < kStages; ++stage) lessons[stage].teach(weights[stage], stride);
  }

  for (int i = 0; i < kFeatureCount; ++i) {
    std::printf("{%.0f, %.0f, %.0f},\n", kPointsEachNat * weights[0][i],
                kPointsEachNat * weights[1][i], kPointsEachNat * weights[2][i]);
  }
}
