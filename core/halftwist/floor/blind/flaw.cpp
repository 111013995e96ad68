#include "halftwist/floor/blind/flaw.h"

#include <algorithm>

#include "halftwist/math/parity_forest.h"

namespace halftwist {
namespace {

/// Where the same commands lead on the floor and on the map.
struct Visit {
  Pose pose;
  Vector position;
  int from = 0;  ///< The visit before, and the command that led here from it.
  Command command = Command::Up;
};

/// The poses and the positions that are taken to behave alike, until a flaw shows otherwise.
class Likenesses {
 public:
  Likenesses(Size size, const Lattice& shifts)
      : size_(size), shifts_(shifts), forest_(kFrames * size.area()) {}

  /// Whether this likeness is news: one that does not follow from those before it.
  bool add(Pose pose, Vector position) {
    int& state = states_[shifts_.reduce(position)];
    if (state == PlaneIndex::kNothing) {
      state = forest_.count();
      forest_.grow(state + 1);
    }
    const int frame = 2 * number(pose.frame.up) + (pose.frame.mirrored ? 1 : 0);
    return forest_.unite(kFrames * size_.index(pose.field) + frame, state, false) ==
           Outcome::Joined;
  }

 private:
  static constexpr int kFrames = 8;

  Size size_;
  Lattice shifts_;
  PlaneIndex states_;  ///< Positions a shift apart are one state of the map.
  ParityForest forest_;
};

std::optional<Flaw::Surprise> surprise_of(const FoldedMap& map, Vector ahead,
                                          const std::optional<Pose>& next, Field dock) {
  using enum Flaw::Surprise;
  if (next.has_value() != (map.ground(ahead) == Ground::Floor)) return next ? NoBump : Bump;
  if (!next) return std::nullopt;
  const bool docks = next->field == dock;
  if (docks != (map.find(ahead) == FoldedMap::kDock)) return docks ? Dock : NoDock;
  return std::nullopt;
}

std::vector<Command> route(const std::vector<Visit>& visits, int to, Command last) {
  std::vector<Command> commands{last};
  for (; to > 0; to = visits[to].from) commands.push_back(visits[to].command);
  std::reverse(commands.begin(), commands.end());
  return commands;
}

}  // namespace

Pausable<std::optional<Flaw>> find_flaw(const FoldedMap& map, const Floor& floor, Frame start) {
  std::vector<Visit> visits{{.pose = {floor.room.start, start}}};
  Likenesses likenesses(floor.size(), map.group().shifts());
  likenesses.add(visits[0].pose, {});
  PauseCounter pauses(2'000);
  for (int at = 0; at < visits.size(); ++at) {
    for (const Command command : kCommands) {
      const std::optional<Pose> next = floor.move(visits[at].pose, command);
      const Vector ahead = visits[at].position + offset(command);
      if (const auto surprise = surprise_of(map, ahead, next, floor.room.start)) {
        co_return Flaw{route(visits, at, command), *surprise};
      }
      if (next && likenesses.add(*next, ahead)) visits.push_back({*next, ahead, at, command});
    }
    co_await pauses.turn();
  }
  co_return std::nullopt;
}

}  // namespace halftwist
