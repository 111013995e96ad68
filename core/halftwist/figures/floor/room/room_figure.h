#pragma once

#include <optional>

#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/room_edit.h"
#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/figures/floor/room/solid_view.h"
#include "halftwist/figures/floor/room/view_params.h"
#include "halftwist/figures/panels.h"
#include "halftwist/player/figure.h"

namespace halftwist {

inline constexpr Part kResizeControl = control_part("size", "Rows × columns");
inline constexpr Part kRandomRoomControl = control_part("shuffle", "Random room");

/// A figure about a room, which the reader can edit and see in three ways. Its schema has
/// `surface`, `room` and the parameters of view_params.h and annotations.h, and its parts
/// the two controls above.
class RoomFigure : public Figure {
 public:
  RoomFigure(const Params& params, Floor floor) : Figure(params), floor_(std::move(floor)) {}

  Table table(int step) const override;
  std::vector<Control> controls(int step) const override;
  bool shows(std::string_view param) const override;

  template <RoomEditor Editor>
  Result<Edit> edit(const Request& request) const {
    return moving_to(Editor(floor_, request.rest));
  }
  Result<Edit> orbit(const Request& request) const;

 protected:
  const Floor& floor() const { return floor_; }
  /// The id of the mark to stand on once the reader has changed the room, if there is one.
  virtual std::string_view mark_after_edit() const { return {}; }

  /// Shows the picture in the chosen view, ready for editing. `panel` tells several apart.
  /// Returns where the room lies, if the view is flat.
  std::optional<Grid> draw_room(Scene& scene, const View& view, Rect area, RoomPicture picture,
                                int panel = 0) const;

  bool in_space() const { return params()[kView] == RoomView::Space; }
  /// The 3D view, for a figure that gives the back of the paper a floor of its own, or cuts it.
  void draw_in_space(Scene& scene, const View& view, Rect area, const RoomPicture& picture,
                     const RoomPicture& behind, float cut, int panel = 0) const;

 private:
  Result<Edit> moving_to(const Result<Room>& room) const;

  Floor floor_;
  mutable SolidView solid_{floor_};
};

inline constexpr auto kRoomActions = std::to_array<Action>({
    {"furnish", "<row,column>…", "puts furniture on fields",
     handled_by<&RoomFigure::edit<furnished>>},
    {"clear", "<row,column>…", "takes furniture away", handled_by<&RoomFigure::edit<cleared>>},
    {"start", "<row,column>", "moves the start", handled_by<&RoomFigure::edit<restarted>>},
    {"resize", "<size>", "changes the size, as in 5x7, or the edge of a box",
     handled_by<&RoomFigure::edit<resized>>},
    {"orbit", "<yaw> <pitch>", "turns the 3D view", handled_by<&RoomFigure::orbit>, Rights::Orbit},
});

}  // namespace halftwist
