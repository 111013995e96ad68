#include "halftwist/figures/floor/room/embedding.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "halftwist/figures/floor/room/cut_strip.h"
#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/floor/cube_net.h"
#include "halftwist/scene/cache.h"

namespace halftwist {
namespace {

constexpr int kAlong = 144;  // Cells from the left edge to the right,
constexpr int kAcross = 16;  // across a band,
constexpr int kRound = 48;   // and round a tube.

/// Paper for a shape that needs a length of between `least` and `most` heights.
Rect stretched(Size size, float least, float most, float roll) {
  const float height = size.rows;
  const float length = std::clamp<float>(size.cols, least * height, most * height);
  return {0, 0, mix(size.cols, length, phase(roll, 0, 0.5F)), height};
}

/// From −½ to ½, for the lines of a grid.
float from_middle(int line, int cells) {
  return static_cast<float>(line) / cells - 0.5F;
}

/// Where a line of that length along x goes when it curls away through `angle` about its middle:
/// the point a share of the length from the middle, as x and z.
Point curled(float length, float angle, float share) {
  if (angle < 1e-3F) return {length * share, 0};
  const float half = std::sin(angle * share / 2);
  return (length / angle) * Point{std::sin(angle * share), -2 * half * half};
}

/// Sweeps a cross-section, given as height and distance outward, round a circle or part of one.
/// The front leans down by `lean` in the middle, and twists by `twist` from end to end.
Mesh ring(Rect paper, float bend, float lean, float twist, const std::vector<Point>& section) {
  std::array<Point3, kAlong + 1> spine;
  std::array<Axes, kAlong + 1> axes;
  for (int col = 0; col <= kAlong; ++col) {
    const float share = from_middle(col, kAlong);
    const Point at = curled(paper.width, bend, share);
    spine[col] = {at.x, 0, at.y};
    axes[col] = Axes{}.rotated({1, 0, 0}, lean + twist * share).rotated({0, 1, 0}, bend * share);
  }
  const int rows = static_cast<int>(section.size()) - 1;
  return {paper, {Sheet::bent(paper, rows, kAlong, [&](int row, int col) {
            return spine[col] + axes[col].outward({0, -section[row].x, section[row].y});
          })}};
}

/// The paper's height curled through `angle`, and moved to lie round the origin as it closes.
std::vector<Point> cross_section(float height, float angle, int rows) {
  const Point shift{0, height * angle / (4 * kPi * kPi)};
  std::vector<Point> section(rows + 1);
  for (int row = 0; row <= rows; ++row) {
    section[row] = curled(height, angle, from_middle(row, rows)) + shift;
  }
  return section;
}

Mesh cylinder(Size size, float roll) {
  const Rect paper = stretched(size, 3.2F, 14, roll);
  return ring(paper, 2 * kPi * ease(roll), 0, 0, cross_section(paper.height, 0, kAcross));
}

/// The strip's inner edge is much shorter than its middle, so a little more length keeps the fields
/// there from being squeezed.
Rect mobius_paper(Size size, float roll) {
  const float ratio = std::clamp(1.18F * size.cols / size.rows, 6.0F, 14.0F);
  return stretched(size, ratio, ratio, roll);
}

Mesh mobius_strip(Size size, float roll) {
  const Rect paper = mobius_paper(size, roll);
  const float twist = phase(roll, 0, 0.8F);
  return ring(paper, 2 * kPi * phase(roll, 0.1F, 1), twist * kMobiusLean, twist * kPi,
              cross_section(paper.height, 0, kAcross));
}

/// A shift twists the tube, the shorter way round, before its ends meet.
Mesh torus(const Floor& floor, float roll) {
  const int rows = floor.size().rows;
  const int shift = floor_mod(floor.surface.gluing().shift() + rows / 2, rows) - rows / 2;
  const Rect paper = stretched(floor.size(), 2, 4, roll);
  return ring(paper, 2 * kPi * phase(roll, 0.45F, 1), -0.3F * phase(roll, 0, 0.8F),
              2 * kPi * shift / rows * phase(roll, 0.45F, 0.9F),
              cross_section(paper.height, 2 * kPi * phase(roll, 0, 0.5F), kRound));
}

/// The bottle is a tube round a flat curve. Here x and y are the curve and z is the tube's radius:
/// the control points of a closed B-spline, from the rim of the base, up the body, round the handle
/// and back down inside. The curve turns back on itself at the rim, which is what mirrors the glue.
constexpr auto kBottle = std::to_array<Point3>({{-0.15F, 0, 0.7F},
                                                {0.3F, 0, 1.2F},
                                                {1.3F, 0, 1.3F},
                                                {2.3F, 0, 0.95F},
                                                {3.1F, 0, 0.5F},
                                                {4.2F, -0.05F, 0.38F},
                                                {5, 0.75F, 0.36F},
                                                {4.55F, 1.8F, 0.36F},
                                                {3.35F, 1.95F, 0.36F},
                                                {2.45F, 1.15F, 0.35F},
                                                {1.85F, 0.1F, 0.33F},
                                                {1, 0, 0.32F},
                                                {0.3F, 0, 0.32F}});

/// The point of that spline for a line of the mesh. The body, being widest, gets half of the paper,
/// and the fields on the two sides of the seam are of one size.
Point3 bottle_at(int col) {
  const float along = static_cast<float>(col) / kAlong;
  const float t = kBottle.size() * (along - 0.1F * (1 - std::cos(2 * kPi * along)));
  const auto control = [t](int offset) {
    return kBottle[floor_mod(static_cast<int>(t) + offset, kBottle.size())];
  };
  const float s = t - std::floor(t);
  const Point3 first = mix(control(-1), control(0), (s + 2) / 3);
  const Point3 second = mix(control(0), control(1), (s + 1) / 3);
  const Point3 third = mix(control(1), control(2), s / 3);
  return mix(mix(first, second, (s + 1) / 2), mix(second, third, s / 2), s);
}

Mesh klein_bottle(Size size, float roll) {
  constexpr float kGirth = 4.6F;  // The bottle's usual girth, which the paper's height becomes.
  const Rect paper = stretched(size, 2.6F, 2.6F, roll);
  const float scale = paper.height / kGirth;
  const float swell = phase(roll, 0.3F, 0.7F);
  const float bend = phase(roll, 0.5F, 1);

  // Each link of the curve keeps a share of its heading, so the tube bends as a hose would.
  std::array<Point3, kAlong + 1> spine;
  std::array<Point3, kAlong + 1> up;
  std::array<float, kAlong + 1> girth{};
  for (int col = 0; col <= kAlong; ++col) {
    const Point3 here = bottle_at(col);
    girth[col] = mix(1, 2 * kPi * here.z / kGirth, swell);
    if (col == kAlong) break;
    const Point3 link = bottle_at(col + 1) - here;
    // Measured from ⅜ of a turn, so that the jump in atan2 is at a heading that never occurs.
    const float heading = bend * (std::atan2(-link.x - link.y, link.y - link.x) + 0.75F * kPi);
    const float reach = mix(paper.width / kAlong, scale * length(Point{link.x, link.y}), swell);
    const Point3 ahead{std::cos(heading), std::sin(heading), 0};
    spine[col + 1] = spine[col] + reach * ahead;
    up[col + 1] = cross({0, 0, 1}, ahead);
    up[col] = unit(up[col] + up[col + 1]);
  }
  const std::vector<Point> section =
      cross_section(paper.height, 2 * kPi * phase(roll, 0, 0.4F), kRound);
  return {
      paper, {Sheet::bent(paper, kRound, kAlong, [&](int row, int col) {
        return spine[col] + girth[col] * (Point3{0, 0, section[row].y} - section[row].x * up[col]);
      })}};
}

/// The paper is rounded into a disc, and each of its diameters curls up into a circle, which glues
/// every point of the rim to the one opposite. The circles are largest along one diagonal and
/// smallest along the other, so the seams close along a line where the surface passes through
/// itself, and the two ends of that line are the floor's two cone points.
Mesh cross_cap(Size size, float roll) {
  constexpr int kCells = 72;
  const Rect paper = stretched(size, 1, 1, roll);
  const float round = phase(roll, 0, 0.5F);
  const float curl = phase(roll, 0.15F, 1);
  const Axes spun = Axes{}.rotated({0, 0, 1}, -kPi / 4 * phase(roll, 0.2F, 0.9F));
  return {paper, {Sheet::bent(paper, kCells, kCells, [&](int row, int col) {
            const Point square = 2 * Point{from_middle(col, kCells), -from_middle(row, kCells)};
            const Point disc{square.x * std::sqrt(1 - square.y * square.y / 2),
                             square.y * std::sqrt(1 - square.x * square.x / 2)};
            const Point rounded = mix(square, disc, round);
            const Point flat{paper.width / 2 * rounded.x, paper.height / 2 * rounded.y};
            const Point way = unit(flat);
            // The stretch is all towards the rim, where the fields are pinched from the sides.
            const float out = length(disc);
            const float at_rim = 1 + round * (0.5F + 1.3F * way.x * way.y);
            const float stretch = mix(1, at_rim, out * out);
            const Point at = curled(stretch * length(flat), kPi * curl * out * stretch / at_rim, 1);
            return spun.outward({at.x * way.x, at.x * way.y, at.y});
          })}};
}

/// Each face swings down from its parent. The start's face stays where it was on the map.
Mesh box(const Floor& floor, float roll) {
  constexpr int kCells = 8;
  const Room& room = floor.room;
  const CubeNet& net = *floor.surface.net();
  const float edge = net.edge;
  std::array<Point3, 6> middles;
  std::array<Axes, 6> axes;
  std::size_t home = 0;
  for (std::size_t i = 1; i < net.faces.size(); ++i) {
    const CubeNet::Face& face = net.faces[i];
    const Point3 away{direction(face.hinge).x, -direction(face.hinge).y, 0};
    const Axes& parent = axes[face.parent];
    axes[i] = parent.rotated(cross(parent.z, parent.outward(away)), kPi / 2 * ease(roll));
    middles[i] = middles[face.parent] + edge / 2 * (parent.outward(away) + axes[i].outward(away));
    if (i == *net.face_at(room.start)) home = i;
  }

  Mesh mesh{Grid{{}, 1, room.size}.bounds(), {}};
  for (std::size_t i = 0; i < net.faces.size(); ++i) {
    const Rect patch =
        Grid{point(net.faces[i].corner.col, net.faces[i].corner.row), edge, {1, 1}}.bounds();
    mesh.sheets.push_back(Sheet::bent(patch, kCells, kCells, [&](int row, int col) {
      const Point3 local{from_middle(col, kCells), -from_middle(row, kCells), 0};
      return axes[home].inward(middles[i] + edge * axes[i].outward(local));
    }));
  }
  return mesh;
}

template <Mesh (*shape)(Size, float)>
Mesh of_its_size(const Floor& floor, float roll) {
  return shape(floor.size(), roll);
}

constexpr std::array<Embedding, 6> kEmbeddings{{
    {kCylinder.name, "awAw", of_its_size<cylinder>, {0, 26}},
    {kTorus.name, {}, torus, {0, 42}},
    {.surface = kMobius.name,
     .sideways = "awaw",
     .rolled = of_its_size<mobius_strip>,
     .view = {18, 38},
     .bank = 42,
     .cuttable = true},
    {.surface = kKlein.name,
     .sideways = "abaB",
     .rolled = of_its_size<klein_bottle>,
     .view = {24, 8},
     .bank = -60,
     .glassy = 1},
    {.surface = kProjective.name,
     .rolled = of_its_size<cross_cap>,
     .view = {-16, 40},
     .glassy = 0.4F},
    {kBox.name, {}, box, {-32, 24}},
}};

/// From the mesh of a map that was turned a quarter anticlockwise, that of the map itself. It turns
/// in space as it rolls up, and so ends as the other does.
Mesh turned_back(const Mesh& mesh, int rows, float roll) {
  const float scale = rows / mesh.paper.width;
  const Transform to_paper{{0, scale}, {-scale, 0}, {scale * mesh.paper.height, 0}};
  const Axes spun = Axes{}.rotated({0, 0, 1}, -kPi / 2 * (1 - phase(roll, 0, 0.7F)));
  Mesh turned{to_paper(mesh.paper), {}};
  for (const Sheet& sheet : mesh.sheets) {
    turned.sheets.push_back(
        Sheet::bent(to_paper(sheet.patch), sheet.cols, sheet.rows, [&](int row, int col) {
          return scale * spun.outward(sheet.vertex(sheet.rows - col, row).at);
        }));
  }
  return turned;
}

/// All that a mesh depends on.
struct MeshKey {
  Gluing gluing;
  Size size;
  std::array<Field, 7> net{};  ///< For the box, the corner of each face, and then the start.
  float roll = 0;
  float cut = 0;

  friend bool operator==(const MeshKey&, const MeshKey&) = default;
};

}  // namespace

const Embedding* embedding_of(const Gluing& gluing) {
  for (const Embedding& embedding : kEmbeddings) {
    if (embedding.surface == gluing.name || embedding.sideways == gluing.name) return &embedding;
  }
  return nullptr;
}

Mesh embed(const Floor& floor, float roll, float cut) {
  const Embedding& embedding = *embedding_of(floor.surface.gluing());
  const auto [rows, cols] = floor.size();
  if (lies_sideways(floor.surface.gluing())) {
    const Floor named = Floor::glue(Room::empty({cols, rows}), *parse_gluing(embedding.surface));
    return turned_back(embed(named, roll, cut), rows, roll);
  }
  if (embedding.cuttable && cut > 0) return cut_strip(mobius_paper(floor.size(), 1), cut);
  return embedding.rolled(floor, roll);
}

std::shared_ptr<const Mesh> shared_embedding(const Floor& floor, float roll, float cut) {
  thread_local Cache<MeshKey, std::shared_ptr<const Mesh>, 6> kept;
  MeshKey key{floor.surface.gluing(), floor.size(), {}, roll, cut};
  if (floor.surface.net() != nullptr) {
    for (int face = 0; face < floor.surface.faces(); ++face) {
      key.net[face] = floor.surface.face(face).corner;
    }
    key.net.back() = floor.room.start;
  }
  return kept.get(key, [&](std::shared_ptr<const Mesh>& mesh) {
    mesh = std::make_shared<const Mesh>(embed(floor, roll, cut));
  });
}

}  // namespace halftwist
