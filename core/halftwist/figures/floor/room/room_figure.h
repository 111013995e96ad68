#pragma once

#include <optional>

#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/outlook.h"
#include "halftwist/figures/floor/room/room_edit.h"
#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/figures/floor/room/solid_view.h"
#include "halftwist/figures/floor/room/view_params.h"
#include "halftwist/figures/panels.h"
#include "halftwist/player/figure.h"

namespace halftwist {

inline constexpr Part kResizeControl = control_part("size", "Rows × columns");
inline constexpr Part kRandomRoomControl = control_part("shuffle", "Random room");

/// A figure about a room, which the reader can edit and see in several ways. Its schema has
/// `surface`, `room` and kRoomViewParams, and its parts the two controls above.
class RoomFigure : public Figure {
 public:
  RoomFigure(const Params& params, Floor floor) : Figure(params), floor_(std::move(floor)) {}

  Table table(int step) const override;
  std::vector<Control> controls(int step) const override;
  bool shows(std::string_view param) const override;
  Vantage vantage() const override;
  Vantage drifted(const Vantage& from, float seconds, int step) const override;

  template <RoomEditor Editor>
  Result<Edit> edit(const Request& request) const {
    return moving_to(Editor(floor_, request.rest));
  }
  /// The actions `edge`, `glue` and `flip`.
  Result<Edit> reglue(const Request& request) const;
  Result<Edit> orbit(const Request& request) const;

 protected:
  const Floor& floor() const { return floor_; }
  /// The id of the mark to stand on once the reader has changed the room, if there is one.
  virtual std::string_view mark_after_edit() const { return {}; }

  /// Whether the reader's gluing must be kept to floors that unroll. By default, if a view needs
  /// it.
  virtual bool must_unroll() const;
  /// Whether the edges are laid out to be changed.
  bool editing_edges() const;

  /// False for a figure with no one robot, whose schema has kViewParam and no `beside`.
  virtual bool has_robot() const { return true; }
  /// The journey in a panel, if there is one,
  virtual const Journey* journey_in(int /*panel*/) const { return nullptr; }
  /// and how many of its commands have been given by a step of the timeline.
  virtual int commands_by(int step) const { return step; }

  /// For a figure that gives each face of the paper in space a floor of its own, or cuts it.
  struct Faces {
    const RoomPicture& front;
    const RoomPicture& back;
    float cut = 0;
  };

  /// Shows the picture in the chosen view, and in the one beside it, ready for editing. `panel`, 0
  /// or 1, tells two apart. Returns where the room lies, if the view is the map or the plane.
  std::optional<Grid> draw_room(Scene& scene, const View& view, Rect area, RoomPicture picture,
                                int panel = 0, const Faces* faces = nullptr) const;

  /// What is on show, which takes a moment to catch up with the parameters.
  Outlooks outlooks(const View& view) const;
  /// How far the view has come into space, eased.
  float spatial(const View& view) const { return ease(outlooks(view).first.space); }

  /// The chosen view, or the map if `blend` keeps it nearer to that.
  RoomView chosen_view() const;
  bool in_space() const { return params()[kView] == RoomView::Space; }
  /// Whether a view has been chosen, alone or beside another.
  bool showing(RoomView view) const;

 private:
  /// One view of one panel.
  struct Pane {
    Rect area;
    Outlook outlook;
    Motion lap;  ///< As in draw_from_above().
    int panel = 0;
  };

  Motion lap_since_anchor(const View& view, int panel) const;
  std::optional<Grid> draw_pane(Scene& scene, const View& view, const Pane& pane,
                                const RoomPicture& picture, const Faces& faces) const;
  void draw_riding(Scene& scene, const View& view, const Pane& pane,
                   const RoomPicture& picture) const;
  Result<Edit> moving_to(const Result<Room>& room) const;

  Floor floor_;
  /// For the first view and the second.
  mutable std::array<SolidView, 2> solids_{SolidView(floor_), SolidView(floor_)};
};

inline constexpr auto kRoomActions = std::to_array<Action>({
    {"furnish", "<row,column>…", "puts furniture on fields",
     handled_by<&RoomFigure::edit<furnished>>},
    {"clear", "<row,column>…", "takes furniture away", handled_by<&RoomFigure::edit<cleared>>},
    {"start", "<row,column>", "moves the start", handled_by<&RoomFigure::edit<restarted>>},
    {"resize", "<size>", "changes the size, as in 5x7, or the edge of a box",
     handled_by<&RoomFigure::edit<resized>>},
    {"edge", "<side> <kind>", "makes the top, right, bottom or left edge a wall, mirror or fold",
     handled_by<&RoomFigure::reglue>},
    {"glue", "<side> <side>",
     "glues two edges, and pads the room to a square for neighbours. `glue <word>` glues all four "
     "by an edge word",
     handled_by<&RoomFigure::reglue>},
    {"flip", "<side>", "gives a glued edge and its partner a flip, or takes it away",
     handled_by<&RoomFigure::reglue>},
    {"orbit", "<yaw> <pitch>", "turns the 3D view", handled_by<&RoomFigure::orbit>, Rights::Orbit},
});

}  // namespace halftwist
