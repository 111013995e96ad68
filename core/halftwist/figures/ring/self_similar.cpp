// X ≅ X ⊔ X, for the natural numbers and for an arc, by one rule.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/ring/trees.h"
#include "halftwist/player/figure.h"

namespace halftwist {
namespace ring {
namespace {

constexpr Key<int> kFollow{"follow"};

constexpr int kShown = 8;
constexpr int kSteps = 4;

constexpr Part kNumbers = panel_part("numbers", "The natural numbers", 170);
constexpr Part kArc = panel_part("arc", "The arc", 160);
constexpr std::array kParts{kNumbers, kArc};

/// Each number's eighth of the arc is its binary digits read backwards. The last digit then
/// chooses the half, and the others the place within that half, as they do for the numbers.
int eighth_of(int n) {
  return (n & 1) << 2 | (n & 2) | (n & 4) >> 2;
}

/// How far the two halves have parted, and how far each has then grown into a whole.
struct Moment {
  float parted = 0;
  float grown = 0;

  /// The second half of the timeline is the first, backwards.
  static Moment at(int step, float progress) {
    const float time = step - 1 + progress;
    const float out = std::min(time, kSteps - time);
    return {ease(out), ease(out - 1)};
  }

  int name_of(int n) const { return grown < 0.5F ? n : n / 2; }
};

class SelfSimilarFigure : public Figure {
 public:
  using Figure::Figure;

  int steps() const override { return kSteps; }
  Timing timing(int /*step*/) const override { return {1, 1.4}; }
  std::vector<Mark> marks() const override { return {{2, "copies", say("Two whole copies")}}; }

  void draw(Scene& scene, const View& view) const override {
    const Moment moment = Moment::at(view.step, view.progress);
    Panels halves(*this, kParts, view.bounds);
    const Panels numbers = view.narrow() ? halves.top({kNumbers}, 0.42F * view.bounds.height, 8)
                                         : halves.left({kNumbers}, view.bounds.width / 2 - 12, 24);
    const int marked = view.hover ? view.hover->spot % kShown : followed();
    if (numbers) draw_numbers(scene, numbers.area, moment, marked);
    if (halves) draw_halves(scene, halves.area, moment, marked);
  }

  Caption caption(int step) const override {
    const int n = followed();
    const bool even = n % 2 == 0;
    switch (step) {
      case 0:
        return {say("One of each."),
                say("The numbers go on for ever, and the arc can be halved for ever. "
                    "Each number has a place on it.")};
      case 1:
        return {say("Split."),
                sentences({say("Evens part from odds, and the arc is cut in two."),
                           say(even ? "{number} is even, so it is in the first half of both."_en
                                    : "{number} is odd, so it is in the second half of both."_en,
                               n)})};
      case 2:
        return {say("Two whole copies."),
                sentences({say("Halve each number, rounding down, and stretch each half."),
                           say(even ? "{number} is now {half} in the even copy."_en
                                    : "{number} is now {half} in the odd copy."_en,
                               n, n / 2)})};
      case 3:
        return {say("Back again."), say("Double the numbers, adding 1 in the odd copy, and shrink "
                                        "the arcs. {half} is {number} once more.",
                                        n / 2, n)};
      default:
        return {say("Merged."),
                say("Everything is where it began. Splitting and merging undo each other.")};
    }
  }

  Json facts(int step) const override {
    const Moment moment = Moment::at(step, 1);
    return Json::object({{"copies", moment.grown > 0 ? 2 : 1},
                         {"half", moment.parted > 0 ? Json(followed() % 2) : Json()},
                         {"number", moment.name_of(followed())}});
  }

 private:
  int followed() const { return params()[kFollow]; }

  static void add_spot(Scene& scene, int id, Rect area) {
    const int n = id % kShown;
    scene.add({.id = id,
               .area = area,
               .label = [n](const Hit&) { return text(n, " = 2 × ", n / 2, " + ", n % 2); },
               .act = [n](const Gesture&) { return set_action(kFollow, text(n)); }});
  }

  static void draw_numbers(Scene& scene, Rect area, Moment moment, int marked) {
    scene.label(area.cut_top(20, 4), say("The natural numbers"), kHeadingText.centred());
    const float pitch = std::min({area.width / (kShown + 1), area.height / 2.4F, 40.0F});
    const auto slot = [&](float column, int half) {
      const float across = column - mix(kShown / 2.0F, kShown / 4.0F, moment.grown);
      return area.centre() + pitch * Point{across, (1.3F * half - 0.65F) * moment.parted};
    };
    for (int n = 0; n < kShown; ++n) {
      const int halved = n / 2;
      const Rect box = Rect::around(slot(mix(n, halved, moment.grown), n % 2), pitch, pitch);
      draw_chip(scene, box.inset(pitch / 12), paint_of(n % 2), moment.name_of(n));
      if (n == marked) scene.box(box.inset(pitch / 12), 6, {}, {Role::Ink, 2.5F});
      add_spot(scene, n, box);
    }
    for (const int half : {0, 1}) {
      scene.label(slot(mix(kShown, kShown / 2.0F, moment.grown), half), "…", kBodyText.centred());
      if (moment.grown == 0) continue;
      const auto fade = scene.faded(moment.grown);
      const Point end = slot(-0.75F, half);
      scene.label(Rect{area.x, end.y - 8, end.x - area.x, 16},
                  say(half == 0 ? "evens"_en : "odds"_en), kNoteText.aligned(Align::Right));
    }
  }

  static void draw_halves(Scene& scene, Rect area, Moment moment, int marked) {
    constexpr double kGap = 0.012;
    scene.label(area.cut_top(20, 8), say("An arc"), kHeadingText.centred());
    const Rect box = area.fitted(1.8F).inset(2);
    const float radius = box.width / 2;
    const float drop = radius * mix(1.28F, 1, moment.grown);  // Keeps it in the middle.
    const Annulus band{box.at(0.5F, 0) + Point{0, drop}, 0.7F * radius, radius};
    const double length = mix(1, 2, moment.grown) / (4.0 * kShown);
    for (const bool outlines : {false, true}) {
      for (int n = 0; n < kShown; ++n) {
        // Clockwise from the top, so that the first half is on the left, as it is read.
        const double gap = (n % 2 == 0 ? -kGap : kGap) * moment.parted;
        const Interval span{0.25 - gap - (eighth_of(n) - 3) * length, length};
        if (!outlines) {
          draw_arc(scene, band, span, paint_of(n % 2), moment.name_of(n));
          add_spot(scene, kShown + n, Rect::around(band.at(span.start + length / 2), 18, 18));
        } else if (n == marked) {
          scene.polygon(band.outline(span), {}, {Role::Ink, 2.5F});
        }
      }
    }
  }
};

constexpr std::array kSchema{
    Param{.name = kFollow,
          .label = "Number to follow",
          .help = "The number that is outlined, and that the caption follows.",
          .kind = Param::Kind::Whole,
          .default_value = "6",
          .max = kShown - 1,
          .display = true}};

constexpr auto kFacts = std::to_array<Fact>({
    {"copies", "number", "Whole copies on show: 1 or 2."},
    {"half", "number | null",
     "The half, 0 or 1, that the followed number is in, while they are apart."},
    {"number", "number", "What that number is now called."},
});

}  // namespace
}  // namespace ring

extern constexpr FigureType kSelfSimilarFigure{
    .id = "self-similar",
    .title = "Two copies of itself",
    .summary = "The natural numbers and an arc each split into two whole copies, and merge again.",
    .wide_height = 200,
    .narrow_height = 350,
    .schema = ring::kSchema,
    .parts = ring::kParts,
    .facts = ring::kFacts,
    .open = open_as<ring::SelfSimilarFigure>};

}  // namespace halftwist
