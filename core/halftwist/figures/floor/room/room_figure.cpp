#include "halftwist/figures/floor/room/room_figure.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/edge_edit.h"
#include "halftwist/floor/cube_net.h"
#include "halftwist/floor/notation.h"
#include "halftwist/player/parts.h"

namespace halftwist {
namespace {

/// An author who has hidden the choice of surface does not want another way to make it.
bool hides_surface(const Params& params) {
  const std::vector<std::string_view> hidden = split(params.text(kHide));
  return std::ranges::find(hidden, std::string_view(kSurface)) != hidden.end();
}

bool is_flat(RoomView view) {
  return view == RoomView::Map || view == RoomView::Plane;
}

}  // namespace

Table RoomFigure::table(int step) const {
  Table table = Figure::table(step);
  Annotations::of(params()).add_to(table);
  return table;
}

std::vector<Control> RoomFigure::controls(int /*step*/) const {
  const bool box = floor_.surface.gluing().folds_net;
  Control shuffle = button_of(kRandomRoomControl, translated(kRandomRoomControl.label),
                              set_action(kSeed, std::to_string(params()[kSeed] + 1)));
  shuffle.place = Place::More;
  return {{.kind = Control::Kind::Text,
           .label = box ? say("Edge of the box") : translated(kResizeControl.label),
           .action = "resize",
           .value = box ? text(fold_net(floor_.room)->edge)
                        : text(floor_.size().rows, 'x', floor_.size().cols),
           .place = Place::More,
           .part = kResizeControl.name,
           .example = say(box ? "Fields along an edge: 3"_en : "Such as 5x7, up to 256x256"_en)},
          shuffle};
}

bool RoomFigure::shows(std::string_view param) const {
  if (param == kShift) return params()[kSurface] == kTorus;
  if (param == kEdges) return !floor_.surface.gluing().folds_net && !hides_surface(params());
  if (param == kBlend) return params()[kView] != RoomView::Map;
  const bool turns = param == kRoll || param == kYaw || param == kPitch || param == kArrange;
  return !turns || showing(RoomView::Space);
}

bool RoomFigure::showing(RoomView view) const {
  return params()[kView] == view || (has_robot() && params()[kBeside] == view);
}

bool RoomFigure::must_unroll() const {
  return showing(RoomView::Plane) || showing(RoomView::Robot) || showing(RoomView::Eye);
}

bool RoomFigure::editing_edges() const {
  return params()[kEdges] && !floor_.surface.gluing().folds_net;
}

RoomView RoomFigure::chosen_view() const {
  return Outlooks::of(vantage()).first.nearest();
}

Vantage RoomFigure::vantage() const {
  RoomView second = has_robot() ? params()[kBeside] : RoomView::None;
  // Edges are glued on the map, so it comes out if it is not on show.
  if (editing_edges() && !is_flat(params()[kView]) && !is_flat(second)) second = RoomView::Map;
  return Outlooks{Outlook::of(params()[kView], params()[kBlend]), Outlook::of(second),
                  second == RoomView::None ? 0.0F : 1.0F}
      .vantage();
}

Vantage RoomFigure::drifted(const Vantage& from, float seconds, int step) const {
  Outlooks now = Outlooks::of(from);
  now.first.suit(floor_.surface.gluing());
  now.second.suit(floor_.surface.gluing());
  now.approach(Outlooks::of(vantage()), seconds, step);
  return now.vantage();
}

Outlooks RoomFigure::outlooks(const View& view) const {
  return Outlooks::of(view.vantage ? *view.vantage : vantage());
}

Result<Edit> RoomFigure::reglue(const Request& request) const {
  Result<Edit> edit = reglued(floor_, request, must_unroll());
  if (edit && !edit->values.empty()) edit->mark = mark_after_edit();
  return edit;
}

Result<Edit> RoomFigure::orbit(const Request& request) const {
  const Phrase angles = parse_phrase(trimmed(request.rest));
  return Edit{{{kYaw, angles.verb}, {kPitch, std::string(angles.rest)}}};
}

Result<Edit> RoomFigure::moving_to(const Result<Room>& room) const {
  if (!room) return room.error();
  if (to_text(*room) == params().text(kRoom)) return Edit{};
  Edit edit{.values = {{kRoom, to_text(*room)}}, .mark = mark_after_edit()};
  if (showing(RoomView::Space) && room->size == floor_.size() && room->start != floor_.room.start) {
    // The usual view follows the start, but the paper must not swing from under a reader's hand.
    const Point orbit = whole_degrees(Point{params()[kYaw], params()[kPitch]} + usual_view(floor_) -
                                      usual_view({*room, floor_.surface}));
    edit.values.push_back({kYaw, text(static_cast<int>(orbit.x))});
    edit.values.push_back({kPitch, text(static_cast<int>(orbit.y))});
  }
  return edit;
}

}  // namespace halftwist
