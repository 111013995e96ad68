#include "halftwist/figures/floor/room/journey_report.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/crossing_words.h"
#include "halftwist/floor/notation.h"

namespace halftwist {
namespace {

constexpr int kCommandsBetweenPauses = 5'000;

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

std::string_view map_direction(Side side) {
  return std::array{"up", "right", "down", "left"}[number(side)];
}

std::string describe_change(Frame before, Frame after, Look look) {
  if (before.up == after.up) {
    return look == Look::Room ? "Its brush is on the other side." : "Its F faces the other way.";
  }
  return text("On the map its nose now points ", map_direction(after.up), '.');
}

std::string_view describe_frame(Frame frame) {
  if (!frame.mirrored) return "turned";
  return frame.up == Side::Top || frame.up == Side::Bottom ? "mirrored" : "mirrored and turned";
}

std::string_view obstacle(const Floor& floor, const Journey& journey, int step) {
  const Pose pose = journey.pose(step - 1);
  return floor.surface.across(pose.field, pose.frame.side_of(journey.command(step))) ? "furniture"
                                                                                     : "the wall";
}

std::string describe_move(const Floor& floor, const Journey& journey, int step) {
  const Pose before = journey.pose(step - 1);
  const Command command = journey.command(step);
  const Side side = before.frame.side_of(command);
  if (const auto seam = seam_crossed(floor, journey, step)) {
    return describe_crossing(floor.surface, before, *seam);
  }

  const std::string outcome =
      journey.bumped(step) ? text(", into ", obstacle(floor, journey, step), '.') : ".";
  if (number(side) == number(command)) {
    return text(arrow(command), " takes the robot ", map_direction(side), outcome);
  }
  const std::string how =
      before.frame.mirrored ? "is mirrored" : text("faces ", map_direction(before.frame.up));
  if (command == Command::Up && before.frame.up == journey.pose(0).frame.up) {
    return text("The robot ", before.frame.mirrored ? "is mirrored, and " : "",
                "drives straight ahead", outcome);
  }
  return text("The robot ", how, ", so its ", arrow(command), " takes it ", map_direction(side),
              " on the map", outcome);
}

Caption riding_caption(const Floor& floor, const Journey& journey, int step, bool ahead,
                       Look look) {
  const Pose start = journey.pose(0);
  const Pose now = journey.pose(step);
  const Gluing& gluing = floor.surface.gluing();
  const bool mirrored = now.frame.mirrored != start.frame.mirrored;
  if (step > 0 && journey.bumped(step)) {
    return {"Bump.", text("The robot has driven into ", obstacle(floor, journey, step), '.')};
  }
  if (step > 0 && now.field == start.field) {
    if (now.frame == start.frame) return {"Home, as it left.", "The mat lies just as it did."};
    return {mirrored ? "Home, and the room is mirrored." : "Home, and the room has turned.",
            "The robot has not changed at all. Look at the mat."};
  }
  if (const auto seam = step > 0 ? seam_crossed(floor, journey, step) : std::nullopt) {
    if (kind_crossed(floor.surface, *seam) == EdgeKind::Mirror) {
      return {"Through the mirror.", "The robot has changed places with its reflection."};
    }
    return {"That was the seam.", "Nothing happened. It is only a line on the floor."};
  }
  constexpr int kLongestLapInSight = 24;
  const int lap = Block{{}, floor.size()}.length(turned(now.frame.up, 1));
  const bool in_sight = ahead && gluing.glues(now.frame.up) && lap <= kLongestLapInSight;
  if (in_sight && gluing.kind(now.frame.up) == EdgeKind::Mirror) {
    return {"That is you in the mirror.", "Drive at it, and your reflection comes to meet you."};
  }
  if (in_sight) {
    const char* const hint =
        look == Look::Room ? "Look which side its brush is on." : "Look which way its F faces.";
    return {"That robot ahead is you.",
            gluing.flips(now.frame.up) ? hint : "There is only one room, seen again and again."};
  }
  if (mirrored) return {"The room is mirrored.", "The robot is just as it always was."};
  return {"You ride with the robot.", "It never turns: ↑ is straight ahead."};
}

}  // namespace halftwist
