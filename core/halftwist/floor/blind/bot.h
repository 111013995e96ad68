#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "halftwist/floor/floor.h"
#include "halftwist/math/plane_group.h"

// A blind robot of your own. docs/robots.md is the manual, and examples/cpp has a whole program.
namespace halftwist {

class Bot;

/// A room with a robot in it, and the referee who knows the truth.
class Arena {
 public:
  /// An arrow dock carries an F. A round one always reads as the default frame.
  enum class Dock : std::uint8_t { Arrow, Round };

  /// What the robot has done so far.
  struct Report {
    std::vector<Command> commands;  ///< Bumps included.
    int moves = 0;
    int fields = 0;   ///< Those within reach.
    int visited = 0;  ///< Those that it has stood on.
    bool cut_off = false;

    bool cleaned() const { return visited == fields && !cut_off; }
  };

  /// The dock is the room's start. The floor's gluing must unroll.
  explicit Arena(Floor floor, Frame start = {}, Dock dock = Dock::Arrow);
  /// Room number `index` of a seed, as `score` deals it. It is the same in every release.
  static Arena dealt(const Gluing& gluing, std::uint64_t seed, int index, Size smallest = {3, 3},
                     Size largest = {8, 9}, Dock dock = Dock::Arrow);

  Arena(Arena&& other) noexcept;
  Arena& operator=(Arena&& other) noexcept;
  ~Arena();

  /// The robot's side of it, which must not outlive the arena.
  Bot bot() &;

  const Floor& floor() const;
  Frame start() const;
  /// How many commands the robot may give: 200, and 50 more for each field of the room.
  int allowance() const;
  const Report& report() const;

 private:
  friend class Bot;
  struct State;

  std::unique_ptr<State> state_;
};

/// All that a robot has of its world: two sensors, and a map that folds whenever the dock shows it
/// a symmetry. Positions count from the start, with Command::Down as +row and Right as +column.
/// A Bot is a handle, so its copies drive the same robot.
class Bot {
 public:
  enum class Ground : std::uint8_t { Unknown, Floor, Blocked };

  /// An unknown field next to known floor.
  struct Lead {
    Vector at;
    std::vector<Command> route;  ///< A shortest way there. Only its last command can bump.
  };

  /// Tries to drive one field, and says whether it did. Expected time O(1), or O(map) for a fold.
  bool move(Command command);
  /// Nothing off the dock. On it, how the robot stands relative to the F.
  std::optional<Frame> dock() const;
  /// Whether it has asked for a command beyond its allowance. From then on it does not move, and
  /// its frontier is empty.
  bool cut_off() const;

  Vector at() const;
  /// What it has found at a position, or at any copy of it. Expected time O(1).
  Ground known(Vector position) const;
  /// The symmetries that it has learnt.
  const PlaneGroup& group() const;
  /// The nearest leads, nearest first. With an arrow dock, none left means that the room is clean.
  /// Time O(the routes, and the known floor that is no further than the last of them).
  std::vector<Lead> frontier(int most = std::numeric_limits<int>::max()) const;

 private:
  friend class Arena;
  explicit Bot(Arena::State& state) : state_(&state) {}

  Arena::State* state_;
};

}  // namespace halftwist
