// A Gray code, built on the cube of words as the symmetries fold it.

#include "halftwist/words/gray.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/words/tour_figure.h"

namespace halftwist {
namespace words {
namespace {

constexpr Key<std::vector<Word>> kCode{"code"};

constexpr int kMostWords = 1000;
constexpr int kWordSpot = 0;
constexpr int kClassSpots = 1;

constexpr Part kGraph = panel_part("graph", "The words and their links", 250);
constexpr Part kLetters = thin_part("letters", "The word to flip", 70);
constexpr Part kTracks = thin_part("tracks", "The code as tracks", 66);
constexpr std::array kParts{kHeadingPanel,   kGraph,       kLetters, kTracks,  kClearControl,
                            kAnotherControl, kSameControl, kRunPart, kPlayPart};

/// Words one after another, each a letter from a word of the class before.
Result<std::vector<Word>> parse_code(std::string_view typed, const Classes& classes) {
  const std::vector<std::string_view> parts = split(typed, ",;/");
  if (parts.size() > kMostWords) {
    return Error{
        say("Found {count:# word|# words}, but the limit is {limit}.", parts.size(), kMostWords)};
  }
  const Course course = gray_course(classes, TourShape::Line);
  std::vector<Word> code;
  for (const std::string_view part : parts) {
    const Result<Word> word = parse_word(part, classes.length());
    if (!word) return Error{say("Word {place}: {problem}", code.size() + 1, word.error().message)};
    if (!code.empty() && !course.leads(classes.number_of(code.back()), classes.number_of(*word))) {
      return Error{say("Word {place}: found {word}, but it must be one letter from {before}.",
                       code.size() + 1, to_text(*word), to_text(code.back()))};
    }
    code.push_back(*word);
  }
  return code;
}

class GrayFigure : public TourFigure {
 public:
  explicit GrayFigure(const Params& params)
      : TourFigure(params, gray_course), balance_(balance(classes())), ranks_(classes().count()) {
    begin(params[kCode], {.obstructed = is_unbalanced() || has_too_many_dead_ends()});
    for (int number = 0; number < classes().count(); ++number) {
      column_sizes_.resize(std::max(static_cast<int>(column_sizes_.size()), column_of(number) + 1));
      ranks_[number] = column_sizes_[column_of(number)]++;
    }
  }

  void draw(Scene& scene, const View& view) const override {
    const Progress now = progress_at(view.step);
    Panels graph(*this, kParts, view.bounds);
    draw_heading(scene, view, graph, now);
    if (view.narrow() && graph.area.height < 400 && has(kGraph) && has(kLetters))
      graph.spare({kTracks});
    const bool stacked = view.narrow() && has(kLetters) && graph.has(kTracks);
    Panels foot = graph.bottom({kLetters, kTracks}, stacked ? 126 : 64, 10);
    if (const Panels letters =
            stacked ? foot.top({kLetters}, 62, 8)
                    : foot.left({kLetters}, std::min(44.0F * word_length(), 280.0F) + 40, 16)) {
      Rect flipper = letters.band(64);
      scene.label(flipper.cut_bottom(14, 4), say("Tap to flip"), kNoteText.centred());
      draw_flippable_word(scene, view, flipper, current(now), kWordSpot,
                          now.sound > 0 ? role_of(now, now.sound - 1) : Role::Muted);
    }
    if (foot) draw_tracks(scene, foot.area, now);

    if (graph) {
      draw_columns(scene, graph.area);
      graph.area.cut_bottom(kColumnFoot);
      draw_links(scene, view, graph.area, now);
      for (int number = 0; number < classes().count(); ++number)
        draw_class(scene, view, graph.area, now, number);
    }
    for (int place = 1; place <= word_length(); ++place)
      scene.bind(text(place), text("flip ", place));
    scene.bind("Backspace", "undo");
  }

  Json facts(int step) const override {
    Json all = TourFigure::facts(step);
    const Progress own = own_progress_at(step);
    all.add("code", code_up_to(own, own.step));
    all.add("even", balance_ ? Json(balance_->even) : Json());
    all.add("odd", balance_ ? Json(balance_->odd) : Json());
    return all;
  }

  Result<Edit> add(const Request& request) const {
    const Progress now = progress_at(request.step);
    if (now.solved) return Error{say(kComplete)};
    return lay(kCode, text(code_up_to(now, now.sound), ' ', request.rest));
  }

  Result<Edit> flip(const Request& request) const {
    const Progress now = progress_at(request.step);
    if (now.solved) return Error{say(kComplete)};
    const Result<int> place = parse_index(request.rest, kPlaceRule, word_length());
    if (!place) return place.error();
    const std::string so_far = now.sound == 0 ? to_text(current(now)) : code_up_to(now, now.sound);
    return lay(kCode, text(so_far, ' ', to_text(current(now).flipped(*place))));
  }

  Result<Edit> clear(const Request& /*request*/) const {
    return Edit{.values = {{kCode, ""}}, .afresh = true};
  }

 private:
  static constexpr Words kComplete =
      "The code is complete. Step back or clear it to go another way."_en;
  static constexpr float kColumnFoot = 20;

  Word current(const Progress& now) const {
    return now.sound > 0 ? now.trail[now.sound - 1] : classes().least(0);
  }
  static std::string code_up_to(const Progress& now, int words) {
    return to_text(std::span(now.trail).first(words));
  }

  std::vector<Word> spell(const Route& tour, std::vector<Word> begun) const override {
    return spell_code(classes(), tour, std::move(begun));
  }
  std::string notation_of(const std::vector<Word>& words) const override { return to_text(words); }

  bool is_begun() const override { return !params().text(kCode).empty(); }

  Caption invitation() const override {
    return {say("Change one letter at a time."),
            sentences({say("Tap a word, then a neighbour."),
                       say(is_plain() ? "Meet every word once."_en : "Meet every class once."_en),
                       is_ring() ? say("End one flip from the start.") : ""})};
  }

  bool is_unbalanced() const { return balance_ && !balance_->allows(course().shape); }

  bool has_too_many_dead_ends() const {
    return classes().count() >= 3 && dead_ends(course()).size() > (is_ring() ? 0 : 2);
  }

  std::string obstacle() const override {
    if (!is_unbalanced()) {
      return sentences({say("The class of {word} has a single neighbour, so a code that goes in "
                            "cannot come out.",
                            to_text(classes().least(dead_ends(course()).front()))),
                        say(is_ring() ? "Only a line can end there."_en
                                      : "More than two classes are like that."_en)});
    }
    return sentences(
        {say(is_ring() ? "Each flip changes shade, so a ring needs as many classes in each."_en
                       : "Each flip changes shade, so a line can have only one class to spare."_en),
         imbalance()});
  }

  std::string reason() const override {
    if (!is_unbalanced()) return obstacle();
    return text("Each flip goes between a shaded column and a clear one, so a ",
                is_ring() ? "ring needs as many classes in each. "
                          : "line can have only one class to spare. ",
                imbalance());
  }

  std::string imbalance() const {
    return say("But {even:# is|# are} shaded and {odd:# is|# are} clear.", balance_->even,
               balance_->odd);
  }

  /// Classes stand in columns by their number of 1s, or of whichever letter is rarer if words
  /// invert.
  int column_of(int number) const {
    const int ones = classes().least(number).ones();
    return same().invert ? std::min(ones, word_length() - ones) : ones;
  }

  Rect column(Rect area, int index) const {
    return area.cell(0, index, 1, std::ssize(column_sizes_));
  }

  /// The room that each class has.
  Point pitch(Rect area) const {
    return {column(area, 0).width, std::min(56.0F, area.height / std::ranges::max(column_sizes_))};
  }

  Point position(Rect area, int number) const {
    const int size = column_sizes_[column_of(number)];
    const float spacing = std::min(1.5F * pitch(area).y, area.height / size);
    return column(area, column_of(number)).centre() +
           Point{0, spacing * (ranks_[number] - (size - 1) / 2.0F)};
  }

  void draw_columns(Scene& scene, Rect area) const {
    for (int index = 0; index < std::ssize(column_sizes_); ++index) {
      Rect band = column(area, index);
      if (balance_ && index % 2 == 0) scene.box(band, 8, {Role::Line, 0.45F});
      const Rect foot = band.cut_bottom(kColumnFoot);
      const int size = column_sizes_[index];
      const Words amount =
          is_plain() ? "{count:# word|# words}"_en : "{count:# class|# classes}"_en;
      const TextStyle style = is_unbalanced() ? kNoteText.in(Role::Ink).bolded() : kNoteText;
      // The longest decides, so that all are named alike.
      const bool roomy =
          text_width(say(amount, std::ranges::max(column_sizes_)), style) + 12 < foot.width;
      scene.label(foot.centre(), roomy ? say(amount, size) : text(size), style.centred());
    }
  }

  /// Links within a column bow out, so as not to pass through the classes between.
  std::vector<Point> link(Rect area, int from, int to) const {
    const Point a = position(area, from);
    const Point b = position(area, to);
    if (column_of(from) != column_of(to)) return {a, b};
    return bow(a, b,
               (b.y > a.y ? 1 : -1) * std::min(0.45F * pitch(area).x, 24 + length(b - a) / 5));
  }

  void draw_links(Scene& scene, const View& view, Rect area, const Progress& now) const {
    const bool dense = classes().count() > 40;
    for (int from = 0; from < classes().count(); ++from) {
      for (const int to : course().onward[from]) {
        const bool hovered = view.hovering(kClassSpots + from) || view.hovering(kClassSpots + to);
        if (from < to)
          scene.line(link(area, from, to), hovered
                                               ? Stroke{Role::Highlight, 2.5F}
                                               : Stroke{{Role::Muted, dense ? 0.12F : 0.35F}, 1});
      }
    }
    const auto number_at = [&](int place) { return classes().number_of(now.trail[place]); };
    for (int i = 1; i < std::ssize(now.trail); ++i) {
      const std::vector<Point> line = link(area, number_at(i - 1), number_at(i));
      const Paint paint(role_of(now, i) == Role::Alarm ? Role::Alarm : Role::Upright,
                        i < now.step ? 1 : 0.3F);
      scene.line(i == now.step - 1 ? first_part(line, ease(view.progress)) : line,
                 {paint, dense ? 1.4F : 3});
    }
    if (now.solved && is_ring())
      scene.line(link(area, number_at(now.step - 1), number_at(0)), {Role::Seam, 3, 5});
  }

  void draw_class(Scene& scene, const View& view, Rect area, const Progress& now,
                  int number) const {
    const Point room = pitch(area);
    const float label_width = 6.5F * word_length() + 8;
    const bool named = room.y >= 14 && room.x >= label_width + 2;
    const bool large = room.y >= 24 && room.x >= label_width + 24;
    const float height = named ? std::min(room.y - 1, 22.0F) : std::clamp(room.y - 1, 3.0F, 14.0F);
    const Rect pill = Rect::around(position(area, number),
                                   named ? label_width + (large ? 14 : 0) : height, height);

    const int met_at = now.met_at[number];
    const bool open = now.is_open(number);
    const Role fill = met_at >= 0 ? role_of(now, met_at) : open ? Role::Highlight : Role::Surface;
    const bool latest = now.step > 0 && number == classes().number_of(now.trail[now.step - 1]);
    if (latest || view.hovering(kClassSpots + number)) {
      scene.box(pill.inset(-3), height, {},
                {!latest         ? Role::Highlight
                 : now.repeats() ? Role::Alarm
                                 : Role::Ink,
                 2});
    }
    scene.box(pill, height / 2, fill, fill == Role::Surface ? Stroke{Role::Muted, 1} : Stroke{});

    // A class is named by the word that met it or that would meet it next.
    Word word = met_at >= 0 ? now.trail[met_at] : classes().least(number);
    if (open) word = spell_code(classes(), {0, number}, {current(now)}).back();
    const Role ink = met_at >= 0 ? Role::OnStrong : open ? Role::OnHue : Role::Ink;
    if (named)
      scene.label(pill.centre(), to_text(word),
                  {ink, large ? TextSize::Small : TextSize::Tiny, Align::Centre});
    const Words state = met_at >= 0      ? "{word}: met at step {step}"_en
                        : open           ? "{word}: one flip away"_en
                        : now.sound == 0 ? "{word}: start here"_en
                                         : "{word}: not met yet"_en;
    add_button_spot(scene, kClassSpots + number,
                    Rect::around(pill.centre(), std::min(room.x, std::max(pill.width, 44.0F)),
                                 std::min(room.y, 44.0F)),
                    say(state, to_text(word), met_at + 1),
                    open || now.sound == 0 ? "add " + to_text(word) : "");
  }

  /// The code as on the disc of an encoder: a column for each word, and a track for each letter.
  void draw_tracks(Scene& scene, Rect area, const Progress& now) const {
    const int places = std::max(classes().count(), static_cast<int>(now.trail.size()));
    const Rect tracks = Rect::around(area.centre(), std::min(area.width - 4, 22.0F * places),
                                     std::min(area.height - 4, 16.0F * word_length()));
    for (int i = std::ssize(now.trail); i < places; ++i) {
      const Rect slot = tracks.cell(0, i, 1, places);
      scene.box(slot.inset(slot.width / 16, 0), 3, {Role::Line, 0.5F});
    }
    for (int i = 0; i < std::ssize(now.trail); ++i) {
      const auto fade = scene.faded(i < now.step ? 1 : 0.4F);
      for (int place = 0; place < word_length(); ++place) {
        draw_letter(scene, tracks.cell(place, i, word_length(), places), now.trail[i][place]);
      }
    }
    if (now.step > 0)
      scene.box(tracks.cell(0, now.step - 1, 1, places).inset(-1), 3, {},
                {role_of(now, now.step - 1), 2});
  }

  std::optional<Balance> balance_;
  std::vector<int> column_sizes_;
  std::vector<int> ranks_;  // Of each class in its column, from the top.
};

Result<Clean> clean_code(std::string_view typed, const Params& earlier) {
  const Result<std::vector<Word>> code =
      parse_code(typed, Classes(earlier[kLength], earlier[kSame]));
  if (!code) return code.error();
  return Clean(to_text(*code), *code);
}

constexpr std::array<Param, 5> kSchema{{
    kTourLengthParam,
    kSamenessParam,
    kShapeParam,
    {.name = kCode,
     .label = "Code",
     .help = "The words so far, between spaces. They are read up to the first repeat.",
     .example = "Words between spaces, such as 0000 0001 0011.",
     .clean = clean_code,
     .yields = true,
     .needs = Rights::Drive},
    pick_param("length same shape code"),
}};

constexpr std::array<Preset, 6> kPresets{{
    {"cube", "The cube", "length=3;same=;shape=ring"},
    {"sixteen", "Sixteen words", "length=4;same=;shape=ring"},
    {"reversible-even", "Reversible, even", "length=4;same=reverse;shape=ring"},
    {"reversible-odd", "Reversible, odd", "length=5;same=reverse;shape=ring"},
    {"invertible", "Invertible and reversible", "length=6;same=invert reverse;shape=ring"},
    {"necklaces", "A line of necklaces", "length=7;same=rotate;shape=line"},
}};

constexpr auto kActions = joined(
    kSamenessActions,
    std::to_array<Action>({
        {"flip", "<place>", "goes on from the present step by changing a letter, from 1",
         handled_by<&GrayFigure::flip>, Rights::Drive},
        {"add", "<words>", "goes on with those words", handled_by<&GrayFigure::add>, Rights::Drive},
        {"clear", "", "empties the code", handled_by<&GrayFigure::clear>, Rights::Drive},
    }));

constexpr auto kFacts =
    joined(kTourFacts, std::to_array<Fact>({
                           {"code", "string", "The reader's words so far."},
                           {"even", "number | null",
                            "Classes with an even number of 1s, if each class has one parity."},
                           {"odd", "number | null", "Those with an odd number."},
                       }));

}  // namespace
}  // namespace words

extern constexpr FigureType kGrayFigure{.id = "gray",
                                        .title = "One letter at a time",
                                        .summary =
                                            "Build or solve a Gray code, which meets each class of "
                                            "words once by flipping single letters.",
                                        .kind = FigureType::Kind::Toy,
                                        .wide_height = 470,
                                        .narrow_height = 500,
                                        .schema = words::kSchema,
                                        .parts = words::kParts,
                                        .presets = words::kPresets,
                                        .actions = words::kActions,
                                        .facts = words::kFacts,
                                        .open = open_as<words::GrayFigure>};

}  // namespace halftwist
