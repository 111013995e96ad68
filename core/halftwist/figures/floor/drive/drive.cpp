// The reader drives the robot, in the robot's own directions.
#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/drive/parts.h"
#include "halftwist/figures/floor/drive/score.h"
#include "halftwist/figures/floor/drive/words.h"
#include "halftwist/figures/floor/room/journey_report.h"
#include "halftwist/figures/floor/room/room_figure.h"
#include "halftwist/figures/floor/room/tape.h"
#include "halftwist/figures/panels.h"
#include "halftwist/floor/notation.h"

namespace halftwist::drive {
namespace {

constexpr Key<bool> kEditing{"editing"};
constexpr Key<bool> kLoop{"loop"};

/// The winning move lasts this many times as long as another, and the rest is for confetti.
constexpr float kWinStretch = 4;
constexpr float kCompassSide = 148;

Result<Clean> clean_commands(std::string_view typed, const Params& /*earlier*/) {
  return cleaned(parse_commands(typed));
}

/// The robot with each of its commands on the side that the command takes it through.
void draw_compass(Scene& scene, Rect area, Frame frame, Look look) {
  constexpr float kReach = 44;
  const Point centre = area.centre() + Point{0, 11};
  scene.label(Rect::around(centre - Point{0, kReach + 30}, kCompassSide, 26),
              translated(kCompass.label), kNoteText.centred());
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
  DriveFigure(const Params& params, Floor on, Journey journey, std::vector<Mark> marks, Game game)
      : RoomFigure(params, std::move(on)),
        journey_(std::move(journey)),
        marks_(std::move(marks)),
        game_(std::move(game)) {}

  int steps() const override { return journey_.steps(); }
  int opening_step() const override { return steps(); }
  std::vector<Mark> marks() const override { return marks_; }

  Timing timing(int step) const override {
    constexpr double kLoopingMove = 0.45;
    if (params()[kLoop]) return {kLoopingMove};
    // Only on the map does anything happen at a seam.
    const bool leaps =
        step > 0 && chosen_view() == RoomView::Map && seam_crossed(floor(), journey_, step);
    // A way that is shown is for watching, though a glide hurries.
    const bool shown = game_.helped && game_.way == params().text(kCommandList);
    const double move = (leaps || shown ? 1.4 : 0.7) * Figure::timing(step).move;
    return {celebrates(step) ? kWinStretch * move : move};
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

  void draw(Scene& scene, const View& given) const override {
    View view = given;
    const float stretched = celebrates(view.step) ? kWinStretch * view.progress : view.progress;
    view.progress = std::min(stretched, 1.0F);
    const int arrived = view.progress < 1 ? std::max(view.step - 1, 0) : view.step;

    Panels panels(*this, kParts, view.bounds);
    if (game_.goal == Goal::None || view.bounds.height < 2 * kScoreHeight) panels.omit({kScore});
    if (const Panels score = panels.top({kScore}, kScoreHeight, 6)) {
      draw_score(scene, score.area, game_, journey_, arrived, params()[kSecret]);
    }
    if (const Panels tape = panels.bottom({kTape}, kTapeHeight, 2)) {
      draw_tape(scene, tape.area, journey_, view);
      if (steps() == 0)
        scene.label(tape.area, say("Your commands will appear here"), kNoteText.centred());
    }
    draw_compass_panel(scene, view, panels);
    if (panels) {
      RoomPicture picture = picture_of(journey_, view.step, view.progress, view.steady);
      annotate(picture, game_, floor(), journey_, arrived);
      draw_room(scene, view, panels.area, std::move(picture));
      if (game_.win == arrived && arrived == view.step) {
        celebrate(scene, panels.area, game_,
                  celebrates(view.step) ? (stretched - 1) / (kWinStretch - 1) : 1);
      }
    }

    if (!params()[kEditing]) bind_arrow_keys(scene);
  }

  Caption caption(int step) const override {
    if (auto said = game_caption(game_, floor(), step, params()[kSecret])) return *std::move(said);
    const RoomView shown = chosen_view();
    const bool watched = showing(RoomView::Map) || showing(RoomView::Plane);
    if (watched && (showing(RoomView::Robot) || showing(RoomView::Eye)) &&
        journey_.pose(step).frame.mirrored != journey_.pose(0).frame.mirrored &&
        !journey_.bumped(step) && params()[kBeside] != RoomView::None) {
      return two_views_caption();
    }
    if (shown == RoomView::Robot || shown == RoomView::Eye) {
      return riding_caption(floor(), journey_, step, shown == RoomView::Eye, params()[kLook]);
    }
    return driving_caption(floor(), journey_, step, !params()[kEditing], params()[kLook]);
  }

  Json facts(int step) const override {
    Json facts = journey_facts(journey_, step, game_.reachable);
    game_.add_facts(facts, step);
    return facts;
  }

  /// A table is for the reader, so it keeps the secrets that the picture does.
  Table table(int step) const override {
    Table table = RoomFigure::table(step);
    const bool tells = game_.won(step) || game_.proof || (game_.par && !params()[kSecret]);
    for (std::vector<std::string>& row : table.rows) {
      if (row[0] == "par" && !tells) row[1] = "?";
    }
    const auto own = table.rows.begin() + kJourneyFacts.size();
    if (game_.goal == Goal::None) table.rows.erase(own, own + kGameFacts.size());
    return table;
  }

  std::vector<Control> controls(int step) const override {
    std::vector<Control> controls = controls_for(game_, params(), step, steps());
    for (Control& control : RoomFigure::controls(step)) controls.push_back(std::move(control));
    return controls;
  }

  bool shows(std::string_view param) const override {
    return param == kSecret ? game_.goal != Goal::None : RoomFigure::shows(param);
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
    // To set off from the start again is a new try, unless it is on a hint.
    const bool helped = game_.helped && (request.step > 0 || params()[kHint] > 0);
    return Edit{.values = {{kCommandList, params().text(kCommandList).substr(0, request.step) +
                                              to_text(*commands)},
                           {kClaim, game_.claimed && game_.proof ? "true" : "false"},
                           {kHelped, helped ? "true" : "false"}},
                .step = Edit::kEnd,
                .glide = true};
  }

  Result<Edit> hint(const Request& request) const {
    if (game_.goal == Goal::None) return without_a_goal(request);
    if (game_.done(request.step)) return Edit{};
    return Edit{{{kHint, text(request.step + 1)}, {kHelped, "true"}, {kClaim, "false"}},
                request.step};
  }

  /// Plays from the start. Where there is no way, it says so, as a hint does.
  Result<Edit> solve(const Request& request) const {
    if (!game_.way) return hint(request);
    return Edit{.values = {{kCommandList, *game_.way}, {kHelped, "true"}, {kClaim, "false"}},
                .step = Edit::kEnd,
                .glide = true,
                .head_start = static_cast<float>(-request.step)};
  }

  Result<Edit> claim(const Request& request) const {
    if (game_.goal == Goal::None) return without_a_goal(request);
    return Edit{{{kClaim, "true"}, {kHint, "0"}}, request.step};
  }

  Result<Edit> restart(const Request& /*request*/) const {
    return Edit{{{kCommandList, ""}, {kHelped, "false"}, {kClaim, "false"}}};
  }

 private:
  bool celebrates(int step) const { return step > 0 && game_.win == step && !params()[kLoop]; }

  const Journey* journey_in(int /*panel*/) const override { return &journey_; }

  /// The compass explains the map, so it slides away as the view leaves that, unless it has been
  /// asked for by name.
  void draw_compass_panel(Scene& scene, const View& view, Panels& panels) const {
    Panels without = panels;
    without.spare({kCompass});
    const Outlooks now = outlooks(view);
    const bool cramped = view.narrow() || panels.area.height < 160;
    const float away = cramped ? 1 : std::max({now.first.space, now.first.ride, now.apart});
    const float share = without.has(kCompass) ? 1 : 1 - ease(away);
    if (share == 0) panels = without;
    const Panels compass = view.narrow() && panels.area.height > 2 * kCompassSide
                               ? panels.bottom({kCompass}, kCompassSide)
                               : panels.right({kCompass}, share * kCompassSide);
    if (!compass) return;
    const auto clip = scene.clipped(compass.area);
    const auto fading = scene.faded(phase(share, 0.7F, 1));
    const int step = view.progress < 0.5F ? view.step - 1 : view.step;
    draw_compass(scene, compass.area, journey_.pose(step).frame, params()[kLook]);
  }

  Journey journey_;
  std::vector<Mark> marks_;
  Game game_;
};

Opening open_drive(const Params& params) {
  Floor floor = params[kRoom];
  co_await kPause;
  Journey journey = co_await record_journey(floor, params[kFrame], params[kCommandList]);
  std::vector<Mark> marks = co_await seam_marks(floor, journey);
  if (journey.bumps(journey.steps()) > 0) {
    int step = 1;
    while (!journey.bumped(step)) ++step;
    marks.push_back({step, "bump", say("The first bump"), Role::Alarm});
  }
  Game game = co_await judge(params, floor, journey);
  if (game.win) {
    // Of two marks at one step the scrubber shows the first.
    const auto same_step = std::ranges::find(marks, *game.win, &Mark::step);
    marks.insert(same_step, {*game.win, "won", win_words(game), Role::Good});
  }
  co_return make_figure<DriveFigure>(params, std::move(floor), std::move(journey), std::move(marks),
                                     std::move(game));
}

constexpr std::array kOwnParams{
    kSurfaceParam,
    kShiftParam,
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
constexpr auto kSchema = joined(joined(kOwnParams, kGameParams), kRoomViewParams);
constexpr auto kFacts = joined(kJourneyFacts, kGameFacts);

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
    {"mirrors", "Into a mirror", "surface=mmmm;frame=1;commands=^^^^^"},
    {"cone", "Round the tip of a cone",
     "surface=aAww;room=...../...*./...../...../.....;commands=^^^"},
    {"mirrored", "Game: come home mirrored",
     "room=.#..#../.....#./...*.../....#../..#....;goal=mirrored"},
    {"clean", "Game: clean the room", "room=..#../.*..#/#..../..#..;goal=clean"},
});

constexpr auto kActions = joined(
    kRoomActions,
    std::to_array<Action>({
        {"", "<commands>", "drives on from the present step, as in `>>^`",
         handled_by<&DriveFigure::drive>, Rights::Drive},
        {"hint", "", "shows the next command of a shortest way to the goal",
         handled_by<&DriveFigure::hint>, Rights::Drive},
        {"solve", "", "plays such a way from the start", handled_by<&DriveFigure::solve>,
         Rights::Drive},
        {"impossible", "", "says that the goal cannot be met", handled_by<&DriveFigure::claim>,
         Rights::Drive},
        {"restart", "", "begins a new try", handled_by<&DriveFigure::restart>, Rights::Drive},
    }));

}  // namespace
}  // namespace halftwist::drive

namespace halftwist {

extern constexpr FigureType kDriveFigure{
    .id = "drive",
    .title = "Driving on a twisted floor",
    .summary = "Drive the robot in its own directions, and feel its up turn into down.",
    .wide_height = 400,
    .narrow_height = 400,
    .schema = drive::kSchema,
    .parts = drive::kParts,
    .presets = drive::kPresets,
    .actions = drive::kActions,
    .facts = drive::kFacts,
    .open = drive::open_drive};

}  // namespace halftwist
