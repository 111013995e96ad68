#pragma once

#include <memory>
#include <vector>

#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/player/figure.h"
#include "halftwist/scene/sight.h"

// Turning and editing a floor in space. Every drag turns it, and only a tap edits, until the reader
// asks to arrange the room. Then a drag on the paper paints or carries, as it does on the map.
namespace halftwist {

/// The fields of a room in space, as the reader sees them.
class SeenFields final : public BentGrid {
 public:
  /// The room must outlive it. Furniture is `furniture_height` fields high, on both faces.
  SeenFields(const Room& room, std::shared_ptr<const Mesh> mesh, const Camera& camera,
             float furniture_height);

  const Sight& sight() const { return sight_; }
  /// The field whose paper shows there.
  std::optional<Field> paper_at(Point at) const;
  /// The same, unless a piece of furniture stands in the way: then that piece's field.
  std::optional<Hit> hit(Point at) const override;
  Point middle(int row, int col) const override;
  /// Empty if the field is hidden.
  std::vector<Point> outline(Field field) const;

 private:
  Token footing(Field field, Point aside = {}) const;
  Field field_of(Point on_paper) const;

  const Room& room_;
  std::shared_ptr<const Mesh> mesh_;
  Camera camera_;
  Sight sight_;
  float furniture_height_;
};

/// How far the drag under way has turned the view, in degrees. Every panel turns with the one held.
Point pulled_round(const View& view, float bank);

/// Lets the reader turn what is in `area` from `orbit`, by a drag or by keys.
void add_orbit_handle(Scene& scene, Rect area, Point orbit, float bank, bool arranging, int panel);

/// Lets the reader change furniture and the start, and rings in `picture` the fields concerned.
void add_solid_handles(Scene& scene, const View& view, Rect area, const Room& room,
                       const std::shared_ptr<const SeenFields>& seen, RoomPicture& picture,
                       bool arranging, int panel);

/// While the reader is arranging: says so, and offers the way back.
void draw_done_button(Scene& scene, const View& view, Rect area, int panel);

}  // namespace halftwist
