// A robot that cannot see learns the shape of its floor, by folding its map each time it comes
// home.
#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/blind/cards.h"
#include "halftwist/figures/floor/blind/plane_view.h"
#include "halftwist/figures/floor/blind/words.h"
#include "halftwist/figures/floor/room/room_figure.h"
#include "halftwist/figures/panels.h"
#include "halftwist/floor/notation.h"

namespace halftwist::blind {
namespace {

using Status = BlindRobot::Status;

constexpr Key<Dock> kDock{"dock"};
constexpr Key<Explorer::Kind> kExplorer{"explorer"};

constexpr Part kFloor = panel_part("floor", "The true room", 110);
constexpr Part kMap = panel_part("map", "The robot’s map", 200);
constexpr Part kKey = thin_part("key", "The map’s key, and readings of the mat", 54);
constexpr Part kCards = panel_part("cards", "What it has learnt", 90);
constexpr std::array kParts{kFloor, kMap, kKey, kCards, kResizeControl, kRandomRoomControl};

Json to_json(Vector v) {
  return Json::array({v.row, v.col});
}

class BlindFigure : public RoomFigure {
 public:
  BlindFigure(const Params& params, Floor on, Replay replay, const Atlas& atlas)
      : RoomFigure(params, std::move(on)), replay_(std::move(replay)), atlas_(atlas) {}

  int steps() const override { return replay_.steps(); }
  Caption caption(int step) const override { return caption_of(floor(), replay_, step); }

  void draw(Scene& scene, const View& view) const override {
    Panels plane(*this, kParts, view.bounds);
    const bool headed = plane.several();
    const auto head = [&](Panels& panel, std::string_view heading, float gap) {
      if (panel && headed) scene.label(panel.area.cut_top(kHeading, gap), heading, kHeadingText);
    };
    const float cards_height = height_for(replay_.eras().back().map.group());
    if (view.narrow() && plane.has(kFloor) && plane.has(kMap)) plane.spare({kKey});
    auto [room, cards] = cut_room_and_cards(plane, view, kHeading + 4 + cards_height);
    const Panels key = plane.bottom({kKey}, kReadingsHeight, 6);
    head(room, "The true room", 0);
    head(plane, "The robot’s own map", 4);
    if (cards) cards.area = cards.band(cards_height + (headed ? kHeading + 4 : 0));
    head(cards, guesses() ? "What it supposes" : "What it has learnt", 4);

    const bool rides = chosen_view() == RoomView::Robot || chosen_view() == RoomView::Eye;
    const PlaneView map(replay_, atlas_, plane ? plane.area : view.bounds, view,
                        {params()[kLook], rides || !room, static_cast<bool>(key)});
    if (room) draw_room(scene, view, room.area, picture(view, map.pointed_at()));
    if (plane) map.draw(scene);
    if (key) draw_key(scene, view, key.band(kReadingsHeight), map);
    if (cards) draw_cards(scene, view, cards.area);
  }

  Json facts(int step) const override { return facts_at(step, true); }
  Json brief_facts(int step) const override { return facts_at(step, false); }

  Json facts_at(int step, bool with_commands) const {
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
    if (with_commands) {
      const auto first = journey.commands().begin();
      facts.add("commands", halftwist::to_text(std::vector(first, first + moment.command)));
    }
    facts.add("moves", moment.command - journey.bumps(moment.command));
    facts.add("bumps", journey.bumps(moment.command));
    facts.add("mapped", replay_.mapped(moment));
    facts.add("cleaned", journey.cleaned(moment.command));
    facts.add("mirrors", group.mirrors());
    facts.add("shifts", shifts);
    facts.add("reps", reps);
    facts.add("radius", replay_.standing(moment.command).radius);
    facts.add("clashes", clashes);
    facts.add("right", right ? Json(*right) : Json());
    return facts;
  }

  Table table(int step) const override {
    const Verdict verdict = verdict_of(floor(), replay_, replay_.moment(step));
    Table table = RoomFigure::table(step);
    table.rows.push_back({"verdict", text(verdict.lead, ' ', verdict.surface)});
    return table;
  }

  std::vector<Mark> marks() const override {
    std::vector<Mark> marks;
    for (int era = 1; era < replay_.eras().size(); ++era) {
      marks.push_back({replay_.step_of_fold(era) - 1, "symmetry",
                       text(guesses() ? "It supposes a " : "It learns a ",
                            kind_of(replay_.eras()[era].symmetry))});
    }
    if (!replay_.clashes().empty())
      marks.push_back({steps(), "contradiction", "A contradiction", Role::Alarm});
    if (replay_.flaw()) marks.push_back({steps(), "wrong-map", "A wrong map", Role::Alarm});
    return marks;
  }

  Timing timing(int step) const override {
    const Replay::Moment moment = replay_.moment(step);
    if (moment.returns) return {1, 2.5};
    if (moment.folds) return {moment.status == Status::Contradiction ? 4.5 : 3.5, 1.5};
    return Figure::timing(step);
  }

 private:
  static constexpr float kHeading = 20;

  const Journey* journey_in(int /*panel*/) const override { return &replay_.journey(); }
  int commands_by(int step) const override { return replay_.moment(step).command; }

  bool guesses() const { return replay_.dock() == Dock::Round; }

  static std::array<Panels, 2> cut_room_and_cards(Panels& rest, const View& view,
                                                  float cards_height) {
    constexpr float kNarrowestCards = 266;
    if (view.narrow()) {
      const Panels cards = rest.bottom({kCards}, cards_height, 6);
      const float height = rest.area.height;
      return {rest.top({kFloor}, rest.has(kMap) ? 0.37F * height : height - kReadingsHeight - 6, 6),
              cards};
    }
    const float width = std::max(kNarrowestCards, 0.32F * rest.area.width);
    if (!rest.has(kMap)) {
      const Panels cards = rest.right({kCards}, width, 18);
      return {rest.top({kFloor}, rest.area.height - kReadingsHeight - 6, 6), cards};
    }
    Panels side = rest.left({kFloor, kCards}, width, 18);
    const Panels cards = side.bottom({kCards}, cards_height, 6);
    return {side, cards};
  }

  /// What the robot has just read on a dock, or else what the marks on its map mean.
  void draw_key(Scene& scene, const View& view, Rect area, const PlaneView& map) const {
    const Replay::Moment moment = replay_.moment(view.step);
    if (moment.returns || moment.folds) {
      const auto fade = scene.faded(moment.returns ? phase(view.progress, 0.5F, 1) : 1);
      draw_readings(scene, area, replay_.dock(),
                    replay_.eras()[moment.returns ? moment.era + 1 : moment.era].symmetry);
      return;
    }
    const bool finite = replay_.map(moment).group().shifts().rank() == 2 &&
                        params()[kExplorer] != Explorer::Kind::Doubling;
    map.draw_legend(scene, area.inset(0, 4), finite ? 0 : replay_.standing(moment.command).radius);
  }

  void draw_cards(Scene& scene, const View& view, Rect area) const {
    constexpr float kWidest = 560;
    const bool landed = view.progress >= PlaneView::kLanded || view.step == 0;
    const Replay::Moment settled = replay_.moment(landed ? view.step : view.step - 1);
    draw_group(scene, area.inset(std::max(area.width - kWidest, 0.0F) / 2, 0),
               replay_.map(settled).group(), verdict_of(floor(), replay_, settled));
  }

  RoomPicture picture(const View& view, const Sighting* pointed_at) const {
    const Replay::Moment moment = replay_.moment(view.step);
    RoomPicture picture = picture_of(replay_.journey(), moment.command,
                                     moment.folds ? 1 : view.progress, view.steady);
    picture.round_dock = replay_.dock() == Dock::Round;
    if (pointed_at != nullptr) point_out(picture, *pointed_at, Role::Highlight);
    if (moment.status == Status::Contradiction && view.progress > PlaneView::kLanded) {
      point_out(picture, replay_.clashes().front().earlier, Role::Alarm);
      point_out(picture, replay_.clashes().front().later, Role::Alarm);
    }
    return picture;
  }

  /// Marks the true field, or piece of wall, that the robot was feeling when it made a sighting.
  void point_out(RoomPicture& picture, const Sighting& sighting, Role role) const {
    const Pose pose = replay_.journey().pose(sighting.step);
    if (sighting.ground == Ground::Floor) {
      picture.rings.push_back({pose.field, role});
      return;
    }
    const Side side = pose.frame.side_of(replay_.journey().command(sighting.step));
    if (const std::optional<Crossing> crossing = floor().surface.across(pose.field, side)) {
      picture.rings.push_back({crossing->to, role});
    } else {
      picture.bump = {pose.field, side};
    }
  }

  Replay replay_;
  Atlas atlas_;
};

Opening open(const Params& params) {
  Floor floor = params[kRoom];

  Replay replay = co_await Replay::record(floor, params[kFrame], params[kDock], params[kExplorer]);
  const Atlas atlas = co_await Atlas::lay_out(floor, replay);
  co_return make_figure<BlindFigure>(params, std::move(floor), std::move(replay), atlas);
}

constexpr auto kDocks = std::to_array<Param::Choice>({{"arrow", "With an F"}, {"round", "Round"}});
constexpr auto kExplorers =
    std::to_array<Param::Choice>({{"thrifty", "Thrifty"}, {"doubling", "Doubling radius"}});

/// With a round dock, thrifty's short cuts can leave a wrong map without ever contradicting it.
std::string default_explorer(const Params& earlier) {
  return earlier[kDock] == Dock::Round ? "doubling" : "thrifty";
}

constexpr std::array kOwnParams{
    kRectangleSurfaceParam,
    kRoomSeedParam,
    kLegendParam,
    room_param(
        [](const Params& earlier) { return default_room(earlier, "...../....#/#.*.#/..#.."); }),
    kFrameParam,
    Param{.name = kDock,
          .label = "Mat",
          .help = "An arrow dock carries an F, which tells the robot which way round it has come "
                  "home. A round one does not.",
          .kind = Param::Kind::Choice,
          .default_value = "arrow",
          .choices = kDocks},
    Param{.name = kExplorer,
          .label = "Explorer",
          .help = "Where the robot looks next. doubling takes the nearest unknown field within a "
                  "radius; thrifty looks for the dock first, and needs fewer moves.",
          .kind = Param::Kind::Choice,
          .default_for = default_explorer,
          .rule = {"dock", "thrifty, or with a round dock doubling"},
          .choices = kExplorers,
          .yields = true}};
constexpr auto kSchema = joined(kOwnParams, kRoomViewParams);

constexpr auto kPresets = std::to_array<Preset>({
    {"mirrored", "Home, mirrored", "surface=mobius"},
    {"round-dock", "A round dock", "surface=mobius;dock=round"},
    {"misled", "Misled, with no warning", "surface=klein;room=*#/../..;dock=round"},
    {"doubling", "The doubling radius", "surface=mobius;explorer=doubling"},
    {"orientable", "Round, but never mirrored", "surface=mobius;room=*.../####/...."},
    {"torus", "A torus", "surface=torus"},
    {"klein", "The article’s Klein bottle",
     "surface=klein;room=......./......./...*.../......./......."},
    {"projective", "A projective plane", "surface=projective;room=.#.../..*../...#./....."},
    {"hunch", "A hunch", "surface=klein;room=.....#./....*../.....#./......./#..#.##/...##.#"},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"status", "'exploring' | 'stopped' | 'contradiction'", "What the robot is doing."},
    {"commands", "string", "Its commands so far."},
    {"moves", "number", "Those that moved it."},
    {"bumps", "number", "Those that did not."},
    {"mapped", "number", "Fields of floor on its map."},
    {"cleaned", "number", "Fields that it has really visited."},
    {"mirrors", "boolean", "Whether a symmetry that it has learnt is a glide."},
    {"shifts", "[number, number][]", "A basis of the shifts that it knows, in rows and columns."},
    {"reps", "{ matrix: number[]; shift: [number, number] }[]",
     "One symmetry for each turn or flip that it knows."},
    {"radius", "number", "How far from the dock it is looking."},
    {"clashes", "[number, number][][]",
     "At a contradiction, the pairs of places that cannot be one field."},
    {"right", "boolean | null", "Whether its map is right, once it has finished."},
});

}  // namespace
}  // namespace halftwist::blind

namespace halftwist {

extern constexpr FigureType kBlindFigure{
    .id = "blind",
    .title = "The blind robot",
    .summary =
        "A robot that cannot see learns the symmetries of its floor, and folds its map by them.",
    .wide_height = 390,
    .narrow_height = 580,
    .schema = blind::kSchema,
    .parts = blind::kParts,
    .presets = blind::kPresets,
    .actions = kRoomActions,
    .facts = blind::kFacts,
    .open = blind::open};

}  // namespace halftwist
