#include "halftwist/figures/floor/room/ride_handles.h"

#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/room_handles.h"

namespace halftwist {
namespace {

/// Finds the floor under a point of the picture.
struct Picker {
  struct Pick {
    Field field;
    Point middle;  ///< Of the copy of it that was pointed at, in the robot's own terms.
  };

  const Floor* floor;
  Ride robot;
  Camera camera;

  std::optional<Pick> operator()(Point at) const {
    const Point off = (1 / camera.scale) * (at - camera.centre);
    const Point3 through = camera.axes.outward({off.x, -off.y, 0});
    const Point3 to_eye = camera.to_eye(through);
    if (to_eye.z <= 0) return std::nullopt;
    const Point3 ground = through - through.z / to_eye.z * to_eye;
    if (camera.fog_at(ground) > 0.9F) return std::nullopt;

    const Point on_plane = robot.at + turned({ground.x, -ground.y}, robot.turn);
    const Field place = Grid{}.field_at(on_plane);
    const Point away = on_plane - robot.at;
    for (const Copy& copy :
         copies(floor->surface, robot.around({std::abs(away.x), std::abs(away.y)}))) {
      if (!Block{copy.corner, copy.size}.contains(place)) continue;
      const Vector field = copy.motion.inverse()({place.row, place.col});
      return Pick{{field.row, field.col}, robot.own()(Grid{}.centre(place))};
    }
    return std::nullopt;
  }
};

}  // namespace

void add_ride_handles(Scene& scene, const View& view, Rect area, const Camera& camera,
                      const Floor& floor, const RoomPicture& picture, int panel) {
  const Picker pick{&floor, Ride::of(floor, picture), camera};
  const auto label = [pick, annotations = picture.annotations](const Hit& hit) {
    const auto picked = pick(hit.at);
    return picked ? field_label(pick.floor->room, picked->field, annotations) : say("No floor");
  };
  const auto act = [pick](const Gesture& gesture) -> std::string {
    const Room& room = pick.floor->room;
    const auto picked = pick(gesture.from.at);
    if (!picked || picked->field == room.start) return "";
    return text(room.is_floor(picked->field) ? "furnish " : "clear ", picked->field.row, ',',
                picked->field.col);
  };

  // The keyboard's cursor walks a grid that, seen from above, is the floor's own.
  const float cell = ride_cell(area);
  const auto odd_count = [cell](float pixels) {
    return 2 * static_cast<int>(pixels / (2 * cell) + 0.25F) + 1;
  };
  const int id = kRoomSpotsEach * panel + FieldsSpot;
  scene.add({.id = id,
             .area = area,
             .rows = odd_count(area.height),
             .cols = odd_count(area.width),
             .label = label,
             .act = act,
             .tooltip = false});

  const auto picked = view.hovering(id) ? pick(view.hover->at) : std::nullopt;
  if (!picked) return;
  std::vector<Point> ring;
  for (const Side side : kSides) {
    const Point corner = picked->middle + 0.48F * (direction(side) + direction(turned(side, 1)));
    ring.push_back(camera.project({corner.x, -corner.y, 0}));
  }
  const auto clip = scene.clipped(area);
  scene.polygon(std::move(ring), {}, {Role::Highlight, 2.5F});
}

}  // namespace halftwist
