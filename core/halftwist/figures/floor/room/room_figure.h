#pragma once

#include <optional>

#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/room_edit.h"
#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/figures/floor/room/solid_view.h"
#include "halftwist/figures/floor/room/view_params.h"
#include "halftwist/player/figure.h"

namespace halftwist {

/// A figure about a room, which the reader can edit and see in three ways. Its schema has
/// `surface`, `room` and the parameters of view_params.h.
class RoomFigure : public Figure {
 public:
  RoomFigure(const Params& params, Floor floor) : Figure(params), floor_(std::move(floor)) {}

  std::vector<Control> controls(int step) const override;
  bool shows(std::string_view param) const override;
  Result<Edit> act(std::string_view action, int step) const override;

 protected:
  const Floor& floor() const { return floor_; }
  /// Whether an action is one that RoomFigure::act takes.
  static bool is_room_action(std::string_view action);

  /// Shows the picture in the chosen view, ready for editing. `panel` tells several apart.
  /// Returns where the room lies, if the view is flat.
  std::optional<Grid> draw_room(Scene& scene, const View& view, Rect area,
                                const RoomPicture& picture, int panel = 0) const;

  bool in_space() const { return params().text("view") == "3d"; }
  /// The 3D view, for a figure that gives the back of the paper a floor of its own, or cuts it.
  void draw_in_space(Scene& scene, const View& view, Rect area, const RoomPicture& picture,
                     const RoomPicture& behind, float cut, int panel = 0) const;

 private:
  Floor floor_;
  mutable SolidView solid_{floor_};
};

}  // namespace halftwist
