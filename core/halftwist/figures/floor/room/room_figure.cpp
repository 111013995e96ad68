#include "halftwist/figures/floor/room/room_figure.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/flat_views.h"
#include "halftwist/figures/floor/room/room_handles.h"
#include "halftwist/floor/cube_net.h"
#include "halftwist/floor/notation.h"

namespace halftwist {

Table RoomFigure::table(int step) const {
  Table table = Figure::table(step);
  Annotations::of(params()).add_to(table);
  return table;
}

std::vector<Control> RoomFigure::controls(int /*step*/) const {
  const bool box = floor_.surface.gluing().folds_net;
  Control shuffle = button_of(kRandomRoomControl, kRandomRoomControl.label,
                              set_action(kSeed, std::to_string(params()[kSeed] + 1)));
  shuffle.place = Place::More;
  return {{.kind = Control::Kind::Text,
           .label = box ? "Edge of the box" : "Rows × columns",
           .action = "resize",
           .value = box ? text(fold_net(floor_.room)->edge)
                        : text(floor_.size().rows, 'x', floor_.size().cols),
           .place = Place::More,
           .part = kResizeControl.name,
           .example = box ? "Fields along an edge: 3" : "Such as 5x7, up to 256x256"},
          shuffle};
}

bool RoomFigure::shows(std::string_view param) const {
  const bool spatial = param == kRoll || param == kYaw || param == kPitch;
  return !spatial || in_space();
}

Result<Edit> RoomFigure::orbit(const Request& request) const {
  const Phrase angles = parse_phrase(trimmed(request.rest));
  return Edit{{{kYaw, angles.verb}, {kPitch, std::string(angles.rest)}}};
}

Result<Edit> RoomFigure::moving_to(const Result<Room>& room) const {
  if (!room) return room.error();
  if (to_text(*room) == params().text(kRoom)) return Edit{};
  return Edit{.values = {{kRoom, to_text(*room)}}, .mark = mark_after_edit()};
}

std::optional<Grid> RoomFigure::draw_room(Scene& scene, const View& view, Rect area,
                                          RoomPicture picture, int panel) const {
  picture.annotations = Annotations::of(params());
  if (in_space()) {
    draw_in_space(scene, view, area, picture, picture, 0, panel);
    return std::nullopt;
  }
  const Grid grid = params()[kView] == RoomView::Plane
                        ? draw_tiled_plane(scene, area, floor_, picture)
                        : draw_map(scene, area, floor_, picture);
  add_room_handles(scene, view, grid, floor_, picture.annotations, panel);
  return grid;
}

void RoomFigure::draw_in_space(Scene& scene, const View& view, Rect area,
                               const RoomPicture& picture, const RoomPicture& behind, float cut,
                               int panel) const {
  const Stance stance{params()[kRoll], cut, {params()[kYaw], params()[kPitch]}};
  solid_.draw(scene, view, area, picture, behind, stance, panel);
}

}  // namespace halftwist
