#include "halftwist/figures/ring/puzzle_params.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/ring/moves.h"
#include "halftwist/ring/notation.h"

namespace halftwist::ring {
namespace {

struct NamedLevel {
  std::string name;
  Level level;
};

/// Halftwist's own, and then the three of Ringiana's that its blog solves.
std::vector<NamedLevel> named_levels(Game game) {
  std::vector<NamedLevel> all;
  const auto add = [&](std::string name, Level level) { all.push_back({std::move(name), level}); };
  for (const Level& level : levels(game)) add(text(all.size() + 1), level);
  if (game == Game::Ringiana) {
    add("blog1", {"(01)223", "", 1});
    add("blog3", {"11(12)(30)", "", 2});
    add("blog10", {"(12)3(30)1", "", 4});
  }
  return all;
}

bool is_blogs(std::string_view level) {
  return level.starts_with("blog");
}

std::string_view number_of(std::string_view level) {
  return level.substr(level.find_first_of("123456789"));
}

Level chosen_level(const Params& params) {
  for (const auto& [name, level] : named_levels(params[kGame])) {
    if (name == params.text(kLevel)) return level;
  }
  return levels(params[kGame]).front();
}

Result<Clean> clean_level(std::string_view typed, const Params& earlier) {
  std::string wanted;
  for (const std::string_view word : split(typed, "-")) wanted += lowered(word);
  if (const auto whole = parse_whole(typed)) wanted = text(*whole);
  for (const NamedLevel& one : named_levels(earlier[kGame])) {
    if (one.name == wanted && !typed.starts_with('-')) return Clean(wanted);
  }
  return Error{
      say("Found {typed}, but a level is a number from 1 to {last} or, in Ringiana, blog1, blog3 "
          "or blog10.",
          in_quotes(typed), kLevels)};
}

Result<Clean> clean_ring(std::string_view typed, const Params& /*earlier*/) {
  return cleaned(parse_ring(typed));
}

std::string goal_of_game(const Params& params) {
  return params[kGame] == Game::Ringiana ? "any" : "0123";
}

Result<Clean> clean_target(std::string_view typed, const Params& earlier) {
  const std::string wanted = typed.empty() ? goal_of_game(earlier) : text(typed);
  if (lowered(wanted) == "any") return Clean("any", std::optional<Ring>());
  const Result<Ring> ring = parse_ring(wanted);
  if (!ring) return ring.error();
  return Clean(to_text(*ring), std::optional(*ring));
}

/// A start of the reader's own has the game's usual goal, not the level's.
std::string default_target(const Params& earlier) {
  const Level level = chosen_level(earlier);
  const bool is_levels = has_levels_start(earlier) && *level.target != '\0';
  return is_levels ? level.target : goal_of_game(earlier);
}

Result<Clean> clean_moves(std::string_view typed, const Params& earlier) {
  return cleaned(parse_word(typed, earlier[kGame]));
}

constexpr auto kGames =
    std::to_array<Param::Choice>({{"ringiana", "Ringiana"}, {"ringsanity", "Ringsanity"}});
constexpr auto kReveals =
    std::to_array<Param::Choice>({{"solution", "Solution"}, {"hint", "Hint"}});

}  // namespace

constexpr std::array<Param, 6> kPuzzleSchema{
    Param{.name = kGame,
          .label = "Game",
          .help = "Ringsanity has the eight expansions, and Ringiana the four swaps as well.",
          .kind = Param::Kind::Choice,
          .default_value = "ringiana",
          .choices = kGames},
    Param{.name = kLevel,
          .label = "Level",
          .help = "Supplies the start and the target: 1 to 32, or blog1, blog3 or blog10.",
          .default_value = "9",
          .clean = clean_level,
          .place = Place::Nowhere,
          .yields = true},
    Param{.name = kStart,
          .label = "Start",
          .help = "Four trees, each a colour digit or two trees in brackets: (01)223.",
          .example = "Four trees of colours, such as (01)223.",
          .default_for = [](const Params& earlier) { return text(chosen_level(earlier).start); },
          .rule = {"game level", "the start of that level of that game"},
          .clean = clean_ring,
          .follows = "level",
          .yields = true},
    Param{
        .name = kTarget,
        .label = "Target",
        .help = "The ring to reach, or “any” for one colour to a quadrant.",
        .example = "A ring such as 0123, or “any”.",
        .default_for = default_target,
        .rule = {"game level start",
                 "the level’s target; with another start, any in Ringiana and 0123 in Ringsanity"},
        .clean = clean_target,
        .follows = "level",
        .yields = true},
    Param{.name = kMoves,
          .label = "Moves",
          .help = "The word so far, such as e6248 or e5s2s3: at most 1,000 moves.",
          .example = "Such as e6248 or e5s2s3.",
          .clean = clean_moves,
          .place = Place::Bar,
          .follows = "level start",
          .yields = true,
          .needs = Rights::Drive},
    Param{.name = kReveal,
          .label = "Reveal",
          .help = "Whether a solution is shown whole, on the timeline, or only its first move.",
          .kind = Param::Kind::Choice,
          .default_value = "solution",
          .choices = kReveals,
          .place = Place::Nowhere,
          .display = true,
          .follows = "game level start target moves",
          .needs = Rights::Seek}};

Puzzle puzzle_of(const Params& params) {
  return {params[kGame], params[kStart], params[kTarget]};
}

bool has_levels_start(const Params& params) {
  return params.text(kStart) == chosen_level(params).start;
}

std::optional<Level> level_in_play(const Params& params) {
  const Level level = chosen_level(params);
  if (!has_levels_start(params) || params.text(kTarget) != default_target(params))
    return std::nullopt;
  return level;
}

std::string puzzle_title(const Params& params, bool of_level) {
  std::string game = translated(kGames[params[kGame] == Game::Ringsanity].label);
  if (!of_level) return game;
  const std::string& level = params.text(kLevel);
  return say(is_blogs(level) ? "{game}, blog level {number}"_en : "{game}, level {number}"_en, game,
             number_of(level));
}

Control game_control(const Params& params) {
  Control control = control_for(*find_param(kPuzzleSchema, kGame), params);
  control.action = "game";
  return control;
}

Control level_control(const Params& params) {
  const bool in_play = level_in_play(params).has_value();
  Control control{.kind = Control::Kind::Choice,
                  .label = translated(kLevelControl.label),
                  .action = "level",
                  .value = in_play ? params.text(kLevel) : "",
                  .place = in_play ? Place::Bar : Place::More,
                  .param = std::string(kLevel),
                  .part = kLevelControl.name};
  for (const auto& [name, level] : named_levels(params[kGame])) {
    const Words label =
        is_blogs(name) ? "Blog level {number}, par {par}"_en : "Level {number}, par {par}"_en;
    control.options.push_back({name, say(label, number_of(name), level.par)});
  }
  return control;
}

}  // namespace halftwist::ring
