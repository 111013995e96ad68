// The star of David from slotted sticks: one set cannot make it, and two sets make two.

#include "halftwist/words/sticks.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/words/parts.h"
#include "halftwist/figures/words/star_picture.h"

namespace halftwist {
namespace words {
namespace {

constexpr Key<int> kStars{"stars"};
constexpr Key<std::vector<Word>> kStickWords{"sticks"};
constexpr Key<int> kChosen{"chosen"};

constexpr Part kStar = panel_part("star", "The stars", 330);
constexpr Part kProof = panel_part("proof", "Why one set fails", 150);
constexpr Part kReverse = control_part("reverse", "Reverse");
constexpr Part kInvert = control_part("invert", "Invert");
constexpr Part kSolve = control_part("solve", "Solve");
constexpr std::array kParts{kStar, kProof, kReverse, kInvert, kSolve};

constexpr Words kStickRule = "A stick is a number from 1 to {most}."_en;

/// The sticks of every star in turn, which must be one of each kind for each star.
Result<std::vector<Word>> parse_sticks(std::string_view typed, int stars) {
  const std::vector<std::string_view> parts = split(typed, ",;/");
  if (std::ssize(parts) != stars * kSticks) {
    return Error{
        say("Found {count:# stick|# sticks}, but expected {needed}: words of four letters, between "
            "spaces.",
            parts.size(), stars * kSticks)};
  }
  const Classes kinds = stick_kinds();
  Bundle bundle{};
  std::vector<Word> sticks;
  for (const std::string_view part : parts) {
    const Result<Word> stick = parse_word(part, kSlots);
    if (!stick)
      return Error{say("Stick {stick}: {problem}", sticks.size() + 1, stick.error().message)};
    const int kind = kinds.number_of(*stick);
    if (++bundle[kind] > stars) {
      return Error{
          say("Stick {stick}: found another {word}, turned or not, but the set has only {copies} "
              "of each kind.",
              sticks.size() + 1, to_text(kinds.least(kind)), stars)};
    }
    sticks.push_back(*stick);
  }
  return sticks;
}

int ones_at_points(const Star& star) {
  int ones = 0;
  for (const Word stick : star) ones += ones_at_tips(stick);
  return ones;
}

class SticksFigure : public Figure {
 public:
  explicit SticksFigure(const Params& params)
      : Figure(params), stars_(params[kStars]), sticks_(params[kStickWords]) {}

  void draw(Scene& scene, const View& view) const override {
    scene.bind("r", "reverse");
    scene.bind("i", "invert");
    Panels rest(*this, kParts, view.bounds);
    const Rect& area = rest.area;
    if (stars_ == 2) rest.omit({kProof});
    if (view.narrow() && area.height < 460) rest.spare({kProof});
    const Panels proof = view.narrow()
                             ? rest.bottom({kProof}, 194, 4)
                             : rest.right({kProof}, std::max(230.0F, 0.38F * area.width), 8);
    if (proof && stars_ == 1) draw_proof(scene, proof.area);
    if (proof && stars_ == 2)
      scene.label(proof.area, say("The proof is about one star."), kNoteText.centred());
    if (!rest) return;

    std::vector<StarPicture> pictures;
    pictures.reserve(stars_);
    for (int index = 0; index < stars_; ++index) {
      pictures.emplace_back(stars_ == 1 ? area : draw_standing(scene, area, index, view.narrow()));
    }
    for (int index = 0; index < stars_; ++index) draw_star(scene, view, pictures, index);

    if (view.drag && !view.drag->tap && view.drag->from.spot < std::ssize(sticks_)) {
      const Rect carried = Rect::around(view.drag->to() + Point{0, -22}, 80, 20);
      draw_word(scene, carried, sticks_[view.drag->from.spot]);
    }
  }

  Caption caption(int /*step*/) const override {
    const int clashing = count_clashes();
    if (clashing == 0) {
      return {say("Two stars."), say("Every crossing has a 1 over a 0. The twelve sticks can be "
                                     "shared out in {count:# way|# ways}.",
                                     star_pairs().size())};
    }
    return {say("{count:# clash|# clashes}.", clashing),
            sentences(
                {say("Tap a stick twice to turn it."),
                 say(stars_ == 2 ? "Drag one on to another to swap them, from star to star too."_en
                                 : "Drag one on to another to swap them."_en)})};
  }

  Json facts(int /*step*/) const override {
    Json ones = Json::array();
    for (int index = 0; index < stars_; ++index) ones.add(ones_at_points(star(index)));
    int solutions = 0;
    for (int number = 0; stars_ == 1 && number < kSoundStars; ++number) {
      solutions += bundle_of(sound_star(number), kinds_) == bundle_of(star(0), kinds_);
    }
    return Json::object(
        {{"clashes", count_clashes()},
         {"solved", count_clashes() == 0},
         {"onesAtPoints", ones},
         {"solutions", stars_ == 1 ? solutions : static_cast<int>(star_pairs().size())}});
  }

  std::vector<Control> controls(int /*step*/) const override {
    const Word stick = sticks_[chosen()];
    return {button_of(kReverse, stick.reversed() != stick), button_of(kInvert),
            button_of(kSolve, stars_ == 2)};
  }

  Result<Edit> reverse(const Request& request) const {
    return changing_one(request, [](Word stick, const Classes&) { return stick.reversed(); });
  }

  Result<Edit> invert(const Request& request) const {
    return changing_one(request, [](Word stick, const Classes&) { return stick.inverted(); });
  }

  Result<Edit> turn(const Request& request) const {
    return changing_one(request, [](Word stick, const Classes& kinds) {
      const std::vector<Word> ways = kinds.group().orbit(stick);
      return ways[(std::ranges::find(ways, stick) - ways.begin() + 1) % ways.size()];
    });
  }

  Result<Edit> trade(const Request& request) const {
    const Result<std::vector<int>> named = sticks_named(request, 2);
    if (!named) return named.error();
    std::vector<Word> sticks = sticks_;
    std::swap(sticks[named->front()], sticks[named->back()]);
    return holding(sticks, named->back());
  }

  /// The first solution or, from one that it gave, the next.
  Result<Edit> solve(const Request& /*request*/) const {
    if (stars_ == 1) {
      return Error{
          say("One set cannot make the star: its points always have an odd number of 1s. Try two "
              "stars.")};
    }
    const std::vector<std::array<Star, 2>> pairs = star_pairs();
    const auto shown = std::ranges::find(pairs, std::array{star(0), star(1)});
    const auto& next = pairs[shown == pairs.end() ? 0 : (shown - pairs.begin() + 1) % pairs.size()];
    return Edit{{{kStickWords, text(to_text(next[0]), ' ', to_text(next[1]))}}};
  }

 private:
  int chosen() const { return params()[kChosen] - 1; }

  Star star(int index) const {
    Star star;
    std::copy_n(sticks_.begin() + index * kSticks, kSticks, star.begin());
    return star;
  }

  /// Says how one of two stars is doing, and returns its share of the area. Where it is narrow they
  /// take opposite corners, since their points then interlock, and the words take the other two.
  Rect draw_standing(Scene& scene, Rect area, int index, bool narrow) const {
    const int ones = ones_at_points(star(index));
    const std::string words =
        say(ones % 2 == 1 ? "1s at the points: {count}. Odd, so swap a stick."_en
                          : "1s at the points: {count}. It needs 6."_en,
            ones);
    const TextStyle style = kNoteText.in(ones % 2 == 1 ? Role::Alarm : Role::Muted);
    if (!narrow) {
      Rect half = area.cell(0, index, 1, 2);
      scene.label(half.cut_bottom(22), words, style.centred());
      return half;
    }
    const float height = std::min(0.58F * area.height, 0.76F * area.width);
    Rect row = index == 0 ? area.cut_top(height) : area.cut_bottom(height);
    const Rect corner = index == 0 ? row.cut_left(0.92F * height) : row.cut_right(0.92F * height);
    scene.label(index == 0 ? row.cut_top(76) : row.cut_bottom(76), words, style);
    return corner;
  }

  int count_clashes() const {
    int count = 0;
    for (int stick = 0; stick < std::ssize(sticks_); ++stick) {
      for (const int place : {0, 1})
        count += clashes(star(stick / kSticks), {stick % kSticks, place});
    }
    return count;
  }

  /// The sticks that an action names, from 0. Where it takes one, that is by default the chosen.
  Result<std::vector<int>> sticks_named(const Request& request, int count) const {
    std::vector<int> named;
    for (const std::string_view part : split(request.rest, ",")) {
      const Result<int> stick = parse_index(part, kStickRule, std::ssize(sticks_));
      if (!stick) return stick.error();
      named.push_back(*stick);
    }
    if (named.empty()) named.push_back(chosen());
    if (std::ssize(named) != count) return request.misread();
    return named;
  }

  Result<Edit> changing_one(const Request& request,
                            Word (*change)(Word, const Classes& kinds)) const {
    const Result<std::vector<int>> named = sticks_named(request, 1);
    if (!named) return named.error();
    std::vector<Word> sticks = sticks_;
    sticks[named->front()] = change(sticks[named->front()], kinds_);
    return holding(sticks, named->front());
  }

  static Edit holding(const std::vector<Word>& sticks, int chosen) {
    return {{{kStickWords, to_text(sticks)}, {kChosen, text(chosen + 1)}}};
  }

  static int stick_at(const std::vector<StarPicture>& pictures, Point at) {
    for (int stick = std::ssize(pictures) * kSticks - 1; stick >= 0; --stick) {
      if (polygon_contains(pictures[stick / kSticks].reach(stick % kSticks), at)) return stick;
    }
    return -1;
  }

  void draw_star(Scene& scene, const View& view, const std::vector<StarPicture>& pictures,
                 int index) const {
    const int target = view.drag    ? stick_at(pictures, view.drag->to())
                       : view.hover ? view.hover->spot
                                    : -1;
    std::array<Stroke, kSticks> marks;
    for (int place = 0; place < kSticks; ++place) {
      const int stick = index * kSticks + place;
      if (stick == target) marks[place] = {Role::Muted, 2};
      if (stick == chosen()) marks[place] = {Role::Ink, 2.5F};

      Spot spot{.id = stick,
                .outline = pictures[index].reach(place),
                .anchor = pictures[index].middle(place),
                .grip = Grip::Carry,
                .tooltip = false,
                .needs = Rights::Drive};
      spot.area = bounds_of(spot.outline);
      spot.label = [this](const Hit& hit) { return label_for(hit.spot); };
      spot.act = [this, pictures](const Gesture& gesture) -> std::string {
        const int from = gesture.from.spot;
        const int to = gesture.tap ? from : stick_at(pictures, gesture.to());
        if (to == from)
          return from == chosen() ? text("turn ", from + 1) : set_action(kChosen, text(from + 1));
        return to < 0 ? "" : text("swap ", from + 1, ' ', to + 1);
      };
      scene.add(std::move(spot));
    }
    pictures[index].draw(scene, star(index), kinds_, marks);
  }

  std::string label_for(int stick) const {
    int clashing = 0;
    for (int place = 0; place < kSlots; ++place)
      clashing += clashes(star(stick / kSticks), {stick % kSticks, place});
    return say("Stick {stick}, {word}, with {count:# clash|# clashes}.", stick + 1,
               to_text(sticks_[stick]), clashing);
  }

  /// Each stick as it lies, with its 1s at the points, and their sum.
  void draw_proof(Scene& scene, Rect area) const {
    constexpr int kRows = kSticks + 2;
    area = Rect::around(area.centre(), std::min(area.width, 260.0F),
                        std::min(area.height, 32.0F * kRows));
    scene.label(area.cell(0, 0, kRows, 1), say("1s in the outer slots"), kHeadingText);
    for (int stick = 0; stick < kSticks; ++stick) {
      const int kind = kinds_.number_of(sticks_[stick]);
      Rect row = area.cell(kind + 1, 0, kRows, 1);
      if (stick == chosen()) scene.box(row, 6, {}, {Role::Ink, 1.5F});
      row = row.inset(6, 2);
      scene.circle(row.cut_left(12, 8).centre(), 6, hue(kind));
      for (int place = 0; place < kSlots; ++place) {
        const Rect tile = row.cut_left(row.height);
        if (place == 0 || place == kSlots - 1) {
          draw_letter(scene, tile, sticks_[stick][place]);
        } else {
          scene.label(tile.centre(), text(sticks_[stick][place]), kNoteText.centred());
        }
      }
      const int ones = ones_at_tips(sticks_[stick]);
      scene.label(row.cut_right(12, 8), text(ones), kHeadingText.centred());
      scene.label(row, say(ones % 2 == 1 ? "always"_en : "0 or 2:"_en),
                  kNoteText.aligned(Align::Right));
    }
    Rect sum = area.cell(kRows - 1, 0, kRows, 1).inset(6, 0).moved({0, 3});
    scene.line(sum.at(0, 0), sum.at(1, 0), {Role::Line, 1.5F});
    scene.label(sum.cut_right(12, 8), text(ones_at_points(star(0))),
                kHeadingText.centred().in(Role::Alarm));
    scene.label(sum, say("A star needs 6. Always odd:"),
                kNoteText.aligned(Align::Right).in(Role::Alarm));
  }

  int stars_;
  std::vector<Word> sticks_;
  Classes kinds_ = stick_kinds();
};

std::string default_sticks(const Params& earlier) {
  const Classes kinds = stick_kinds();
  std::vector<Word> sticks(earlier[kStars] * kSticks);
  for (int stick = 0; stick < std::ssize(sticks); ++stick)
    sticks[stick] = kinds.least(stick % kSticks);
  return to_text(sticks);
}

Result<Clean> clean_sticks(std::string_view typed, const Params& earlier) {
  const Result<std::vector<Word>> sticks = parse_sticks(typed, earlier[kStars]);
  if (!sticks) return sticks.error();
  return Clean(to_text(*sticks), *sticks);
}

Result<Clean> clean_chosen(std::string_view typed, const Params& earlier) {
  const Result<int> stick = parse_index(typed, kStickRule, earlier[kStars] * kSticks);
  if (!stick) return stick.error();
  return Clean(text(*stick + 1), *stick + 1);
}

constexpr std::array<Param::Choice, 2> kStarChoices{{{"1", "One star", 1}, {"2", "Two stars", 2}}};

constexpr std::array<Param, 3> kSchema{{
    {.name = kStars,
     .label = "Stars",
     .help = "One star from one stick of each kind, or two from two.",
     .kind = Param::Kind::Choice,
     .default_value = "1",
     .choices = kStarChoices,
     .place = Place::Bar},
    {.name = kStickWords,
     .label = "Sticks",
     .help = "Six words of four letters for each star, counterclockwise.",
     .example = "Six words of four letters for each star, such as 0000 0001 0010 0011 0101 0110.",
     .default_for = default_sticks,
     .rule = {"stars", "one stick of each kind for each star"},
     .clean = clean_sticks,
     .yields = true},
    {.name = kChosen,
     .label = "Chosen stick",
     .help = "The stick that the buttons turn, from 1.",
     .default_value = "1",
     .clean = clean_chosen,
     .place = Place::Nowhere,
     .display = true,
     .needs = Rights::Drive},
}};

constexpr std::array<Preset, 2> kPresets{
    {{"one", "One set", "stars=1"}, {"two", "Two sets", "stars=2"}}};

constexpr auto kActions = std::to_array<Action>({
    {"reverse", "[<stick>]", "reverses a stick, by default the chosen one",
     handled_by<&SticksFigure::reverse>, Rights::Drive},
    {"invert", "[<stick>]", "inverts it", handled_by<&SticksFigure::invert>, Rights::Drive},
    {"turn", "[<stick>]", "takes the next way that it can lie", handled_by<&SticksFigure::turn>,
     Rights::Drive},
    {"swap", "<stick> <stick>", "swaps two", handled_by<&SticksFigure::trade>, Rights::Drive},
    {"solve", "", "shows a solution for two stars, and then the next",
     handled_by<&SticksFigure::solve>, Rights::Seek},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"clashes", "number", "Crossings that do not have a 1 over a 0."},
    {"solved", "boolean", "Whether there are none."},
    {"onesAtPoints", "number[]", "For each star, the 1s at its points. It needs six."},
    {"solutions", "number",
     "The ways to make one star from one set, or to share two sets between two stars."},
});

}  // namespace
}  // namespace words

extern constexpr FigureType kSticksFigure{
    .id = "sticks",
    .title = "A star of slotted sticks",
    .summary = "Six sticks cannot be slotted into a star of David, by parity, but twelve make two.",
    .kind = FigureType::Kind::Toy,
    .wide_height = 430,
    .narrow_height = 540,
    .schema = words::kSchema,
    .parts = words::kParts,
    .presets = words::kPresets,
    .actions = words::kActions,
    .facts = words::kFacts,
    .open = open_as<words::SticksFigure>};

}  // namespace halftwist
