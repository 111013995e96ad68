#include "halftwist/base/text.h"
#include "halftwist/floor/floor.h"
#include "tests/figures/figures.h"
#include "tests/floor/clusters.h"

using namespace halftwist;

namespace {

bool room_mirrors(const Session& session) {
  const std::string quoted = fact(session, "room");
  const Floor floor = *Floor::parse(quoted.substr(1, quoted.size() - 2), kKlein);
  std::vector<bool> laid(floor.size().area());
  for (int i = 0; i < laid.size(); ++i) laid[i] = floor.room.tiles[i] == Tile::Floor;
  return search_clusters(floor.surface, laid).mirrors;
}

}  // namespace

TEST_CASE("percolation's room first has a mirroring loop at the step that it names") {
  Session session =
      opened("percolation", {{"surface", "klein"}, {"size", "9x14"}, {"step", "end"}});
  CHECK(fact(session, "laid") == "126");
  const int first = std::stoi(fact(session, "first"));

  session.seek(first - 1);
  CHECK(fact(session, "first") == "null");
  CHECK_FALSE(room_mirrors(session));
  session.seek(first);
  CHECK(room_mirrors(session));
  CHECK(session.caption().lead == "A mirroring loop.");

  perform(session, "shuffle");
  CHECK(session.params()[kSeed] == 2);
  CHECK(fact(session, "first") == text(session.step()));
}

TEST_CASE("percolation does not tell the threshold before the first loop has come") {
  const auto tells = [](const Session& session) {
    return (session.svg(700, Palette::light()) + session.caption().text()).find("59.3%") !=
           std::string::npos;
  };
  Session session = opened("percolation", {{"size", "10"}, {"step", "first-loop"}});
  CHECK(tells(session));
  for (int step = session.step() - 1; step >= 0; step -= 7) {
    session.seek(step);
    CHECK_FALSE(tells(session));
  }
}

TEST_CASE("percolation at its extremes") {
  CHECK(fact(opened("percolation", {{"size", "1x7"}, {"step", "end"}}), "first") == "7");
  CHECK(fact(opened("percolation", {{"size", "2x3"}, {"step", "0"}}), "room") == "\"###/###\"");
  CHECK(fact(opened("percolation", {{"surface", "torus"}, {"step", "end"}}), "first") == "null");
  CHECK(refusal("percolation", {{"size", "1025"}}).param == "size");
  CHECK(refusal("percolation", {{"surface", "box"}}).param == "surface");
  for (const char* size : {"1", "1x1024", "1024x1"}) {
    const Session session =
        opened("percolation", {{"surface", "projective"}, {"size", size}, {"step", "end"}});
    CHECK_FALSE(session.scene(296).items().empty());
  }
}

TEST_CASE("a resized floor is as far laid as it was, or at its own first loop") {
  Session session = opened("percolation", {{"size", "20"}, {"step", "300"}});
  perform(session, "set size 100");
  CHECK(session.step() == 7500);
  perform(session, "set size 10");
  CHECK(session.step() == 75);
  perform(session, "undo");
  CHECK(session.step() == 7500);

  session.seek(session.figure().marks().back().step);
  perform(session, "set size 30");
  CHECK(session.caption().lead == "A mirroring loop.");
}

TEST_CASE("the caption gives the largest patch as the chart does, as a share of the room") {
  const Session session = opened("percolation", {{"size", "20"}, {"step", "280"}});
  const double share = std::stoi(fact(session, "largest")) / 400.0;
  CHECK(session.caption().body.ends_with(text("has ", decimal(100 * share, 1), "% of the room.")));
}
