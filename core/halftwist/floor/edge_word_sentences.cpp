// What is said to a reader about a gluing.
#include <array>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/edge_word.h"

namespace halftwist {
namespace {

/// What a gluing makes of a rectangle. Here a mirror is a rim, as a wall is.
struct Topology {
  int euler = 1;  ///< Points − edges + faces.
  bool twisted = false;
  bool walls = false;
  bool mirrors = false;
  std::vector<std::string> cones;  ///< The angle round each, such as "90°", smallest first.
};

Topology topology_of(const Gluing& gluing) {
  Topology shape;
  std::array<int, 5> corners{};  // Those whose point has that many right angles round it.
  std::array<int, 5> inner_corners{};
  int half_edges = 0;
  for (const Side side : kSides) {
    const Gluing::Corner corner = gluing.corner_after(side);
    ++corners[corner.angle()];
    if (!corner.walled && !corner.mirror) ++inner_corners[corner.angle()];

    const EdgeKind kind = gluing.kind(side);
    shape.walls |= kind == EdgeKind::Wall;
    shape.mirrors |= kind == EdgeKind::Mirror;
    shape.twisted |= kind == EdgeKind::Glued && gluing.flips(side);
    // A fold is one edge and one more point, which cancel. That point has two right angles.
    if (kind == EdgeKind::Fold) {
      inner_corners[2] += 2;
    } else {
      half_edges += kind == EdgeKind::Glued ? 1 : 2;
    }
  }
  shape.euler -= half_edges / 2;
  for (int angle = 1; angle <= 4; ++angle) {
    shape.euler += corners[angle] / angle;
    for (int left = inner_corners[angle]; left > 0 && angle < 4; left -= angle) {
      shape.cones.push_back(text(90 * angle, "°"));
    }
  }
  return shape;
}

Words shape_sentence(const Topology& shape) {
  if (!shape.walls && !shape.mirrors) {
    if (shape.euler == 2) return "This is a sphere."_en;
    if (shape.euler == 1) return "This is a projective plane."_en;
    return shape.twisted ? "This is a Klein bottle."_en : "This is a torus."_en;
  }
  using ByRim = std::array<Words, 3>;
  constexpr ByRim kFlatRooms{
      "This is a flat room with walls all round."_en,
      "This is a flat room with mirrors all round."_en,
      "This is a flat room, bounded partly by walls and partly by mirrors."_en};
  constexpr ByRim kPouches{"This is a pouch whose rim is a wall."_en,
                           "This is a pouch whose rim is a mirror."_en,
                           "This is a pouch whose rim is part wall and part mirror."_en};
  constexpr ByRim kCylinders{
      "This is a cylinder with a wall at each end."_en,
      "This is a cylinder with a mirror at each end."_en,
      "This is a cylinder with a wall at one end and a mirror at the other."_en};
  constexpr ByRim kStrips{"This is a Möbius strip whose one rim is a wall."_en,
                          "This is a Möbius strip whose one rim is a mirror."_en,
                          "This is a Möbius strip whose one rim is part wall and part mirror."_en};
  const int rim = !shape.mirrors ? 0 : !shape.walls ? 1 : 2;
  if (shape.euler == 1) return (shape.cones.empty() ? kFlatRooms : kPouches)[rim];
  return (shape.twisted ? kStrips : kCylinders)[rim];
}

}  // namespace

// The catalogue has the labels from the menu of surfaces.
std::string label_of(const Gluing& gluing) {
  const bool is_edge_word = gluing.label == gluing.name;
  return is_edge_word ? std::string(gluing.label) : translated(gluing.label);
}

std::string in_words(const Gluing& gluing) {
  if (gluing.folds_net)
    return say("This is a box. It has 8 sharp corners, each with 270° round it.");
  if (gluing.shift() != 0) {
    return say("This is a torus with a shift of {shift} between its right edge and its left.",
               text(gluing.shift()));
  }
  const std::string word = gluing.word();
  if (word == "awAw") return say("This is the cylinder, turned sideways.");
  if (word == "awaw") return say("This is the Möbius strip, turned sideways.");
  if (word == "abaB") return say("This is the Klein bottle, turned sideways.");

  const Topology shape = topology_of(gluing);
  const std::vector<std::string>& cones = shape.cones;
  std::string name = say(shape_sentence(shape));
  if (cones.empty()) return name;
  return sentences(
      {name,
       cones.front() == cones.back()
           ? say("It has {count:a sharp corner, with|# sharp corners, each with} {angle} round it.",
                 cones.size(), cones[0])
           : say("It has {count:# sharp corner|# sharp corners}, with {angles} round them.",
                 cones.size(), each_of(cones))});
}

std::string why_not_unrolled(const Gluing& gluing) {
  if (gluing.folds_net)
    return say("Three faces meet at each corner of a box, and that is 270°, not a full turn.");
  for (const Side side : kSides) {
    const Gluing::Corner corner = gluing.corner_after(side);
    if (corner.unrolls()) continue;
    const int degrees = 90 * corner.angle();
    if (corner.walled && corner.mirror) {
      return say("A wall meets a mirror at {degrees}°, and to unroll that must be 90°.", degrees);
    }
    if (corner.walled || corner.mirror) {
      return say(
          "Corners meet on the rim with {degrees}° of floor there, and to unroll that must be 90° "
          "or 180°.",
          degrees);
    }
    return say(
        "Corners meet in a point with {degrees}° round it, and to unroll that must be 90°, 180° or "
        "360°.",
        degrees);
  }
  return {};
}

}  // namespace halftwist
