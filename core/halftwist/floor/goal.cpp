#include "halftwist/floor/goal.h"

#include <algorithm>
#include <array>

#include "halftwist/floor/double_cover.h"

namespace halftwist {
namespace {

constexpr int kLooksBetweenPauses = 10'000;

Pose last_pose(const Journey& journey) {
  return journey.pose(journey.steps());
}

bool is_dusty(const Journey& journey, Field field) {
  return journey.first_visit(field) == Journey::kNever;
}

void go_through(Side side, const Floor& floor, Journey& journey) {
  journey.obey(floor, last_pose(journey).frame.command_for(side));
}

void come_home_mirrored(const Floor& floor, Journey& journey) {
  const DoubleCover cover(floor);
  // A way home from here is, backwards, a way from the start to here with the other hand.
  const auto moves_left = [&](Pose pose) {
    return cover.distance(pose.field, pose.frame.mirrored == journey.pose(0).frame.mirrored);
  };
  for (int left = moves_left(last_pose(journey)).value_or(0); left > 0; --left) {
    for (const Command command : kCommands) {
      const std::optional<Pose> next = floor.move(last_pose(journey), command);
      if (!next || moves_left(*next) != left - 1) continue;
      journey.obey(floor, command);
      break;
    }
  }
}

/// Seeks the shortest way to clean a small room, among states of (fields cleaned, robot's field).
///
/// Every way cleans the same fields, so the shortest is that with the fewest idle moves, which
/// clean nothing. Each new state is followed at once by all that it leads to without one. So states
/// are found in the order of their idle moves, each once, and the first with no dust left is the
/// best. Most rooms need few idle moves, and only a sliver of their states is ever seen.
class ShortestCleaning {
 public:
  /// `fields` are those within reach, with the start first.
  ShortestCleaning(const Floor& floor, const std::vector<Field>& fields, const Journey& journey)
      : all_((1 << fields.size()) - 1), seen_(all_ / 2 + 1) {
    const auto index_of = [&](Field field) {
      return static_cast<int>(std::ranges::find(fields, field) - fields.begin());
    };
    int cleaned = 0;
    for (int index = 0; index < static_cast<int>(fields.size()); ++index) {
      if (!is_dusty(journey, fields[index])) cleaned |= 1 << index;
      for (const Side side : kSides) {
        const std::optional<Crossing> crossing = floor.passage(fields[index], side);
        neighbours_[index][number(side)] = crossing ? index_of(crossing->to) : index;
      }
    }
    reach(cleaned, index_of(last_pose(journey).field), 0);
  }

  bool finished() const { return cleaned_in(states_.back()) == all_; }

  /// Tries the four moves from one state.
  void advance() {
    const bool may_idle = fresh_.empty();
    const int from = may_idle ? idled_++ : fresh_.back();
    if (!may_idle) fresh_.pop_back();
    const int cleaned = cleaned_in(states_[from]);
    for (const int to : neighbours_[field_in(states_[from])]) {
      const int after = cleaned | 1 << to;
      if ((may_idle || after != cleaned) && !finished()) reach(after, to, from);
    }
  }

  /// Once finished, drives the way that was found.
  void drive(const Floor& floor, Journey& journey) const {
    drive_to(static_cast<int>(states_.size()) - 1, floor, journey);
  }

 private:
  static constexpr int kFieldBits = 5;

  static int cleaned_in(int state) { return state >> kFieldBits; }
  static int field_in(int state) { return state % (1 << kFieldBits); }

  void reach(int cleaned, int field, int parent) {
    int& seen = seen_[cleaned / 2];
    if ((seen >> field & 1) != 0) return;
    seen |= 1 << field;
    fresh_.push_back(static_cast<int>(states_.size()));
    states_.push_back(cleaned << kFieldBits | field);
    parents_.push_back(parent);
  }

  void drive_to(int index, const Floor& floor, Journey& journey) const {
    if (index == 0) return;
    drive_to(parents_[index], floor, journey);
    const std::array<int, 4>& around = neighbours_[field_in(states_[parents_[index]])];
    const auto side = std::ranges::find(around, field_in(states_[index])) - around.begin();
    go_through(kSides[side], floor, journey);
  }

  /// By field and side. A bump leads back to the same field.
  std::array<std::array<int, 4>, kMostFieldsCleanedExactly> neighbours_{};
  int all_;  ///< Sets of fields are bits.
  /// For each set of cleaned fields, where the robot has stood. The start is in every set, so its
  /// bit is left out of the index: 2 MB at most.
  std::vector<int> seen_;
  std::vector<int> states_;
  std::vector<int> parents_;
  std::vector<int> fresh_;  ///< States whose cleaning moves are still to be tried.
  int idled_ = 0;           ///< States before this have had their idle moves tried too.
};

/// Cleans a room of any size by making for the nearest dust.
class GreedyCleaning {
 public:
  GreedyCleaning(const Floor& floor, Journey& journey)
      : floor_(floor), journey_(journey), entries_(floor.size().area(), kUnseen) {}

  /// Cleans one more field, of which there must be one. Returns how many fields it looked at.
  int advance() {
    found_.assign(1, last_pose(journey_).field);
    Field best;
    int fewest = kNoDust;
    for (std::size_t next = 0; fewest == kNoDust; ++next) {
      for (const Side side : kSides) {
        const std::optional<Crossing> crossing = floor_.passage(found_[next], side);
        if (!crossing || entry(crossing->to) != kUnseen) continue;
        entry(crossing->to) = number(crossing->entry);
        found_.push_back(crossing->to);
        // Warnsdorff's rule: first the field with the fewest ways on, or it will be left behind.
        const int ways_on = is_dusty(journey_, crossing->to) ? dust_around(crossing->to) : kNoDust;
        if (ways_on >= fewest) continue;
        fewest = ways_on;
        best = crossing->to;
      }
    }
    drive_to(best);
    for (const Field field : found_) entry(field) = kUnseen;
    return static_cast<int>(found_.size());
  }

 private:
  static constexpr int kUnseen = -1;
  static constexpr int kNoDust = 5;

  int& entry(Field field) { return entries_[floor_.size().index(field)]; }

  int dust_around(Field field) const {
    int dusty = 0;
    for (const Side side : kSides) {
      const std::optional<Crossing> crossing = floor_.passage(field, side);
      if (crossing && is_dusty(journey_, crossing->to)) ++dusty;
    }
    return dusty;
  }

  void drive_to(Field field) {
    std::vector<Side> backwards;
    while (field != found_.front()) {
      const Crossing back = *floor_.passage(field, kSides[entry(field)]);
      backwards.push_back(back.entry);
      field = back.to;
    }
    for (; !backwards.empty(); backwards.pop_back()) go_through(backwards.back(), floor_, journey_);
  }

  const Floor& floor_;
  Journey& journey_;
  std::vector<int> entries_;  ///< The side by which this search came into each field.
  std::vector<Field> found_;
};

}  // namespace

std::optional<int> step_won(Goal goal, const Journey& journey, int reachable) {
  if (goal == Goal::None) return std::nullopt;
  const Pose start = journey.pose(0);
  for (int step = 0; step <= journey.steps(); ++step) {
    const Pose now = journey.pose(step);
    const bool home_mirrored =
        now.field == start.field && now.frame.mirrored != start.frame.mirrored;
    if (goal == Goal::Clean ? journey.cleaned(step) == reachable : home_mirrored) return step;
  }
  return std::nullopt;
}

Pausable<Journey> completed(Goal goal, const Floor& floor, Journey journey) {
  if (goal == Goal::Mirrored) come_home_mirrored(floor, journey);
  if (goal != Goal::Clean) co_return std::move(journey);

  const std::vector<Field> fields = floor.reachable();
  const int reachable = static_cast<int>(fields.size());
  PauseCounter pauses(kLooksBetweenPauses);
  if (reachable <= kMostFieldsCleanedExactly) {
    ShortestCleaning search(floor, fields, journey);
    for (; !search.finished(); search.advance()) co_await pauses.turn();
    search.drive(floor, journey);
  } else {
    GreedyCleaning greedy(floor, journey);
    while (journey.cleaned(journey.steps()) < reachable) co_await pauses.turn(greedy.advance());
  }
  co_return std::move(journey);
}

}  // namespace halftwist
