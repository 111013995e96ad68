#include "halftwist/figures/floor/room/room_figure.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/flat_views.h"
#include "halftwist/figures/floor/room/room_handles.h"
#include "halftwist/floor/cube_net.h"
#include "halftwist/floor/notation.h"

namespace halftwist {

std::vector<Control> RoomFigure::controls(int /*step*/) const {
  const bool box = floor_.surface.gluing().folds_net;
  Control shuffle =
      Control::button("Random room", "set seed " + std::to_string(params().seed() + 1));
  shuffle.place = Place::More;
  return {{.kind = Control::Kind::Text,
           .label = box ? "Edge of the box" : "Rows × columns",
           .action = "resize",
           .value = box ? text(fold_net(floor_.room)->edge)
                        : text(floor_.size().rows, 'x', floor_.size().cols),
           .place = Place::More,
           .example = box ? "Fields along an edge: 3" : "Such as 5x7, up to 256x256"},
          shuffle};
}

bool RoomFigure::shows(std::string_view param) const {
  const bool spatial = param == "roll" || param == "yaw" || param == "pitch";
  return !spatial || in_space();
}

bool RoomFigure::is_room_action(std::string_view action) {
  const std::string verb = parse_phrase(action).verb;
  return verb == "orbit" || room_editor(verb) != nullptr;
}

Result<Edit> RoomFigure::act(std::string_view action, int /*step*/) const {
  const Phrase phrase = parse_phrase(action);
  if (phrase.verb == "orbit") {
    const Phrase angles = parse_phrase(trimmed(phrase.rest));
    return Edit{{{"yaw", angles.verb}, {"pitch", std::string(angles.rest)}}};
  }
  const RoomEditor edit = room_editor(phrase.verb);
  if (edit == nullptr) {
    return Error{
        text("Found the action ", in_quotes(action),
             ", but this figure takes furnish, clear, start, resize, orbit, set and preset.")};
  }
  const Result<Room> room = edit(floor_, phrase.rest);
  if (!room) return room.error();
  return Edit{{{"room", to_text(*room)}}};
}

std::optional<Grid> RoomFigure::draw_room(Scene& scene, const View& view, Rect area,
                                          const RoomPicture& picture, int panel) const {
  if (in_space()) {
    draw_in_space(scene, view, area, picture, picture, 0, panel);
    return std::nullopt;
  }
  const Grid grid = params().text("view") == "plane"
                        ? draw_tiled_plane(scene, area, floor_, picture)
                        : draw_map(scene, area, floor_, picture);
  add_room_handles(scene, view, grid, floor_, panel);
  return grid;
}

void RoomFigure::draw_in_space(Scene& scene, const View& view, Rect area,
                               const RoomPicture& picture, const RoomPicture& behind, float cut,
                               int panel) const {
  solid_.shape(params().number("roll"), cut);
  solid_.draw(scene, view, area, picture, behind,
              {params().number("yaw"), params().number("pitch")}, panel);
}

}  // namespace halftwist
