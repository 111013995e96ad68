#include "halftwist/figures/floor/survey/question.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/blind/replay.h"
#include "halftwist/figures/floor/survey/tasks.h"
#include "halftwist/floor/double_cover.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/survey.h"
#include "halftwist/floor/walk.h"

namespace halftwist {

// The figures that show a room again.
extern const FigureType kWalkFigure, kCoverFigure, kBlindFigure, kPercolationFigure;

}  // namespace halftwist

namespace halftwist::survey {
namespace {

using Draw = Question::Draw;
using Findings = std::span<const Finding>;

int count_of(Findings findings, int kind) {
  return static_cast<int>(
      std::count_if(findings.begin(), findings.end(),
                    [kind](const Finding& finding) { return finding.kind == kind; }));
}

int count_found(Findings findings) {
  return static_cast<int>(findings.size()) - count_of(findings, Finding::kAwaited);
}

/// The mean costs over the rooms of one kind, if there are any.
std::optional<Finding> mean_of(Findings findings, int kind) {
  const int rooms = count_of(findings, kind);
  if (rooms == 0) return std::nullopt;
  Finding sum{kind};
  for (const Finding& finding : findings) {
    if (finding.kind != kind) continue;
    sum.slow += finding.slow;
    sum.quick += finding.quick;
    sum.thrifty += finding.thrifty;
  }
  return Finding{kind, sum.slow / rooms, sum.quick / rooms, sum.thrifty / rooms};
}

Comparison::Entry unmeasured(Words who) {
  return {who, say("no rooms")};
}

Comparison::Entry share(Words who, int some, int all, Role role) {
  if (all == 0) return unmeasured(who);
  return {who, say("{some} of {all}", some, all), static_cast<double>(some) / all, role};
}

Comparison beside_article(Words label, int some, int all, int printed, int printed_all, Role role) {
  return {
      say(label),
      {share("here"_en, some, all, role), share("article"_en, printed, printed_all, Role::Muted)}};
}

Question::Rerun rerun_in(const FigureType& figure, const Trial& trial, Arguments more = {}) {
  more.push_back({kSurface, std::string(trial.floor.surface.gluing().name)});
  more.push_back({kRoom, to_text(trial.floor.room)});
  return {figure, std::move(more)};
}

Random random_for(Draw draw) {
  return Random(draw.seed, draw.room);
}

Trial on_each_surface(Draw draw) {
  return small_trial(random_for(draw), kSurveyedGluings[draw.room % kSurveyedGluings.size()]);
}

// The map's walk.

enum WalkKind { GoesWrong, StaysRight, NoSeam };
constexpr auto kWalkKinds = std::to_array<Kind>({{"goes wrong"_en, Role::Alarm},
                                                 {"crosses, but stays right"_en, Role::Upright},
                                                 {"never crosses the seam"_en, Role::Muted}});

Finding examine_walk(Draw draw) {
  const Floor floor = walk_trial(random_for(draw)).floor;
  if (depth_first_walk(floor).first_wrong()) return {GoesWrong};
  return {crosses_seam(floor) ? StaysRight : NoSeam};
}

Summary sum_up_walks(Findings findings) {
  const int wrong = count_of(findings, GoesWrong);
  const int crossing = wrong + count_of(findings, StaysRight);
  return {
      {beside_article("The floor crosses the seam"_en, crossing, count_found(findings), 459, 500,
                      Role::Seam),
       beside_article("Of those, the robot goes wrong"_en, wrong, crossing, 362, 459, Role::Alarm)},
      {say("The robot goes wrong in {rooms:# room|# rooms}.", wrong),
       say("Up and down swap once it is mirrored.")},
      Json::object({{"crossing", crossing}, {"wrong", wrong}})};
}

// The double cover.

enum CoverKind { Mirrors, Orientable };
constexpr auto kCoverKinds = std::to_array<Kind>(
    {{"has a mirroring loop"_en, Role::Mirrored}, {"has none"_en, Role::Upright}});

Summary sum_up_covers(Findings findings) {
  const int orientable = count_of(findings, Orientable);
  const int mirroring = count_of(findings, Mirrors);
  return {{beside_article("No loop mirrors the robot"_en, orientable, orientable + mirroring, 391,
                          600, Role::Upright),
           beside_article("Some loop does"_en, mirroring, orientable + mirroring, 209, 600,
                          Role::Mirrored)},
          {say("No mirroring loop in {rooms:# room|# rooms}.", orientable),
           say("The article gives no sizes of room here, so expect a gap.")},
          Json::object({{"orientable", orientable}, {"mirroring", mirroring}})};
}

// The round dock.

enum DockKind { Contradicted, Right, Misled };
constexpr auto kDockKinds = std::to_array<Kind>({{"contradicts itself"_en, Role::Alarm},
                                                 {"its map is right"_en, Role::Upright},
                                                 {"wrong, with no warning"_en, Role::Muted}});

Finding examine_dock(Draw draw) {
  const Outing outing =
      send_out(small_trial(random_for(draw), kMobius), Dock::Round, Explorer::Kind::Doubling);
  if (outing.status == BlindRobot::Status::Contradiction) return {Contradicted};
  return {outing.right() ? Right : Misled};
}

Summary sum_up_docks(Findings findings) {
  const int right = count_of(findings, Right);
  const int contradicted = count_of(findings, Contradicted);
  const int rooms = count_found(findings);
  return {
      {beside_article("It stops, and is right"_en, right, rooms, 26, 150, Role::Upright),
       beside_article("Its map contradicts itself"_en, contradicted, rooms, 124, 150, Role::Alarm)},
      {say("A round mat gives a right map in {rooms:# room|# rooms}.", right),
       say("There the twist makes no difference.")},
      Json::object({{"right", right},
                    {"contradicted", contradicted},
                    {"misled", count_of(findings, Misled)}})};
}

// The explorers' race.

constexpr Words kDoubling = "doubling"_en;
constexpr Words kThrifty = "thrifty"_en;
constexpr Words kCanny = "canny"_en;

constexpr auto kSurfaceLanes =
    std::to_array<Kind>({{"Flat"_en}, {"Torus"_en}, {"Möbius strip"_en}, {"Klein bottle"_en}});

Finding examine_moves(Draw draw) {
  const Trial trial = on_each_surface(draw);
  const Outing slow = send_out(trial, Dock::Arrow, Explorer::Kind::Doubling);
  const Outing quick = send_out(trial, Dock::Arrow, Explorer::Kind::Thrifty);
  if (slow.reachable == 1) return {Finding::kLeftOut};
  return {draw.room % static_cast<int>(kSurfaceLanes.size()), slow.a_field(slow.moves),
          quick.a_field(quick.moves)};
}

Finding examine_canny(Draw draw) {
  Finding finding = examine_moves(draw);
  if (finding.kind == Finding::kLeftOut) return finding;
  const Trial trial = on_each_surface(draw);
  finding.thrifty = finding.quick;
  finding.script =
      blind::Replay::record(trial.floor, trial.frame, Dock::Arrow, Explorer::Kind::Canny)
          .finish()
          .script();
  finding.quick = cost_of(finding.script, draw);
  return finding;
}

Question::Rerun rerun_moves(Draw draw, std::string explorer) {
  const Trial trial = on_each_surface(draw);
  return rerun_in(kBlindFigure, trial,
                  {{kFrame, to_text(trial.frame)}, {"explorer", std::move(explorer)}});
}

Summary sum_up_moves(Findings findings, bool canny) {
  const Words quick = canny ? kCanny : kThrifty;
  const int left_out = count_of(findings, Finding::kLeftOut);
  const std::string omission =
      left_out > 0 ? say("Left out: {rooms:# room|# rooms} where the robot cannot move.", left_out)
                   : "";
  Summary summary{.caption = {say("Moves for each new field."),
                              sentences({say("One is the least possible."), omission})}};
  double full_bar = 4.5;
  for (int lane = 0; lane < kSurfaceLanes.size(); ++lane) {
    const Finding mean = mean_of(findings, lane).value_or(Finding{});
    full_bar = std::max({full_bar, mean.slow, mean.quick});
  }
  for (int lane = 0; lane < kSurfaceLanes.size(); ++lane) {
    const std::optional<Finding> mean = mean_of(findings, lane);
    Comparison comparison{say(kSurfaceLanes[lane].label),
                          {unmeasured(kDoubling), unmeasured(quick)}};
    if (mean) {
      comparison.label = say("{surface}: average of {rooms:# room|# rooms}", comparison.label,
                             count_of(findings, lane));
      comparison.entries = {
          {{kDoubling, written(fixed(mean->slow, 2)), mean->slow / full_bar},
           {quick, written(fixed(mean->quick, 2)), mean->quick / full_bar, Role::Upright}}};
    }
    summary.comparisons.push_back(std::move(comparison));
    Json means = Json::object({{"doubling", mean ? mean->slow : Json()}});
    if (canny) means.add("thrifty", mean ? mean->thrifty : Json());
    means.add(canny ? "canny" : "thrifty", mean ? mean->quick : Json());
    summary.facts.add(kSurveyedGluings[lane].name, means);
  }
  return summary;
}

constexpr Question kThriftyRace{
    .name = "moves",
    .heading = "The blind robot’s moves for each new field"_en,
    .introduction =
        "Two explorers clean the same rooms. How many moves does each field cost them?"_en,
    .default_rooms = 480,
    .races = true,
    .kinds = kSurfaceLanes,
    .methods = {kDoubling, kThrifty},
    .decimals = 2,
    .examine = examine_moves,
    .sum_up = [](Findings findings) { return sum_up_moves(findings, false); },
    .rerun = [](Draw draw) { return rerun_moves(draw, "thrifty"); }};

constexpr Question kCannyRace = [] {
  Question race = kThriftyRace;
  race.scripted = true;
  race.methods[1] = kCanny;
  race.examine = examine_canny;
  race.sum_up = [](Findings findings) { return sum_up_moves(findings, true); };
  race.rerun = [](Draw draw) { return rerun_moves(draw, "canny"); };
  return race;
}();

// Union-find against a search after every field.

constexpr Words kSearch = "search"_en;
constexpr Words kUnionFind = "union-find"_en;
constexpr auto kRaceLanes = std::to_array<Kind>({{"64 × 64 Möbius strips"_en}});

Summary sum_up_races(Findings findings) {
  constexpr int kPrintedSearch = 1647;  // Milliseconds.
  constexpr int kPrintedForest = 27;
  const std::optional<Finding> mean = mean_of(findings, Agreed);
  Comparison here{say("Here, in steps of work a strip"),
                  {unmeasured(kSearch), unmeasured(kUnionFind)}};
  std::string lead = say("The two methods disagree.");
  if (mean) {
    here.entries = {
        {{kSearch, written(fixed(mean->slow, 0)), 1},
         {kUnionFind, written(fixed(mean->quick, 0)), mean->quick / mean->slow, Role::Upright}}};
    lead =
        say("Searching takes {ratio:# time|# times} the work.", fixed(mean->slow / mean->quick, 0));
  }
  return {{here,
           {say("The article, in time on one strip"),
            {{{kSearch, say("{milliseconds} ms", kPrintedSearch), 1},
              {kUnionFind, say("{milliseconds} ms", kPrintedForest),
               1.0 * kPrintedForest / kPrintedSearch, Role::Upright}}}}},
          {lead, say("Both find the same first loop on {agreed} of {strips:# strip|# strips}.",
                     count_of(findings, Agreed), count_found(findings))},
          Json::object({{"agreed", count_of(findings, Agreed)},
                        {"search", mean ? mean->slow : Json()},
                        {"unionFind", mean ? mean->quick : Json()}})};
}

constexpr auto kQuestions = std::to_array<Question>({
    {.name = "walk",
     .heading = "Möbius rooms, cleaned by the map’s directions"_en,
     .introduction = "How often does a robot go wrong if it is told the map’s directions?"_en,
     .default_rooms = 500,
     .kinds = kWalkKinds,
     .examine = examine_walk,
     .sum_up = sum_up_walks,
     .rerun =
         [](Draw draw) {
           return rerun_in(kWalkFigure, walk_trial(random_for(draw)), {{"compare", "true"}});
         }},
    {.name = "cover",
     .heading = "Flat, torus, Möbius and Klein rooms"_en,
     .introduction = "How many floors have no loop that mirrors the robot?"_en,
     .default_rooms = 600,
     .kinds = kCoverKinds,
     .examine =
         [](Draw draw) {
           return Finding{DoubleCover(on_each_surface(draw).floor).orientable() ? Orientable
                                                                                : Mirrors};
         },
     .sum_up = sum_up_covers,
     .rerun = [](Draw draw) { return rerun_in(kCoverFigure, on_each_surface(draw)); }},
    {.name = "dock",
     .heading = "Möbius rooms with a round mat"_en,
     .introduction = "How often does the blind robot get by without an F on its mat?"_en,
     .default_rooms = 150,
     .kinds = kDockKinds,
     .examine = examine_dock,
     .sum_up = sum_up_docks,
     .rerun =
         [](Draw draw) {
           const Trial trial = small_trial(random_for(draw), kMobius);
           return rerun_in(
               kBlindFigure, trial,
               {{kFrame, to_text(trial.frame)}, {"dock", "round"}, {"explorer", "doubling"}});
         }},
    kThriftyRace,
    {.name = "race",
     .heading = "Steps of work until the first mirroring loop"_en,
     .introduction = "Union-find races a fresh search after every field that is laid."_en,
     .default_rooms = 20,
     .races = true,
     .kinds = kRaceLanes,
     .methods = {kSearch, kUnionFind},
     .sum_up = sum_up_races,
     .rerun =
         [](Draw draw) {
           return Question::Rerun{kPercolationFigure,
                                  {{kSurface, "mobius"},
                                   {"size", to_text(kRaceSize)},
                                   {kSeed, std::to_string(race_seed(draw))}}};
         }},
});

}  // namespace

double cost_of(const blind::Script& script, Draw draw) {
  const Trial trial = on_each_surface(draw);
  const Journey journey(trial.floor, trial.frame, script.commands);
  const int end = journey.steps();
  const int fields = static_cast<int>(trial.floor.reachable().size());
  if (fields == 1 || journey.cleaned(end) < fields) return 0;
  return static_cast<double>(end - journey.bumps(end)) / (fields - 1);
}

const Question& question_named(std::string_view name, bool canny) {
  if (canny && name == kCannyRace.name) return kCannyRace;
  return *std::find_if(kQuestions.begin(), kQuestions.end(),
                       [name](const Question& question) { return question.name == name; });
}

}  // namespace halftwist::survey
