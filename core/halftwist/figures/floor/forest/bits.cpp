// The bits on the floor's own edges, and their sum round a loop.
#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/forest/moment.h"
#include "halftwist/scene/fit.h"

namespace halftwist::forest {
namespace {

/// On the edge between two fields, which at a seam is in two places.
void draw_bit(Scene& scene, const Grid& grid, const Crossing& crossing, Field from, bool bit,
              Role role) {
  if (grid.cell < 30) return;
  const float radius = std::min(0.18F * grid.cell, 10.0F);
  const TextStyle style{bit ? Role::OnStrong : Role::Ink,
                        radius < 8 ? TextSize::Tiny : TextSize::Small, Align::Centre, true};
  for (const auto& [field, side] :
       {std::pair{from, crossing.exit}, std::pair{crossing.to, crossing.entry}}) {
    const Point at = grid.centre(field) + grid.cell / 2 * direction(side);
    scene.circle(at, radius, bit ? role : Role::Surface, {role, 1.25F});
    scene.label(at, bit ? "1" : "0", style);
    if (!crossing.seam) break;
  }
}

/// How many edges of a loop the line that traces it has passed.
int edges_passed(const Moment& moment) {
  return static_cast<int>(std::lround(ease(moment.progress) * moment.loop.size()));
}

}  // namespace

void draw_bits(Scene& scene, const Grid& grid, const Moment& moment) {
  // Two colours can be understood with no bits at all.
  if (!moment.numbered && moment.rule == Rule::Colour) return;
  for (int i = 0; !moment.numbered && i < moment.replay.at(moment.step).claims; ++i) {
    const ForestReplay::Claim& claim = moment.replay.claims()[i];
    draw_bit(scene, grid, claim.crossing, moment.replay.fields()[claim.a], claim.bit,
             claim.bit ? Role::Seam : Role::Muted);
  }
  for (int i = 0; i < edges_passed(moment); ++i) {
    const Crossing& crossing = moment.loop[i];
    draw_bit(scene, grid, crossing, (i == 0 ? moment.loop.back() : moment.loop[i - 1]).to,
             bit_of(crossing, moment.rule), moment.verdict());
  }
}

void draw_sum(Scene& scene, Rect line, const Moment& moment) {
  if (moment.loop.empty()) return;
  const int passed = edges_passed(moment);
  const char* const plus = moment.loop.size() > 7 ? "+" : " + ";
  std::string terms;
  std::string terms_so_far;
  int sum = 0;
  for (int i = 0; i < moment.loop.size(); ++i) {
    const int bit = bit_of(moment.loop[i], moment.rule) ? 1 : 0;
    terms += text(i > 0 ? plus : "", bit);
    sum += bit;
    if (i < passed) terms_so_far = terms;
  }
  TextStyle style = kHeadingText.in(moment.verdict());
  const std::string total = say(sum % 2 == 0 ? "{sum}, even"_en : "{sum}, odd"_en, sum);
  std::string whole =
      moment.loop.size() == 1 ? say("Just one bit: {total}", total) : text(terms, " = ", total);
  if (moment.loop.size() == 1) terms_so_far.clear();
  if (!moment.numbered && moment.rule == Rule::Colour) {
    whole = say("Fields round the loop: {total}", total);
    terms_so_far = say("Fields round the loop: {total}", written(passed));
  } else if (text_width(whole, style) > line.width) {
    whole = say("Sum of {count:# bit|# bits}: {total}", moment.loop.size(), total);
    terms_so_far.clear();
  }
  // It is laid out whole, so that the terms keep still as more arrive.
  style = sized_to_fit(whole, style, line.width - 1);
  line.cut_left(std::max(line.width - text_width(whole, style) - 1, 0.0F) / 2);
  scene.label(line, passed == moment.loop.size() ? whole : terms_so_far, style);
}

}  // namespace halftwist::forest
