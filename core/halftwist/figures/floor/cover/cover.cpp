// The search over (field, mirrored) spreads a move at a time over the room and its double. Then a
// robot drives the shortest mirroring loop, if there is one.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/cover/spread.h"
#include "halftwist/figures/floor/room/double_map.h"
#include "halftwist/figures/floor/room/embedding.h"
#include "halftwist/figures/floor/room/journey_report.h"
#include "halftwist/figures/floor/room/room_figure.h"
#include "halftwist/figures/floor/room/room_handles.h"
#include "halftwist/figures/panels.h"
#include "halftwist/floor/double_cover.h"
#include "halftwist/floor/notation.h"

namespace halftwist {
namespace {

constexpr Key<float> kCut{"cut"};

constexpr float kHeadingHeight = 20;
constexpr float kMeterHeight = 36;
constexpr float kGap = 12;
constexpr std::string_view kVerdictMark = "verdict";

constexpr Part kFloor = panel_part("floor", "The room", 170);
constexpr Part kDouble = panel_part("double", "Its double", 150);
constexpr Part kMeter = thin_part("meter", "Pairs found", 36);
constexpr std::array kParts{kFloor, kDouble, kMeter, kResizeControl, kRandomRoomControl};

/// The pairs found within some number of moves.
struct PairsFound {
  int upright = 0;
  int mirrored = 0;
  int both_ways = 0;  ///< Fields, not pairs.

  int pairs() const { return upright + mirrored; }
};

std::vector<PairsFound> tallies_of(const DoubleCover& cover) {
  std::vector<PairsFound> tallies(cover.pairs().back().distance + 1);
  PairsFound tally;
  for (const DoubleCover::Pair& pair : cover.pairs()) {
    ++(pair.mirrored ? tally.mirrored : tally.upright);
    const std::optional<int> twin = cover.distance(pair.field, !pair.mirrored);
    if (twin && (*twin < pair.distance || (*twin == pair.distance && pair.mirrored)))
      ++tally.both_ways;
    tallies[pair.distance] = tally;
  }
  return tallies;
}

class CoverFigure : public RoomFigure {
 public:
  CoverFigure(const Params& params, Floor on, DoubleCover cover)
      : RoomFigure(params, std::move(on)),
        cover_(std::move(cover)),
        tallies_(tallies_of(cover_)),
        loop_(floor(), {}, cover_.mirroring_loop()) {}

  int steps() const override { return waves() + loop_.steps(); }

  bool shows(std::string_view param) const override {
    return param == kCut ? cuttable() : RoomFigure::shows(param);
  }

  void draw(Scene& scene, const View& view) const override {
    Panels panels(*this, kParts, view.bounds);
    if (const Panels meter = panels.bottom({kMeter}, kMeterHeight, 2))
      draw_meter(scene, meter.band(kMeterHeight), view);
    Panels room = panels.several() ? cut_room_panel(panels, view) : panels.top({kFloor}, 0);
    if (room && panels) {
      scene.label(room.area.cut_top(kHeadingHeight), say(room_heading()), kHeadingText.centred());
      scene.label(panels.area.cut_top(kHeadingHeight), say("Its double"), kHeadingText.centred());
    }

    const Spread spread(cover_, view.step, view.progress);
    RoomPicture picture;
    if (view.step > waves()) picture = picture_of(loop_, view.step - waves(), view.progress);
    picture.ground = spread.ground(false);
    picture.ground_is_wash = false;
    picture.dusty = nullptr;
    picture.two_sheets = true;
    picture.annotations = Annotations::of(params());
    picture.look = params()[kLook];
    RoomPicture behind = picture;
    behind.ground = spread.ground(true);
    if (room) {
      RoomPicture shared = picture;
      shared.ground = spread.shared_ground();
      const Faces faces{picture, behind, params()[kCut]};
      const std::optional<Grid> grid = draw_room(scene, view, room.area, shared, 0, &faces);
      if (grid) draw_letters(scene, *grid, spread, view.step);
    }
    if (!panels) return;

    const DoubleMap twice(floor(), panels.area, picture.annotations.margin());
    twice.draw(scene, picture, behind);
    add_paint_handles(scene, view, twice.canvases(), floor().room, picture.annotations, 1);
    if (!view.hovering(FieldsSpot)) return;
    for (const bool mirrored : {false, true}) {
      scene.box(twice.rect({view.hover->row, view.hover->col}, mirrored), 3, {},
                {Role::Highlight, 2.5F});
    }
  }

  Caption caption(int step) const override {
    if (step > waves()) return loop_caption(step - waves());
    if (step == waves()) return verdict();
    if (step == 0) {
      return {say("Which way round can it arrive?"),
              say("A search spreads from the start, and marks where the robot is as it was, and "
                  "where mirrored.")};
    }
    const PairsFound& tally = tallies_[step];
    if (step == first_step_with(&PairsFound::mirrored) && first_flip_is_a_mirror()) {
      return {
          say("Through a mirror."),
          say("A field at a mirror is its own neighbour, so the robot can stand on it both ways "
              "round.")};
    }
    if (step == first_step_with(&PairsFound::both_ways)) {
      return {say("A field both ways round."),
              say("Go out by one route and back by the other, and the robot comes home mirrored.")};
    }
    if (step == first_step_with(&PairsFound::mirrored)) {
      return {say("Over the twist."), say("Whatever crosses is mirrored. In the double, it just "
                                          "walks on into the second copy.")};
    }
    return {say("Within {moves:# move|# moves}.", step),
            tally.mirrored > 0 ? say("The robot can reach {upright} of {fields:# field|# fields} "
                                     "as it was, and {mirrored} mirrored.",
                                     tally.upright, cover_.fields(), tally.mirrored)
                               : say("The robot can reach {upright} of {fields:# field|# fields} "
                                     "as it was, and none mirrored.",
                                     tally.upright, cover_.fields())};
  }

  Json brief_facts(int step) const override {
    return Json::object({{"fields", cover_.fields()},
                         {"pairs", tallies_.back().pairs()},
                         {"orientable", cover_.orientable()},
                         {"found", tally(step).pairs()}});
  }

  Json facts(int step) const override {
    Json facts = brief_facts(step);
    facts.add("loop", to_text(loop_.commands()));
    return facts;
  }

  std::vector<Mark> marks() const override {
    std::vector<Mark> marks;
    if (tallies_.back().mirrored > 0)
      marks.push_back({first_step_with(&PairsFound::mirrored), "twist",
                       say(first_flip_is_a_mirror() ? "The search meets a mirror"_en
                                                    : "The search crosses the twist"_en)});
    if (!cover_.orientable()) {
      marks.push_back({first_step_with(&PairsFound::both_ways), "both-ways",
                       say("A field both ways round"), Role::Mirrored});
    }
    if (waves() > 0) marks.push_back({waves(), kVerdictMark, say("The search ends"), Role::Good});
    return marks;
  }

  Timing timing(int step) const override {
    const Timing usual = Figure::timing(step);
    return step == waves() ? Timing{usual.move, 1.6} : usual;
  }

  /// A reader who changes the room wants to know what the search now finds.
  std::string_view mark_after_edit() const override { return kVerdictMark; }

 private:
  bool has_robot() const override { return false; }

  /// The steps that the search takes.
  int waves() const { return static_cast<int>(tallies_.size()) - 1; }
  const PairsFound& tally(int step) const { return tallies_[std::clamp(step, 0, waves())]; }
  bool cuttable() const { return in_space() && embedding_of(floor().surface.gluing())->cuttable; }

  int first_step_with(int PairsFound::*count) const {
    int step = 0;
    while (step <= waves() && tallies_[step].*count == 0) ++step;
    return step;
  }

  /// Some pair must be mirrored.
  bool first_flip_is_a_mirror() const {
    const auto first = std::ranges::find(cover_.pairs(), true, &DoubleCover::Pair::mirrored);
    return floor().surface.gluing().kind(first->exit) == EdgeKind::Mirror;
  }

  /// The room goes beside its double or above it, whichever leaves them larger. It takes more of
  /// the area as it rolls up.
  Panels cut_room_panel(Panels& both, const View& view) const {
    Rect& area = both.area;
    const Size size = floor().size();
    const float rolled = spatial(view);
    const bool long_room = size.rows * area.width < 0.9F * size.cols * (area.height - 100);
    if (view.narrow() || long_room) {
      // The double needs no more height than lets it fill the width.
      const float needed = area.width * size.rows / (2 * size.cols) + 3 * kHeadingHeight;
      return both.top({kFloor},
                      area.height - std::min(needed, mix(0.5F, 0.4F, rolled) * area.height));
    }

    // Two maps stand level, close under their headings.
    const float share = mix(0.4F, 0.52F, rolled);
    const float level = (1 - rolled) * (1 - ease(outlooks(view).first.plane));
    const float cell = (1 - share) * area.width / (2 * size.cols);
    const float spare = std::max(area.height - (size.rows + 2) * cell - 2 * kHeadingHeight, 0.0F);
    area = area.inset(0, level * spare / 2);
    Panels room = both.left({kFloor}, share * area.width, kGap);
    room.area.cut_bottom(level * DoubleMap::kLabelHeight);
    return room;
  }

  Words room_heading() const {
    const float cut = cuttable() ? params()[kCut] : 0;
    if (cut == 0) return "The room"_en;
    return cut < 0.7F ? "Cut down the middle"_en : "One loop, twice as long, with two sides"_en;
  }

  /// An F on each field for each way round that the robot can stand there.
  void draw_letters(Scene& scene, const Grid& grid, const Spread& spread, int step) const {
    constexpr float kSmallestCell = 16;
    if (grid.cell < kSmallestCell) return;
    for (const DoubleCover::Pair& pair : cover_.pairs()) {
      if (pair.distance > step) break;
      if (loop_.first_visit(pair.field) <= std::max(step - waves(), 0)) continue;
      const float aside =
          (pair.mirrored ? 0.19F : -0.21F) * spread.shown(pair.field, !pair.mirrored);
      draw_f(scene, grid.centre(pair.field) + Point{aside * grid.cell, 0}, 0.34F * grid.cell,
             pair.mirrored ? kFlipRows : kIdentity,
             {handedness(pair.mirrored), spread.shown(pair.field, pair.mirrored)});
    }
  }

  /// The pairs found so far, on a scale with the only two places where the search can end.
  void draw_meter(Scene& scene, Rect area, const View& view) const {
    area = Rect::around(area.centre(), std::min(area.width, 460.0F), area.height);
    const Rect words = area.cut_bottom(24);
    const Rect track = area.cut_bottom(8);
    const auto width = [&](int PairsFound::*count) {
      const float pairs =
          mix(tally(view.step - 1).*count, tally(view.step).*count, ease(view.progress));
      return track.width * pairs / (2 * cover_.fields());
    };
    const float upright = width(&PairsFound::upright);
    scene.box(track, 2, Role::Line);
    scene.box({track.x, track.y, upright, track.height}, 2, Role::Upright);
    scene.box({track.x + upright, track.y, width(&PairsFound::mirrored), track.height}, 2,
              Role::Mirrored);
    scene.line(track.at(0.5F, -0.4F), track.at(0.5F, 1.4F), {Role::Ink, 1.5F});
    scene.line(track.at(1, -0.4F), track.at(1, 1.4F), {Role::Ink, 1.5F});

    scene.label(words.cell(0, 0, 1, 3), say("{pairs} found", tally(view.step).pairs()),
                kNoteText.in(Role::Ink).bolded());
    scene.label(words.cell(0, 1, 1, 3).inset(2, 0), say("all once: {pairs}", cover_.fields()),
                kNoteText.centred());
    scene.label(words.cell(0, 2, 1, 3), say("all twice: {pairs}", 2 * cover_.fields()),
                kNoteText.aligned(Align::Right));
  }

  Caption verdict() const {
    const std::string found = say("{ways:# way|# ways} to stand on {fields:# field|# fields}.",
                                  tallies_.back().pairs(), cover_.fields());
    if (!cover_.orientable()) {
      return {found, say("Each is reached both ways round, so some loop mirrors the robot. It "
                         "drives one next.")};
    }
    return {found,
            say(tallies_.back().mirrored > 0
                    ? "The floor crosses the twist, yet no loop on it mirrors the robot."_en
                    : "The robot is never mirrored, so it keeps to one half of the double."_en)};
  }

  Caption loop_caption(int move) const {
    if (move < loop_.steps()) {
      return {say("The loop, move {number} of {moves}.", move, loop_.steps()),
              describe_move(floor(), loop_, move)};
    }
    return {say("Home, mirrored."), say("In the room, {moves:# move|# moves} made a loop. In the "
                                        "double it is no loop: it ends in the other copy.",
                                        move)};
  }

  DoubleCover cover_;
  std::vector<PairsFound> tallies_;  ///< For each step of the search.
  Journey loop_;
};

Opening open_cover(const Params& params) {
  Floor floor = params[kRoom];
  co_await kPause;
  DoubleCover cover(floor);
  co_await kPause;
  co_return make_figure<CoverFigure>(params, std::move(floor), std::move(cover));
}

/// The bar has room for only one slider on a phone, and here that is the cut.
constexpr Param kRollBehindMore = [] {
  Param param = kRollParam;
  param.place = Place::More;
  return param;
}();

constexpr std::array kSchema{
    kSurfaceParam,
    kShiftParam,
    kRoomSeedParam,
    kLegendParam,
    room_param([](const Params& earlier) {
      return default_room(earlier, "......./.#...#./...*.#./......./..#....");
    }),
    kViewParam,
    kBlendParam,
    kRollBehindMore,
    Param{
        .name = kCut,
        .label = "Cut open",
        .help = "In 3D, how far a Möbius strip is cut down its middle and opened out, from 0 to 1.",
        .kind = Param::Kind::Number,
        .default_value = "0",
        .max = 1,
        .place = Place::Bar,
        .display = true,
        .needs = Rights::Orbit},
    kYawParam,
    kPitchParam,
    kArrangeParam,
    kEdgesParam,
    kLookParam,
    kHighlightParam,
    kCoordinatesParam};

constexpr auto kPresets = std::to_array<Preset>({
    {"empty", "An empty strip", "surface=mobius;room=......./......./...*.../......./......."},
    {"long", "A long paper strip",
     "surface=mobius;room=...................../..........*........../....................."},
    {"orientable", "Round, but never mirrored", "surface=mobius;room=...*.../#######/......."},
    {"wall", "A wall across the strip",
     "surface=mobius;room=.....#./.....#./...*.#./.....#./.....#."},
    {"torus", "A torus", "surface=torus;room=......./.#...#./...*.#./......./..#...."},
    {"klein", "A Klein bottle", "surface=klein;room=......./.#...#./...*.#./......./..#...."},
    {"projective", "A projective plane", "surface=projective;room=....../..*.../....../......"},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"fields", "number", "Fields that can be reached from the start."},
    {"pairs", "number", "Pairs (field, mirrored) that can be reached: as many, or twice as many."},
    {"orientable", "boolean", "Whether no loop from the start mirrors the robot."},
    {"found", "number", "Pairs found by this step."},
    {"loop", "string", "The commands of a shortest mirroring loop, or empty."},
});

}  // namespace

extern constexpr FigureType kCoverFigure{
    .id = "cover",
    .title = "Two ways round every field",
    .summary = "A search over (field, mirrored) finds each field once, or each field twice.",
    .wide_height = 400,
    .narrow_height = 480,
    .schema = kSchema,
    .parts = kParts,
    .presets = kPresets,
    .actions = kRoomActions,
    .facts = kFacts,
    .open = open_cover};

}  // namespace halftwist
