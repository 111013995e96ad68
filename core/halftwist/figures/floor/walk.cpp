// A robot cleans its room depth first, beside one that is told the map's directions.
#include "halftwist/floor/walk.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/journey_report.h"
#include "halftwist/figures/floor/room/room_figure.h"
#include "halftwist/figures/floor/room/tape.h"
#include "halftwist/figures/panels.h"
#include "halftwist/floor/notation.h"

namespace halftwist {
namespace {

constexpr Key<SideOrder> kOrder{"order"};
constexpr Key<bool> kCompare{"compare"};

constexpr Part kFloor = panel_part("floor", "The floor", 200);
constexpr Part kTape = thin_part("tape", "The commands", 30);
constexpr std::array kParts{kFloor, kTape, kResizeControl, kRandomRoomControl};

Result<Clean> clean_order(std::string_view typed, const Params& /*earlier*/) {
  const Result<std::vector<Command>> sides = parse_commands(typed);
  if (!sides) return sides.error();
  if (!std::is_permutation(sides->begin(), sides->end(), kCommands.begin(), kCommands.end())) {
    return Error{say("Found {typed}, but an order has each of ^ > v < once.", in_quotes(typed))};
  }
  SideOrder order{};
  for (std::size_t i = 0; i < order.size(); ++i) order[i] = Frame{}.side_of((*sides)[i]);
  return Clean(to_text(*sides), order);
}

class WalkFigure : public RoomFigure {
 public:
  WalkFigure(const Params& params, Floor on, Journey own, Journey misled,
             std::optional<int> first_wrong, std::vector<Mark> seams)
      : RoomFigure(params, std::move(on)),
        own_(std::move(own)),
        misled_(std::move(misled)),
        first_wrong_(first_wrong),
        seams_(std::move(seams)) {}

  int steps() const override { return own_.steps(); }

  void draw(Scene& scene, const View& view) const override {
    Rect area = view.bounds;
    if (comparing()) {
      constexpr float kGap = 12;
      const Rect first = view.narrow() && area.height > area.width
                             ? area.cut_top((area.height - kGap) / 2, kGap)
                             : area.cut_left((area.width - kGap) / 2, kGap);
      draw_panel(scene, view, first, misled_, 1);
    }
    draw_panel(scene, view, area, own_, 0);
  }

  Caption caption(int step) const override {
    if (steps() == 0)
      return {say("Nothing to do."), say("The robot can reach only the field it is on.")};
    if (step == 0) {
      return {
          say("{fields:# field|# fields} to clean.", reachable()),
          sentences({say("The plan visits each and comes home in {commands:# command|# commands}.",
                         steps()),
                     say(invitation())})};
    }
    if (step == steps()) {
      const bool astray = comparing() && misled_.pose(step).field != floor().room.start;
      return {say(astray ? "Only one is home."_en : "Home."_en), summary()};
    }
    return {say("Command {number}.", step), comparing() ? describe_both(step) : describe_own(step)};
  }

  Json brief_facts(int step) const override { return journey_facts(own_, step, reachable()); }

  Json facts(int step) const override {
    Json facts = brief_facts(step);
    facts.add("commands", to_text(own_.commands()));
    facts.add("mapCommands", to_text(misled_.commands()));
    facts.add("firstWrong", first_wrong_);
    return facts;
  }

  std::vector<Mark> marks() const override {
    std::vector<Mark> marks = seams_;
    if (comparing() && first_wrong_) {
      marks.push_back(
          {*first_wrong_, "first-wrong", say("The map’s directions first go wrong"), Role::Alarm});
    }
    return marks;
  }

  Timing timing(int step) const override {
    constexpr int kLongestUnhurried = 150;
    const Timing usual = Figure::timing(step);
    if (step == 0 || steps() > kLongestUnhurried) return usual;
    if (comparing() && step == first_wrong_) return {2 * usual.move, 1.6};
    const bool leaps = !riding() && seam_crossed(floor(), own_, step);
    return leaps ? Timing{2.5 * usual.move, 0.5} : usual;
  }

 private:
  const Journey* journey_in(int panel) const override { return panel == 0 ? &own_ : &misled_; }

  bool riding() const {
    const RoomView shown = chosen_view();
    return shown == RoomView::Robot || shown == RoomView::Eye;
  }
  bool comparing() const { return params()[kCompare]; }
  int reachable() const { return own_.cleaned(steps()); }

  void draw_panel(Scene& scene, const View& view, Rect area, const Journey& journey,
                  int panel) const {
    const bool misled = &journey == &misled_;
    if (comparing()) {
      scene.label(area.cut_top(20),
                  say(misled ? "Told the map’s directions"_en : "Told its own directions"_en),
                  kHeadingText.centred());
    }
    Panels panels(*this, kParts, area);
    if (const Panels tape = panels.bottom({kTape}, kTapeHeight, 2))
      draw_tape(scene, tape.area, journey, view);
    if (!panels) return;

    RoomPicture picture = picture_of(journey, view.step, view.progress);
    if (misled && first_wrong_ && view.step >= *first_wrong_ && !picture.bump) {
      picture.rings.push_back({misled_.pose(*first_wrong_).field, Role::Alarm});
    }
    draw_room(scene, view, panels.area, picture, panel);
  }

  Words invitation() const {
    if (comparing()) return "Both robots get the same route, told in two ways."_en;
    return in_space() || riding() ? "Tap a field to paint furniture, and it is made again."_en
                                  : "Paint furniture or drag the start, and it is made again."_en;
  }

  std::string describe_own(int step) const {
    const bool retreats = own_.cleaned(step) == own_.cleaned(step - 1);
    const bool crossed = seam_crossed(floor(), own_, step).has_value();
    if (crossed && riding()) return say("That was the seam. It is only a line on the floor.");
    std::string move = riding() ? say("The robot is told {arrow}.", arrow(own_.command(step)))
                                : describe_move(floor(), own_, step);
    if (crossed) return move;
    return sentences({move, retreats
                                ? say("All is clean there, so it goes back.")
                                : say("That makes {cleaned} of {fields:# field|# fields} clean.",
                                      own_.cleaned(step), reachable())});
  }

  std::string describe_both(int step) const {
    if (!first_wrong_ || step < *first_wrong_) {
      return say("So far the two are told the same.");
    }
    if (step == *first_wrong_) return describe_parting(step);
    return sentences({say("The first robot left the plan at command {number}, and has had {bumps:# "
                          "bump|# bumps}.",
                          *first_wrong_, misled_.bumps(step)),
                      say("The second has cleaned {cleaned} of {fields:# field|# fields}.",
                          own_.cleaned(step), reachable())});
  }

  std::string describe_parting(int step) const {
    const Frame frame = own_.pose(step - 1).frame;
    const bool sideways = frame.up == Side::Left || frame.up == Side::Right;
    const Words both = !frame.mirrored ? "Both are turned."_en
                       : sideways      ? "Both are mirrored and turned."_en
                                       : "Both are mirrored."_en;
    const Words first = !misled_.bumped(step)
                            ? "The first obeys the map’s {arrow} and goes the wrong way."_en
                        : hits_furniture(floor(), misled_, step)
                            ? "The first obeys the map’s {arrow} and hits furniture."_en
                            : "The first obeys the map’s {arrow} and hits the wall."_en;
    return sentences({say(both), say(first, arrow(misled_.command(step))),
                      say("The second is rightly told {arrow}.", arrow(own_.command(step)))});
  }

  std::string summary() const {
    if (!comparing()) {
      return say(
          "The robot cleaned all {fields:# field|# fields} in {commands:# command|# commands}: one "
          "into each new field, and one back out of it.",
          reachable(), steps());
    }
    if (!first_wrong_) {
      return say(
          "Both cleaned all {fields:# field|# fields} in {commands:# command|# commands}. In this "
          "room the two tellings never differ.",
          reachable(), steps());
    }
    return sentences({say("Told its own directions, the robot cleaned all {fields:# field|# "
                          "fields} in {commands:# command|# commands}.",
                          reachable(), steps()),
                      say("Told the map’s, it cleaned {cleaned} and had {bumps:# bump|# bumps}.",
                          misled_.cleaned(steps()), misled_.bumps(steps()))});
  }

  Journey own_;
  Journey misled_;
  std::optional<int> first_wrong_;
  std::vector<Mark> seams_;
};

Opening open_walk(const Params& params) {
  Floor floor = params[kRoom];
  const Frame start = params[kFrame];
  co_await kPause;
  const Walk walk = depth_first_walk(floor, start, params[kOrder]);
  Journey own = co_await record_journey(floor, start, walk.commands);
  Journey misled = co_await record_journey(floor, start, walk.map_commands);
  std::vector<Mark> seams = co_await seam_marks(floor, own);
  co_return make_figure<WalkFigure>(params, std::move(floor), std::move(own), std::move(misled),
                                    walk.first_wrong(), std::move(seams));
}

constexpr std::array kOwnParams{
    kSurfaceParam,
    kShiftParam,
    kRoomSeedParam,
    kLegendParam,
    room_param([](const Params& earlier) { return default_room(earlier, "..../..#./..*./...."); }),
    kFrameParam,
    Param{.name = kOrder,
          .label = "Sides tried",
          .help = "The order in which the walk tries the map's sides.",
          .example = "Each direction once: ^v<> or NESW",
          .default_value = "^v<>",
          .clean = clean_order},
    Param{.name = kCompare,
          .label = "Compare with the map’s directions",
          .help = "Also shows a robot that is told the map's directions, not its own.",
          .kind = Param::Kind::Flag,
          .default_value = "false",
          .display = true}};
constexpr auto kSchema = joined(kOwnParams, kRoomViewParams);

constexpr auto kPresets = std::to_array<Preset>({
    {"twist", "An early twist", "surface=mobius;room=..../..#./..*./...."},
    {"flat", "The same room, flat", "surface=flat;room=..../..#./..*./...."},
    {"orientable", "Round, but never mirrored", "surface=mobius;room=*.../####/...."},
    {"klein", "A Klein bottle", "surface=klein;room=..#..../.##..#./...*.#./#....../..#.#.."},
    {"box", "Over a box", "surface=box;room=  ../  .#/.#.*..#./....#.../  ../  #."},
});

constexpr auto kFacts = joined(
    kJourneyFacts,
    std::to_array<Fact>({
        {"commands", "string", "The whole walk, in the robot's own directions."},
        {"mapCommands", "string", "The same walk, in the map's directions."},
        {"firstWrong", "number | null", "The first command, from 1, at which the two differ."},
    }));

}  // namespace

extern constexpr FigureType kWalkFigure{
    .id = "walk",
    .title = "Cleaning a twisted floor",
    .summary = "A robot cleans every field depth first, told the way in its own directions.",
    .wide_height = 370,
    .narrow_height = 400,
    .schema = kSchema,
    .parts = kParts,
    .presets = kPresets,
    .actions = kRoomActions,
    .facts = kFacts,
    .open = open_walk};

}  // namespace halftwist
