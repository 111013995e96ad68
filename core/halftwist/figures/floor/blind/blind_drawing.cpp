// The part of BlindFigure that lays its panels out and draws them.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/blind/blind_figure.h"
#include "halftwist/figures/floor/blind/cards.h"

namespace halftwist::blind {
namespace {

using Status = BlindRobot::Status;

constexpr float kHeading = 20;
constexpr float kLegendRow = 20;

/// What those of some thin panels that are shown will take.
float strips_height(const Panels& rest, Panels::Group strips) {
  int height = 0;
  for (const Part& strip : strips) height += rest.has(strip) ? strip.thin_height : 0;
  return static_cast<float>(height);
}

std::array<Panels, 2> cut_room_and_cards(Panels& rest, const View& view, float cards_height,
                                         bool editing_edges) {
  const float room_share = editing_edges ? 0.6F : 0.37F;  // The edges' handles need room.
  constexpr float kNarrowestCards = 266;
  if (view.narrow()) {
    const Panels cards = rest.bottom({kCards}, cards_height, 6);
    const float height = rest.area.height - strips_height(rest, {kMarks, kGroup});
    return {
        rest.top({kFloor},
                 rest.has(kMap) ? room_share * height : height - strips_height(rest, {kKey}), 6),
        cards};
  }
  const float width = std::max(kNarrowestCards, 0.32F * rest.area.width);
  if (!rest.has(kMap)) {
    const Panels cards = rest.right({kCards}, width, 18);
    return {rest.top({kFloor}, rest.area.height - strips_height(rest, {kKey, kMarks, kGroup}), 6),
            cards};
  }
  Panels side = rest.left({kFloor, kCards}, width, 18);
  const Panels cards = side.bottom({kCards}, cards_height, 6);
  return {side, cards};
}

}  // namespace

void BlindFigure::draw(Scene& scene, const View& view) const {
  Panels plane(*this, kParts, view.bounds);
  // The map needs no heading to tell it from its own marks and their name.
  Panels unnamed = plane;
  unnamed.omit({kMarks, kGroup});
  const bool headed = unnamed.several();
  const auto head = [&](Panels& panel, Words heading, float gap) {
    if (panel && headed) scene.label(panel.area.cut_top(kHeading, gap), say(heading), kHeadingText);
  };
  const float cards_height = height_for(replay_.eras().back().map.group());
  if (view.narrow() && plane.has(kFloor) && plane.has(kMap)) {
    plane.spare({kKey});
    if (editing_edges() || (plane.has(kMarks) && plane.has(kGroup))) plane.spare({kCards});
  }
  auto [room, cards] =
      cut_room_and_cards(plane, view, kHeading + 4 + cards_height, editing_edges());
  const Panels key = plane.bottom({kKey}, kReadingsHeight, 6);
  // These hold still while the group grows.
  float legend_height = kLegendRow;
  float name_height = 0;
  for (const Replay::Era& era : replay_.eras()) {
    legend_height =
        std::max(legend_height, draw_symmetry_legend(nullptr, plane.area, era.map.group()));
    name_height =
        std::max(name_height, draw_name(nullptr, plane.area, era.map.group(), true, false));
  }
  const Panels name = plane.bottom({kGroup}, name_height, 4);
  const Panels legend = plane.bottom({kMarks}, legend_height, 4);
  head(room, "The true room"_en, 0);
  head(plane, "The robot’s own map"_en, 4);
  if (cards) cards.area = cards.band(cards_height + (headed ? kHeading + 4 : 0));
  head(cards, replay_.dock() == Dock::Round ? "What it supposes"_en : "What it has learnt"_en, 4);

  const bool rides = chosen_view() == RoomView::Robot || chosen_view() == RoomView::Eye;
  const PlaneView map(
      replay_, atlas_, plane ? plane.area : view.bounds, view,
      {params()[kLook], rides || !room, static_cast<bool>(key), static_cast<bool>(legend)});
  if (room) draw_room(scene, view, room.area, picture(view, map.pointed_at()));
  if (plane) map.draw(scene);
  if (legend) map.draw_marks_legend(scene, legend.band(legend_height));
  if (name) {
    const Replay::Moment moment = settled(view);
    draw_name(&scene, name.band(name_height), replay_.map(moment).group(),
              moment.status == Status::Exploring, !replay_.right(moment).value_or(true));
  }
  if (key) draw_key(scene, view, key.band(kReadingsHeight), map);
  if (cards) draw_cards(scene, view, cards.area);
  bind_keys(scene, view.step);
}

/// What the robot has just read on a dock, or else what the marks on its map mean.
void BlindFigure::draw_key(Scene& scene, const View& view, Rect area, const PlaneView& map) const {
  const Replay::Moment moment = replay_.moment(view.step);
  if (moment.returns || moment.folds) {
    const auto fade = scene.faded(moment.returns ? phase(view.progress, 0.5F, 1) : 1);
    draw_readings(scene, area, replay_.dock(),
                  replay_.eras()[moment.returns ? moment.era + 1 : moment.era].symmetry);
    return;
  }
  const bool finite =
      replay_.map(moment).group().shifts().rank() == 2 && params()[kExplorer] != Driver::Doubling;
  map.draw_legend(scene, area.inset(0, 4), finite ? 0 : replay_.standing(moment.command).radius);
}

Replay::Moment BlindFigure::settled(const View& view) const {
  const bool landed = view.progress >= PlaneView::kLanded || view.step == 0;
  return replay_.moment(landed ? view.step : view.step - 1);
}

void BlindFigure::draw_cards(Scene& scene, const View& view, Rect area) const {
  constexpr float kWidest = 560;
  const Replay::Moment moment = settled(view);
  draw_group(scene, area.inset(std::max(area.width - kWidest, 0.0F) / 2, 0),
             replay_.map(moment).group(), verdict_of(floor(), replay_, moment));
}

RoomPicture BlindFigure::picture(const View& view, const Sighting* pointed_at) const {
  const Replay::Moment moment = replay_.moment(view.step);
  RoomPicture picture =
      picture_of(replay_.journey(), moment.command, moment.folds ? 1 : view.progress, view.steady);
  picture.round_dock = replay_.dock() == Dock::Round;
  if (pointed_at != nullptr) point_out(picture, *pointed_at, Role::Highlight);
  if (moment.status == Status::Contradiction && view.progress > PlaneView::kLanded) {
    point_out(picture, replay_.clashes().front().earlier, Role::Alarm);
    point_out(picture, replay_.clashes().front().later, Role::Alarm);
  }
  return picture;
}

/// Marks the true field, or piece of wall, that the robot was feeling when it made a sighting.
void BlindFigure::point_out(RoomPicture& picture, const Sighting& sighting, Role role) const {
  const Pose pose = replay_.journey().pose(sighting.step);
  if (sighting.ground == Ground::Floor) {
    picture.rings.push_back({pose.field, role});
    return;
  }
  const Side side = pose.frame.side_of(replay_.journey().command(sighting.step));
  if (const std::optional<Crossing> crossing = floor().surface.across(pose.field, side)) {
    picture.rings.push_back({crossing->to, role});
  } else {
    picture.bump = {pose.field, side};
  }
}

}  // namespace halftwist::blind
