#include <doctest/doctest.h>

#include <map>
#include <utility>
#include <vector>

#include "halftwist/floor/cube_net.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/unrolling.h"
#include "tests/floor/rooms.h"

using namespace halftwist;

namespace {

constexpr std::array kSizes{Size{1, 1}, Size{3, 1}, Size{1, 2}, Size{2, 2}, Size{4, 5}};

/// The twin of the seams: opposite edges are walls (w), glued (g) or twisted (t).
struct Rule {
  Gluing gluing;
  char left_right;
  char top_bottom;

  /// The field of the map under a field of the plane.
  std::optional<Field> under(Size size, Field on_plane) const {
    const int down = floor_div(on_plane.row, size.rows);
    const int across = floor_div(on_plane.col, size.cols);
    if ((down != 0 && top_bottom == 'w') || (across != 0 && left_right == 'w')) return std::nullopt;
    Field field{floor_mod(on_plane.row, size.rows), floor_mod(on_plane.col, size.cols)};
    if (across % 2 != 0 && left_right == 't') field.row = size.rows - 1 - field.row;
    if (down % 2 != 0 && top_bottom == 't') field.col = size.cols - 1 - field.col;
    return field;
  }
};

constexpr std::array<Rule, 6> kRules{{{kFlat, 'w', 'w'},
                                      {kCylinder, 'g', 'w'},
                                      {kTorus, 'g', 'g'},
                                      {kMobius, 't', 'w'},
                                      {kKlein, 't', 'g'},
                                      {kProjective, 't', 't'}}};

/// Every way to make each side a wall, a mirror, a fold, or one of a pair.
void add_gluings(const Gluing& so_far, int side, std::vector<Gluing>& all) {
  if (side == 4) return all.push_back(so_far);
  add_gluings(so_far, side + 1, all);
  if (so_far.glues(kSides[side])) return;
  for (int other = side; other < 4; ++other) {
    if (so_far.glues(kSides[other])) continue;
    for (const bool flips : {false, true}) {
      Gluing more = so_far;
      more.seams.add({{kSides[side]}, {kSides[other]}, 0, flips});
      add_gluings(more, side + 1, all);
    }
  }
}

/// The twin of `copies`: floods a window field by field, and notes the motion that brings each.
/// Nothing if two ways disagree, or if there is floor beyond the line of a wall.
std::optional<std::map<Vector, Motion>> flood(const Surface& surface, Block window) {
  std::map<Vector, Motion> laid{{{}, {}}};
  std::vector<std::pair<Vector, Vector>> walls;  // A field beyond each, and the way out.
  for (std::vector<Vector> waiting{{}}; !waiting.empty();) {
    const Motion motion = laid[waiting.back()];
    const Vector own = motion.inverse()(waiting.back());
    waiting.pop_back();
    for (const Side side : kSides) {
      const Vector next = motion(own + offset(side));
      if (!window.contains({next.row, next.col})) continue;
      const auto crossing = surface.across({own.row, own.col}, side);
      if (!crossing) {
        walls.emplace_back(next, motion.turn(offset(side)));
        continue;
      }
      const Motion beyond = motion * motion_across({own.row, own.col}, *crossing);
      const auto [there, is_new] = laid.emplace(next, beyond);
      if (there->second != beyond) return std::nullopt;
      if (is_new) waiting.push_back(next);
    }
  }
  for (const auto& [beyond, out] : walls) {
    for (const auto& [field, motion] : laid) {
      if ((field - beyond).row * out.row + (field - beyond).col * out.col >= 0) return std::nullopt;
    }
  }
  return laid;
}

/// The motion of the one copy over each field of a window.
std::map<Vector, Motion> covered(const Surface& surface, Block window) {
  std::map<Vector, Motion> laid;
  for (const Copy& copy : copies(surface, window)) {
    const std::size_t before = laid.size();
    for (int index = 0; index < surface.size().area(); ++index) {
      const Field field = surface.size().field(index);
      const Vector there = copy.motion({field.row, field.col});
      CHECK(Block{copy.corner, copy.size}.contains({there.row, there.col}));
      // Opposite corners of a field sum to twice its centre.
      CHECK(copy.on_points()({field.row, field.col}) +
                copy.on_points()({field.row + 1, field.col + 1}) ==
            2 * there + Vector{1, 1});
      if (window.contains({there.row, there.col})) CHECK(laid.emplace(there, copy.motion).second);
    }
    CHECK(laid.size() > before);
  }
  return laid;
}

/// Twice the place in space of the middle of a field's side, on a cube about the origin.
Vector3 in_space(const CubeNet& net, Field field, Side side) {
  const CubeNet::Face& face = net.faces[*net.face_at(field)];
  const int right = 2 * (field.col - face.corner.col) + 1 + offset(side).col - net.edge;
  const int down = 2 * (field.row - face.corner.row) + 1 + offset(side).row - net.edge;
  const auto part = [&](int Vector3::*axis) {
    return right * face.right.*axis + down * face.down.*axis + net.edge * face.outward.*axis;
  };
  return {part(&Vector3::x), part(&Vector3::y), part(&Vector3::z)};
}

}  // namespace

TEST_CASE("the seams of the named rectangles cross as wrapping and flipping coordinates does") {
  for (const Rule& rule : kRules) {
    CHECK(rule.gluing.one_sided() == (rule.left_right == 't' || rule.top_bottom == 't'));
    for (const Size size : kSizes) {
      for (int index = 0; index < 4 * size.area(); ++index) {
        const Field field = size.field(index / 4);
        const Side side = kSides[index % 4];
        const auto crossing = Surface(rule.gluing, size).across(field, side);
        const auto expected = rule.under(size, beside(field, side));
        REQUIRE(crossing.has_value() == expected.has_value());
        if (!crossing) continue;
        const char edges = offset(side).row == 0 ? rule.left_right : rule.top_bottom;
        CHECK(crossing->to == *expected);
        CHECK(crossing->entry == opposite(side));
        CHECK(crossing->seam == !size.contains(beside(field, side)));
        CHECK(crossing->flips == (crossing->seam && edges == 't'));
      }
    }
  }
}

TEST_CASE("the copies of a named rectangle lie as wrapping and flipping coordinates says") {
  for (const Rule& rule : kRules) {
    for (const Size size : kSizes) {
      const Block window = Block{{}, size}.grown(5, 7);
      const auto laid = covered({rule.gluing, size}, window);
      for (int index = 0; index < window.size.area(); ++index) {
        const Field within = window.size.field(index);
        const Vector there{within.row - 5, within.col - 7};
        const auto field = rule.under(size, {there.row, there.col});
        REQUIRE(laid.contains(there) == field.has_value());
        if (field) CHECK(laid.at(there)({field->row, field->col}) == there);
      }
    }
  }
}

TEST_CASE("a gluing unrolls exactly when flooding the plane never disagrees or rounds a wall") {
  std::vector<Gluing> all;
  add_gluings({}, 0, all);
  CHECK(all.size() == 81 + 6 * 2 * 9 + 3 * 4);
  for (const Gluing& gluing : all) {
    const Surface surface(gluing, {2, 2});
    const Block window = Block{{}, surface.size()}.grown(5, 5);
    const auto flooded = flood(surface, window);
    REQUIRE(gluing.unrolls() == flooded.has_value());
    if (flooded) CHECK(covered(surface, window) == *flooded);
  }
}

TEST_CASE("a shifted torus is left at row r and entered at row r + shift") {
  for (const int shift : {-1, 1, 2, 7}) {
    const Surface surface({.seams = {straight(Side::Left, shift), straight(Side::Top)}}, {5, 3});
    for (int row = 0; row < 5; ++row) {
      const Field entered{floor_mod(row + shift, 5), 0};
      CHECK(surface.across({row, 2}, Side::Right)->to == entered);
      CHECK(surface.across(entered, Side::Left)->to == Field{row, 2});
    }
    for (const Block window : {Block{{}, {1, 20}}, Block{{}, {5, 3}}.grown(6, 8)}) {
      CHECK(covered(surface, window) == *flood(surface, window));
    }
  }
}

TEST_CASE("the seams of a net join the sides that folding brings together") {
  for (const std::string_view net : kCubeNets) {
    const Floor box = floor_of(to_text(enlarged(*parse_room(net, kBox), 3)), kBox);
    const Surface& surface = box.surface;
    CHECK(surface.seams().size() == 7);
    CHECK(surface.hinges().size() == 5);
    CHECK(surface.walls().empty());
    CHECK(surface.cone_points().size() == 14);
    CHECK(copies(surface, Block{{}, box.size()}.grown(9, 9)).size() == 1);
    for (const Field field : box.reachable()) {
      for (const Side side : kSides) {
        const Crossing crossing = *surface.across(field, side);
        CHECK(crossing.to != field);
        CHECK(in_space(*surface.net(), field, side) ==
              in_space(*surface.net(), crossing.to, crossing.entry));
      }
    }
  }
}

TEST_CASE("a rectangle's walls, ends and cone points") {
  const Surface strip(kMobius, {2, 5});
  CHECK(strip.walls() == std::vector<Edge>{{Side::Top}, {Side::Bottom}});
  CHECK(strip.hinges().empty());
  CHECK(strip.ends({Side::Left}) == std::array<Vector, 2>{{{2, 0}, {0, 0}}});
  CHECK(strip.ends({Side::Right}) == std::array<Vector, 2>{{{0, 5}, {2, 5}}});
  for (const Gluing& gluing : kRectangleGluings) {
    CHECK(Surface(gluing, {2, 5}).cone_points().size() == (gluing == kProjective ? 4 : 0));
  }
}
