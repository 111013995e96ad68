// The blind robot on any floor that unrolls: the name of its group, and the marks on its map.
#include <set>
#include <string>

#include "halftwist/figures/floor/blind/plane_view.h"
#include "halftwist/figures/floor/blind/words.h"
#include "halftwist/floor/blind/room_group.h"
#include "halftwist/floor/edge_word.h"
#include "tests/figures/figures.h"

using namespace halftwist;

namespace {

bool shows(const Session& session, std::string_view words) {
  return session.svg(700, Palette::light()).find(words) != std::string::npos;
}

bool says(const Session& session, std::string_view words) {
  return session.caption().text().find(words) != std::string::npos;
}

/// The length of the longest mirror line on the map.
float mirror_length(const Session& session, int step, float progress) {
  Scene scene(700, 390);
  session.figure().draw(scene, {.bounds = scene.bounds(), .step = step, .progress = progress});
  const Rect map = scene.spot(blind::PlaneView::kSpot)->area;
  float longest = 0;
  for (const Scene::Item& item : scene.items()) {
    const auto* line = std::get_if<Path>(&item.shape);
    if (line == nullptr || line->points.size() != 2 || line->stroke.paint.role != Role::Mirrored)
      continue;
    if (map.contains(mix(line->points[0], line->points[1], 0.5F)))
      longest = std::max(longest, length(line->points[1] - line->points[0]));
  }
  return longest;
}

}  // namespace

TEST_CASE("blind names its group as it grows, and a mirror arrives with its fold") {
  Session session =
      opened("blind", {{"surface", "mwwm"}, {"room", "*./.."}, {"commands", "<^"}, {"step", "0"}});
  CHECK(fact(session, "group") == R"({"signature":"1•","name":"c1"})");
  session.seek(1);
  CHECK(says(session, "lies against a mirror"));
  CHECK(shows(session, "No symmetry"));
  CHECK(mirror_length(session, 1, 1) == 0);
  CHECK(mirror_length(session, 2, 0.15F) > 0);
  CHECK(mirror_length(session, 2, 0.15F) < mirror_length(session, 2, 1));
  session.seek(2);
  CHECK(fact(session, "group") == R"({"signature":"*•","name":"d1"})");
  CHECK(shows(session, "Rosette with one mirror"));
  session.seek(4);
  CHECK(fact(session, "group") == R"({"signature":"*2•","name":"d2"})");
}

TEST_CASE("blind's presets give the groups that they promise") {
  Session session = opened("blind");
  for (const auto& [preset, name] : {std::pair{"quarter-turns", "\"p4\""},
                                     {"p4g", "\"p4g\""},
                                     {"cmm", "\"cmm\""},
                                     {"shifted", "\"p1\""},
                                     {"subgroup", "\"p2mm\""}}) {
    perform(session, std::string("preset ") + preset);
    session.seek(session.steps());
    CHECK(fact(session, "group").find(name) != std::string::npos);
    CHECK(fact(session, "right") == "true");
  }
  CHECK(session.table().rows.back()[1] == "It feels like a floor with three mirrors");
}

TEST_CASE("blind shows its marks and its name only as parts") {
  const auto with = [](const char* only) {
    return opened("blind", {{"surface", "mmmm"}, {"only", only}, {"step", "end"}});
  };
  const Session bare = with("");
  CHECK(shows(bare, "*2222"));
  CHECK(mirror_length(bare, bare.steps(), 1) > 100);
  const Session map = with("map");
  CHECK_FALSE(shows(map, "*2222"));
  CHECK(mirror_length(map, map.steps(), 1) < 20);
  CHECK(shows(with("map marks"), "half turn"));
  CHECK(shows(with("group"), "pmm"));
}

TEST_CASE("blind folds every empty floor that unrolls onto the room, and knows what it is") {
  std::set<std::string> verdicts;
  int frame = 0;
  for (const std::string& word : all_edge_words()) {
    CAPTURE(word);
    if (!spelt(word).unrolls()) {
      CHECK(refusal("blind", {{"surface", word}}).message.ends_with(why_not_unrolled(spelt(word))));
      continue;
    }
    const Floor floor = *Floor::parse(".../*../...", spelt(word));
    ++frame;
    const Frame start{kSides[frame % 4], frame % 8 >= 4};
    const blind::Replay replay =
        blind::Replay::record(floor, start, Dock::Arrow, Explorer::Kind::Thrifty).finish();
    const blind::Atlas atlas = blind::Atlas::lay_out(floor, replay).finish();
    const FoldedMap& map = replay.eras().back().map;
    for (const Sighting& sighting : map.sightings()) {
      const Vector way = start.symmetry()(atlas.to_home(map.group(), sighting.at)(sighting.at));
      CHECK(floor.room.is_floor({1 + way.row, way.col}) == (sighting.ground == Ground::Floor));
    }

    PlaneGroup listed;
    for (const Motion& motion : blind::essentials_of(map.group())) listed.learn(motion);
    CHECK(listed == map.group());
    CHECK(blind::essentials_of(map.group()).size() <= 5);
    for (int step = 0; step <= replay.steps(); ++step)
      CHECK(blind::caption_of(floor, replay, step, false).text().size() <= 200);
    const blind::Verdict verdict = blind::verdict_of(floor, replay, replay.moment(replay.steps()));
    CHECK(verdict.words.starts_with("So this is"));
    verdicts.insert(verdict.words);
  }
  CHECK(verdicts.size() == 23);
}

TEST_CASE("blind drops the commands that canny chose under another shift") {
  Session session = opened("blind", {{"surface", "torus"}});
  perform(session, "set shift 1");
  session.seek(session.steps());
  CHECK(fact(session, "right") == "true");
  CHECK(fact(session, "shifts") == "[[1,15],[0,20]]");
}

TEST_CASE("blind refuses commands whose repeats it could not count") {
  // It keeps off the mat until it is far away, first down and then across.
  const Error error =
      refusal("blind",
              {{"surface", "torus"}, {"room", "*./.."}, {"commands", "R1 D40000 L1 D1 R60000 D1"}});
  CHECK(error.param == "commands");
  CHECK(error.message.find("too far") != std::string::npos);
}
