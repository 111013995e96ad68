// Two dice whose faces are laid one on the other, and how their totals compare with 2d6.

#include "halftwist/words/dice.h"

#include "halftwist/figures/words/dice_picture.h"
#include "halftwist/figures/words/parts.h"
#include "halftwist/math/text.h"

namespace halftwist {
namespace words {
namespace {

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

class DiceFigure : public Figure {
 public:
  explicit DiceFigure(const Params& params)
      : Figure(params),
        given_{*parse_die(params.text("first")), *parse_die(params.text("second"))},
        dice_(given_) {}

  void draw(Scene& scene, const View& view) const override { picture().draw(scene, view); }

  Caption caption(int /*step*/) const override {
    if (gave_up_)
      return {"Gave up.", text("No pair turned up in ", grouped(tries_),
                               " tries. Change a pip or the seed, and search again.")};
    if (found_)
      return {"Found a pair.", text("It took ", counted(tries_, "try", "tries"),
                                    ", each the change of a pip, to match two ordinary dice. Keep "
                                    "it to put it in the link, and to search for another.")};
    const int misplaced = misplaced_throws(tally(dice_));
    const Word below = picture().face(0);
    const Word above = picture().face(1);
    const std::string thrown =
        text("Here ", below.ones(), " on ", above.ones(), " shows ", overlay(below, above).ones(),
             ", since pips that coincide count once. ");
    if (misplaced == 0)
      return {
          "Just like 2d6.",
          thrown + "Over all 36 throws, each total comes up as often as with two ordinary dice."};
    return {
        text(counted(misplaced, "throw"), " out."),
        thrown +
            "Tap the large faces to change pips until the bars fill their outlines, or search."};
  }

  Json facts(int /*step*/) const override {
    const Tally ways = tally(dice_);
    Json counts = Json::array();
    for (const int count : ways) counts.add(count);
    return Json::object({{"first", pips_of(dice_[0])},
                         {"second", pips_of(dice_[1])},
                         {"tally", counts},
                         {"misplaced", misplaced_throws(ways)},
                         {"solved", misplaced_throws(ways) == 0},
                         {"verdict", found_     ? Json("solved")
                                     : gave_up_ ? Json("gave-up")
                                                : Json()},
                         {"tries", tries_}});
  }

  Table table(int /*step*/) const override {
    const Tally ways = tally(dice_);
    Table table{{"Total", "These dice", "2d6"}};
    for (int total = 0; total <= kPipPlaces; ++total)
      table.rows.push_back({text(total), text(ways[total]), text(ordinary_ways(total))});
    return table;
  }

  std::vector<Control> controls(int /*step*/) const override {
    return {Control::button("Clear", "clear"), Control::button("Keep", "keep", found_)};
  }

  Result<Edit> act(std::string_view action, int /*step*/) const override {
    const Phrase phrase = parse_phrase(action);
    const std::vector<std::string_view> parts = split(phrase.rest, ",");
    if (phrase.verb == "clear") return holding(blank_dice());
    if (phrase.verb == "keep") {
      Edit edit = holding(dice_);
      edit.values.push_back({"seed", std::to_string(params().seed() + 1)});
      return edit;
    }
    if (phrase.verb != "pip" || parts.size() != 3)
      return unknown_action(action, "pip with a die, a face and a place, or clear or keep");

    const std::array numbers{parse_index(parts[0], "die", 2), parse_index(parts[1], "face", kFaces),
                             parse_index(parts[2], "place", kPipPlaces)};
    for (const Result<int>& number : numbers) {
      if (!number) return number.error();
    }
    DicePair dice = dice_;
    Word& changed = dice[*numbers[0]][*numbers[1]];
    changed = with_pip_toggled(changed, *numbers[2]);
    return holding(dice);
  }

  Work work() const override { return {.tasks = 1, .verb = "Search"}; }

  /// A pair that already works would be found at once, so then it starts from nothing.
  std::unique_ptr<Task> start(int /*task*/) const override {
    return std::make_unique<DiceTask>(misplaced_throws(tally(given_)) == 0 ? blank_dice() : given_,
                                      params().seed());
  }

  void absorb(const Update& update) override {
    const Report& report = update.report;
    if (report.size() != 3 + 2 * kFaces) return;
    found_ = report[0] != 0;
    gave_up_ = report[1] != 0;
    tries_ = static_cast<int>(report[2]);
    for (int i = 0; found_ && i < 2 * kFaces; ++i)
      dice_[i / kFaces][i % kFaces].bits = static_cast<int>(report[3 + i]);
  }

 private:
  static Edit holding(const DicePair& dice) {
    return {{{kDieNames[0], pips_of(dice[0])}, {kDieNames[1], pips_of(dice[1])}}};
  }

  DicePicture picture() const { return {dice_, params().whole("throw") - 1}; }

  DicePair given_;
  DicePair dice_;  // The same, or the pair that the search found.
  bool found_ = false;
  bool gave_up_ = false;
  int tries_ = 0;
};

Result<std::string> clean_die(std::string_view typed, const Params& /*earlier*/) {
  const Result<Die> die = parse_die(typed);
  if (!die) return die.error();
  return pips_of(*die);
}

constexpr std::array<Param, 4> kSchema{{
    {.name = "first",
     .label = "First die",
     .help = "Six faces, each five rows of three places: o for a pip and . for none. A half turn "
             "must leave each face as it is.",
     .example = "Six faces of five rows, with o for a pip, such as .../.../.o./.../... for one.",
     .usual = ".../.../.o./.../... ..o/.../.../.../o.. .../..o/.o./o../... "
              "o.o/.../.../.../o.o o../..o/.o./o../..o o../o../o.o/..o/..o",
     .clean = clean_die},
    {.name = "second",
     .label = "Second die",
     .help = "The die that is laid on the first, written in the same way.",
     .example = "Six more faces, such as ..o/.../.../.../o.. for two.",
     .usual = ".../o../.../..o/... ..o/.../.../.../o.. ..o/..o/.../o../o.. "
              "o.o/..o/.../o../o.o ooo/..o/.../o../ooo ooo/o../.../..o/ooo",
     .clean = clean_die},
    {.name = "seed",
     .label = "Seed",
     .help = "Decides which pair the search finds.",
     .example = "A whole number, such as 7.",
     .kind = Param::Kind::Seed,
     .usual = "1"},
    {.name = "throw",
     .label = "Throw",
     .help = "The pair of faces shown large, counted along the table’s rows.",
     .kind = Param::Kind::Whole,
     .usual = "21",
     .least = 1,
     .most = kFaces * kFaces,
     .place = Place::Nowhere,
     .display = true},
}};

constexpr std::array<Preset, 2> kPresets{{
    {"A pair that works",
     "first=.../.../.o./.../... ..o/.../.../.../o.. .../..o/.o./o../... "
     "o.o/.../.../.../o.o o../..o/.o./o../..o o../o../o.o/..o/..o;"
     "second=.../o../.../..o/... ..o/.../.../.../o.. ..o/..o/.../o../o.. "
     "o.o/..o/.../o../o.o ooo/..o/.../o../ooo ooo/o../.../..o/ooo"},
    {"Ordinary pips",
     "first=.../.../.o./.../... ..o/.../.../.../o.. ..o/.../.o./.../o.. "
     "o.o/.../.../.../o.o o.o/.../.o./.../o.o o.o/.../o.o/.../o.o;"
     "second=.../.../.o./.../... ..o/.../.../.../o.. ..o/.../.o./.../o.. "
     "o.o/.../.../.../o.o o.o/.../.o./.../o.o o.o/.../o.o/.../o.o"},
}};

}  // namespace
}  // namespace words

extern constexpr FigureType kDiceFigure{.id = "dice",
                                        .title = "Overlay dice",
                                        .summary =
                                            "Lay one face on another and count the pips: edit or "
                                            "search for a pair that throws like two ordinary dice.",
                                        .actions =
                                            "`pip <die> <face> <place>`, each from 1; `clear`; "
                                            "`keep`, for the pair that a search found.",
                                        .kind = FigureType::Kind::Toy,
                                        .wide_height = 430,
                                        .narrow_height = 660,
                                        .schema = words::kSchema,
                                        .presets = words::kPresets,
                                        .open = open_as<words::DiceFigure>};

}  // namespace halftwist
