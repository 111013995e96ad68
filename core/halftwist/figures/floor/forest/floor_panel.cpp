#include <algorithm>
#include <array>
#include <cmath>

#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/forest/moment.h"
#include "halftwist/figures/floor/room/field_map.h"
#include "halftwist/floor/notation.h"

namespace halftwist::forest {
namespace {

void draw_tiles(const FieldMap& map, const Moment& moment, const View& view) {
  enum Tone : std::uint8_t { Furniture, Even, Odd, Arriving, Offered };
  const Size size = map.grid().size;
  std::vector<std::uint8_t> tones(size.area(), Furniture);
  if (view.hovering(FloorSpot)) tones[size.index({view.hover->row, view.hover->col})] = Offered;
  for (int item = 0; item < moment.laid(); ++item) {
    const bool arriving = item >= moment.before.size() && moment.moved < 1;
    const bool parity = Climb(moment.links(), item).parity;
    tones[size.index(moment.replay.fields()[item])] = arriving ? Arriving : parity ? Odd : Even;
  }
  map.draw_fields(std::move(tones), {Role::Furniture, moment.wash(false), moment.wash(true),
                                     blend(Role::Furniture, moment.wash(false).role, moment.moved),
                                     blend(Role::Furniture, Role::Highlight, 0.5F)});
}

/// The edge of a claim, as a half from each of its fields.
void draw_edge(Scene& scene, const Grid& grid, const Moment& moment,
               const ForestReplay::Claim& claim, Stroke stroke) {
  for (const auto& [item, side] :
       {std::pair{claim.a, claim.crossing.exit}, std::pair{claim.b, claim.crossing.entry}}) {
    const Point centre = grid.centre(moment.replay.fields()[item]);
    scene.line(centre, centre + grid.cell / 2 * direction(side), stroke);
  }
}

void draw_claims(Scene& scene, const FieldMap& map, const Moment& moment) {
  const Grid& grid = map.grid();
  const float bold = std::clamp(0.13F * grid.cell, 2.5F, 5.0F);
  for (int i = 0; i < moment.replay.at(moment.step).claims; ++i) {
    const ForestReplay::Claim& claim = moment.replay.claims()[i];
    if (claim.outcome == Outcome::Agrees && moment.numbered) continue;
    const Paint paint = claim.outcome == Outcome::Contradicts
                            ? Role::Alarm
                            : blend(Role::Muted, Role::Surface, 0.3F);
    draw_edge(scene, grid, moment, claim, {paint, bold / 2.5F});
  }
  if (moment.claim == nullptr) return;
  if (!moment.loop.empty()) {
    map.draw_loop(moment.loop, ease(moment.progress), {moment.verdict(), bold});
  } else {
    draw_edge(scene, grid, moment, *moment.claim, {Role::Ink, bold});
  }
}

/// A counter with a different face for each parity, `flat` from 1 when it lies to 0 on its edge.
void draw_counter(Scene& scene, Point centre, float radius, float flat, Rule rule, bool odd) {
  const Rect face = Rect::around(centre, 2 * radius, 2 * radius * flat);
  if (rule == Rule::Colour) {
    scene.box(face, face.height / 2, odd ? Role::Ink : Role::Surface, {Role::Ink, 1.5F});
    return;
  }
  scene.box(face, face.height / 2, Role::Surface, {handedness(odd), 1.5F});
  draw_f(scene, centre, 1.1F * radius * flat, odd ? kFlipRows : kIdentity, handedness(odd));
}

/// A patch that does not fit its new neighbour turns over, all at once.
void draw_counters(Scene& scene, const Grid& grid, const Moment& moment) {
  for (int item = 0; item < moment.laid(); ++item) {
    const Field field = moment.replay.fields()[item];
    const bool odd = Climb(moment.links(), item).parity;
    const bool turns = moment.turns_over(item);
    if (turns) scene.box(grid.tile(field).inset(1), grid.tile_radius(), {}, {Role::Ink, 1.5F, 3});
    if (item == moment.pointed)
      scene.circle(grid.centre(field), 0.36F * grid.cell, Role::Highlight);
    const float radius = 0.27F * grid.cell;
    const float flat = turns ? std::abs(std::cos(kPi * moment.moved)) : 1;
    draw_counter(scene, grid.centre(field), radius, flat, moment.rule, odd);

    // Its copy beyond a seam shows what the field on the other side has to fit.
    const auto fade = scene.faded(0.45F);
    for (const Side side : kSides) {
      const std::optional<Crossing> crossing = moment.replay.surface().across(field, side);
      if (!crossing || !crossing->seam) continue;
      draw_counter(scene, grid.centre(beside(crossing->to, crossing->entry)), radius, flat,
                   moment.rule, odd != (moment.rule == Rule::Twist && crossing->flips));
    }
  }
}

void draw_items(Scene& scene, const Grid& grid, const Moment& moment, bool number_copies) {
  const float radius = std::min(0.3F * grid.cell, 12.0F);
  const auto faded_name = kNoteText.centred().sized(TextSize::Tiny);
  for (int item = 0; item < moment.laid(); ++item) {
    const Field field = moment.replay.fields()[item];
    moment.draw_node(scene, item, grid.centre(field), radius);
    if (grid.cell >= 32 && moment.rule == Rule::Twist) {
      const bool parity = Climb(moment.links(), item).parity;
      draw_f(scene, grid.rect(field).at(0.16F, 0.19F), 0.16F * grid.cell,
             parity ? kFlipRows : kIdentity, handedness(parity));
    }
    if (!number_copies) continue;
    // Its faded copy beyond a seam has its number too.
    for (const Side side : kSides) {
      const std::optional<Crossing> crossing = moment.replay.surface().across(field, side);
      if (!crossing || !crossing->seam || grid.cell < 24) continue;
      scene.label(grid.centre(beside(crossing->to, crossing->entry)) +
                      0.14F * grid.cell * (direction(crossing->entry) + Point{0, -1}),
                  text(item + 1), faded_name);
    }
  }
}

const char* name_of(Rule rule, bool odd) {
  if (rule == Rule::Twist) return odd ? "mirrored" : "as it was";
  return odd ? "the other colour" : "one colour";
}

Spot floor_spot(const Grid& grid, const Moment& moment, const Annotations& annotations) {
  Spot spot{.id = FloorSpot, .area = grid.bounds(), .rows = grid.size.rows, .cols = grid.size.cols};
  spot.label = [&replay = moment.replay, rule = moment.rule, step = moment.step,
                numbered = moment.numbered, annotations](const Hit& hit) {
    const std::optional<int> item = replay.item_on({hit.row, hit.col}, step);
    const std::string remark = annotations.remark_on({hit.row, hit.col});
    if (item && !numbered) {
      const bool odd = Climb(replay.links(step), *item).parity;
      return text("Floor at ", to_text(Field{hit.row, hit.col}), remark, ": ", name_of(rule, odd));
    }
    return item ? text(describe_item(replay, rule, step, *item), remark)
                : text("Furniture at ", to_text(Field{hit.row, hit.col}), remark,
                       ": lay floor here");
  };
  spot.act = [&replay = moment.replay, step = moment.step](const Gesture& gesture) {
    const Field field{gesture.from.row, gesture.from.col};
    return replay.item_on(field, step) ? "" : text("lay ", field.row, ',', field.col);
  };
  spot.tooltip = false;  // It would hide the neighbours, and the other panels say the same.
  spot.needs = Rights::Drive;
  return spot;
}

}  // namespace

void draw_key(Scene& scene, Rect area, const Moment& moment) {
  constexpr float kSwatch = 16;
  constexpr float kGap = 14;
  const bool twist = moment.rule == Rule::Twist;
  const std::array words{moment.numbered ? "like its root" : name_of(moment.rule, false),
                         name_of(moment.rule, true)};
  const auto width = [&](bool odd) { return kSwatch + 5 + text_width(words[odd], kNoteText); };
  area = Rect::around(area.centre(), width(false) + kGap + width(true), kSwatch);
  for (const bool odd : {false, true}) {
    const Rect entry = area.cut_left(width(odd), kGap);
    const Rect swatch{entry.x, entry.y, kSwatch, kSwatch};
    if (twist || !moment.numbered) {
      draw_counter(scene, swatch.centre(), kSwatch / 2, 1, moment.rule, odd);
    } else {
      scene.box(swatch, 3, moment.wash(odd), {Role::Line});
    }
    scene.label(swatch.at(1, 0.5F) + Point{5, 0}, words[odd], kNoteText);
  }
}

Point draw_floor(Scene& scene, Rect area, const Moment& moment, const View& view,
                 const Annotations& annotations, Look look) {
  constexpr float kSumHeight = 22;
  Rect sum = area.cut_bottom(kSumHeight);
  const FieldMap map(scene, area.inset(annotations.margin()), moment.replay.surface(), look);
  draw_tiles(map, moment, view);
  annotations.draw_highlights(scene, map.grid().bounds(), map.grid().size);
  map.draw_edges();
  draw_claims(scene, map, moment);
  if (moment.numbered) {
    // The copies' numbers would be taken for those of the rows.
    draw_items(scene, map.grid(), moment, !annotations.coordinates);
  } else {
    draw_counters(scene, map.grid(), moment);
  }
  draw_bits(scene, map.grid(), moment);
  const float beyond = moment.replay.surface().gluing().glues(Side::Bottom) ? map.grid().cell : 0;
  sum.y = std::min(sum.y, map.grid().bounds().bottom() + beyond + 10);
  draw_sum(scene, sum, moment);
  annotations.draw_coordinates(scene, map.grid());
  scene.add(floor_spot(map.grid(), moment, annotations));
  return moment.laid() > 0 ? map.grid().centre(moment.replay.fields()[moment.laid() - 1]) : Point{};
}

}  // namespace halftwist::forest
