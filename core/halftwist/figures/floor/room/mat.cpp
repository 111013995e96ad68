#include "halftwist/figures/floor/room/mat.h"

#include <array>
#include <string_view>
#include <utility>

#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/room/grid.h"

namespace halftwist {
namespace {

constexpr float kSide = 0.86F;  // In fields.

/// HOME, as strokes, which turn, mirror and bend with the paper as type would not. A point is two
/// digits, across and down a letter's box, which is 6 by 8. A space lifts the pen.
constexpr std::array<std::string_view, 4> kWord{"0008 6068 0464", "301103051738576563513011",
                                                "0800356068", "60000868 0454"};

void draw_word(Scene& scene, const Transform& placement, Stroke stroke) {
  for (float left = -16.5F; std::string_view letter : kWord) {
    std::vector<Point> points;
    while (!letter.empty()) {
      points.push_back(placement(Point{left + (letter[0] - '0'), 1.0F * (letter[1] - '0')}));
      letter.remove_prefix(2);
      if (!letter.empty() && letter[0] != ' ') continue;
      scene.line(std::exchange(points, {}), stroke);
      if (!letter.empty()) letter.remove_prefix(1);
    }
    left += 9;
  }
}

void draw_pad(Scene& scene, Point centre, float field, float radius, Paint hem) {
  const Rect pad = Rect::around(centre, kSide * field, kSide * field);
  scene.box(pad, radius * field, Role::Slate);
  scene.box(pad.inset(0.045F * field), (radius - 0.04F) * field, {}, {hem, 0.025F * field});
}

}  // namespace

void draw_mat(Scene& scene, Point centre, float field, SquareSymmetry turn, bool mirrored) {
  constexpr float kSmallestWithWord = 28;
  draw_pad(scene, centre, field, 0.11F, blend(handedness(mirrored), Role::Linen, 0.3F));
  if (field < kSmallestWithWord) return draw_f(scene, centre, 0.45F * field, turn, Role::Linen);

  const Transform own{turned({field, 0}, turn), turned({0, field}, turn), centre};
  draw_f(scene, own(Point{0, -0.12F}), 0.31F * field, turn, Role::Linen);
  draw_word(scene, own * placement_at({0, 0.145F}, 0.018F), {Role::Linen, 0.029F * field});
}

void draw_round_mat(Scene& scene, Point centre, float field) {
  draw_pad(scene, centre, field, kSide / 2, blend(Role::Slate, Role::Linen, 0.6F));
}

}  // namespace halftwist
