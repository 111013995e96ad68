#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/forest/counter.h"
#include "halftwist/figures/floor/forest/moment.h"
#include "halftwist/figures/floor/room/field_map.h"
#include "halftwist/floor/notation.h"

namespace halftwist::forest {
namespace {

void draw_tiles(const FieldMap& map, const Moment& moment, const View& view) {
  enum Tone : std::uint8_t { Furniture, Offered, Arriving, FirstGround };
  const Size size = map.grid().size;
  std::vector<std::uint8_t> tones(size.area(), Furniture);
  if (view.hovering(FloorSpot) && !moment.is_question) {
    tones[size.index({view.hover->row, view.hover->col})] = Offered;
  }
  std::vector<Paint> paints{
      Role::Furniture, blend(Role::Furniture, Role::Highlight, 0.5F),
      blend(Role::Furniture, moment.has_bits() ? moment.wash(0).role : Role::Surface,
            moment.moved)};
  for (int ground = 0; ground < Moment::kGrounds; ++ground) paints.push_back(moment.wash(ground));
  for (int item = 0; item < moment.laid(); ++item) {
    const bool arriving = item >= moment.before.size() && moment.moved < 1;
    tones[size.index(moment.replay.fields()[item])] =
        arriving ? Arriving : FirstGround + moment.ground_of(item);
  }
  map.draw_fields(std::move(tones), paints);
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

/// In a question, which shows no root.
void draw_turn(Scene& scene, const Grid& grid, const Moment& moment, int item) {
  const Point centre = grid.centre(moment.replay.fields()[item]);
  const bool pointed = item == moment.pointed;
  const TextSize size = grid.cell >= 40   ? TextSize::Large
                        : grid.cell >= 26 ? TextSize::Body
                                          : TextSize::Tiny;
  if (pointed) scene.circle(centre, 0.4F * grid.cell, Role::Highlight);
  scene.label(centre, written(number_of(moment.replay, item)),
              {pointed ? Role::OnHue : Role::Ink, size, Align::Centre, grid.cell >= 26});
}

void draw_items(Scene& scene, const Grid& grid, const Moment& moment, bool number_copies) {
  const float radius = std::min(0.3F * grid.cell, 12.0F);
  const auto faded_name = kNoteText.centred().sized(TextSize::Tiny);
  for (int item = 0; item < moment.laid(); ++item) {
    const Field field = moment.replay.fields()[item];
    if (moment.is_question) {
      draw_turn(scene, grid, moment, item);
    } else {
      moment.draw_node(scene, item, grid.centre(field), radius);
    }
    if (grid.cell >= 32 && moment.has_bits() && moment.rule == Rule::Twist) {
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
                  written(number_of(moment.replay, item)), faded_name);
    }
  }
}

std::string describe_field(const ForestReplay& replay, int step, Field field, bool numbered) {
  const std::optional<int> item = replay.item_on(field, step);
  if (!item) return say("Furniture at {place}: lay floor here", to_text(field));
  if (numbered) return describe_item(replay, step, *item);
  return say("Floor at {place}: {face}", to_text(field),
             face_of(replay.rule(), Climb(replay.links(step), *item).parity));
}

std::string describe_turn(const ForestReplay& replay, Field field) {
  const std::optional<int> item = replay.item_on(field, replay.steps());
  return item ? say("Field {field}, at {place}", number_of(replay, *item), to_text(field))
              : say("Furniture at {place}", to_text(field));
}

Spot floor_spot(const Grid& grid, const Moment& moment, const Annotations& annotations) {
  Spot spot{.id = FloorSpot, .area = grid.bounds(), .rows = grid.size.rows, .cols = grid.size.cols};
  spot.label = [&replay = moment.replay, step = moment.step, numbered = moment.numbered,
                is_question = moment.is_question, annotations](const Hit& hit) {
    const Field field{hit.row, hit.col};
    return sentences(
        {is_question ? describe_turn(replay, field) : describe_field(replay, step, field, numbered),
         annotations.remark_on(field)});
  };
  spot.tooltip = false;  // It would hide the neighbours, and the other panels say the same.
  spot.needs = moment.is_question ? Rights::All : Rights::Drive;
  if (moment.is_question) return spot;
  spot.act = [&replay = moment.replay, step = moment.step](const Gesture& gesture) {
    const Field field{gesture.from.row, gesture.from.col};
    return replay.item_on(field, step) ? "" : text("lay ", field.row, ',', field.col);
  };
  return spot;
}

}  // namespace

Point draw_floor(Scene& scene, Rect area, const Moment& moment, const View& view,
                 const Annotations& annotations, Look look) {
  constexpr float kSumHeight = 22;
  Rect sum = area.cut_bottom(moment.has_bits() ? kSumHeight : 0);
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
  if (moment.has_bits()) {
    draw_bits(scene, map.grid(), moment);
    const float beyond = moment.replay.surface().gluing().glues(Side::Bottom) ? map.grid().cell : 0;
    sum.y = std::min(sum.y, map.grid().bounds().bottom() + beyond + 10);
    draw_sum(scene, sum, moment);
  }
  annotations.draw_coordinates(scene, map.grid());
  scene.add(floor_spot(map.grid(), moment, annotations));
  return moment.laid() > 0 ? map.grid().centre(moment.replay.fields()[moment.laid() - 1]) : Point{};
}

}  // namespace halftwist::forest
