#include "halftwist/floor/blind/bot.h"

#include <algorithm>
#include <utility>

#include "halftwist/floor/blind/deal.h"
#include "halftwist/floor/blind/robot.h"
#include "halftwist/floor/blind/wave.h"

namespace halftwist {

/// It is its own robot's sensors, so that it sees where each command really leads.
struct Arena::State final : Sensors {
  State(Floor laid, Frame first_frame, Dock kind)
      : floor(std::move(laid)), start(first_frame), dock(kind) {
    report.fields = static_cast<int>(floor.reachable().size());
    stand_on(floor.room.start);
  }

  bool drive(Command command) override {
    report.commands.push_back(command);
    const std::optional<Pose> next = floor.move(pose, command);
    if (!next) return false;
    pose = *next;
    ++report.moves;
    stand_on(pose.field);
    return true;
  }

  std::optional<Frame> read_dock() const override {
    if (pose.field != floor.room.start) return std::nullopt;
    return dock == Dock::Arrow ? pose.frame : Frame{};
  }

  void stand_on(Field field) {
    const int index = floor.size().index(field);
    if (!visited[index]) ++report.visited;
    visited[index] = true;
  }

  int allowance() const { return 200 + 50 * floor.size().area(); }

  Floor floor;
  Frame start;
  Dock dock;
  Pose pose{floor.room.start, start};
  std::vector<bool> visited = std::vector<bool>(floor.size().area());
  Report report;
  BlindRobot robot{*this};  ///< It reads the dock at once, so it comes after the pose.
  Wave wave;
};

Arena::Arena(Floor floor, Frame start, Dock dock)
    : state_(std::make_unique<State>(std::move(floor), start, dock)) {}

Arena Arena::dealt(const Gluing& gluing, std::uint64_t seed, int index, Size smallest, Size largest,
                   Dock dock) {
  Deal room = deal(gluing, seed, index, smallest, largest);
  return Arena(std::move(room.floor), room.frame, dock);
}

Arena::Arena(Arena&& other) noexcept = default;
Arena& Arena::operator=(Arena&& other) noexcept = default;
Arena::~Arena() = default;

Bot Arena::bot() & {
  return Bot(*state_);
}

const Floor& Arena::floor() const {
  return state_->floor;
}

Frame Arena::start() const {
  return state_->start;
}

int Arena::allowance() const {
  return state_->allowance();
}

const Arena::Report& Arena::report() const {
  return state_->report;
}

bool Bot::move(Command command) {
  if (state_->robot.commands() == state_->allowance()) state_->report.cut_off = true;
  return !cut_off() && state_->robot.move(command);
}

std::optional<Frame> Bot::dock() const {
  return state_->read_dock();
}

bool Bot::cut_off() const {
  return state_->report.cut_off;
}

Vector Bot::at() const {
  return state_->robot.position();
}

Bot::Ground Bot::known(Vector position) const {
  const halftwist::Ground ground = state_->robot.map().ground(position);
  if (ground == halftwist::Ground::Unknown) return Ground::Unknown;
  return ground == halftwist::Ground::Floor ? Ground::Floor : Ground::Blocked;
}

const PlaneGroup& Bot::group() const {
  return state_->robot.map().group();
}

std::vector<Bot::Lead> Bot::frontier(int most) const {
  std::vector<Lead> leads;
  if (cut_off()) return leads;
  const FoldedMap& map = state_->robot.map();
  // Once it has them all, a search for one more would cover the whole map.
  most = std::min(most, map.frontier_count());
  Wave& wave = state_->wave;
  wave.start(map, at());
  for (int found = 0; found < most; ++found) {
    const std::optional<int> place = wave.next_unknown();
    if (!place) break;
    Lead lead{at(), wave.route_to(*place)};
    for (const Command command : lead.route) lead.at = lead.at + offset(command);
    leads.push_back(std::move(lead));
  }
  return leads;
}

}  // namespace halftwist
