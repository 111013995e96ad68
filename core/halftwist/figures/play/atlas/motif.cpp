#include "halftwist/figures/play/atlas/motif.h"

#include <utility>

namespace halftwist::atlas {
namespace {

constexpr Paint kLeafShade = blend(Role::Upright, Role::Linen, 0.15F);
constexpr Paint kLeafLight = blend(Role::Upright, Role::Linen, 0.55F);
constexpr Paint kStem = Role::Linen;
constexpr Paint kSeed = Role::Straw;
/// In fields.
constexpr float kStemWidth = 0.15F;
constexpr int kArcSteps = 10;

/// A quarter of a circle, whose ends are at right angles from its centre.
std::vector<Point> quarter(Point centre, Point from, Point to) {
  std::vector<Point> points;
  for (int step = 0; step <= kArcSteps; ++step) {
    const Point round = polar({}, 1, kPi / 2 * static_cast<float>(step) / kArcSteps);
    points.push_back(centre + round.x * (from - centre) - round.y * (to - centre));
  }
  return points;
}

/// Neighbours lean opposite ways, so that four of them make a flower or a ring.
void draw_leaf(Scene& scene, Rect rect, Field field) {
  const float lean = (field.row + field.col) % 2;
  const Point top = rect.at(lean, 0);
  const Point bottom = rect.at(1 - lean, 1);
  std::vector<Point> outline = quarter(rect.at(lean, 1), top, bottom);
  const std::vector<Point> half = quarter(rect.at(1 - lean, 0), bottom, top);
  outline.insert(outline.end(), half.begin() + 1, half.end() - 1);
  scene.polygon(std::move(outline), kLeafShade);
  scene.polygon(half, kLeafLight);
}

/// It has no symmetry, and a room has just one. So a pattern has no symmetry but its gluing's.
void draw_comma(Scene& scene, Point centre, float cell) {
  constexpr int kSteps = 8;
  // The head is set back, so that the tail stays in the field.
  const Point head = centre - 0.1F * Point{cell, 0};
  std::vector<Point> outline;
  const auto half_circle = [&](Point middle, float radius, float from, float way) {
    for (int step = 0; step < kSteps; ++step) {
      const float angle = from + way * kPi * static_cast<float>(step) / kSteps;
      outline.push_back(head + cell * perpendicular(polar(middle, radius, angle)));
    }
  };
  constexpr float kHead = 0.27F;
  constexpr float kTail = 0.58F;
  half_circle({}, kHead, kPi / 2, 1);
  half_circle({0, (kHead - kTail) / 2}, (kHead + kTail) / 2, -kPi / 2, 1);
  half_circle({0, -(kHead + kTail) / 2}, (kTail - kHead) / 2, kPi / 2, -1);
  // A rim keeps its shape clear of the stem.
  scene.polygon(outline, {}, {kGround, 0.1F * cell});
  scene.polygon(std::move(outline), kSeed);
}

/// The way through a field. It meets each side squarely in the middle, so it joins up with the
/// next field's across any gluing. With no side, it starts or ends in the middle of the field.
struct Passage {
  Field field;
  std::optional<Side> in;
  std::optional<Side> out;

  /// The same for both directions, and below 25.
  int kind() const {
    const int one = in ? number(*in) : 4;
    const int other = out ? number(*out) : 4;
    return 5 * std::min(one, other) + std::max(one, other);
  }

  std::vector<Point> line(const Grid& grid) const {
    const Point middle = grid.centre(field);
    const Point from = in ? middle + grid.cell / 2 * direction(*in) : middle;
    const Point to = out ? middle + grid.cell / 2 * direction(*out) : middle;
    if (!in || !out || *in == opposite(*out)) return {from, to};
    if (in == out) return {from, middle, to};
    return quarter(from + to - middle, from, to);
  }
};

/// Joins passages into as few lines as it can, and draws each only once, however long the drive.
class Stem {
 public:
  Stem(Scene& scene, const Grid& grid) : scene_(scene), grid_(grid), drawn_(grid.size.area()) {}

  void add(const Passage& passage) {
    int& kinds = drawn_[grid_.size.index(passage.field)];
    if ((kinds >> passage.kind() & 1) == 0) extend(passage.line(grid_));
    kinds |= 1 << passage.kind();
  }

  void extend(const std::vector<Point>& line) {
    if (line.empty()) return;
    if (!run_.empty() && length(run_.back() - line.front()) > grid_.cell / 100) finish();
    run_.insert(run_.end(), line.begin() + (run_.empty() ? 0 : 1), line.end());
  }

  void finish() { scene_.line(std::exchange(run_, {}), {kStem, kStemWidth * grid_.cell}); }

 private:
  Scene& scene_;
  const Grid& grid_;
  std::vector<int> drawn_;
  std::vector<Point> run_;
};

/// Returns its tip.
Point draw_stem(Scene& scene, const Grid& grid, const Pattern& pattern, Moment moment) {
  const Journey& journey = pattern.journey;
  const auto next_exit = [&](int step) -> std::optional<Side> {
    for (; step < journey.steps(); ++step) {
      if (journey.bumped(step + 1)) continue;
      return journey.pose(step).frame.side_of(journey.command(step + 1));
    }
    return std::nullopt;
  };

  Stem stem(scene, grid);
  Passage passage{journey.pose(0).field, std::nullopt, next_exit(0)};
  // The tip rests half way through a passage, or in the middle of the field if it leads nowhere.
  const auto rest = [&] { return !passage.in ? 0 : !passage.out ? 1 : 0.5F; };
  float share = rest();
  for (int step = 1; step <= moment.step; ++step) {
    if (journey.bumped(step)) continue;
    const float progress = step == moment.step ? moment.progress : 1;
    if (progress < 0.5F) {
      share = mix(rest(), 1, 2 * progress);
      break;
    }
    stem.add(passage);
    const Crossing crossing = *pattern.floor.passage(passage.field, *passage.out);
    passage = {crossing.to, crossing.entry, next_exit(step)};
    share = mix(0, rest(), 2 * progress - 1);
  }
  const std::vector<Point> last = passage.line(grid);
  const std::vector<Point> grown = share > 0 ? first_part(last, share) : std::vector{last.front()};
  stem.extend(grown);
  stem.finish();
  return grown.back();
}

}  // namespace

Point draw_motif(Scene& scene, const Grid& grid, const Pattern& pattern, Moment moment) {
  const Room& room = pattern.floor.room;
  for (int index = 0; index < room.size.area(); ++index) {
    const Field field = room.size.field(index);
    if (!room.is_floor(field)) draw_leaf(scene, grid.rect(field), field);
  }
  const Point tip = draw_stem(scene, grid, pattern, moment);
  scene.circle(tip, 0.2F * grid.cell, kStem);
  draw_comma(scene, grid.centre(room.start), grid.cell);
  return tip;
}

}  // namespace halftwist::atlas
