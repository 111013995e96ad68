#include <algorithm>

#include "halftwist/figures/polyform/cells.h"
#include "halftwist/figures/polyform/counts.h"
#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"

using namespace halftwist;
using namespace halftwist::polyform;

namespace {

/// How many pieces of the catalogue are on the page.
int pieces_shown(const Scene& scene) {
  return static_cast<int>(std::ranges::count_if(
      scene.spots(), [](const Spot& spot) { return spot.label({}).starts_with("Piece "); }));
}

Point centre_of_spot(const Scene& scene, std::string_view label) {
  const auto spot = std::ranges::find_if(
      scene.spots(), [&](const Spot& any) { return any.label({}).starts_with(label); });
  REQUIRE(spot != scene.spots().end());
  return spot->area.centre();
}

void tap(Session& session, std::string_view label) {
  Stage stage(session);
  const Point at = centre_of_spot(stage.draw(720, 330), label);
  stage.press(at);
  perform(session, stage.release(at));
}

}  // namespace

TEST_CASE("a motif has just the symmetries of its type") {
  for (const Cell cell : {Cell::Square, Cell::Hexagon, Cell::Octagon}) {
    for (const PieceType& type : kPieceTypes) {
      if (!type.suits(cell)) continue;
      std::vector<Position> corners;
      for (const auto& blade : motif_of(type, cell)) {
        corners.insert(corners.end(), blade.begin(), blade.end());
      }
      std::vector<Turn> keeping;
      for (const Turn turn : Dihedral(cell).elements()) {
        const auto stays = [&](Position corner) {
          const Position image = Dihedral(cell).apply(turn, corner);
          return std::ranges::any_of(corners,
                                     [&](Position other) { return coincide(image, other); });
        };
        if (std::ranges::all_of(corners, stays)) keeping.push_back(turn);
      }
      CHECK((keeping == type.turns(cell)));
    }
  }
}

TEST_CASE("choosing a subgroup on the diagram splits and merges the catalogue") {
  Session session = opened("polyforms", {{"size", "4"}});
  CHECK(pieces_shown(session.scene(720)) == 5);
  tap(session, "A fixed piece");
  CHECK(fact(session, "count") == "19");
  CHECK(pieces_shown(session.scene(720)) == 19);
  tap(session, "A diagonal piece");
  CHECK(session.caption().lead == "7 tetrominoes (diagonal).");
  CHECK(pieces_shown(session.scene(720)) == 7);
}

TEST_CASE("every piece of a long catalogue is on some page") {
  Session session = opened("polyforms", {{"size", "6"}, {"type", "fixed"}});
  int seen = 0;
  do {
    seen += pieces_shown(session.scene(720, 330));
    tap(session, "Next page");
  } while (session.params().at("show").as<int>() > 1);
  CHECK(seen == 216);
}

TEST_CASE("large sizes are a job, whose result serves every type") {
  Session session = opened("polyforms", {{"size", "13"}});
  CHECK(fact(session, "count") == "null");
  CHECK(session.caption().lead == "Counting the 13-ominoes.");
  session.run();
  CHECK(fact(session, "count") == "238591");
  perform(session, "set type polar one-sided");
  CHECK(fact(session, "terms") == "[1903890,1178]");
  CHECK(session.table().rows[0][12] == "63600");
}

TEST_CASE("other cells have their own names, types and limits") {
  Session session = opened("polyforms", {{"size", "9"}, {"type", "parallel"}});
  perform(session, "set cell triangle");
  CHECK(session.caption().lead == "160 9-iamonds (free).");
  perform(session, "set cell penny");
  CHECK(session.caption().lead == "13 pentapennies (free).");
  CHECK(opened("polyforms", {{"cell", "octagon"}, {"size", "4"}}).caption().lead ==
        "11 tetrocts (free).");
  CHECK(opened("polyforms", {{"size", "1"}}).caption().lead == "1 monomino (free).");
  CHECK(refusal("polyforms", {{"cell", "hexagon"}, {"size", "8"}}).param == "size");
  CHECK(refusal("polyforms", {{"cell", "penny"}, {"type", "fixed"}}).param == "type");
  CHECK(refusal("polyforms", {{"size", "17"}}).param == "size");
}

TEST_CASE("polyforms: every size that is listed has a name of its own, for one and for many") {
  std::vector<std::string> names;
  for (const Cell cell :
       {Cell::Square, Cell::Triangle, Cell::Hexagon, Cell::Octagon, Cell::Penny}) {
    for (int size = 1; size <= largest_listed(cell); ++size) {
      for (const int count : {1, 2}) {
        const std::string name = so_many(count, cell, size);
        CHECK(name.starts_with(std::to_string(count) + ' '));
        CHECK(std::ranges::count(names, name.substr(1)) == 0);
        names.push_back(name.substr(1));
      }
    }
  }
}

TEST_CASE("polyforms: a size is kept where the cell allows it, and else the reader is told") {
  Session session = opened("polyforms", {{"size", "6"}});
  perform(session, "set cell triangle");
  CHECK(fact(session, "count") == "12");
  perform(session, "set cell penny");
  CHECK(session.notice() == "“Size” no longer fitted, and was replaced.");
}
