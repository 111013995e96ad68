#include "halftwist/figures/floor/room/things.h"

#include <algorithm>
#include <array>

#include "halftwist/figures/floor/room/embedding.h"
#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/figures/floor/room/solid_robot.h"

namespace halftwist {
namespace {

/// It stands just beyond the front edge of its field. As a detail, it darkens no floor.
constexpr auto kSkirting = std::to_array<Brick>({
    {0, 54, 0, 100, 8, 22, 0, 0, Role::Furniture, 0, 1},
});

Token standing(Token footing, const std::shared_ptr<const Model>& model, float angle, float rise) {
  const Axes turn = Axes{}.rotated({0, 0, 1}, angle);
  footing.model = model;
  footing.axes = {footing.axes.outward(turn.x), footing.axes.outward(turn.y),
                  height_at(rise) * footing.axes.z};
  return footing;
}

void add_skirting(std::vector<Token>& tokens, const Mesh& mesh, const Floor& floor, float rise) {
  static const std::shared_ptr<const Model> model = model_of(kSkirting);
  for (int index = 0; index < floor.size().area(); ++index) {
    const Field field = floor.size().field(index);
    for (const Side side : kSides) {
      if (floor.room.at(field) == Tile::Outside || floor.surface.across(field, side)) continue;
      tokens.push_back(standing(footing_of(mesh, floor.size(), field, {}, false), model,
                                -kPi / 2 * number(side), rise));
    }
  }
}

}  // namespace

const Sheet& sheet_under(const Mesh& mesh, Size size, Field field, bool back) {
  const float aside = back ? 0.01F : -0.01F;
  return mesh.sheet_at(paper_point(mesh.paper, size, field) + Point{aside, aside});
}

Token footing_of(const Mesh& mesh, Size size, Field field, Point by, bool back) {
  constexpr float kReach = 0.3F;  // From the middle of a thing to its rim, in fields.
  const Point cell{mesh.paper.width / size.cols, mesh.paper.height / size.rows};
  const Point middle = paper_point(mesh.paper, size, field);
  const Sheet& sheet = sheet_under(mesh, size, field, back);
  const Point on_paper = middle + Point{by.x * cell.x, by.y * cell.y};
  Token footing{.origin = sheet.place(on_paper), .axes = sheet.axes(on_paper), .scale = 1e9F};
  if (back) footing.axes.z = -1 * footing.axes.z;

  std::array<Point3, 4> spokes;
  for (const Side side : kSides) {
    const Point way = kReach * direction(side);
    Point3& spoke = spokes[number(side)];
    spoke = sheet.place(on_paper + Point{way.x * cell.x, way.y * cell.y}) - footing.origin;
    footing.scale = std::min(footing.scale, length(spoke) / kReach);
  }
  // In a hollow it rests on its rim, or it would poke through.
  float lift = 0;
  for (const Point3 spoke : spokes) {
    const float share = kReach * footing.scale / std::max(length(spoke), 1e-4F);
    lift = std::max(lift, share * share * dot(spoke, footing.axes.z));
  }
  footing.origin = footing.origin + lift * footing.axes.z;
  return footing;
}

float largest_thing(const Mesh& mesh, const Floor& floor) {
  const Gluing& gluing = floor.surface.gluing();
  const bool tube = gluing.glues(Side::Top) && gluing.glues(Side::Left);
  return (tube ? 0.19F : 1) * (lies_sideways(gluing) ? mesh.paper.width : mesh.paper.height);
}

std::vector<Token> things_on(const Mesh& mesh, const Floor& floor, const RoomPicture& picture,
                             ThingsOptions options) {
  const Size size = floor.size();
  const float pixels = options.pixels * std::min(mesh.paper.width / size.cols, 1.0F);
  const Look look = look_for(picture.look, options.unrolled ? 0 : size.area(), pixels);
  // While the paper is still a map, a mirrored robot must not vanish behind it.
  const bool through = (look == Look::Room && !picture.two_sheets) || options.rise < 0.5F;

  std::vector<Token> tokens;
  for (const RoomPicture::Robot& robot : picture.robots) {
    add_robot(tokens, mesh, floor, robot, look, through, options);
  }
  if (options.walls) add_skirting(tokens, mesh, floor, options.rise);
  if (look == Look::Plain) return tokens;

  const Jolt jolt = picture.jolt(floor);
  const float largest = options.unrolled ? 1 : largest_thing(mesh, floor);
  for (int index = 0; index < size.area(); ++index) {
    const Field field = size.field(index);
    if (floor.room.at(field) != Tile::Furniture) continue;
    const Furniture piece = Furniture::at(field);
    for (const bool back : {false, true}) {
      if (back && !options.both_faces) continue;
      Token footing = footing_of(mesh, size, field, field == jolt.field ? jolt.by : Point{}, back);
      footing.scale = mix(footing.scale, std::min(footing.scale, largest), options.rise);
      tokens.push_back(standing(footing, piece.model(), piece.angle, options.rise));
    }
  }
  return tokens;
}

}  // namespace halftwist
