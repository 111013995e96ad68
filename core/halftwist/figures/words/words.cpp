// The classes of binary words under any mix of symmetries, and how many there are.

#include <algorithm>
#include <array>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/words/catalogue.h"
#include "halftwist/figures/words/parts.h"
#include "halftwist/scene/fit.h"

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
    if (times > 0) terms.push_back(text(times > 1 ? text(times, "×") : "", written(fixed)));
  }
  std::string line;
  for (const std::string& term : terms) line += text(line.empty() ? "" : " + ", term);
  return text(terms.size() > 1 ? text('(', line, ')') : line, " ÷ ", sum.fixed.size(), " = ",
              written(sum.classes()));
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
    draw_heading(scene, view, rest);
    draw_sum(scene, rest);
    if (tabled) return draw_table(scene, view, rest.area);

    if (const Panels letters = rest.top({kLetters}, view.narrow() ? 66 : 44, 12)) {
      rest ? draw_chosen(scene, view, letters.area)
           : draw_flippable_word(scene, view, letters.band(56), chosen(), kWordSpot, Role::Upright);
    }
    if (rest) draw_catalogue(scene, view, rest.area, classes_, chosen(), kCatalogueSpots);
  }

  Caption caption(int /*step*/) const override {
    const std::string lead = say("{count:# class|# classes}.", classes_.count());
    if (same_ == Sameness{}) {
      return {lead,
              say("With no symmetry, each word stands alone. Switch one on, and words merge.")};
    }
    const int symmetries = static_cast<int>(sum_.fixed.size());
    const int fixing = static_cast<int>(classes_.group().stabiliser(chosen()).size());
    return {lead,
            sentences({say("Of {symmetries:# symmetry|# symmetries}, {fixing:# leaves|# leave} "
                           "{word} as it is.",
                           symmetries, fixing, to_text(chosen())),
                       say("So its class has {symmetries} ÷ {fixing} = {count:# word|# words}.",
                           symmetries, fixing, symmetries / fixing)})};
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
    Table table{{say("Length")}};
    for (int mix = 0; mix < kMixes; ++mix) {
      std::string& heading = table.header.emplace_back();
      for (const std::string& name : changes_named(Sameness::numbered(mix)))
        heading += text(heading.empty() ? "" : " ", name);
    }
    for (const auto& counts : counts_) {
      table.rows.push_back({text(table.rows.size() + 1)});
      for (const int count : counts) table.rows.back().push_back(text(count));
    }
    return table;
  }

  std::vector<Control> controls(int /*step*/) const override { return sameness_toggles(same_); }

  Result<Edit> flip(const Request& request) const {
    const Result<int> place = parse_index(request.rest, kPlaceRule, classes_.length());
    if (!place) return place.error();
    return Edit{{{kWord, to_text(chosen().flipped(*place))}}};
  }

  Result<Edit> show(const Request& request) const {
    const Phrase cell = parse_phrase(request.rest);
    return Edit{{{kLength, cell.verb}, {kSame, std::string(cell.rest)}}};
  }

 private:
  Word chosen() const { return params()[kWord]; }

  void draw_heading(Scene& scene, const View& view, Panels& panels) const {
    const std::string title = words_named(classes_.length(), same_);
    const TextStyle style = view.narrow() ? kHeadingText.sized(TextSize::Small) : kHeadingText;
    const float height = std::max(20.0F, note_height(title, panels.area.width, style));
    if (const Panels heading = panels.top({kHeading}, height, 8))
      scene.label(heading.area, title, style);
  }

  void draw_sum(Scene& scene, Panels& panels) const {
    constexpr TextStyle kSumText = kNoteText.in(Role::Ink).bolded();
    const std::string note =
        say("Burnside: count the words that each symmetry leaves as they are, and take the mean.");
    const std::string sum = spelt_out(sum_);
    const float sum_height = note_height(sum, panels.area.width, kSumText);
    const float height = note_height(note, panels.area.width) + sum_height;
    if (const Panels foot = panels.bottom({kSum}, height, 10)) {
      Rect band = foot.band(height);
      scene.label(band.cut_bottom(sum_height), sum, kSumText);
      scene.label(band, note, kNoteText);
    }
  }

  void draw_chosen(Scene& scene, const View& view, Rect area) const {
    const std::string note = say("Tap a letter. The word’s class is below.");
    if (view.narrow()) {
      scene.label(area.cut_bottom(16, 6), note, kNoteText.centred());
    } else {
      Rect side = area.cut_right(std::max(170.0F, area.width - 44 * classes_.length() - 12), 12);
      scene.label(side.cut_left(170), note, kNoteText);
    }
    draw_flippable_word(scene, view, area, chosen(), kWordSpot, Role::Upright);
  }

  void draw_table(Scene& scene, const View& view, Rect area) const {
    const TextStyle style =
        kNoteText.sized(view.narrow() ? TextSize::Tiny : TextSize::Small).aligned(Align::Right);
    Rect head = area.cut_top(3 * style.line_height(), 4);
    const std::string corner = view.narrow() ? "n" : say("Length");
    const Rect lengths = area.cut_left(std::max(14.0F, text_width(corner, style) + 4), 2);
    scene.label(head.cut_left(lengths.width, 2).cell(2, 0, 3, 1), corner, style.centred());
    for (int mix = 0; mix < kMixes; ++mix) {
      const std::vector<std::string> lines = changes_named(Sameness::numbered(mix), view.narrow());
      for (int i = 0; i < std::ssize(lines); ++i) {
        const Rect line = head.cell(3 - std::ssize(lines) + i, mix, 3, kMixes);
        scene.label(line.inset(2, 0).at(1, 0.5F), lines[i],
                    sized_to_fit(lines[i], style, line.width - 4));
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
                    view.narrow() ? text(counts_[row][mix]) : written(counts_[row][mix]),
                    style.in(shown ? Role::OnStrong : Role::Ink));
      }
    }
    scene.add({.id = kTableSpot,
               .area = area,
               .rows = kLongestWord,
               .cols = kMixes,
               .label =
                   [this](const Hit& hit) {
                     return say("{words}: {count:# class|# classes}",
                                words_named(hit.row + 1, Sameness::numbered(hit.col)),
                                counts_[hit.row][hit.col]);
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
