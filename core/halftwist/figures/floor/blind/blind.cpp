// A robot that cannot see learns the shape of its floor, by folding its map each time it comes
// home.
#include "halftwist/base/say.h"
#include "halftwist/figures/floor/blind/blind_figure.h"
#include "halftwist/floor/notation.h"

namespace halftwist::blind {
namespace {

/// The same parameters, with the commands that `canny` has just chosen under them.
Params with_chosen(Schema schema, const Params& params, const Script& script) {
  Params all;
  for (const Argument& one : params.all()) {
    const std::string_view name = find_param(schema, one.name)->name;
    all.add(name, name == kChosen ? stamped(script, params) : params.at(name), params.given(name));
  }
  return all;
}

constexpr auto kDocks = std::to_array<Param::Choice>({{"arrow", "With an F"}, {"round", "Round"}});
constexpr auto kExplorers = std::to_array<Param::Choice>(
    {{"canny", "Canny", static_cast<int>(Driver::Canny)},
     {"thrifty", "Thrifty", static_cast<int>(Driver::Thrifty)},
     {"doubling", "Doubling radius", static_cast<int>(Driver::Doubling)},
     {"given", "You drive", static_cast<int>(Driver::Given)}});

/// With a round dock, short cuts can leave a wrong map without ever contradicting it.
std::string default_explorer(const Params& earlier) {
  if (!earlier[kGiven].empty()) return "given";
  return earlier[kDock] == Dock::Round ? "doubling" : "canny";
}

constexpr std::array kOwnParams{
    kUnrollingSurfaceParam,
    kShiftParam,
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
    Param{.name = kGiven,
          .label = "Commands",
          .help = "What the robot is told if its explorer is given, written as for drive.",
          .example = ">>^< or R2,U1,L1 or EENW",
          .kind = Param::Kind::Block,
          .clean = [](std::string_view typed,
                      const Params&) { return cleaned(parse_commands(typed)); },
          .needs = Rights::Drive},
    Param{.name = kExplorer,
          .label = "Explorer",
          .help = "Where the robot looks next. doubling takes the nearest unknown field within a "
                  "radius; thrifty looks for the dock first; canny needs the fewest moves; given "
                  "obeys commands.",
          .kind = Param::Kind::Choice,
          .default_for = default_explorer,
          .rule = {"dock commands", "canny, or with commands given, or with a round dock doubling"},
          .choices = kExplorers,
          .yields = true},
    Param{.name = kChosen,
          .help = "The commands that canny chose, packed. The figure fills them in, so that links "
                  "and tags replay them.",
          .clean = clean_chosen,
          .place = Place::Nowhere,
          .recorded = true},
    Param{.name = kEditing,
          .label = "Arrow keys edit the room",
          .help = "The arrow keys move the editing cursor, not the robot.",
          .kind = Param::Kind::Flag,
          .default_value = "false",
          .display = true}};
constexpr auto kSchema = joined(kOwnParams, kRoomViewParams);

Pausable<Replay> replay_of(const Floor& floor, const Params& params) {
  const Frame start = params[kFrame];
  if (params[kExplorer] == Driver::Given)
    return Replay::follow(floor, start, params[kDock], {params[kGiven]});
  if (!params.text(kChosen).empty())
    return Replay::follow(floor, start, params[kDock], params[kChosen]);
  return Replay::record(floor, start, params[kDock],
                        static_cast<Explorer::Kind>(params[kExplorer]));
}

Opening open(const Params& params) {
  Floor floor = params[kRoom];
  Replay replay = co_await replay_of(floor, params);
  if (replay.overtaxed()) {
    co_return Error{
        .message =
            say("These commands meet the mat too far from home for the robot to keep "
                "count of its repeats. Let it meet the mat within {fields:# field|# fields} first.",
                10'000),
        .param = std::string(kGiven.name)};
  }
  const Atlas atlas = co_await Atlas::lay_out(floor, replay);
  const bool has_chosen = params[kExplorer] == Driver::Canny && params.text(kChosen).empty();
  co_return make_figure<BlindFigure>(
      has_chosen ? with_chosen(kSchema, params, replay.script()) : params, std::move(floor),
      std::move(replay), atlas);
}

constexpr auto kActions =
    joined(kRoomActions, std::to_array<Action>({
                             {"", "<commands>", "drives on from the present step, as in `>>^`",
                              handled_by<&BlindFigure::drive>, Rights::Drive},
                             {"restart", "", "clears the commands, to drive from the start",
                              handled_by<&BlindFigure::restart>, Rights::Drive},
                         }));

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
    {"hunch", "A hunch",
     "surface=klein;room=.....#./....*../.....#./......./#..#.##/...##.#;explorer=thrifty"},
    {"shifted", "A shifted torus", "surface=torus;shift=1"},
    {"quarter-turns", "Quarter turns: p4", "surface=aAbB;room=..../.*.#/..../.#.."},
    {"p4g", "Quarter turns and mirrors: p4g", "surface=aAmm;room=..../.*.#/..../.#.."},
    {"cmm", "Three mirrors and a fold: cmm", "surface=mmmf;room=..#./.*../..../#..."},
    {"subgroup", "Furniture hides a mirror", "surface=mmmm;room=...#./.*.#./#..#."},
    {"given", "Drive it yourself", "surface=mobius;explorer=given"},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"status", "'exploring' | 'stopped' | 'contradiction'", "What the robot is doing."},
    {"commands", "string", "Its commands so far."},
    {"moves", "number", "Those that moved it."},
    {"bumps", "number", "Those that did not."},
    {"mapped", "number", "Fields of floor on its map."},
    {"cleaned", "number", "Fields that it has really visited."},
    {"mirrors", "boolean", "Whether a symmetry that it has learnt is a glide or a mirror."},
    {"shifts", "[number, number][]", "A basis of the shifts that it knows, in rows and columns."},
    {"reps", "{ matrix: number[]; shift: [number, number] }[]",
     "One symmetry for each turn or flip that it knows."},
    {"radius", "number | null", "How far from the dock thrifty or doubling is looking."},
    {"clashes", "[number, number][][]",
     "At a contradiction, the pairs of places that cannot be one field."},
    {"right", "boolean | null", "Whether its map is right, once it has finished."},
    {"group", "{ signature: string; name: string }",
     "The group that it knows, by Conway's signature and the crystallographers' name."},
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
    .narrow_height = 648,
    .schema = blind::kSchema,
    .parts = blind::kParts,
    .presets = blind::kPresets,
    .actions = blind::kActions,
    .facts = blind::kFacts,
    .open = blind::open};

}  // namespace halftwist
