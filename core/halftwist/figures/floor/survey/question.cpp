#include "halftwist/figures/floor/survey/question.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/text.h"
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

Comparison::Entry unmeasured(std::string_view who) {
  return {std::string(who), "no rooms"};
}

Comparison::Entry share(std::string_view who, int some, int all, Role role) {
  if (all == 0) return unmeasured(who);
  return {std::string(who), text(grouped(some), " of ", grouped(all)),
          static_cast<double>(some) / all, role};
}

Comparison beside_article(std::string_view label, int some, int all, int printed, int printed_all,
                          Role role) {
  return {std::string(label),
          {share("here", some, all, role), share("article", printed, printed_all, Role::Muted)}};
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
constexpr auto kWalkKinds = std::to_array<Kind>({{"goes wrong", Role::Alarm},
                                                 {"crosses, but stays right", Role::Upright},
                                                 {"never crosses the seam", Role::Muted}});

Finding examine_walk(Draw draw) {
  const Floor floor = walk_trial(random_for(draw)).floor;
  if (depth_first_walk(floor).first_wrong()) return {GoesWrong};
  return {crosses_seam(floor) ? StaysRight : NoSeam};
}

Summary sum_up_walks(Findings findings) {
  const int wrong = count_of(findings, GoesWrong);
  const int crossing = wrong + count_of(findings, StaysRight);
  return {
      {beside_article("The floor crosses the seam", crossing, count_found(findings), 459, 500,
                      Role::Seam),
       beside_article("Of those, the robot goes wrong", wrong, crossing, 362, 459, Role::Alarm)},
      {text("The robot goes wrong in ", counted(wrong, "room"), '.'),
       "Up and down swap once it is mirrored."},
      Json::object({{"crossing", crossing}, {"wrong", wrong}})};
}

// The double cover.

enum CoverKind { Mirrors, Orientable };
constexpr auto kCoverKinds =
    std::to_array<Kind>({{"has a mirroring loop", Role::Mirrored}, {"has none", Role::Upright}});

Summary sum_up_covers(Findings findings) {
  const int orientable = count_of(findings, Orientable);
  const int mirroring = count_of(findings, Mirrors);
  return {{beside_article("No loop mirrors the robot", orientable, orientable + mirroring, 391, 600,
                          Role::Upright),
           beside_article("Some loop does", mirroring, orientable + mirroring, 209, 600,
                          Role::Mirrored)},
          {text("No mirroring loop in ", counted(orientable, "room"), '.'),
           "The article gives no sizes of room here, so expect a gap."},
          Json::object({{"orientable", orientable}, {"mirroring", mirroring}})};
}

// The round dock.

enum DockKind { Contradicted, Right, Misled };
constexpr auto kDockKinds = std::to_array<Kind>({{"contradicts itself", Role::Alarm},
                                                 {"its map is right", Role::Upright},
                                                 {"wrong, with no warning", Role::Muted}});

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
      {beside_article("It stops, and is right", right, rooms, 26, 150, Role::Upright),
       beside_article("Its map contradicts itself", contradicted, rooms, 124, 150, Role::Alarm)},
      {text("A round mat gives a right map in ", counted(right, "room"), '.'),
       "There the twist makes no difference."},
      Json::object({{"right", right},
                    {"contradicted", contradicted},
                    {"misled", count_of(findings, Misled)}})};
}

// The explorers' race.

constexpr auto kSurfaceLanes =
    std::to_array<Kind>({{"Flat"}, {"Torus"}, {"Möbius strip"}, {"Klein bottle"}});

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
  const char* const quick = canny ? "canny" : "thrifty";
  Summary summary{.caption = {"Moves for each new field.", "One is the least possible."}};
  if (const int left_out = count_of(findings, Finding::kLeftOut); left_out > 0) {
    summary.caption.body +=
        text(" Left out: ", counted(left_out, "room"), " where the robot cannot move.");
  }
  double full_bar = 4.5;
  for (int lane = 0; lane < kSurfaceLanes.size(); ++lane) {
    const Finding mean = mean_of(findings, lane).value_or(Finding{});
    full_bar = std::max({full_bar, mean.slow, mean.quick});
  }
  for (int lane = 0; lane < kSurfaceLanes.size(); ++lane) {
    const std::optional<Finding> mean = mean_of(findings, lane);
    Comparison comparison{std::string(kSurfaceLanes[lane].label),
                          {unmeasured("doubling"), unmeasured(quick)}};
    if (mean) {
      comparison.label += text(": average of ", counted(count_of(findings, lane), "room"));
      comparison.entries = {
          {{"doubling", decimal(mean->slow, 2), mean->slow / full_bar},
           {quick, decimal(mean->quick, 2), mean->quick / full_bar, Role::Upright}}};
    }
    summary.comparisons.push_back(std::move(comparison));
    Json means = Json::object({{"doubling", mean ? mean->slow : Json()}});
    if (canny) means.add("thrifty", mean ? mean->thrifty : Json());
    means.add(quick, mean ? mean->quick : Json());
    summary.facts.add(kSurveyedGluings[lane].name, means);
  }
  return summary;
}

constexpr Question kThriftyRace{
    .name = "moves",
    .heading = "The blind robot’s moves for each new field",
    .introduction = "Two explorers clean the same rooms. How many moves does each field cost them?",
    .default_rooms = 480,
    .races = true,
    .kinds = kSurfaceLanes,
    .methods = {"doubling", "thrifty"},
    .decimals = 2,
    .examine = examine_moves,
    .sum_up = [](Findings findings) { return sum_up_moves(findings, false); },
    .rerun = [](Draw draw) { return rerun_moves(draw, "thrifty"); }};

constexpr Question kCannyRace = [] {
  Question race = kThriftyRace;
  race.scripted = true;
  race.methods[1] = "canny";
  race.examine = examine_canny;
  race.sum_up = [](Findings findings) { return sum_up_moves(findings, true); };
  race.rerun = [](Draw draw) { return rerun_moves(draw, "canny"); };
  return race;
}();

// Union-find against a search after every field.

constexpr auto kRaceLanes = std::to_array<Kind>({{"64 × 64 Möbius strips"}});

Summary sum_up_races(Findings findings) {
  constexpr double kPrintedSearch = 1647;  // Milliseconds.
  constexpr double kPrintedForest = 27;
  const auto whole = [](double number) { return grouped(std::llround(number)); };
  const std::optional<Finding> mean = mean_of(findings, Agreed);
  Comparison here{"Here, in steps of work a strip",
                  {unmeasured("search"), unmeasured("union-find")}};
  std::string lead = "The two methods disagree.";
  if (mean) {
    here.entries = {{{"search", whole(mean->slow), 1},
                     {"union-find", whole(mean->quick), mean->quick / mean->slow, Role::Upright}}};
    lead = text("Searching takes ", whole(mean->slow / mean->quick), " times the work.");
  }
  return {{here,
           {"The article, in time on one strip",
            {{{"search", whole(kPrintedSearch) + " ms", 1},
              {"union-find", whole(kPrintedForest) + " ms", kPrintedForest / kPrintedSearch,
               Role::Upright}}}}},
          {lead, text("Both find the same first loop on ", grouped(count_of(findings, Agreed)),
                      " of ", counted(count_found(findings), "strip"), '.')},
          Json::object({{"agreed", count_of(findings, Agreed)},
                        {"search", mean ? mean->slow : Json()},
                        {"unionFind", mean ? mean->quick : Json()}})};
}

constexpr auto kQuestions = std::to_array<Question>({
    {.name = "walk",
     .heading = "Möbius rooms, cleaned by the map’s directions",
     .introduction = "How often does a robot go wrong if it is told the map’s directions?",
     .default_rooms = 500,
     .kinds = kWalkKinds,
     .examine = examine_walk,
     .sum_up = sum_up_walks,
     .rerun =
         [](Draw draw) {
           return rerun_in(kWalkFigure, walk_trial(random_for(draw)), {{"compare", "true"}});
         }},
    {.name = "cover",
     .heading = "Flat, torus, Möbius and Klein rooms",
     .introduction = "How many floors have no loop that mirrors the robot?",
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
     .heading = "Möbius rooms with a round mat",
     .introduction = "How often does the blind robot get by without an F on its mat?",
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
     .heading = "Steps of work until the first mirroring loop",
     .introduction = "Union-find races a fresh search after every field that is laid.",
     .default_rooms = 20,
     .races = true,
     .kinds = kRaceLanes,
     .methods = {"search", "union-find"},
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
