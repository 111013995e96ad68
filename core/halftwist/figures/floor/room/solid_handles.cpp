#include "halftwist/figures/floor/room/solid_handles.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/framing.h"
#include "halftwist/figures/floor/room/room_handles.h"
#include "halftwist/figures/floor/room/things.h"
#include "halftwist/floor/notation.h"

namespace halftwist {
namespace {

constexpr float kDegreesAPixel = 0.5F;
constexpr float kDegreesAKey = 15;
constexpr int kDoneSpot = OrbitSpot + 1;
constexpr std::string_view kStartArranging = "set arrange true";
constexpr std::string_view kStopArranging = "set arrange false";

/// The yaw and the pitch that a drag adds, in a picture that leans `bank` radians clockwise.
Point pull(const Gesture& gesture, float bank) {
  const Point drag = gesture.tap ? Point{} : kDegreesAPixel * (gesture.to() - gesture.from.at);
  return std::cos(bank) * drag - std::sin(bank) * perpendicular(drag);
}

std::string orbit_action(Point orbit) {
  const Point angles = whole_degrees(orbit);
  return text("orbit ", static_cast<int>(angles.x), ' ', static_cast<int>(angles.y));
}

Field field_of(const Hit& hit) {
  return {hit.row, hit.col};
}

/// The field pressed, and all whose paper a stroke has passed over, but never the start.
std::vector<Field> swept_fields(const Gesture& gesture, const SeenFields& seen, const Room& room) {
  constexpr float kPixelsApart = 3;
  std::vector<Field> fields;
  const auto add = [&](Field field) {
    if (field != room.start && (fields.empty() || fields.back() != field)) fields.push_back(field);
  };
  add(field_of(gesture.from));
  for (std::size_t leg = 1; !gesture.tap && leg < gesture.path.size(); ++leg) {
    const Point from = gesture.path[leg - 1];
    const Point to = gesture.path[leg];
    const int samples = 1 + static_cast<int>(std::min(length(to - from) / kPixelsApart, 1000.0F));
    for (int i = 1; i <= samples; ++i) {
      if (const auto field = seen.paper_at(mix(from, to, 1.0F * i / samples))) add(*field);
    }
  }
  return fields;
}

void add_start(Scene& scene, const Room& room, const std::shared_ptr<const SeenFields>& seen,
               bool arranging, int id) {
  const std::vector<Point> outline = seen->outline(room.start);
  if (outline.empty()) return;
  const auto label = [&room, arranging](const Hit& /*hit*/) {
    return arranging
               ? start_label(room)
               : say("The start, at {field}. Press it to arrange the room.", to_text(room.start));
  };
  const auto act = [seen, arranging](const Gesture& gesture) {
    if (!arranging) return std::string(kStartArranging);
    const std::optional<Field> field = gesture.tap ? std::nullopt : seen->paper_at(gesture.to());
    return field ? text("start ", field->row, ',', field->col) : "";
  };
  scene.add({.id = id,
             .area = bounds_of(outline),
             .outline = outline,
             .anchor = seen->middle(room.start.row, room.start.col),
             .grip = arranging ? Grip::Carry : Grip::Tap,
             .label = label,
             .act = act});
}

}  // namespace

SeenFields::SeenFields(const Room& room, std::shared_ptr<const Mesh> mesh, const Camera& camera,
                       float furniture_height)
    : room_(room),
      mesh_(std::move(mesh)),
      camera_(camera),
      sight_(*mesh_, camera),
      furniture_height_(furniture_height) {}

Token SeenFields::footing(Field field, Point aside) const {
  return footing_of(*mesh_, room_.size, field, aside, false);
}

Field SeenFields::field_of(Point on_paper) const {
  const auto line = [](float share, int count) {
    return std::clamp(static_cast<int>(share * count), 0, count - 1);
  };
  return {line(on_paper.y / mesh_->paper.height, room_.size.rows),
          line(on_paper.x / mesh_->paper.width, room_.size.cols)};
}

std::optional<Field> SeenFields::paper_at(Point at) const {
  const std::optional<Sight::Pick> paper = sight_.pick(at);
  if (!paper || room_.at(field_of(paper->on_paper)) == Tile::Outside) return std::nullopt;
  return field_of(paper->on_paper);
}

std::optional<Hit> SeenFields::hit(Point at) const {
  constexpr float kGirth = 0.3F;  // A piece counts as two balls of this radius on each face.
  std::optional<Field> found = paper_at(at);
  float nearest = found ? sight_.pick(at)->nearness : std::numeric_limits<float>::lowest();
  for (int index = 0; furniture_height_ > 0 && index < room_.size.area(); ++index) {
    const Field field = room_.size.field(index);
    if (room_.at(field) != Tile::Furniture) continue;
    const Token place = footing(field);
    for (const float share : {-0.7F, -0.35F, 0.35F, 0.7F}) {
      const Point3 ball = place.origin + share * furniture_height_ * place.scale * place.up();
      const float radius = kGirth * place.scale * camera_.scale_at(ball);
      if (length(camera_.project(ball) - at) > radius || camera_.view(ball).z < nearest) continue;
      nearest = camera_.view(ball).z;
      found = field;
    }
  }
  if (!found) return std::nullopt;
  return Hit{.row = found->row, .col = found->col, .at = at};
}

Point SeenFields::middle(int row, int col) const {
  return camera_.project(footing({row, col}).origin);
}

std::vector<Point> SeenFields::outline(Field field) const {
  constexpr int kCorners = 16;
  std::vector<Point> outline;
  if (paper_at(middle(field.row, field.col)) != field) return outline;
  for (int corner = 0; corner < kCorners; ++corner) {
    const Point way = polar({}, 1, 2 * kPi * corner / kCorners);
    const Point aside = 0.49F / std::max(std::abs(way.x), std::abs(way.y)) * way;
    outline.push_back(camera_.project(footing(field, aside).origin));
  }
  return outline;
}

Point pulled_round(const View& view, float bank) {
  const bool held = view.drag && view.drag->from.spot >= OrbitSpot &&
                    (view.drag->from.spot - OrbitSpot) % kRoomSpotsEach == 0;
  return held ? pull(*view.drag, bank) : Point{};
}

void add_orbit_handle(Scene& scene, Rect area, Point orbit, float bank, bool arranging, int panel) {
  const auto label = [](const Hit& /*hit*/) {
    return say("The surface in space. Drag it, or press W, A, S or D, to turn it.");
  };
  const auto turn = [orbit, bank](const Gesture& gesture) {
    return gesture.tap ? "" : orbit_action(orbit + pull(gesture, bank));
  };
  scene.add({.id = kRoomSpotsEach * panel + OrbitSpot,
             .area = area,
             .anchor = area.at(0, 1) + Point{1, -1},
             .grip = Grip::Sweep,
             .label = label,
             .act = turn,
             .tooltip = false,
             .needs = Rights::Orbit});

  // While the reader is arranging, the arrows move the cursor.
  constexpr std::array kKeys{"w", "d", "s", "a", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"};
  for (std::size_t i = 0; i < (arranging ? kSides.size() : kKeys.size()); ++i) {
    scene.bind(kKeys[i], orbit_action(orbit + kDegreesAKey * direction(kSides[i % kSides.size()])));
  }
  scene.bind("e", arranging ? kStopArranging : kStartArranging);
}

void add_solid_handles(Scene& scene, const View& view, Rect area, const Room& room,
                       const std::shared_ptr<const SeenFields>& seen, RoomPicture& picture,
                       bool arranging, int panel) {
  const int fields = kRoomSpotsEach * panel + FieldsSpot;
  const int start = kRoomSpotsEach * panel + StartSpot;
  const auto label = [&room, arranging, annotations = picture.annotations](const Hit& hit) {
    return sentences({field_label(room, field_of(hit), annotations),
                      arranging ? "" : say("Press E to arrange the room.")});
  };
  // A stroke that starts on floor lays furniture, and one that starts on furniture clears it.
  const auto paint = [&room, seen](const Gesture& gesture) {
    std::string swept;
    for (const Field field : swept_fields(gesture, *seen, room)) {
      swept += text(' ', field.row, ',', field.col);
    }
    const bool furnishes = room.is_floor(field_of(gesture.from));
    return swept.empty() ? "" : text(furnishes ? "furnish" : "clear", swept);
  };
  scene.add({.id = fields,
             .area = area,
             .rows = room.size.rows,
             .cols = room.size.cols,
             .bent = seen,
             .grip = arranging ? Grip::Sweep : Grip::Tap,
             .label = label,
             .act = paint,
             .tooltip = false});
  add_start(scene, room, seen, arranging, start);

  const auto ring = [&picture](Field field) { picture.rings.push_back({field, Role::Highlight}); };
  if (view.dragging(fields)) {
    for (const Field field : swept_fields(*view.drag, *seen, room)) ring(field);
  } else if (view.dragging(start)) {
    ring(seen->paper_at(view.drag->to()).value_or(room.start));
  } else if (!view.drag && view.hovering(fields)) {
    ring(field_of(*view.hover));
  } else if (!view.drag && view.hovering(start)) {
    ring(room.start);
  }
}

void draw_done_button(Scene& scene, const View& view, Rect area, int panel) {
  const std::string words = say("Done arranging");
  const int id = kRoomSpotsEach * panel + kDoneSpot;
  const TextStyle style = kNoteText.in(Role::Ink).bolded().centred();
  const Rect touch = area.cut_top(44).cut_left(text_width(words, style) + 28);
  const Rect pill = touch.inset(1, 7);
  scene.box(pill, pill.height / 2, Role::Surface, {view.hovering(id) ? Role::Ink : Role::Muted});
  scene.label(pill, words, style);
  scene.add({.id = id,
             .area = touch,
             .label =
                 [](const Hit& /*hit*/) {
                   return say("Done arranging. Until then, a drag on the paper paints or carries.");
                 },
             .act = [](const Gesture& /*gesture*/) { return std::string(kStopArranging); }});
}

}  // namespace halftwist
