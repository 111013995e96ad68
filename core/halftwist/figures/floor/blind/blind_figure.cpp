#include "halftwist/figures/floor/blind/blind_figure.h"

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/blind/words.h"
#include "halftwist/floor/notation.h"
#include "halftwist/math/wallpaper.h"

namespace halftwist::blind {
namespace {

using Status = BlindRobot::Status;

Json to_json(Vector v) {
  return Json::array({v.row, v.col});
}

/// A button of the pad, and the key that does the same.
struct Arrow {
  Command command;
  Words label;
  const char* key;

  std::string action() const { return to_text(std::vector{command}); }
};
constexpr auto kArrows = std::to_array<Arrow>({{Command::Left, "Drive left"_en, "ArrowLeft"},
                                               {Command::Up, "Drive up"_en, "ArrowUp"},
                                               {Command::Down, "Drive down"_en, "ArrowDown"},
                                               {Command::Right, "Drive right"_en, "ArrowRight"}});

}  // namespace

std::vector<Mark> BlindFigure::marks() const {
  return marks_of(replay_, given());
}

Timing BlindFigure::timing(int step) const {
  const Replay::Moment moment = replay_.moment(step);
  if (moment.returns) return {1, 2.5};
  if (moment.folds) return {moment.status == Status::Contradiction ? 4.5 : 3.5, 1.5};
  return Figure::timing(step);
}

Caption BlindFigure::caption(int step) const {
  return caption_of(floor(), replay_, step, given());
}

std::string BlindFigure::commands_until(int step) const {
  const auto first = replay_.journey().commands().begin();
  return to_text(std::vector(first, first + commands_by(step)));
}

Json BlindFigure::facts_at(int step, bool with_commands) const {
  constexpr std::array kStatuses{"exploring", "stopped", "contradiction"};
  const Replay::Moment moment = replay_.moment(step);
  const Journey& journey = replay_.journey();
  const PlaneGroup& group = replay_.map(moment).group();
  Json shifts = Json::array();
  for (const Vector shift : group.shifts().basis()) shifts.add(to_json(shift));
  Json reps = Json::array();
  for (const auto& [turn, shift] : group.representatives()) {
    reps.add(Json::object({{"matrix", Json::array({turn.m00, turn.m01, turn.m10, turn.m11})},
                           {"shift", to_json(shift)}}));
  }
  Json clashes = Json::array();
  if (moment.status == Status::Contradiction) {
    for (const auto& [earlier, later] : replay_.clashes())
      clashes.add(Json::array({to_json(earlier.at), to_json(later.at)}));
  }
  const std::optional<bool> right = replay_.right(moment);
  Json facts = Json::object({{"status", kStatuses[static_cast<int>(moment.status)]}});
  if (with_commands) facts.add("commands", commands_until(step));
  facts.add("moves", moment.command - journey.bumps(moment.command));
  facts.add("bumps", journey.bumps(moment.command));
  facts.add("mapped", replay_.mapped(moment));
  facts.add("cleaned", journey.cleaned(moment.command));
  facts.add("mirrors", group.mirrors());
  facts.add("shifts", shifts);
  facts.add("reps", reps);
  const int radius = replay_.standing(moment.command).radius;
  facts.add("radius", radius > 0 ? Json(radius) : Json());
  facts.add("clashes", clashes);
  facts.add("right", right ? Json(*right) : Json());
  const GroupName& type = classify(group);
  facts.add("group", Json::object({{"signature", type.signature}, {"name", type.name}}));
  return facts;
}

Table BlindFigure::table(int step) const {
  Table table = RoomFigure::table(step);
  table.rows.push_back({say("verdict"), verdict_of(floor(), replay_, replay_.moment(step)).words});
  return table;
}

bool BlindFigure::can_drive(int step) const {
  return given() && replay_.moment(step).status != Status::Contradiction;
}

std::vector<Control> BlindFigure::controls(int step) const {
  if (!given()) return RoomFigure::controls(step);
  std::vector<Control> controls;
  for (const Arrow& one : kArrows) {
    controls.push_back(button_of(kPad, say(one.label), one.action(), can_drive(step)));
    controls.back().symbol = arrow(one.command);
  }
  controls.push_back(button_of(kReset, translated(kReset.label), "restart", steps() > 0));
  for (Control& control : RoomFigure::controls(step)) controls.push_back(std::move(control));
  return controls;
}

void BlindFigure::bind_keys(Scene& scene, int step) const {
  if (!can_drive(step) || params()[kEditing]) return;
  for (const Arrow& one : kArrows) scene.bind(one.key, one.action());
}

bool BlindFigure::shows(std::string_view param) const {
  return param == kGiven || param == kEditing ? given() : RoomFigure::shows(param);
}

Result<Edit> BlindFigure::drive(const Request& request) const {
  const Result<std::vector<Command>> commands = parse_commands(request.rest);
  if (!commands) {
    Error error = commands.error();
    error.param = kGiven.name;
    return error;
  }
  if (commands->empty()) return Edit{};
  return Edit{
      .values = {{kGiven, commands_until(request.step) + to_text(*commands)}, {kExplorer, "given"}},
      .step = Edit::kEnd,
      .glide = true};
}

Result<Edit> BlindFigure::restart(const Request& /*request*/) const {
  return Edit{.values = {{kGiven, ""}, {kExplorer, "given"}}};
}

}  // namespace halftwist::blind
