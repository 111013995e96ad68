#include "halftwist/floor/riddle.h"

#include <algorithm>
#include <numeric>

#include "halftwist/floor/blind/robot.h"
#include "halftwist/floor/blind/room_group.h"
#include "halftwist/floor/blind/simulation.h"
#include "halftwist/floor/blind/thrifty.h"
#include "halftwist/floor/edge_word.h"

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

/// The floor with the least furniture that gives those sensations from a start, if any does.
std::optional<Floor> furnished_for(const Surface& surface, Field start,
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
    if (way ? !lay(way->to, moved ? Ground::Floor : Ground::Blocked) : moved) return std::nullopt;
    if (moved) pose = {way->to, way->carry(pose.frame)};
    if (dock != (pose.field == start ? std::optional(pose.frame) : std::nullopt))
      return std::nullopt;
  }
  Floor floor{{.size = surface.size(), .start = start}, surface};
  for (const Ground ground : grounds)
    floor.room.tiles.push_back(ground == Ground::Blocked ? Tile::Furniture : Tile::Floor);
  return floor;
}

const GroupName& type_of(const Gluing& gluing) {
  return classify(group_of(Surface(gluing, {1, 1})));
}

std::vector<Gluing> gluings_with(const GroupName& type) {
  std::vector<Gluing> gluings;
  for (const std::string& word : all_edge_words()) {
    const Gluing gluing = spelt(word);
    if (gluing.unrolls() && type_of(gluing) == type) gluings.push_back(gluing);
  }
  return gluings;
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
        if (furnished_for(surface, surface.size().field(start), sensations)) co_return true;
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

Floor deal_group_riddle(std::uint64_t seed) {
  constexpr double kFurniture = 0.2;
  constexpr int kFewestFields = 7;
  constexpr int kStream = 23;
  Random random(seed, kStream);
  const std::vector<Gluing> gluings =
      gluings_with(type_of(spelt(kRiddleGroups[random.below(kRiddleGroups.size())])));
  const Gluing& gluing = gluings[random.below(gluings.size())];
  while (true) {
    const int rows = random.between(3, 4);
    const Size size{rows, gluing.needs_square() ? rows : random.between(3, 4)};
    Floor floor = Floor::glue(random_room(random, size, kFurniture), gluing);
    const auto fields = std::ranges::count(floor.room.tiles, Tile::Floor);
    if (fields >= kFewestFields && fields < size.area() &&
        std::ssize(floor.reachable()) == fields && group_of(floor) == group_of(floor.surface)) {
      return floor;
    }
  }
}

Pausable<bool> could_have(const GroupName& type, const std::vector<Sensation>& sensations,
                          const PlaneGroup& group) {
  constexpr int kLongestSide = 6;
  // Furniture on every untried field would leave the group as it is.
  if (classify(group) == type) co_return true;
  PauseCounter pauses(50);
  for (const Gluing& gluing : gluings_with(type)) {
    for (int rows = 1; rows <= kLongestSide; ++rows) {
      for (int cols = 1; cols <= kLongestSide; ++cols) {
        if (gluing.needs_square() && rows != cols) continue;
        const Surface surface(gluing, {rows, cols});
        for (int start = 0; start < rows * cols; ++start) {
          const auto floor = furnished_for(surface, surface.size().field(start), sensations);
          if (floor && classify(group_of(*floor)) == type) co_return true;
          co_await pauses.turn();
        }
      }
    }
  }
  co_return false;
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
