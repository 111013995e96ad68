// Two dice whose faces are laid one on the other, and how their totals compare with 2d6.

#include "halftwist/words/dice.h"

#include <optional>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/words/dice_picture.h"
#include "halftwist/figures/words/parts.h"
#include "halftwist/player/results.h"

namespace halftwist {
namespace words {
namespace {

constexpr Key<Die> kFirst{"first"};
constexpr Key<Die> kSecond{"second"};

constexpr Part kClear = control_part("clear", "Clear");
constexpr Part kKeep = control_part("keep", "Keep");
constexpr Part kDrop = control_part("drop", "Drop");
constexpr std::array kParts{kFacesPanel, kThrowsPanel, kTallyPanel, kClear, kKeep, kDrop, kRunPart};

/// Its report is: found, gave up, the tries, and then the twelve faces.
class DiceTask : public Task {
 public:
  DiceTask(const DicePair& start, std::uint64_t seed) : search_(start, seed) {}

  bool advance() override {
    constexpr int kSlice = 2000;
    search_.advance(kSlice);
    return search_.found() || search_.gave_up();
  }

  double share_done() const override {
    return static_cast<double>(search_.tries()) / DiceSearch::kMostTries;
  }

  Report report() const override {
    Report report{search_.found() ? 1.0 : 0.0, search_.gave_up() ? 1.0 : 0.0,
                  1.0 * search_.tries()};
    for (const Die& die : search_.dice()) {
      for (const Word face : die) report.push_back(face.bits);
    }
    return report;
  }

 private:
  DiceSearch search_;
};

/// The picture shows the pair that a search found, until it is kept or dropped. The facts of the
/// dice are the reader's all the while.
class DiceFigure : public Figure {
 public:
  explicit DiceFigure(const Params& params)
      : Figure(params), given_{params[kFirst], params[kSecond]} {}

  void draw(Scene& scene, const View& view) const override {
    picture().draw(scene, view, Panels(*this, kParts, view.bounds));
  }

  Caption caption(int /*step*/) const override {
    if (gave_up_) {
      return {say("Gave up."), say("No pair turned up in {count:# try|# tries}. Change a pip or "
                                   "the seed, and search again.",
                                   tries_)};
    }
    if (found_) {
      const Words effort =
          given_works()
              ? "From blank dice it took {count:# try|# tries}, each the change of a pip."_en
              : "From yours it took {count:# try|# tries}, each the change of a pip."_en;
      return {say("The search found this pair."),
              sentences({say(effort, tries_), say("Keep it, or drop it.")})};
    }
    if (given_works()) {
      return {say("Just like ordinary dice."),
              sentences({throw_in_words(), say("Each total comes up as often as it should.")})};
    }
    return {say("{count} of the 36 throws {count:is|are} off.", misplaced_throws(tally(given_))),
            sentences({throw_in_words(), say("Tap a large face to change it.")})};
  }

  Json facts(int /*step*/) const override {
    const Totals ways = tally(given_);
    Json counts = Json::array();
    for (const int count : ways) counts.add(count);
    Json answer;
    if (found_)
      answer = Json::object({{"first", pips_of((*found_)[0])}, {"second", pips_of((*found_)[1])}});
    return Json::object({{"first", pips_of(given_[0])},
                         {"second", pips_of(given_[1])},
                         {"tally", counts},
                         {"misplaced", misplaced_throws(ways)},
                         {"solved", given_works()},
                         {"verdict", found_     ? Json("solved")
                                     : gave_up_ ? Json("gave-up")
                                                : Json()},
                         {"tries", tries_},
                         {"answer", answer}});
  }

  Table table(int /*step*/) const override {
    Table table{{say("Total"), say("Your dice"), say("Ordinary dice")}};
    if (found_) table.header.push_back(say("The pair found"));
    for (int total = 0; total <= kPipPlaces; ++total) {
      table.rows.push_back({text(total), text(tally(given_)[total]), text(ordinary_ways(total))});
      if (found_) table.rows.back().push_back(text(tally(*found_)[total]));
    }
    return table;
  }

  std::vector<Control> controls(int /*step*/) const override {
    return {button_of(kClear, given_ != blank_dice() || tries_ > 0),
            button_of(kKeep, found_.has_value()), button_of(kDrop, found_.has_value())};
  }

  Result<Edit> clear(const Request& /*request*/) const { return holding(blank_dice()); }

  Result<Edit> drop(const Request& /*request*/) const { return holding(given_); }

  Result<Edit> keep(const Request& /*request*/) const {
    if (!found_) return Error{say("There is no pair to keep. Search for one first.")};
    Edit edit = holding(*found_);
    edit.values.push_back({kSeed, std::to_string(params()[kSeed] + 1)});
    return edit;
  }

  Result<Edit> toggle_pip(const Request& request) const {
    const std::vector<std::string_view> parts = split(request.rest, ",");
    if (parts.size() != 3) return request.misread();

    const std::array numbers{
        parse_index(parts[0], "A die is a number from 1 to {most}."_en, 2),
        parse_index(parts[1], "A face is a number from 1 to {most}."_en, kFaces),
        parse_index(parts[2], "A place is a number from 1 to {most}."_en, kPipPlaces)};
    for (const Result<int>& number : numbers) {
      if (!number) return number.error();
    }
    DicePair dice = shown();
    Word& changed = dice[*numbers[0]][*numbers[1]];
    changed = with_pip_toggled(changed, *numbers[2]);
    return holding(dice);
  }

  Work work() const override { return {.tasks = 1, .verb = say("Search")}; }

  /// A pair that already works would be found at once, so then it starts from nothing.
  std::unique_ptr<Task> start(int /*task*/) const override {
    return std::make_unique<DiceTask>(given_works() ? blank_dice() : given_, params()[kSeed]);
  }

  void absorb(const Update& update) override {
    const Report& report = update.report;
    if (report.size() != 3 + 2 * kFaces) return;
    gave_up_ = report[1] != 0;
    tries_ = static_cast<int>(report[2]);
    if (report[0] == 0) return;
    DicePair dice = blank_dice();
    for (int i = 0; i < 2 * kFaces; ++i)
      dice[i / kFaces][i % kFaces].bits = static_cast<int>(report[3 + i]);
    found_ = dice;
  }

  void save(ResultsWriter& out, const Job& /*job*/) const override {
    out.count(tries_);
    out.flag(gave_up_);
    out.flag(found_.has_value());
    if (!found_) return;
    for (const Die& die : *found_) {
      for (const Word face : die) out.bits(face.bits, kPipPlaces);
    }
  }

  void restore(ResultsReader& in, Job& job) override {
    tries_ = in.up_to(DiceSearch::kMostTries);
    gave_up_ = in.flag();
    if (in.flag()) {
      found_ = blank_dice();
      for (Die& die : *found_) {
        for (Word& face : die) {
          face.bits = static_cast<int>(in.bits(kPipPlaces));
          in.require(face == face.reversed());
        }
      }
      in.require(!gave_up_ && misplaced_throws(tally(*found_)) == 0);
    }
    job.record({0, 1.0 * tries_ / DiceSearch::kMostTries, gave_up_ || found_});
  }

 private:
  static Edit holding(const DicePair& dice) {
    return {.values = {{kFirst, pips_of(dice[0])}, {kSecond, pips_of(dice[1])}}, .afresh = true};
  }

  bool given_works() const { return misplaced_throws(tally(given_)) == 0; }
  const DicePair& shown() const { return found_ ? *found_ : given_; }
  DicePicture picture() const { return {shown(), params()[kThrow] - 1}; }

  std::string throw_in_words() const {
    const Word below = picture().face(0);
    const Word above = picture().face(1);
    const int total = overlay(below, above).ones();
    return say(total < below.ones() + above.ones()
                   ? "Here {above} on {below} shows {total}, as some pips coincide."_en
                   : "Here {above} on {below} shows {total}."_en,
               above.ones(), below.ones(), total);
  }

  DicePair given_;
  std::optional<DicePair> found_;
  bool gave_up_ = false;
  int tries_ = 0;
};

Result<Clean> clean_die(std::string_view typed, const Params& /*earlier*/) {
  const Result<Die> die = parse_die(typed);
  if (!die) return die.error();
  return Clean(pips_of(*die), *die);
}

constexpr std::array<Param, 4> kSchema{{
    {.name = kFirst,
     .label = "First die",
     .help = "Six faces, each five rows of three places: o for a pip and . for none. A half turn "
             "must leave each face as it is.",
     .example = "Six faces of five rows, with o for a pip, such as .../.../.o./.../... for one.",
     .default_value = ".../.../.o./.../... ..o/.../.../.../o.. .../..o/.o./o../... "
                      "o.o/.../.../.../o.o o../..o/.o./o../..o o../o../o.o/..o/..o",
     .clean = clean_die},
    {.name = kSecond,
     .label = "Second die",
     .help = "The die that is laid on the first, written in the same way.",
     .example = "Six more faces, such as ..o/.../.../.../o.. for two.",
     .default_value = ".../o../.../..o/... ..o/.../.../.../o.. ..o/..o/.../o../o.. "
                      "o.o/..o/.../o../o.o ooo/..o/.../o../ooo ooo/o../.../..o/ooo",
     .clean = clean_die},
    {.name = kSeed,
     .label = "Seed",
     .help = "Decides which pair the search finds.",
     .example = "A whole number, such as 7.",
     .kind = Param::Kind::Seed,
     .default_value = "1"},
    {.name = kThrow,
     .label = "Throw",
     .help = "The pair of faces shown large, counted along the table’s rows.",
     .kind = Param::Kind::Whole,
     .default_value = "21",
     .min = 1,
     .max = kFaces * kFaces,
     .place = Place::Nowhere,
     .display = true,
     .needs = Rights::Drive},
}};

constexpr std::array<Preset, 2> kPresets{{
    {"working", "A pair that works",
     "first=.../.../.o./.../... ..o/.../.../.../o.. .../..o/.o./o../... "
     "o.o/.../.../.../o.o o../..o/.o./o../..o o../o../o.o/..o/..o;"
     "second=.../o../.../..o/... ..o/.../.../.../o.. ..o/..o/.../o../o.. "
     "o.o/..o/.../o../o.o ooo/..o/.../o../ooo ooo/o../.../..o/ooo"},
    {"ordinary", "Ordinary pips",
     "first=.../.../.o./.../... ..o/.../.../.../o.. ..o/.../.o./.../o.. "
     "o.o/.../.../.../o.o o.o/.../.o./.../o.o o.o/.../o.o/.../o.o;"
     "second=.../.../.o./.../... ..o/.../.../.../o.. ..o/.../.o./.../o.. "
     "o.o/.../.../.../o.o o.o/.../.o./.../o.o o.o/.../o.o/.../o.o"},
}};

constexpr auto kActions = std::to_array<Action>({
    {"pip", "<die> <face> <place>", "adds or removes a pip, each counted from 1",
     handled_by<&DiceFigure::toggle_pip>, Rights::Drive},
    {"clear", "", "blanks both dice", handled_by<&DiceFigure::clear>, Rights::Drive},
    {"keep", "", "takes the pair that a search found, and the next seed",
     handled_by<&DiceFigure::keep>, Rights::Drive},
    {"drop", "", "goes back to the reader's own", handled_by<&DiceFigure::drop>, Rights::Drive},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"first", "string", "The reader's first die."},
    {"second", "string", "The second."},
    {"tally", "number[]", "For each total from 0, the throws of the 36 that give it."},
    {"misplaced", "number", "Throws that would have to change to match two ordinary dice."},
    {"solved", "boolean", "Whether there are none."},
    {"verdict", "'solved' | 'gave-up' | null", "How the search ended, if it has."},
    {"tries", "number", "Changes of a pip that it has tried."},
    {"answer", "{ first: string; second: string } | null", "The pair that it found."},
});

}  // namespace
}  // namespace words

extern constexpr FigureType kDiceFigure{.id = "dice",
                                        .title = "Overlay dice",
                                        .summary =
                                            "Lay one face on another and count the pips: edit or "
                                            "search for a pair that throws like two ordinary dice.",
                                        .kind = FigureType::Kind::Toy,
                                        .wide_height = 430,
                                        .narrow_height = 600,
                                        .schema = words::kSchema,
                                        .parts = words::kParts,
                                        .presets = words::kPresets,
                                        .actions = words::kActions,
                                        .facts = words::kFacts,
                                        .open = open_as<words::DiceFigure>};

}  // namespace halftwist
