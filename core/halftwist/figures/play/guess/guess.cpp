// The reader is the blind robot, and must name the surface or its group from bumps and mat alone.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/pad.h"
#include "halftwist/figures/play/guess/layout.h"
#include "halftwist/figures/play/guess/words.h"
#include "halftwist/floor/blind/room_group.h"
#include "halftwist/floor/notation.h"
#include "halftwist/math/wallpaper.h"

namespace halftwist::guess {
namespace {

constexpr Key<std::vector<Command>> kCommandList{"commands"};
constexpr Key<int> kAnswer{"answer"};
constexpr Key<Hindsight> kHindsight{"hindsight"};
constexpr Key<int> kDeck{"deck"};
constexpr Key<Memory> kPlayed{"played"};
constexpr Key<Memory> kPlayedGroups{"played-groups"};
constexpr Key<bool> kAnswering{"answering"};

constexpr int kLongestDrive = 2'000;
constexpr std::string_view kGivenUpWord = "unknown";

constexpr Part kName = control_part("name", "Answer");
constexpr Part kChoices = control_part("choices", "A button for each answer");
constexpr Part kGiveUp = control_part("give-up", "Give up");
constexpr Part kDeal = control_part("deal", "New room");
constexpr std::array kParts{kMap,     kSenses, kAnswers, kPad,     kName,
                            kChoices, kGiveUp, kDeal,    kPlayPart};

const Deck& deck_of(const Params& params) {
  return params[kDeck] == 0 ? kSurfaceDeck : kGroupDeck;
}

Json group_fact(const Floor& floor) {
  const GroupName& group = classify(group_of(floor));
  return Json::object({{"signature", group.signature}, {"name", group.name}});
}

class GuessFigure : public Figure {
 public:
  GuessFigure(const Params& params, Round round)
      : Figure(params), round_(std::move(round)), chart_(round_) {}

  int steps() const override { return round_.replay.steps(); }
  int opening_step() const override { return steps(); }

  Caption caption(int step) const override {
    return answering() ? answering_caption(hand()) : caption_of(round_, step);
  }

  Timing timing(int step) const override {
    const blind::Replay::Moment moment = round_.replay.moment(step);
    if (moment.folds) return {2.4, 0.8};
    if (moment.returns) return {0.7, 0.5};
    return {round_.bumped(moment.command) ? 0.4 : 0.22};
  }

  std::vector<Mark> marks() const override {
    std::vector<Mark> marks;
    for (int era = 1; era < round_.replay.eras().size(); ++era) {
      marks.push_back({round_.replay.step_of_fold(era), "fold", say("Your map folds")});
    }
    return marks;
  }

  void draw(Scene& scene, const View& view) const override {
    const Panels panels(*this, kParts, view.bounds);
    if (round_.reveal) {
      const bool just_shown = view.before != nullptr && (*view.before)[kAnswer] == kNoAnswer;
      return draw_ending(scene, view, panels, round_, chart_, just_shown ? ease(view.settled) : 1);
    }
    draw_game(scene, view, panels, round_, chart_, hand(), answering());
    bind_keys(scene);
  }

  std::vector<Control> controls(int /*step*/) const override {
    std::vector<Control> controls;
    const auto add = [&](const Part& part, std::string_view label, std::string_view action,
                         bool to_hand) {
      controls.push_back(button_of(part, label, action));
      controls.back().place = to_hand ? Place::Bar : Place::More;
    };
    if (answering()) {
      add(kName, say("Drive on"), set_action(kAnswering, "false"), true);
    } else if (!round_.reveal) {
      controls = pad_buttons();
      add(kName, say("Answer…"), set_action(kAnswering, "true"), true);
      controls.back().primary = round_.complete(steps());
    }
    if (!round_.reveal) {
      const Hand shown = hand();
      for (const Hand::Offer& offer : shown.offers)
        add(kChoices, button_words(shown, *offer.card), offer.action, false);
      if (shown.open_family != nullptr)
        add(kChoices, say(kOtherFamilies), close_family_action(), false);
      add(kGiveUp, translated(kGiveUp.label), kGiveUp.name, answering());
    }
    add(kDeal, translated(kDeal.label), kDeal.name, round_.reveal.has_value());
    controls.back().primary = round_.reveal.has_value();
    return controls;
  }

  Json facts(int step) const override {
    constexpr std::array kOutcomes{"right", "early", "alike", "unlucky", "wrong", "gave-up"};
    const blind::Replay::Moment moment = round_.replay.moment(step);
    const std::optional<Reveal>& reveal = round_.reveal;
    const Effort effort = round_.effort(moment.command);
    return Json::object(
        {{"moves", effort.moves},
         {"bumps", effort.bumps},
         {"mapped", round_.replay.mapped(moment)},
         {"folds", moment.era},
         {"complete", round_.complete(step)},
         {"outcome", reveal ? Json(kOutcomes[static_cast<int>(reveal->outcome)]) : Json()},
         {"won", reveal ? Json(reveal->won()) : Json()},
         {"surface", reveal ? Json(reveal->floor.surface.gluing().name) : Json()},
         {"room", reveal ? Json(to_text(reveal->floor.room)) : Json()},
         {"cleaned", reveal ? Json(round_.replay.journey().cleaned(moment.command)) : Json()},
         {"reachable", reveal ? Json(round_.replay.reachable()) : Json()},
         {"thrifty", reveal ? Json(reveal->thrifty.moves) : Json()},
         {"group", reveal ? group_fact(reveal->floor) : Json()}});
  }

  Table table(int step) const override {
    Table table = Figure::table(step);
    std::erase_if(table.rows, [](const std::vector<std::string>& row) { return row[1] == "null"; });
    const int command = round_.replay.moment(step).command;
    table.rows.push_back({say("here"), say(sensation_words(round_, command))});
    for (const Command side : kCommands)
      table.rows.push_back(row_for(side, chart_.beside(step, side)));
    table.rows.push_back({say("the mat"), meetings_words(round_, step)});
    if (round_.deck->marked)
      add_marks_rows(table, round_.replay.map(round_.replay.moment(step)).group());
    if (round_.reveal) {
      table.rows.push_back({say("your answer"), verdict_words(round_)});
      table.rows.push_back({say("against Thrifty"), comparison_words(round_)});
    }
    return table;
  }

  /// New commands go after the last, whatever step is showing: what was felt stays felt.
  Result<Edit> drive(const Request& request) const {
    const Result<std::vector<Command>> commands = parse_commands(request.rest);
    if (!commands)
      return Error{.message = commands.error().message, .param = text(kCommandList.name)};
    if (round_.reveal) return over();
    if (commands->empty()) return Edit{};
    Edit edit = playing({kCommandList, params().text(kCommandList) + to_text(*commands)},
                        round_.commands() + static_cast<int>(commands->size()));
    edit.glide = true;
    return edit;
  }

  Result<Edit> answer(const Request& request) const {
    const Result<int> card = round_.deck->parse(request.rest);
    if (!card) return card.error();
    return ending(round_.deck->cards[*card].id);
  }

  Result<Edit> give_up(const Request& /*request*/) const { return ending(kGivenUpWord); }

  Result<Edit> deal(const Request& /*request*/) const {
    std::uint64_t seed = params()[kSeed] + 1;
    while (params()[played_key()].hindsight(seed, 0) != Hindsight::None) ++seed;
    return Edit{.values = {{kSeed, std::to_string(seed)}}};
  }

 private:
  bool answering() const { return params()[kAnswering] && !round_.reveal; }

  Hand hand() const { return {*round_.deck, params()[kFamily] - 1}; }
  /// A seed deals another room in each deck.
  Key<Memory> played_key() const { return round_.deck == &kGroupDeck ? kPlayedGroups : kPlayed; }

  static Error over() { return {say("This room has been shown. Deal a new one to play on.")}; }

  Result<Edit> ending(std::string_view answer) const {
    if (round_.reveal) return over();
    return playing({kAnswer, std::string(answer)}, Memory::kShown);
  }

  /// Sets a value, and owns up to whatever the reader knows from a game that they have undone.
  Edit playing(Argument value, int progress) const {
    const Memory& played = params()[played_key()];
    const Hindsight hindsight =
        std::max(params()[kHindsight], played.hindsight(params()[kSeed], round_.commands()));
    return {
        .values = {std::move(value),
                   {kHindsight, std::array{"none", "moves", "room"}[static_cast<int>(hindsight)]},
                   {played_key(), to_text(played.with(params()[kSeed], progress))}},
        .step = Edit::kEnd};
  }

  void bind_keys(Scene& scene) const {
    if (answering()) return scene.bind("Escape", set_action(kAnswering, "false"));
    bind_arrow_keys(scene);
    // Or they would press the first card, which the arrows could not have left.
    for (const char* key : {"Enter", " "}) scene.bind(key, set_action(kAnswering, "true"));
  }

  Round round_;
  Chart chart_;
};

Opening open(const Params& params) {
  const Deck& deck = deck_of(params);
  Round round = co_await Round::play(deck, deck.deal(params[kSeed]), params[kCommandList],
                                     params[kAnswer], params[kHindsight]);
  co_return make_figure<GuessFigure>(params, std::move(round));
}

Result<Clean> clean_commands(std::string_view typed, const Params& /*earlier*/) {
  const Result<std::vector<Command>> commands = parse_commands(typed);
  if (commands && commands->size() > kLongestDrive) {
    return Error{say("A room allows {commands:# command|# commands}. Answer now, or give up.",
                     kLongestDrive)};
  }
  return cleaned(commands);
}

Result<Clean> clean_answer(std::string_view typed, const Params& earlier) {
  if (typed.empty()) return Clean("", kNoAnswer);
  if (lowered(typed) == kGivenUpWord) return Clean(std::string(kGivenUpWord), kGivenUp);
  const Result<int> card = deck_of(earlier).parse(typed);
  if (!card) return card.error();
  return Clean(std::string(deck_of(earlier).cards[*card].id), *card);
}

Result<Clean> clean_played(std::string_view typed, const Params& /*earlier*/) {
  return cleaned(Memory::parse(typed));
}

constexpr auto kHindsights = std::to_array<Param::Choice>(
    {{"none", "None"}, {"moves", "Moves were taken back"}, {"room", "The room had been seen"}});

constexpr auto kDecks = std::to_array<Param::Choice>(
    {{"surfaces", "One of 6 surfaces"}, {"groups", "One of 23 patterns"}});

/// After the first, in the order of the deck's.
constexpr auto kFamilies = std::to_array<Param::Choice>({{"none", "None"},
                                                         {"rosette", "Rosette"},
                                                         {"frieze", "Frieze"},
                                                         {"wallpaper", "Wallpaper"},
                                                         {"mirror-wallpaper", "Mirror wallpaper"}});

constexpr std::array kSchema{
    Param{
        .name = kDeck,
        .label = "What to name",
        .help = "The six surfaces, or the 23 groups of rooms that may have mirrors and folds too.",
        .kind = Param::Kind::Choice,
        .default_value = "surfaces",
        .choices = kDecks},
    Param{.name = kSeed,
          .label = "Room number",
          .help = "Deals the hidden room. A seed gives the same room in every release.",
          .example = "Any whole number, such as 42",
          .kind = Param::Kind::Seed,
          .default_value = "1",
          .needs = Rights::Drive},
    Param{.name = kCommandList,
          .help = "What the reader has told the robot, as in `drive`: at most 2,000 commands.",
          .kind = Param::Kind::Block,
          .clean = clean_commands,
          .place = Place::Nowhere,
          .follows = "deck seed"},
    Param{.name = kAnswer,
          .help = "The surface or group that the reader has named, or unknown if they gave up. "
                  "While it is empty, the room is hidden.",
          .clean = clean_answer,
          .place = Place::Nowhere,
          .follows = "deck seed"},
    Param{.name = kHindsight,
          .help = "What the reader knew from a game that they had undone: some moves, or the room.",
          .kind = Param::Kind::Choice,
          .default_value = "none",
          .choices = kHindsights,
          .place = Place::Nowhere,
          .follows = "deck seed"},
    Param{.name = kPlayed,
          .help = "How far the latest 30 rooms have ever been played, as in 1:shown 2:14. The "
                  "figure keeps it, and Undo leaves it alone.",
          .clean = clean_played,
          .place = Place::Nowhere,
          .display = true},
    Param{.name = kPlayedGroups,
          .help = "The same as `played`, for the deck of groups.",
          .clean = clean_played,
          .place = Place::Nowhere,
          .display = true},
    Param{.name = kFamily,
          .help = "In the deck of groups, the family whose cards the reader is looking at.",
          .kind = Param::Kind::Choice,
          .default_value = "none",
          .choices = kFamilies,
          .place = Place::Nowhere,
          .display = true,
          .follows = "deck seed",
          .needs = Rights::Drive},
    Param{.name = kAnswering,
          .help = "The reader is choosing an answer, so the arrow keys move among the cards.",
          .kind = Param::Kind::Flag,
          .default_value = "false",
          .place = Place::Nowhere,
          .display = true,
          .follows = "deck seed commands answer",
          .needs = Rights::Drive}};

constexpr auto kActions = std::to_array<Action>({
    {"answer", "<name>", "names the surface or the group, and shows the room",
     handled_by<&GuessFigure::answer>, Rights::Drive},
    {"give-up", "", "shows the room", handled_by<&GuessFigure::give_up>, Rights::Drive},
    {"deal", "", "hides a new room", handled_by<&GuessFigure::deal>, Rights::Drive},
    {"", "<commands>", "drives on after the last command, as in `>>^`",
     handled_by<&GuessFigure::drive>, Rights::Drive},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"moves", "number", "Commands so far that moved the robot."},
    {"bumps", "number", "Those that did not."},
    {"mapped", "number", "Fields of floor on the reader's map."},
    {"folds", "number", "How often it has folded."},
    {"complete", "boolean", "Whether nothing on it is left to try."},
    {"outcome", "'right' | 'early' | 'alike' | 'unlucky' | 'wrong' | 'gave-up' | null",
     "How the answer fared. This and all that follow are null while the room is hidden."},
    {"won", "boolean | null", "Whether it was accepted, and given before the room had been seen."},
    {"surface", "string | null",
     "The true surface, whose seams may lie a quarter turn round, or its edge word."},
    {"room", "string | null", "The true room."},
    {"cleaned", "number | null", "Fields that the reader has really visited."},
    {"reachable", "number | null", "Fields of floor in the room."},
    {"thrifty", "number | null", "The moves that thrifty needs there."},
    {"group", "{ signature: string; name: string } | null", "The group of the true room."},
});

}  // namespace
}  // namespace halftwist::guess

namespace halftwist {

extern constexpr FigureType kGuessFigure{
    .id = "guess",
    .title = "Be the blind robot",
    .summary =
        "Feel your way round a hidden room, fold your map, and name its surface or its pattern.",
    .kind = FigureType::Kind::Toy,
    .wide_height = 440,
    .narrow_height = 430,
    .schema = guess::kSchema,
    .parts = guess::kParts,
    .actions = guess::kActions,
    .facts = guess::kFacts,
    .open = guess::open};

}  // namespace halftwist
