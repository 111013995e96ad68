// The part of RoomFigure that draws: each view, the ways between them, and two side by side.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/room/double_map.h"
#include "halftwist/figures/floor/room/edge_corners.h"
#include "halftwist/figures/floor/room/edge_handles.h"
#include "halftwist/figures/floor/room/eye_view.h"
#include "halftwist/figures/floor/room/flat_views.h"
#include "halftwist/figures/floor/room/ride_handles.h"
#include "halftwist/figures/floor/room/room_figure.h"
#include "halftwist/figures/floor/room/room_handles.h"

namespace halftwist {
namespace {

/// A flat view gives way to a solid one, which at first lies just as it does, in this share of the
/// change.
constexpr float kHandOver = 0.12F;
/// The panels of second views come after those of first ones, two apart for the sake of the double.
constexpr int kFirstPanelBeside = 2;

float after_hand_over(float dial) {
  return dial == 1 ? 1 : std::max(dial - kHandOver, 0.0F) / (1 - kHandOver);
}

/// Fades out all that has been drawn in an area.
void veil(Scene& scene, Rect area, float thickness) {
  if (thickness > 0) scene.box(area, 0, {Role::Paper, thickness});
}

std::string heading_of(RoomView view, RoomView other) {
  constexpr std::array kHeadings{"What we see"_en,        "The room, unrolled"_en,
                                 "The floor in space"_en, "What it sees"_en,
                                 "What it sees"_en,       "Its double"_en};
  if (view == RoomView::Robot && other == RoomView::Eye) return say("From above");
  if (view == RoomView::Map && other == RoomView::Space) return say("Its map");
  return say(kHeadings[static_cast<int>(view)]);
}

}  // namespace

std::optional<Grid> RoomFigure::draw_room(Scene& scene, const View& view, Rect area,
                                          RoomPicture picture, int panel,
                                          const Faces* faces) const {
  picture.annotations = Annotations::of(params());
  picture.look = params()[kLook];
  const Faces worn = faces != nullptr ? *faces : Faces{picture, picture};
  const Outlooks now = outlooks(view);
  const Motion lap = lap_since_anchor(view, panel);
  if (now.apart == 0) return draw_pane(scene, view, {area, now.first, lap, panel}, picture, worn);

  // The second view slides in at its full size, while the first makes room.
  constexpr float kGap = 14;
  constexpr float kLeastForTwo = 420;
  constexpr float kTitleHeight = 22;
  const float share = ease(now.apart);
  const auto clip = scene.clipped(area.inset(-kGap / 2));
  Rect second = area;
  if (area.width < 1.2F * area.height || (area.width < kLeastForTwo && area.height > 280)) {
    second.height = area.height / 2;
    area.height -= share * second.height;
    second.y = area.bottom();
  } else {
    second.width = (area.width - kGap) / 2;
    area.width -= share * (second.width + kGap);
    second.x = area.right() + kGap;
  }
  {
    const auto fading = scene.faded(phase(share, 0.6F, 1));
    scene.label(area.cut_top(share * kTitleHeight),
                heading_of(now.first.nearest(), now.second.nearest()), kHeadingText.centred());
    scene.label(second.cut_top(kTitleHeight), heading_of(now.second.nearest(), now.first.nearest()),
                kHeadingText.centred());
  }
  const std::optional<Grid> grid =
      draw_pane(scene, view, {area, now.first, lap, panel}, picture, worn);
  // A figure with no one robot has a double of its own, which takes two panels after the first.
  const int beside = kFirstPanelBeside + (has_robot() ? 2 * panel : 1);
  draw_pane(scene, view, {second, now.second, lap, beside}, picture, worn);
  veil(scene, second, 1 - share);
  return grid;
}

Motion RoomFigure::lap_since_anchor(const View& view, int panel) const {
  // Any farther, and it was not driven there but put there.
  constexpr int kLongestFollowed = 24;
  const Journey* const journey = journey_in(panel);
  const int anchor = static_cast<int>(outlooks(view).anchor) - 1;
  if (journey == nullptr || anchor < 0 || anchor > steps() ||
      std::abs(view.step - anchor) > kLongestFollowed) {
    return {};
  }
  const int step = view.progress < 1 ? std::max(view.step - 1, 0) : view.step;
  return journey->copy(commands_by(anchor)).inverse() * journey->copy(commands_by(step));
}

std::optional<Grid> RoomFigure::draw_pane(Scene& scene, const View& view, const Pane& pane,
                                          const RoomPicture& picture, const Faces& faces) const {
  const Outlook& outlook = pane.outlook;
  if (outlook.ride > 0) {
    draw_riding(scene, view, pane, picture);
    return std::nullopt;
  }
  if (outlook.cover > 0.5F) {
    draw_double(scene, view, pane.area, floor_, picture, pane.panel);
    veil(scene, pane.area, 1 - phase(outlook.cover, 0.5F, 1));
    return std::nullopt;
  }

  if (editing_edges() && outlook.space == 0) {
    const EdgeEditor editor(view, pane.area, floor_, picture.annotations, outlook.plane,
                            pane.panel);
    const Grid& grid = editor.layout().grid;
    draw_flat(scene, editor.layout(), floor_, picture);
    if (!editor.carried()) {
      add_room_handles(scene, view, grid, floor_, picture.annotations, pane.panel, true);
    }
    editor.draw(scene, must_unroll());
    return grid;
  }

  const FlatLayout layout = FlatLayout::of(pane.area, floor_, picture.annotations, outlook.plane);
  if (outlook.space < 2 * kHandOver) {
    draw_flat(scene, layout, floor_, picture);
    veil(scene, pane.area,
         phase(outlook.cover, 0, 0.5F) + phase(outlook.space, kHandOver / 2, 1.5F * kHandOver));
  }
  if (outlook.space == 0) {
    if (std::ranges::find(kGluings, floor_.surface.gluing()) == kGluings.end()) {
      add_corners(scene, view, layout.grid.bounds(), floor_.surface,
                  kEdgeSpotsEach * pane.panel + PointSpot, false);
    }
    add_room_handles(scene, view, layout.grid, floor_, picture.annotations, pane.panel);
    return layout.grid;
  }
  const auto fading = scene.faded(phase(outlook.space, 0, kHandOver / 2));
  solids_[pane.panel < kFirstPanelBeside ? 0 : 1].draw(scene, view, pane.area, faces.front,
                                                       faces.back,
                                                       {.roll = params()[kRoll],
                                                        .cut = faces.cut,
                                                        .orbit = {params()[kYaw], params()[kPitch]},
                                                        .blend = after_hand_over(outlook.space),
                                                        .map = layout.grid.bounds(),
                                                        .arranging = params()[kArrange]},
                                                       pane.panel);
  return std::nullopt;
}

void RoomFigure::draw_riding(Scene& scene, const View& view, const Pane& pane,
                             const RoomPicture& picture) const {
  const Outlook& outlook = pane.outlook;
  const float drop = lowest_drop(floor_, picture) * ease(after_hand_over(outlook.drop));
  if (outlook.drop < 2 * kHandOver) {
    draw_from_above(scene, pane.area,
                    FlatLayout::of(pane.area, floor_, picture.annotations, outlook.plane), floor_,
                    picture, outlook.ride, pane.lap);
    veil(scene, pane.area, phase(outlook.drop, kHandOver / 2, 1.5F * kHandOver));
  }
  if (outlook.drop > 0) {
    const auto clip = scene.clipped(pane.area);
    const auto fading = scene.faded(phase(outlook.drop, 0, kHandOver));
    scene.solid(eye_view(pane.area, floor_, picture, drop));
  }
  if (outlook.ride < 1) return;
  add_ride_handles(scene, view, pane.area, ride_camera(pane.area, drop), floor_, picture,
                   pane.panel);
}

}  // namespace halftwist
