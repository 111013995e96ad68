// A de Bruijn sequence, built on its graph: each word is an edge, and the window is a pen.

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/words/de_bruijn_map.h"
#include "halftwist/figures/words/tour_figure.h"

namespace halftwist {
namespace words {
namespace {

constexpr Key<std::string> kSequence{"sequence"};

constexpr int kMostLetters = 1000;

/// Edges take the spots before this.
constexpr int kChecklistSpot = 1 << kLongestTourWord;

constexpr Part kGraph = panel_part("graph", "The graph", 230);
constexpr Part kChecklist = panel_part("checklist", "The words to meet", 116);
constexpr Part kTape = thin_part("tape", "The sequence", 48);
constexpr Part kPad = control_part("pad", "The buttons 0 and 1");
constexpr std::array kParts{kHeadingPanel, kGraph,          kChecklist,   kTape,    kPad,
                            kClearControl, kAnotherControl, kSameControl, kRunPart, kPlayPart};

class DeBruijnFigure final : public TourFigure {
 public:
  explicit DeBruijnFigure(const Params& params)
      : TourFigure(params, de_bruijn_course), map_(word_length(), same()) {
    begin(spell(read(params.text(kSequence)), {}), theory());
  }

  void draw(Scene& scene, const View& view) const override {
    const Progress now = progress_at(view.step);
    Panels graph(*this, kParts, view.bounds);
    draw_heading(scene, view, graph, now);
    if (const Panels tape = graph.bottom({kTape}, 40, 8))
      draw_strip(scene, view, tape.band(40), now);
    if (view.narrow() && graph.area.height < 360 && !is_dense()) graph.spare({kChecklist});
    const Panels list = view.narrow()
                            ? graph.bottom({kChecklist}, std::min(112.0F, graph.area.height / 3), 4)
                            : graph.right({kChecklist}, graph.area.width * 0.28F, 12);
    if (graph) {
      draw_edges(scene, view, graph.area, now);
      draw_vertices(scene, view, graph.area, now);
    }
    if (list) draw_checklist(scene, view, list.area, now);
    scene.bind("0", "add 0");
    scene.bind("1", "add 1");
    scene.bind("Backspace", "undo");
  }

  Json facts(int step) const override {
    Json all = TourFigure::facts(step);
    const Progress own = own_progress_at(step);
    all.add("sequence", own.solved ? notation_of(own.trail) : letters_at(own, own.step));
    all.add("oddVertices", same().rotate ? Json() : Json(odd_vertices()));
    return all;
  }

  std::vector<Control> controls(int step) const override {
    std::vector<Control> all;
    for (const char* letter : {"0", "1"}) {
      all.push_back(button_of(kPad, say("Add {letter}", letter), text("add ", letter),
                              !progress_at(step).solved));
      all.back().symbol = letter;
    }
    for (Control& control : TourFigure::controls(step)) all.push_back(std::move(control));
    return all;
  }

  Result<Edit> add(const Request& request) const {
    const Progress now = progress_at(request.step);
    if (now.solved)
      return Error{say("The sequence is complete. Step back or clear it to go another way.")};
    const Result<std::string> letters = parse_letters(request.rest);
    if (!letters) return letters.error();
    return lay(kSequence, letters_at(now, now.sound) + *letters);
  }

  Result<Edit> start_with(const Request& request) const {
    return lay(kSequence, std::string(request.rest));
  }

  Result<Edit> clear(const Request& /*request*/) const {
    return Edit{.values = {{kSequence, ""}}, .afresh = true};
  }

 private:
  /// The windows along some letters, which go on round the ring if that makes a solution.
  Route read(const std::string& letters) const {
    const int count = classes().count();
    if (is_ring() && std::ssize(letters) >= count) {
      std::string round;
      for (int i = 0; i < count + word_length() - 1; ++i) round += letters[i % count];
      Route closed = windows_of(round, word_length());
      std::vector<int> times_met(count);
      for (const int stop : closed) ++times_met[course().class_of[stop]];
      if (round.starts_with(letters) && std::ranges::max(times_met) == 1) return closed;
    }
    return windows_of(letters, word_length());
  }

  std::vector<Word> spell(const Route& tour, std::vector<Word> begun) const override {
    while (begun.size() < tour.size()) begun.push_back({tour[begun.size()], word_length()});
    return begun;
  }

  std::string notation_of(const std::vector<Word>& words) const override {
    const std::string letters = letters_of(route_of(words, std::ssize(words)), word_length());
    return is_ring() ? letters.substr(0, words.size()) : letters;
  }

  /// The letters of the first words. Before any, those that the reader has towards the first.
  std::string letters_at(const Progress& now, int words) const {
    if (now.trail.empty()) return params().text(kSequence);
    return letters_of(route_of(now.trail, words), word_length());
  }

  int odd_vertices() const { return static_cast<int>(map_.graph().odd_vertices().size()); }

  Theory theory() const {
    return {.obstructed = !same().rotate && odd_vertices() > (is_ring() ? 0 : 2),
            .power = sequences_by_theorem(word_length(), same(), course().shape)};
  }

  std::string obstacle() const override {
    return say(
        is_ring()
            ? "A stroke passes a vertex on two edges, so no vertex can have an odd number, but "
              "the {count:marked one does|# marked ones do}."_en
            : "A stroke passes a vertex on two edges, so only its two ends can have an odd "
              "number, but the {count:marked one does|# marked ones do}."_en,
        odd_vertices());
  }

  std::string reason() const override {
    return text(
        "A sequence draws every edge in one stroke, and uses two each time it passes a vertex. So ",
        is_ring() ? "no vertex" : "only its two ends", " can have an odd number, but the ",
        odd_vertices(), " in red do.");
  }

  /// Edges are then too close together to be tapped.
  bool is_dense() const { return map_.edges().count() > 40; }

  bool is_begun() const override { return !params().text(kSequence).empty(); }

  Caption invitation() const override {
    const int begun = steps() == 0 ? static_cast<int>(params().text(kSequence).size()) : 0;
    const Words in_list =
        begun > 0
            ? "Tap a word in the list to start, or add {count:# more letter|# more letters}."_en
            : "Tap a word in the list to start, or add {count:# letter|# letters}."_en;
    const Words on_graph =
        begun > 0 ? "Tap an edge to start, or add {count:# more letter|# more letters}."_en
                  : "Tap an edge to start, or add {count:# letter|# letters}."_en;
    return {say(is_plain() ? "Show each word once."_en : "Show each class once."_en),
            sentences({say(is_dense() ? in_list : on_graph, word_length() - begun),
                       say("Each further letter slides the window on.")})};
  }

  /// What a tap on a word's edge or class means: a start, or the letter that leads to it.
  std::string action_for(Word word, const Classes& alike, const Progress& now) const {
    if (now.sound == 0) return "start " + to_text(word);
    for (const int next : now.open) {
      if (alike.number_of({next, word_length()}) == alike.number_of(word))
        return text("add ", next % 2);
    }
    return {};
  }

  std::string label_for(Word word, const Progress& now) const {
    const int met_at = now.met_at[classes().number_of(word)];
    if (met_at >= 0)
      return say("{word}: met at step {step}, as {met}", to_text(word), met_at + 1,
                 to_text(now.trail[met_at]));
    return say(now.sound == 0 ? "{word}: start here"_en : "{word}: not met yet"_en, to_text(word));
  }

  /// The class under the pointer, on the graph or in the checklist.
  int hovered_class(const View& view) const {
    const int spot = view.hover ? view.hover->spot : -1;
    if (spot >= kChecklistSpot) return spot - kChecklistSpot;
    return spot >= 0 && spot < map_.edges().count() ? classes().number_of(map_.edges().least(spot))
                                                    : -1;
  }

  void draw_edges(Scene& scene, const View& view, Rect area, const Progress& now) const {
    const bool dense = is_dense();
    const auto head = [&](Word word) { return map_.is_loop(word) ? 0.0F : dense ? 4.0F : 8.0F; };
    for (int edge = 0; edge < map_.edges().count(); ++edge) {
      const Word word = map_.edges().least(edge);
      const int number = classes().number_of(word);
      std::vector<Point> curve = map_.curve(area, word);
      if (number == hovered_class(view)) scene.line(curve, {Role::Highlight, 7});
      const std::string action = action_for(word, map_.edges(), now);
      if (!dense || (now.sound > 0 && !action.empty())) {
        add_button_spot(scene, edge,
                        Rect::around(curve[curve.size() / 2], 30, 30).intersection(area),
                        label_for(word, now), action);
      }
      const bool spent = now.met_at[number] >= 0;
      scene.arrow(std::move(curve), {Paint(Role::Muted, spent ? 0.2F : 0.7F), dense ? 0.8F : 1.4F},
                  same().reverse ? 0 : head(word));
    }

    for (int i = 0; i < std::ssize(now.trail); ++i) {
      const bool ahead = i >= now.step;
      const std::vector<Point> curve = map_.curve(area, now.trail[i]);
      scene.arrow(i == now.step - 1 ? first_part(curve, ease(view.progress)) : curve,
                  {Paint(role_of(now, i), ahead ? 0.3F : 1), dense ? 1.6F : 3},
                  ahead ? 0 : head(now.trail[i]));
    }
  }

  /// The vertices, and the letters that lead on from the present one.
  void draw_vertices(Scene& scene, const View& view, Rect area, const Progress& now) const {
    std::optional<Word> pen;
    if (now.sound > 0) pen = now.trail[now.sound - 1];
    for (int vertex = 0; vertex < map_.graph().vertices.count(); ++vertex) {
      map_.draw_vertex(scene, area, vertex, has_obstacle() && map_.graph().degrees[vertex] % 2 == 1,
                       pen);
    }
    if (view.progress < 1) return;
    for (const int next : now.open) {
      const std::vector<Point> curve = map_.curve(area, {next, word_length()});
      scene.circle(curve[curve.size() / 2], 9, Role::Highlight);
      scene.label(curve[curve.size() / 2], text(next % 2),
                  kNoteText.in(Role::OnHue).centred().bolded());
    }
  }

  void draw_checklist(Scene& scene, const View& view, Rect area, const Progress& now) const {
    const int count = classes().count();
    const float chip_width = 6.5F * word_length() + 10;
    int cols = std::clamp(static_cast<int>(area.width / (chip_width + 6)), 1, count);
    const auto rows_with = [count](int across) { return (count + across - 1) / across; };
    const bool named = rows_with(cols) * 16 <= area.height;
    if (!named) cols = std::ceil(std::sqrt(count * area.width / std::max(area.height, 1.0F)));
    while (named && area.width < area.height && !view.narrow() && cols > 1 &&
           rows_with(cols - 1) * 32 <= area.height)
      --cols;
    const int rows = rows_with(cols);
    const Rect grid = Rect::around(area.centre(), std::min(area.width, cols * (chip_width + 40)),
                                   std::min(area.height, rows * 32.0F));

    for (int number = 0; number < count; ++number) {
      const Rect cell = grid.cell(number / cols, number % cols, rows, cols);
      const int met_at = now.met_at[number];
      const bool repeated = now.repeats() && number == classes().number_of(now.trail[now.sound]);
      const Role fill = repeated ? Role::Alarm : met_at >= 0 ? role_of(now, met_at) : Role::Surface;
      scene.box(cell.inset(std::min(2.0F, cell.height / 12)), cell.height / 5, fill,
                number == hovered_class(view) ? Stroke{Role::Highlight, 3}
                : met_at < 0                  ? Stroke{Role::Line}
                                              : Stroke{});
      const Word least = classes().least(number);
      if (named) {
        const TextStyle style = kNoteText.centred().sized(
            cell.width > chip_width + 12 ? TextSize::Small : TextSize::Tiny);
        scene.label(cell.centre(), to_text(least),
                    met_at < 0 ? style.in(Role::Ink) : style.in(Role::OnStrong).bolded());
      }
      add_button_spot(scene, kChecklistSpot + number, cell, label_for(least, now),
                      action_for(least, classes(), now));
    }
  }

  /// A ring goes on past its seam as a faded copy of its first letters.
  void draw_strip(Scene& scene, const View& view, Rect area, const Progress& now) const {
    const std::string letters = letters_at(now, std::ssize(now.trail));
    const int laid = static_cast<int>(letters_at(now, now.step).size());
    const int places =
        std::max(classes().count() + word_length() - 1, static_cast<int>(letters.size()));
    const Rect strip = Rect::around(area.centre(), std::min(area.width - 8, 30.0F * places), 28);
    for (int place = 0; place < places; ++place) {
      const Rect tile = strip.cell(0, place, 1, places);
      if (place >= std::ssize(letters)) {
        scene.box(tile.inset(std::min(1.5F, tile.width / 16)), tile.width / 6, {Role::Line, 0.5F});
        continue;
      }
      const bool copy = is_ring() && now.solved && place >= classes().count();
      const auto fade = scene.faded(place >= laid || copy ? 0.4F : 1);
      draw_letter(scene, tile, letters[place] - '0');
    }

    const float pitch = strip.width / places;
    for (int end = 0; is_ring() && end < 2; ++end) {
      const float x = strip.x + end * classes().count() * pitch;
      scene.line({x, area.y}, {x, area.bottom()}, {Role::Seam, 2.5F});
    }
    const float first = std::max(0.0F, now.step - 2 + ease(view.progress));
    scene.box(
        Rect{strip.x + first * pitch, strip.y, word_length() * pitch, strip.height}.inset(-1, -3),
        6, {}, {now.step > 0 ? role_of(now, now.step - 1) : Role::Muted, 2.5F});
  }

  DeBruijnMap map_;
};

Result<Clean> clean_sequence(std::string_view typed, const Params& /*earlier*/) {
  const Result<std::string> letters = parse_letters(typed);
  if (!letters) return letters.error();
  if (letters->size() <= kMostLetters) return Clean(*letters);
  return Error{say("Found {count:# letter|# letters}, but the limit is {limit}.", letters->size(),
                   kMostLetters)};
}

constexpr std::array<Param, 5> kSchema{{
    kTourLengthParam,
    kSamenessParam,
    kShapeParam,
    {.name = kSequence,
     .label = "Sequence",
     .help = "The letters so far. They are read up to the first repeat.",
     .example = "0s and 1s, such as 000100.",
     .clean = clean_sequence,
     .needs = Rights::Drive},
    pick_param("length same shape sequence"),
}};

constexpr std::array<Preset, 6> kPresets{{
    {"eight", "Eight words", "length=3;same=;shape=ring"},
    {"sixteen", "Sixteen words", "length=4;same=;shape=ring"},
    {"reversible", "A reversible line", "length=3;same=reverse;shape=line"},
    {"sticks", "Six sticks in a line", "length=4;same=invert reverse;shape=line"},
    {"problem-29", "Problem 29", "length=5;same=reverse;shape=line"},
    {"problem-30", "Problem 30", "length=5;same=invert;shape=ring"},
}};

constexpr auto kActions = joined(
    kSamenessActions,
    std::to_array<Action>({
        {"add", "<letters>", "goes on from the present step", handled_by<&DeBruijnFigure::add>,
         Rights::Drive},
        {"start", "<letters>", "begins again with those letters",
         handled_by<&DeBruijnFigure::start_with>, Rights::Drive},
        {"clear", "", "empties the sequence", handled_by<&DeBruijnFigure::clear>, Rights::Drive},
    }));

constexpr auto kFacts = joined(
    kTourFacts, std::to_array<Fact>({
                    {"sequence", "string", "The reader's letters so far."},
                    {"oddVertices", "number | null",
                     "Vertices of the graph with an odd number of edges. Null if words rotate."},
                }));

}  // namespace
}  // namespace words

extern constexpr FigureType kDeBruijnFigure{
    .id = "debruijn",
    .title = "Every word in one sequence",
    .summary =
        "Build or solve a de Bruijn sequence, which shows each class of words once to a sliding "
        "window.",
    .kind = FigureType::Kind::Toy,
    .wide_height = 460,
    .narrow_height = 520,
    .schema = words::kSchema,
    .parts = words::kParts,
    .presets = words::kPresets,
    .actions = words::kActions,
    .facts = words::kFacts,
    .open = open_as<words::DeBruijnFigure>};

}  // namespace halftwist
