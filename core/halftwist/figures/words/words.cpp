// The classes of binary words under any mix of symmetries, and how many there are.

#include <algorithm>
#include <array>

#include "halftwist/base/text.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/words/catalogue.h"
#include "halftwist/figures/words/parts.h"

namespace halftwist {
namespace words {
namespace {

/// In the order of kViews.
enum class WordsView : std::uint8_t { Classes, Table };

constexpr Key<WordsView> kView{"view"};

constexpr int kWordSpot = 0;
constexpr int kTableSpot = 1;
constexpr int kCatalogueSpots = 2;

constexpr Part kHeading = thin_part("heading", "The heading", 28);
constexpr Part kLetters = thin_part("letters", "The chosen word", 78);
constexpr Part kClasses = panel_part("classes", "The classes");
constexpr Part kTable = panel_part("table", "The table of counts");
constexpr Part kSum = thin_part("sum", "Burnside’s sum", 76);
constexpr std::array kParts{kHeading, kLetters, kClasses, kTable, kSum, kSameControl};

/// "(16 + 2×4 + 0) ÷ 4 = 6", with equal terms gathered.
std::string spelt_out(const BurnsideSum& sum) {
  std::vector<std::string> terms;
  for (int fixed = 1 << kLongestWord; fixed >= 0; fixed = fixed > 0 ? fixed / 2 : -1) {
    const auto times = std::ranges::count(sum.fixed, fixed);
    if (times > 0) terms.push_back(text(times > 1 ? text(times, "×") : "", grouped(fixed)));
  }
  std::string line;
  for (const std::string& term : terms) line += text(line.empty() ? "" : " + ", term);
  return text(terms.size() > 1 ? text('(', line, ')') : line, " ÷ ", sum.fixed.size(), " = ",
              grouped(sum.classes()));
}

class WordsFigure : public SamenessFigure {
 public:
  explicit WordsFigure(const Params& params)
      : SamenessFigure(params),
        same_(params[kSame]),
        classes_(params[kLength], same_),
        sum_(burnside_sum(classes_.length(), same_)) {
    for (int cell = 0; cell < kLongestWord * kMixes; ++cell) {
      counts_[cell / kMixes][cell % kMixes] =
          burnside_sum(cell / kMixes + 1, Sameness::numbered(cell % kMixes)).classes();
    }
  }

  void draw(Scene& scene, const View& view) const override {
    Panels rest(*this, kParts, view.bounds);
    const bool tabled =
        has(kTable) && (params()[kView] == WordsView::Table || !(has(kClasses) || has(kLetters)));
    tabled ? rest.omit({kLetters, kClasses}) : rest.omit({kTable});
    if (view.narrow() && view.bounds.height < 440 && (tabled || has(kClasses))) rest.spare({kSum});
    if (const Panels heading = rest.top({kHeading}, 20, 8)) {
      scene.label(heading.area, "The " + words_named(classes_.length(), same_),
                  view.narrow() ? kHeadingText.sized(TextSize::Small) : kHeadingText);
    }
    const float sum_height = view.narrow() ? 66 : 36;
    if (const Panels sum = rest.bottom({kSum}, sum_height, 10)) {
      Rect foot = sum.band(sum_height);
      scene.paragraph(
          foot,
          "Burnside: count the words that each symmetry leaves as they are, and take the mean.",
          kNoteText);
      scene.paragraph(foot, spelt_out(sum_), kNoteText.in(Role::Ink).bolded());
    }
    if (tabled) return draw_table(scene, view, rest.area);

    if (const Panels letters = rest.top({kLetters}, view.narrow() ? 66 : 44, 12)) {
      rest ? draw_chosen(scene, view, letters.area)
           : draw_flippable_word(scene, view, letters.band(56), chosen(), kWordSpot, Role::Upright);
    }
    if (rest) draw_catalogue(scene, view, rest.area, classes_, chosen(), kCatalogueSpots);
  }

  Caption caption(int /*step*/) const override {
    const std::string lead = counted(classes_.count(), "class", "classes") + '.';
    if (same_ == Sameness{}) {
      return {lead, "With no symmetry, each word stands alone. Switch one on, and words merge."};
    }
    const int symmetries = static_cast<int>(sum_.fixed.size());
    const int fixing = static_cast<int>(classes_.group().stabiliser(chosen()).size());
    return {lead, text("Of ", counted(symmetries, "symmetry", "symmetries"), ", ", fixing,
                       fixing == 1 ? " leaves " : " leave ", to_text(chosen()),
                       " as it is, so its class has ", symmetries, " ÷ ", fixing, " = ",
                       counted(symmetries / fixing, "word"), '.')};
  }

  Json facts(int /*step*/) const override {
    Json members = Json::array();
    for (const Word word : classes_.group().orbit(chosen())) members.add(to_text(word));
    Json fixed = Json::array();
    for (const std::int64_t term : sum_.fixed) fixed.add(term);
    return Json::object({{"count", classes_.count()},
                         {"symmetries", sum_.fixed.size()},
                         {"fixed", fixed},
                         {"members", members}});
  }

  Table table(int /*step*/) const override {
    Table table{{"Length", "plain"}};
    for (int mix = 1; mix < kMixes; ++mix) table.header.push_back(to_text(Sameness::numbered(mix)));
    for (const auto& counts : counts_) {
      table.rows.push_back({text(table.rows.size() + 1)});
      for (const int count : counts) table.rows.back().push_back(text(count));
    }
    return table;
  }

  std::vector<Control> controls(int /*step*/) const override { return sameness_toggles(same_); }

  Result<Edit> flip(const Request& request) const {
    const Result<int> place = parse_index(request.rest, "letter’s place", classes_.length());
    if (!place) return place.error();
    return Edit{{{kWord, to_text(chosen().flipped(*place))}}};
  }

  Result<Edit> show(const Request& request) const {
    const Phrase cell = parse_phrase(request.rest);
    return Edit{{{kLength, cell.verb}, {kSame, std::string(cell.rest)}}};
  }

 private:
  Word chosen() const { return params()[kWord]; }

  void draw_chosen(Scene& scene, const View& view, Rect area) const {
    constexpr std::string_view kNote = "Tap a letter, and find the word’s class below.";
    if (view.narrow()) {
      scene.label(area.cut_bottom(16, 6), kNote, kNoteText.centred());
    } else {
      Rect side = area.cut_right(std::max(170.0F, area.width - 44 * classes_.length() - 12), 12)
                      .inset(0, 6);
      side.width = 170;
      scene.paragraph(side, kNote, kNoteText);
    }
    draw_flippable_word(scene, view, area, chosen(), kWordSpot, Role::Upright);
  }

  void draw_table(Scene& scene, const View& view, Rect area) const {
    const TextStyle style =
        kNoteText.sized(view.narrow() ? TextSize::Tiny : TextSize::Small).aligned(Align::Right);
    Rect head = area.cut_top(3 * style.line_height(), 4);
    const Rect lengths = area.cut_left(view.narrow() ? 14 : 44, 2);
    head.cut_left(lengths.width, 2);
    scene.label(point(lengths.right(), head.bottom() - style.line_height() / 2),
                view.narrow() ? "n" : "Length", style);
    for (int mix = 0; mix < kMixes; ++mix) {
      const std::string name = mix == 0 ? "plain" : to_text(Sameness::numbered(mix));
      const std::vector<std::string_view> lines = split(name);
      for (int i = 0; i < std::ssize(lines); ++i) {
        const Rect line = head.cell(3 - std::ssize(lines) + i, mix, 3, kMixes);
        scene.label(line.inset(2, 0).at(1, 0.5F),
                    view.narrow() && mix > 0 ? lines[i].substr(0, 3) : lines[i], style);
      }
    }
    for (int row = 0; row < kLongestWord; ++row) {
      if (row % 2 == 0) scene.box(area.cell(row, 0, kLongestWord, 1), 3, Role::Surface);
      scene.label(lengths.cell(row, 0, kLongestWord, 1).at(1, 0.5F), text(row + 1), style);
      for (int mix = 0; mix < kMixes; ++mix) {
        const Rect cell = area.cell(row, mix, kLongestWord, kMixes);
        const bool shown = row + 1 == classes_.length() && Sameness::numbered(mix) == same_;
        const bool hovered =
            view.hovering(kTableSpot) && view.hover->row == row && view.hover->col == mix;
        if (shown || hovered) scene.box(cell, 3, shown ? Role::Upright : Role::UprightWash);
        scene.label(cell.inset(2, 0).at(1, 0.5F),
                    view.narrow() ? text(counts_[row][mix]) : grouped(counts_[row][mix]),
                    style.in(shown ? Role::OnStrong : Role::Ink));
      }
    }
    scene.add({.id = kTableSpot,
               .area = area,
               .rows = kLongestWord,
               .cols = kMixes,
               .label =
                   [this](const Hit& hit) {
                     return text(words_named(hit.row + 1, Sameness::numbered(hit.col)), ": ",
                                 grouped(counts_[hit.row][hit.col]));
                   },
               .act =
                   [](const Gesture& tap) {
                     return text("show ", tap.from.row + 1, ' ',
                                 to_text(Sameness::numbered(tap.from.col)));
                   }});
  }

  Sameness same_;
  Classes classes_;
  BurnsideSum sum_;
  std::array<std::array<int, kMixes>, kLongestWord> counts_{};
};

std::string default_word(const Params& earlier) {
  return {"0010111011000101", static_cast<std::size_t>(earlier[kLength])};
}

Result<Clean> clean_word(std::string_view typed, const Params& earlier) {
  return cleaned(parse_word(typed, earlier[kLength]));
}

constexpr std::array<Param::Choice, 2> kViews{{{"classes", "Classes"}, {"table", "Table"}}};

constexpr std::array<Param, 4> kSchema{{
    {.name = kLength,
     .label = "Length",
     .help = "The letters in a word.",
     .kind = Param::Kind::Whole,
     .default_value = "4",
     .min = 1,
     .max = kLongestWord,
     .place = Place::Bar},
    kSamenessParam,
    {.name = kWord,
     .label = "Word",
     .help = "The word whose class is picked out.",
     .example = "0s and 1s, such as 0110.",
     .default_for = default_word,
     .rule = {"length", "as many letters of 0010111011000101 as the length"},
     .clean = clean_word,
     .yields = true,
     .needs = Rights::Drive},
    {.name = kView,
     .label = "View",
     .help = "The classes themselves, or the table of how many there are.",
     .kind = Param::Kind::Choice,
     .default_value = "classes",
     .choices = kViews,
     .place = Place::Bar,
     .display = true},
}};

constexpr std::array<Preset, 3> kPresets{{
    {"sticks", "Six sticks", "length=4;same=invert reverse"},
    {"necklaces", "Necklaces", "length=6;same=rotate"},
    {"bracelets", "Bracelets", "length=6;same=reverse rotate"},
}};

constexpr auto kActions =
    joined(kSamenessActions, std::to_array<Action>({
                                 {"flip", "<place>", "changes a letter of the chosen word, from 1",
                                  handled_by<&WordsFigure::flip>, Rights::Drive},
                                 {"show", "<length> <same>", "goes to an entry of the table",
                                  handled_by<&WordsFigure::show>},
                             }));

constexpr auto kFacts = std::to_array<Fact>({
    {"count", "number", "The classes."},
    {"symmetries", "number",
     "The changes that leave a word the same, with the one that does nothing."},
    {"fixed", "number[]", "The terms of Burnside's sum: the words that each of them keeps."},
    {"members", "string[]", "The class of the chosen word."},
});

}  // namespace
}  // namespace words

extern constexpr FigureType kWordsFigure{
    .id = "words",
    .title = "Words that are the same",
    .summary = "The classes of binary words under any mix of inverting, reversing and rotating.",
    .kind = FigureType::Kind::Toy,
    .wide_height = 490,
    .narrow_height = 500,
    .schema = words::kSchema,
    .parts = words::kParts,
    .presets = words::kPresets,
    .actions = words::kActions,
    .facts = words::kFacts,
    .open = open_as<words::WordsFigure>};

}  // namespace halftwist
