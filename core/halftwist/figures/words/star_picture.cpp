#include "halftwist/figures/words/star_picture.h"

#include <algorithm>
#include <numbers>

#include "halftwist/base/text.h"

namespace halftwist::words {
namespace {

constexpr float kRoot3 = std::numbers::sqrt3_v<float>;
constexpr float kEnd = 3.85F;
constexpr float kHalfCrossing = 0.5F;
constexpr Stroke kEdge{Role::Paper, 1.5F};

constexpr float offset_of(int place) {
  return 2.0F * place - 3;
}

}  // namespace

StarPicture::StarPicture(Rect area)
    : centre_(area.centre()),
      radius_(std::min(area.width / 2.32F, area.height / 2.52F)),
      width_(0.14F * radius_) {}

Point StarPicture::along(int stick, float offset) const {
  const float angle = kPi * (1 + stick) / 3 + kPi / 6;
  return polar(polar(centre_, radius_ / 2, angle), offset * radius_ / (2 * kRoot3),
               angle + kPi / 2);
}

std::vector<Point> StarPicture::stretch(int stick, float from, float to, float width) const {
  const Point out = width / 2 * unit(middle(stick) - centre_);
  return {along(stick, from) + out, along(stick, to) + out, along(stick, to) - out,
          along(stick, from) - out};
}

std::vector<Point> StarPicture::reach(int stick) const {
  return stretch(stick, -kEnd, kEnd, 2 * width_);
}

void StarPicture::draw(Scene& scene, const Star& star, const Classes& kinds,
                       const std::array<Stroke, kSticks>& marks) const {
  const auto edge = [&](int stick) { return marks[stick].paint.visible() ? marks[stick] : kEdge; };
  for (int stick = 0; stick < kSticks; ++stick) {
    scene.polygon(stretch(stick, -kEnd, kEnd, width_), hue(kinds.number_of(star[stick])),
                  edge(stick));
  }

  // Each 1 is drawn again, over the stick that it crosses.
  for (int stick = 0; stick < kSticks; ++stick) {
    for (int place = 0; place < kSlots; ++place) {
      if (star[stick][place] == 0) continue;
      const std::vector<Point> bridge = stretch(stick, offset_of(place) - kHalfCrossing,
                                                offset_of(place) + kHalfCrossing, width_);
      scene.polygon(bridge, hue(kinds.number_of(star[stick])));
      scene.line(bridge[0], bridge[1], edge(stick));
      scene.line(bridge[2], bridge[3], edge(stick));
    }
  }

  const TextStyle digit{Role::OnHue,
                        width_ >= 19   ? TextSize::Body
                        : width_ >= 14 ? TextSize::Small
                                       : TextSize::Tiny,
                        Align::Centre, true};
  for (int stick = 0; stick < kSticks; ++stick) {
    for (int place = 0; place < kSlots; ++place) {
      const float inward = place < kSlots / 2 ? 0.68F : -0.68F;
      scene.label(along(stick, offset_of(place) + inward), text(star[stick][place]), digit);
      if (place >= kSlots / 2 || !clashes(star, {stick, place})) continue;
      scene.circle(along(stick, offset_of(place)), 0.56F * width_, Role::Alarm, kEdge);
      scene.label(along(stick, offset_of(place)), "✗", digit.in(Role::OnStrong));
    }
  }
}

}  // namespace halftwist::words
