// The reader drives the robot, in the robot's own directions.
#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/room/journey_report.h"
#include "halftwist/figures/floor/room/room_figure.h"
#include "halftwist/figures/floor/room/tape.h"
#include "halftwist/figures/panels.h"
#include "halftwist/floor/notation.h"

namespace halftwist {
namespace {

constexpr Key<std::vector<Command>> kCommandList{"commands"};
constexpr Key<bool> kEditing{"editing"};
constexpr Key<bool> kLoop{"loop"};

constexpr Part kFloor = panel_part("floor", "The floor", 140);
constexpr Part kCompass = panel_part("compass", "Where its keys lead");
constexpr Part kTape = thin_part("tape", "The commands", 30);
constexpr Part kPad = control_part("pad", "Arrow buttons");
constexpr Part kReset = control_part("reset", "Reset");
constexpr std::array kParts{kFloor,         kCompass,          kTape, kPad, kReset,
                            kResizeControl, kRandomRoomControl};

constexpr std::array kDirectionNames{"Up", "Right", "Down", "Left"};

Result<Clean> clean_commands(std::string_view typed, const Params& /*earlier*/) {
  return cleaned(parse_commands(typed));
}

/// The robot with each of its commands on the side that the command takes it through.
void draw_compass(Scene& scene, Rect area, Frame frame, Look look) {
  constexpr float kReach = 44;
  const Point centre = area.centre() + Point{0, 11};
  scene.label(centre - Point{0, kReach + 30}, "Where its keys lead", kNoteText.centred());
  draw_robot(scene, centre, 17, frame.symmetry(), look);
  for (const Command command : kCommands) {
    const Side side = frame.side_of(command);
    const bool surprising = number(side) != number(command);
    const Rect key = Rect::around(centre + kReach * direction(side), 28, 28);
    scene.box(key, 6, surprising ? handedness_wash(frame.mirrored) : Role::Surface, {Role::Line});
    scene.label(key, arrow(command), kBodyText.sized(TextSize::Large).centred());
  }
}

class DriveFigure : public RoomFigure {
 public:
  DriveFigure(const Params& params, Floor on, Journey journey, std::vector<Mark> marks)
      : RoomFigure(params, std::move(on)),
        journey_(std::move(journey)),
        marks_(std::move(marks)),
        reachable_(static_cast<int>(floor().reachable().size())) {}

  int steps() const override { return journey_.steps(); }
  int opening_step() const override { return steps(); }
  std::vector<Mark> marks() const override { return marks_; }

  Timing timing(int step) const override {
    constexpr double kLoopingMove = 0.45;
    if (params()[kLoop]) return {kLoopingMove};
    // Only on the map does anything happen at a seam.
    const bool leaps =
        step > 0 && chosen_view() == RoomView::Map && seam_crossed(floor(), journey_, step);
    return {(leaps ? 1.4 : 0.7) * Figure::timing(step).move};
  }

  /// The first step that looks like the last: the robot stands as it does then, and all is swept.
  std::optional<int> loop_step() const override {
    if (!params()[kLoop] || steps() == 0) return std::nullopt;
    for (int step = 0; step < steps(); ++step) {
      if (journey_.cleaned(step) == journey_.cleaned(steps()) &&
          journey_.pose(step) == journey_.pose(steps())) {
        return step;
      }
    }
    return 0;
  }

  void draw(Scene& scene, const View& view) const override {
    Panels panels(*this, kParts, view.bounds);
    if (const Panels tape = panels.bottom({kTape}, kTapeHeight, 2)) {
      draw_tape(scene, tape.area, journey_, view);
      if (steps() == 0)
        scene.label(tape.area, "Your commands will appear here", kNoteText.centred());
    }
    draw_compass_panel(scene, view, panels);
    if (panels) {
      draw_room(scene, view, panels.area,
                picture_of(journey_, view.step, view.progress, view.steady));
    }

    if (params()[kEditing]) return;
    for (const Command command : kCommands) {
      scene.bind(text("Arrow", kDirectionNames[number(command)]), to_text(std::vector{command}));
    }
  }

  Caption caption(int step) const override {
    const RoomView shown = chosen_view();
    const bool watched = showing(RoomView::Map) || showing(RoomView::Plane);
    if (watched && (showing(RoomView::Robot) || showing(RoomView::Eye)) &&
        journey_.pose(step).frame.mirrored != journey_.pose(0).frame.mirrored &&
        !journey_.bumped(step) && params()[kBeside] != RoomView::None) {
      return {"Which is mirrored?", "We see a robot that has changed. It sees a room that has."};
    }
    if (shown == RoomView::Robot || shown == RoomView::Eye) {
      return riding_caption(floor(), journey_, step, shown == RoomView::Eye, params()[kLook]);
    }
    if (step == 0) {
      return {"You drive.", text("The buttons", params()[kEditing] ? "" : " and arrow keys",
                                 " are the robot’s own: ↑ is wherever its nose points.")};
    }
    const Pose start = journey_.pose(0);
    const Pose now = journey_.pose(step);
    if (journey_.bumped(step)) return {"Bump.", describe_move(floor(), journey_, step)};
    if (now.field != start.field) {
      return {text("Command ", grouped(step), '.'), describe_move(floor(), journey_, step)};
    }
    if (now.frame == start.frame) {
      return {"Home, as it left.", "The robot’s F lies just as the mat’s does."};
    }
    const char* const flipped =
        now.frame.mirrored ? "Home, mirrored." : "Home, no longer mirrored.";
    return {now.frame.mirrored == start.frame.mirrored ? "Home, turned." : flipped,
            "It is the same field, and the robot never turned. " +
                describe_change(start.frame, now.frame, params()[kLook])};
  }

  Json facts(int step) const override { return journey_facts(journey_, step, reachable_); }

  std::vector<Control> controls(int step) const override {
    std::vector<Control> controls;
    for (const Command command : {Command::Left, Command::Up, Command::Down, Command::Right}) {
      controls.push_back(button_of(kPad, text("Drive ", lowered(kDirectionNames[number(command)])),
                                   to_text(std::vector{command})));
      controls.back().symbol = arrow(command);
    }
    controls.push_back(button_of(kReset, kReset.label, set_action(kCommandList), steps() > 0));
    for (Control& control : RoomFigure::controls(step)) controls.push_back(std::move(control));
    return controls;
  }

  /// New commands go on from the step that is showing, in place of any that came after it.
  Result<Edit> drive(const Request& request) const {
    const Result<std::vector<Command>> commands = parse_commands(request.rest);
    if (!commands) {
      Error error = commands.error();
      error.param = kCommandList.name;
      return error;
    }
    if (commands->empty()) return Edit{};
    return Edit{.values = {{kCommandList, params().text(kCommandList).substr(0, request.step) +
                                              to_text(*commands)}},
                .step = Edit::kEnd,
                .glide = true};
  }

 private:
  const Journey* journey_in(int /*panel*/) const override { return &journey_; }

  /// The compass explains the map, so it slides away as the view leaves that, unless it has been
  /// asked for by name.
  void draw_compass_panel(Scene& scene, const View& view, Panels& panels) const {
    constexpr float kSide = 148;
    Panels without = panels;
    without.spare({kCompass});
    const Outlooks now = outlooks(view);
    const bool cramped = view.narrow() || panels.area.height < 160;
    const float away = cramped ? 1 : std::max({now.first.space, now.first.ride, now.apart});
    const float share = without.has(kCompass) ? 1 : 1 - ease(away);
    if (share == 0) panels = without;
    const Panels compass = view.narrow() && panels.area.height > 2 * kSide
                               ? panels.bottom({kCompass}, kSide)
                               : panels.right({kCompass}, share * kSide);
    if (!compass) return;
    const auto clip = scene.clipped(compass.area);
    const auto fading = scene.faded(phase(share, 0.7F, 1));
    const int step = view.progress < 0.5F ? view.step - 1 : view.step;
    draw_compass(scene, compass.area, journey_.pose(step).frame, params()[kLook]);
  }

  Journey journey_;
  std::vector<Mark> marks_;
  int reachable_;
};

Opening open_drive(const Params& params) {
  Floor floor = params[kRoom];
  co_await kPause;
  Journey journey = co_await record_journey(floor, params[kFrame], params[kCommandList]);
  std::vector<Mark> marks = co_await seam_marks(floor, journey);
  if (journey.bumps(journey.steps()) > 0) {
    int step = 1;
    while (!journey.bumped(step)) ++step;
    marks.push_back({step, "bump", "The first bump", Role::Alarm});
  }
  co_return make_figure<DriveFigure>(params, std::move(floor), std::move(journey),
                                     std::move(marks));
}

constexpr std::array kOwnParams{
    kSurfaceParam,
    kRoomSeedParam,
    kLegendParam,
    room_param([](const Params& earlier) {
      return default_room(earlier, "......./......./...*.../......./.......");
    }),
    kFrameParam,
    Param{.name = kCommandList,
          .label = "Commands",
          .help = "What the robot is told: ^ > v <, U R D L, N E S W or ↑ → ↓ ←, at most a "
                  "million. A number after one repeats it.",
          .example = ">>^< or R2,U1,L1 or EENW",
          .kind = Param::Kind::Block,
          .clean = clean_commands,
          .needs = Rights::Drive},
    Param{.name = kEditing,
          .label = "Arrow keys edit the room",
          .help = "The arrow keys move the editing cursor, not the robot.",
          .kind = Param::Kind::Flag,
          .default_value = "false",
          .display = true},
    Param{.name = kLoop,
          .label = "Play endlessly",
          .help = "Playing goes on at a steady speed and never ends. It does not jump if the robot "
                  "ends as it has stood before.",
          .kind = Param::Kind::Flag,
          .default_value = "false",
          .display = true}};
constexpr auto kSchema = joined(kOwnParams, kRoomViewParams);

constexpr auto kPresets = std::to_array<Preset>({
    {"empty", "An empty strip", "surface=mobius;frame=1;commands="},
    {"one-lap", "One lap: home, mirrored", "surface=mobius;frame=1;commands=^^^^^^^"},
    {"higher-lap", "One lap, a row higher", "surface=mobius;frame=1;commands=<^^^^^^^"},
    {"two-laps", "Two laps: home as it left", "surface=mobius;frame=1;commands=^^^^^^^^^^^^^^"},
    {"furnished", "A furnished strip",
     "surface=mobius;room=.#..#../.....#./...*.../....#../..#....;frame=1;commands="},
    {"torus", "A lap of a torus", "surface=torus;frame=1;commands=^^^^^^^"},
    {"projective", "Round a projective corner",
     "surface=projective;room=*..../...../.....;commands=<^"},
    {"box", "Round a corner of a box", "surface=box;commands=^>v"},
});

constexpr auto kActions =
    joined(kRoomActions, std::to_array<Action>({
                             {"", "<commands>", "drives on from the present step, as in `>>^`",
                              handled_by<&DriveFigure::drive>, Rights::Drive},
                         }));

}  // namespace

extern constexpr FigureType kDriveFigure{
    .id = "drive",
    .title = "Driving on a twisted floor",
    .summary = "Drive the robot in its own directions, and feel its up turn into down.",
    .wide_height = 400,
    .narrow_height = 400,
    .schema = kSchema,
    .parts = kParts,
    .presets = kPresets,
    .actions = kActions,
    .facts = kJourneyFacts,
    .open = open_drive};

}  // namespace halftwist
