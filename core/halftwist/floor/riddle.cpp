#include "halftwist/floor/riddle.h"

#include <algorithm>
#include <numeric>

#include "halftwist/floor/blind/robot.h"
#include "halftwist/floor/blind/simulation.h"
#include "halftwist/floor/blind/thrifty.h"

namespace halftwist {
namespace {

PlaneGroup group_felt_in(const Floor& floor) {
  Simulation sensors(floor, Frame{}, Dock::Arrow);
  ThriftyExplorer explorer;
  BlindRobot robot(sensors, explorer);
  robot.run(patience_for(floor));
  return robot.map().group();
}

bool makes_a_riddle(const Floor& floor) {
  constexpr int kFewestFields = 9;
  constexpr int kLeastFurniture = 2;
  const auto fields = std::ranges::count(floor.room.tiles, Tile::Floor);
  if (fields < kFewestFields || floor.size().area() - fields < kLeastFurniture) return false;
  if (std::ssize(floor.reachable()) < fields) return false;

  Floor bare = floor;
  std::ranges::fill(bare.room.tiles, Tile::Floor);
  return group_felt_in(floor) == group_felt_in(bare);
}

/// Whether a surface can be furnished so as to give those sensations from a start.
bool can_be_furnished(const Surface& surface, Field start,
                      const std::vector<Sensation>& sensations) {
  std::vector<Ground> grounds(surface.size().area());
  const auto lay = [&](Field field, Ground wanted) {
    Ground& ground = grounds[surface.size().index(field)];
    if (ground == Ground::Unknown) ground = wanted;
    return ground == wanted;
  };
  Pose pose{start, {}};
  lay(start, Ground::Floor);
  for (const auto& [command, moved, dock] : sensations) {
    const std::optional<Crossing> way = surface.across(pose.field, pose.frame.side_of(command));
    if (way ? !lay(way->to, moved ? Ground::Floor : Ground::Blocked) : moved) return false;
    if (moved) pose = {way->to, way->carry(pose.frame)};
    if (dock != (pose.field == start ? std::optional(pose.frame) : std::nullopt)) return false;
  }
  return true;
}

/// Tries every start in every room whose laps go a whole number of times into `repeat`.
Pausable<bool> some_room_fits(Gluing gluing, Vector repeat,
                              const std::vector<Sensation>& sensations) {
  // It takes two laps through a twisted seam to make a plain shift.
  const Vector laps{gluing.flips(Side::Top) ? 2 : 1, gluing.flips(Side::Left) ? 2 : 1};
  PauseCounter pauses(50);
  for (int rows = 1; rows <= repeat.row; ++rows) {
    for (int cols = 1; cols <= repeat.col; ++cols) {
      if (repeat.row % (laps.row * rows) != 0 || repeat.col % (laps.col * cols) != 0) continue;
      const Surface surface(gluing, {rows, cols});
      for (int start = 0; start < rows * cols; ++start) {
        if (can_be_furnished(surface, surface.size().field(start), sensations)) co_return true;
        co_await pauses.turn();
      }
    }
  }
  co_return false;
}

}  // namespace

std::vector<Sensation> feel(const Floor& floor, const std::vector<Command>& commands) {
  Simulation sensors(floor, Frame{}, Dock::Arrow);
  std::vector<Sensation> sensations;
  for (const Command command : commands) {
    const bool moved = sensors.drive(command);
    sensations.push_back({command, moved, sensors.read_dock()});
  }
  return sensations;
}

Gluing on_its_side(const Gluing& gluing) {
  Gluing result = gluing;
  result.seams = {};
  for (Seam seam : gluing.seams) {
    seam.from.side = turned(seam.from.side, 1);
    seam.to.side = turned(seam.to.side, 1);
    result.seams.add(seam);
  }
  return result;
}

Floor deal_riddle(std::uint64_t seed) {
  constexpr std::array kSurfaces{kFlat, kCylinder, kTorus, kMobius, kKlein, kProjective};
  constexpr double kFurniture = 0.22;
  constexpr int kStream = 21;  // With this one, the first seven seeds deal all six surfaces.
  Random random(seed, kStream);
  const Gluing& surface = kSurfaces[random.below(kSurfaces.size())];
  const Gluing gluing = random.below(3) == 0 ? on_its_side(surface) : surface;
  while (true) {
    const Size size{random.between(3, 4), random.between(3, 5)};
    Floor floor = Floor::glue(random_room(random, size, kFurniture), gluing);
    if (makes_a_riddle(floor)) return floor;
  }
}

Pausable<bool> could_be(const Gluing& surface, const std::vector<Sensation>& sensations,
                        const PlaneGroup& group) {
  const int seams = static_cast<int>(surface.seams.size());
  const bool turns_round = surface.flips(Side::Top) && surface.flips(Side::Left);
  const bool turned_round =
      std::ranges::count(group.representatives(), kHalfTurn, &Motion::turn) > 0;
  if (group.shifts().rank() > seams) co_return false;
  if (turned_round && !turns_round) co_return false;
  if (!surface.one_sided()) co_return !group.mirrors();

  // Every known shift is a multiple of this, down and across.
  Vector repeat;
  for (const Vector shift : group.shifts().basis()) {
    repeat = {std::gcd(repeat.row, shift.row), std::gcd(repeat.col, shift.col)};
  }
  const bool is_klein = seams == 2 && !turns_round;
  if (is_klein && group.mirrors()) co_return true;
  if (repeat.row == 0 || repeat.col == 0) {
    // All that is known lies in a strip, and any other seam can lie far beyond it. The strip's own
    // shift is then two laps through a twisted seam, or one through a Klein bottle's plain one.
    co_return is_klein || (repeat.row + repeat.col) % 2 == 0;
  }
  if (seams < 2) co_return false;
  if (co_await some_room_fits(surface, repeat, sensations)) co_return true;
  co_return co_await some_room_fits(on_its_side(surface), repeat, sensations);
}

}  // namespace halftwist
