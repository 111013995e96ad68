#include "halftwist/figures/floor/room/room_handles.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"

namespace halftwist {
namespace {

constexpr Stroke kHoverRing{Role::Highlight, 2.5F};

std::string spelt(Field field) {
  return text(' ', field.row, ',', field.col);
}

/// Every field of the room under a gesture, with none skipped between two quick pointer events.
std::vector<Field> swept_fields(const Gesture& gesture, const std::vector<Canvas>& copies,
                                const Room& room) {
  const float cell = copies.front().grid.cell;
  std::vector<Field> fields;
  Point from = gesture.from.at;
  for (const Point to : gesture.tap ? std::vector{from} : gesture.path) {
    const int samples = 1 + static_cast<int>(std::min(2 * length(to - from) / cell, 1000.0F));
    for (int i = 1; i <= samples; ++i) {
      const Point at = mix(from, to, static_cast<float>(i) / samples);
      for (const Canvas& copy : copies) {
        const Field field = copy.swapped(copy.grid.field_at(at));
        if (room.at(field) == Tile::Outside || field == room.start) continue;
        if (fields.empty() || fields.back() != field) fields.push_back(field);
      }
    }
    from = to;
  }
  return fields;
}

void add_fields(Scene& scene, const View& view, const std::vector<Canvas>& copies,
                const Canvas& own, const Room& room, const Annotations& annotations, int id) {
  const auto field_of = [own](const Hit& hit) { return own.swapped({hit.row, hit.col}); };
  // A stroke that starts on floor lays furniture, and one that starts on furniture clears it.
  const auto furnishes = [&room, field_of](const Gesture& gesture) {
    return room.at(field_of(gesture.from)) != Tile::Furniture;
  };
  const auto label = [&room, field_of, annotations](const Hit& hit) {
    return field_label(room, field_of(hit), annotations);
  };
  const auto paint = [&room, copies, furnishes](const Gesture& gesture) {
    std::string fields;
    for (const Field field : swept_fields(gesture, copies, room)) fields += spelt(field);
    return fields.empty() ? "" : text(furnishes(gesture) ? "furnish" : "clear", fields);
  };
  scene.add({.id = id,
             .area = own.grid.bounds(),
             .rows = own.grid.size.rows,
             .cols = own.grid.size.cols,
             .grip = Grip::Sweep,
             .label = label,
             .act = paint,
             .tooltip = false});

  for (const Canvas& copy : copies) {
    const Grid& grid = copy.grid;
    if (view.dragging(id)) {
      const Role role = furnishes(*view.drag) ? Role::Furniture : Role::Surface;
      for (const Field field : swept_fields(*view.drag, copies, room)) {
        const Field cell = copy.swapped(field);
        scene.box(grid.detailed() ? grid.tile(cell) : grid.rect(cell), grid.tile_radius(), role);
      }
    } else if (view.hovering(id) && room.at(field_of(*view.hover)) != Tile::Outside) {
      scene.box(grid.tile(copy.swapped(field_of(*view.hover))), grid.tile_radius(), {}, kHoverRing);
    }
  }
}

void add_start(Scene& scene, const View& view, const Grid& grid, const Room& room, int id) {
  const auto label = [&room](const Hit& /*hit*/) { return start_label(room); };
  const auto carry = [&room, grid](const Gesture& gesture) {
    const Field field = gesture.tap ? room.start : grid.field_at(gesture.to());
    return room.at(field) == Tile::Outside ? "" : text("start", spelt(field));
  };
  const float side = std::max(grid.cell, 3.0F);
  const Rect area = Rect::around(grid.centre(room.start), side, side);
  scene.add({.id = id, .area = area, .grip = Grip::Carry, .label = label, .act = carry});

  if (view.dragging(id)) {
    const Field field = grid.field_at(view.drag->to());
    if (room.at(field) == Tile::Outside) return;
    scene.box(grid.rect(field), grid.tile_radius(), {Role::Highlight, 0.4F}, kHoverRing);
  } else if (view.hovering(id)) {
    scene.box(area.inset(1), grid.tile_radius(), {}, kHoverRing);
  }
}

/// A room that must stay `square` follows the longer part of the pull.
Size pulled_size(const Gesture& gesture, const Grid& grid, bool square) {
  Point pull = gesture.to() - gesture.from.at;
  if (square) pull.x = pull.y = std::abs(pull.x) > std::abs(pull.y) ? pull.x : pull.y;
  const auto side = [&](int fields, float pixels) {
    return static_cast<int>(
        std::clamp<float>(fields + std::round(pixels / grid.cell), 1, Room::kLongestSide));
  };
  return {side(grid.size.rows, pull.y), side(grid.size.cols, pull.x)};
}

void add_corner(Scene& scene, const View& view, const Grid& grid, int id, bool square,
                bool gluing) {
  constexpr float kReach = 20;
  const Point corner = grid.bounds().at(1, 1) + (gluing ? Point{18, 18} : Point{});
  const Point knob = corner + Point{1, 1};
  scene.add({.id = id,
             .area = Rect::around(corner + Point{kReach / 2, kReach / 2}, kReach, kReach)
                         .inset(-std::min(grid.cell / 8, 5.0F))
                         .intersection(scene.bounds()),
             .grip = Grip::Carry,
             .label = [](const Hit& /*hit*/) { return say("Drag to resize the room"); },
             .act =
                 [grid, square](const Gesture& gesture) {
                   return text("resize ", to_text(pulled_size(gesture, grid, square)));
                 }});

  if (view.dragging(id)) {
    const Size size = pulled_size(*view.drag, grid, square);
    const Rect pulled = Grid{grid.origin, grid.cell, size}.bounds();
    scene.box(pulled, 0, {Role::Highlight, 0.2F}, {Role::Ink, 1.5F, 5});
    const Rect tag = Rect::around(pulled.intersection(scene.bounds()).centre(), 76, 24);
    scene.box(tag, 6, Role::Ink);
    scene.label(tag, text(size.rows, " × ", size.cols), kHeadingText.in(Role::OnStrong).centred());
  } else if (view.hover && has_any(view.rights, Rights::Edit)) {
    scene.box(Rect::around(knob, 10, 10), 3, view.hovering(id) ? Role::Highlight : Role::Surface,
              {Role::Ink, 1.5F});
  }
}

}  // namespace

std::string field_label(const Room& room, Field field, const Annotations& annotations) {
  constexpr std::array kTiles{"{field}: floor."_en, "{field}: furniture."_en,
                              "{field}: outside the net."_en};
  return sentences({say(kTiles[static_cast<int>(room.at(field))], to_text(field)),
                    annotations.remark_on(field)});
}

std::string start_label(const Room& room) {
  return say("The start, at {field}. Drag to move it.", to_text(room.start));
}

void add_paint_handles(Scene& scene, const View& view, const std::vector<Canvas>& copies,
                       const Room& room, const Annotations& annotations, int panel) {
  for (const Canvas& copy : copies) {
    add_fields(scene, view, copies, copy, room, annotations, kRoomSpotsEach * panel++ + FieldsSpot);
  }
}

void add_room_handles(Scene& scene, const View& view, const Grid& grid, const Floor& floor,
                      const Annotations& annotations, int panel, bool gluing) {
  const int base = kRoomSpotsEach * panel;
  add_paint_handles(scene, view, {{grid}}, floor.room, annotations, panel);
  add_start(scene, view, grid, floor.room, base + StartSpot);
  const Gluing& glued = floor.surface.gluing();
  if (!glued.folds_net)
    add_corner(scene, view, grid, base + CornerSpot, glued.needs_square(), gluing);
}

}  // namespace halftwist
