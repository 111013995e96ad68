#include "halftwist/figures/floor/room/journey_report.h"

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/room/crossing_words.h"
#include "halftwist/floor/notation.h"

namespace halftwist {
namespace {

constexpr int kCommandsBetweenPauses = 5'000;

/// What can be said of a direction on the map.
struct Bearing {
  Words nose;
  Words faces;
  Words as_told;
  Words not_as_told;
};

/// In the order of Side.
constexpr std::array<Bearing, 4> kBearings{{
    {"On the map its nose now points up."_en, "The robot faces up."_en, "↑ takes the robot up."_en,
     "Its {arrow} takes it up on the map."_en},
    {"On the map its nose now points right."_en, "The robot faces right."_en,
     "→ takes the robot right."_en, "Its {arrow} takes it right on the map."_en},
    {"On the map its nose now points down."_en, "The robot faces down."_en,
     "↓ takes the robot down."_en, "Its {arrow} takes it down on the map."_en},
    {"On the map its nose now points left."_en, "The robot faces left."_en,
     "← takes the robot left."_en, "Its {arrow} takes it left on the map."_en},
}};

/// Where a command that crosses no seam sends the robot, and why there.
std::string describe_course(const Journey& journey, int step) {
  const Frame frame = journey.pose(step - 1).frame;
  const Command command = journey.command(step);
  const int side = number(frame.side_of(command));
  if (side == number(command)) return say(kBearings[side].as_told);
  if (command == Command::Up && frame.up == journey.pose(0).frame.up) {
    return say(frame.mirrored ? "The robot is mirrored, and drives straight ahead."_en
                              : "The robot drives straight ahead."_en);
  }
  return sentences(
      {say(frame.mirrored ? "The robot is mirrored."_en : kBearings[number(frame.up)].faces),
       say(kBearings[side].not_as_told, arrow(command))});
}

std::string describe_bump(const Floor& floor, const Journey& journey, int step) {
  return say(hits_furniture(floor, journey, step) ? "It bumps into furniture."_en
                                                  : "It bumps into the wall."_en);
}

}  // namespace

Pausable<Journey> record_journey(const Floor& floor, Frame start, std::vector<Command> commands) {
  Journey journey(floor, start, {});
  journey.reserve(static_cast<int>(commands.size()));
  PauseCounter pauses(kCommandsBetweenPauses);
  for (const Command command : commands) {
    journey.obey(floor, command);
    co_await pauses.turn();
  }
  co_return std::move(journey);
}

Json journey_facts(const Journey& journey, int step, int reachable) {
  const Pose pose = journey.pose(step);
  return Json::object({{"row", pose.field.row},
                       {"col", pose.field.col},
                       {"up", number(pose.frame.up)},
                       {"mirrored", pose.frame.mirrored},
                       {"bumps", journey.bumps(step)},
                       {"cleaned", journey.cleaned(step)},
                       {"reachable", reachable}});
}

std::optional<Crossing> seam_crossed(const Floor& floor, const Journey& journey, int step) {
  const Pose from = journey.pose(step - 1);
  const auto crossing = floor.passage(from.field, from.frame.side_of(journey.command(step)));
  return crossing && crossing->seam ? crossing : std::nullopt;
}

Pausable<std::vector<Mark>> seam_marks(const Floor& floor, const Journey& journey) {
  constexpr int kMostMarks = 40;
  std::vector<Mark> marks;
  PauseCounter pauses(kCommandsBetweenPauses);
  for (int step = 1; step <= journey.steps() && marks.size() < kMostMarks; ++step) {
    if (const auto seam = seam_crossed(floor, journey, step)) {
      marks.push_back(crossing_mark(floor.surface, *seam, step));
    }
    co_await pauses.turn();
  }
  co_return std::move(marks);
}

std::string describe_change(Frame before, Frame after, Look look) {
  if (before.up != after.up) return say(kBearings[number(after.up)].nose);
  return say(look == Look::Room ? "Its brush is on the other side."_en
                                : "Its F faces the other way."_en);
}

bool hits_furniture(const Floor& floor, const Journey& journey, int step) {
  const Pose pose = journey.pose(step - 1);
  return floor.surface.across(pose.field, pose.frame.side_of(journey.command(step))).has_value();
}

std::string describe_move(const Floor& floor, const Journey& journey, int step) {
  if (const auto seam = seam_crossed(floor, journey, step)) {
    return describe_crossing(floor.surface, journey.pose(step - 1), *seam);
  }
  return sentences({describe_course(journey, step),
                    journey.bumped(step) ? describe_bump(floor, journey, step) : ""});
}

Caption riding_caption(const Floor& floor, const Journey& journey, int step, bool ahead,
                       Look look) {
  const Pose start = journey.pose(0);
  const Pose now = journey.pose(step);
  const Gluing& gluing = floor.surface.gluing();
  const bool mirrored = now.frame.mirrored != start.frame.mirrored;
  if (step > 0 && journey.bumped(step)) {
    return {say("Bump."),
            say(hits_furniture(floor, journey, step) ? "The robot has driven into furniture."_en
                                                     : "The robot has driven into the wall."_en)};
  }
  if (step > 0 && now.field == start.field) {
    if (now.frame == start.frame)
      return {say("Home, as it left."), say("The mat lies just as it did.")};
    return {
        say(mirrored ? "Home, and the room is mirrored."_en : "Home, and the room has turned."_en),
        say("The robot has not changed at all. Look at the mat.")};
  }
  if (const auto seam = step > 0 ? seam_crossed(floor, journey, step) : std::nullopt) {
    if (kind_crossed(floor.surface, *seam) == EdgeKind::Mirror) {
      return {say("Through the mirror."), say("The robot has changed places with its reflection.")};
    }
    return {say("That was the seam."), say("Nothing happened. It is only a line on the floor.")};
  }
  constexpr int kLongestLapInSight = 24;
  const int lap = Block{{}, floor.size()}.length(turned(now.frame.up, 1));
  const bool in_sight = ahead && gluing.glues(now.frame.up) && lap <= kLongestLapInSight;
  if (in_sight && gluing.kind(now.frame.up) == EdgeKind::Mirror) {
    return {say("That is you in the mirror."),
            say("Drive at it, and your reflection comes to meet you.")};
  }
  if (in_sight) {
    const Words hint = look == Look::Room ? "Look which side its brush is on."_en
                                          : "Look which way its F faces."_en;
    return {say("That robot ahead is you."),
            say(gluing.flips(now.frame.up) ? hint
                                           : "There is only one room, seen again and again."_en)};
  }
  if (mirrored) return {say("The room is mirrored."), say("The robot is just as it always was.")};
  return {say("You ride with the robot."), say("It never turns: ↑ is straight ahead.")};
}

}  // namespace halftwist
