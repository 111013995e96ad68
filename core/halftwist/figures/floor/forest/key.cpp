#include <algorithm>
#include <array>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/forest/counter.h"
#include "halftwist/figures/floor/forest/moment.h"

namespace halftwist::forest {
namespace {

constexpr float kSwatch = 16;

std::array<std::string, 2> entries(const Moment& moment) {
  if (!moment.has_bits()) return {say("a root"), say("a hop")};
  return {moment.numbered ? say("like its root") : face_of(moment.rule, false),
          face_of(moment.rule, true)};
}

void draw_swatch(Scene& scene, Rect swatch, const Moment& moment, bool second) {
  if (!moment.has_bits()) {
    if (second) {
      draw_hop(scene, swatch.at(-0.1F, 0.8F), swatch.at(1.1F, 0.8F), 0, 8, 1);
    } else {
      scene.circle(swatch.centre(), kSwatch / 2 - 1, Role::Muted);
    }
  } else if (moment.rule == Rule::Twist || !moment.numbered) {
    draw_counter(scene, swatch.centre(), kSwatch / 2, 1, moment.rule, second);
  } else {
    scene.box(swatch, 3, moment.wash(second ? 1 : 0), {Role::Line});
  }
}

}  // namespace

void draw_key(Scene& scene, Rect area, const Moment& moment) {
  constexpr float kBeside = 5;
  constexpr float kGap = 14;
  constexpr float kAllButWords = 2 * (kSwatch + kBeside) + kGap;
  const std::array words = entries(moment);
  const std::array widths{text_width(words[0], kNoteText) + 1, text_width(words[1], kNoteText) + 1};
  const float wanted = widths[0] + widths[1];
  const float share = std::min((area.width - kAllButWords) / wanted, 1.0F);
  area = Rect::around(area.centre(), kAllButWords + share * wanted, 2 * kSwatch);
  for (const int entry : {0, 1}) {
    draw_swatch(scene, area.cut_left(kSwatch, kBeside).fitted(1), moment, entry == 1);
    scene.label(area.cut_left(share * widths[entry], kGap), words[entry], kNoteText);
  }
}

}  // namespace halftwist::forest
