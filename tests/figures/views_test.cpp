// The robot's own views, two views side by side, and the changes between views.
#include <algorithm>
#include <cmath>

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/eye_view.h"
#include "halftwist/figures/floor/room/flat_views.h"
#include "halftwist/figures/floor/room/journey_report.h"
#include "halftwist/figures/floor/room/outlook.h"
#include "halftwist/figures/floor/room/ride.h"
#include "halftwist/floor/edge_word.h"
#include "halftwist/floor/notation.h"
#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"

using namespace halftwist;

namespace {

constexpr Rect kArea{0, 0, 400, 400};
constexpr std::array kViews{"map", "plane", "3d", "robot", "eye"};

/// The 81 words that unroll, and some shifted tori.
std::vector<Gluing> unrolling_gluings() {
  std::vector<Gluing> all{shifted_torus(1), shifted_torus(2), shifted_torus(-4)};
  for (const std::string& word : all_edge_words()) {
    if (spelt(word).unrolls()) all.push_back(spelt(word));
  }
  return all;
}

Floor empty_floor(const Gluing& gluing, Size size, Random& random) {
  if (gluing.needs_square()) size.cols = size.rows;
  Room room = Room::empty(size);
  room.start = size.field(static_cast<int>(random.below(size.area())));
  return Floor::glue(room, gluing);
}

Journey wandering(const Floor& floor, Random& random) {
  std::vector<Command> commands(30);
  for (Command& command : commands) command = kCommands[random.below(4)];
  return {floor, {kSides[random.below(4)], random.below(2) == 1}, commands};
}

/// Where a robot comes to that drives so far back and right, unless a wall stops it.
std::optional<Pose> walked(const Floor& floor, Pose from, Vector way) {
  std::optional<Pose> pose = from;
  for (int i = 0; pose && i < std::abs(way.row); ++i)
    pose = floor.move(*pose, way.row < 0 ? Command::Up : Command::Down);
  for (int i = 0; pose && i < std::abs(way.col); ++i)
    pose = floor.move(*pose, way.col < 0 ? Command::Left : Command::Right);
  return pose;
}

/// Each copy in a view from above, as a map from the room's fields to the picture.
std::vector<Transform> copies_shown(const Scene& scene, Size size) {
  std::vector<Transform> shown;
  const Scene* ground = nullptr;
  for (const Scene::Item& item : scene.items()) {
    const Group* group = std::get_if<Group>(&item.shape);
    if (group == nullptr || (ground != nullptr && group->model.get() != ground)) continue;
    ground = group->model.get();
    const float cell = ground->bounds().width / (size.cols + 2);
    for (const Transform& placement : group->placements)
      shown.push_back(placement * Transform{{cell, 0}, {0, cell}, {cell, cell}});
  }
  return shown;
}

/// The same for the view from behind, seen from straight above.
std::vector<Transform> copies_shown(const Solid& solid) {
  std::vector<Transform> shown;
  for (const Transform& copy : solid.copies) {
    const auto at = [&](float x, float y) { return solid.camera.project(moved(copy, {x, -y, 0})); };
    shown.push_back({at(1, 0) - at(0, 0), at(0, 1) - at(0, 0), at(0, 0)});
  }
  return shown;
}

/// How far the copies in the middle of one picture are from those of another.
float farthest_moved(const std::vector<Transform>& before, const std::vector<Transform>& after,
                     Size size) {
  const Point corner = point(size.cols, size.rows);
  float farthest = 0;
  for (const Transform& was : before) {
    if (!kArea.inset(40).contains(was(0.5F * corner))) continue;
    float nearest = 1e9F;
    for (const Transform& is : after)
      nearest = std::min(
          nearest, std::max(length(is.origin - was.origin), length(is(corner) - was(corner))));
    farthest = std::max(farthest, nearest);
  }
  return farthest;
}

float settle(Playback& playback) {
  float seconds = 0;
  for (; playback.advance(0.05); seconds += 0.05F) REQUIRE(seconds < 10);
  return seconds;
}

}  // namespace

TEST_CASE("a journey's copy of the map is the product of the seams that it has crossed") {
  Random random(1);
  for (const Gluing& gluing : unrolling_gluings()) {
    for (int trial = 0; trial < 12; ++trial) {
      const Floor floor = empty_floor(gluing, {1 + trial % 3, 1 + trial % 4}, random);
      const Journey journey = wandering(floor, random);
      Motion copy;
      for (int step = 1; step <= journey.steps(); ++step) {
        const Pose from = journey.pose(step - 1);
        const auto crossing = floor.passage(from.field, from.frame.side_of(journey.command(step)));
        if (crossing) copy = copy * motion_across(from.field, *crossing);
        REQUIRE(journey.copy(step) == copy);
      }
    }
  }
}

TEST_CASE("robot and eye show, at each place, the field that driving there comes to") {
  Random random(2);
  const float cell = ride_cell(kArea);
  for (const Gluing& gluing : unrolling_gluings()) {
    CAPTURE(gluing.word());
    for (int trial = 0; trial < 3; ++trial) {
      const Floor floor = empty_floor(gluing, {1 + trial, random.between(1, 5)}, random);
      const Size size = floor.size();
      const Journey journey = wandering(floor, random);
      const RoomPicture picture = picture_of(journey, journey.steps(), 1);
      const Pose robot = journey.pose(journey.steps());
      Scene above(kArea.width, kArea.height);
      draw_from_above(above, kArea, FlatLayout::of(kArea, floor, {}, 0), floor, picture, 1);

      for (const auto& shown :
           {copies_shown(above, size), copies_shown(eye_view(kArea, floor, picture, 0))}) {
        for (int index = 0; index < 49; ++index) {
          const Vector way{index / 7 - 3, index % 7 - 3};
          const std::optional<Pose> there = walked(floor, robot, way);
          const Point at = kArea.centre() + cell * direction(way);
          int covering = 0;
          for (const Transform& copy : shown) {
            if (!copy(Grid{{}, 1, size}.bounds()).contains(at)) continue;
            ++covering;
            REQUIRE(there);
            CHECK(length(copy(Grid{}.centre(there->field)) - at) < 0.1F);
            // A robot that had driven there would be as it was, with its nose up.
            const Transform turn{copy.right, copy.down, {}};
            CHECK(length(turn(direction(there->frame.up)) - Point{0, -cell}) < 0.1F);
            CHECK(copy.mirrors() == there->frame.mirrored);
          }
          CHECK(covering == (there ? 1 : 0));
        }
      }
    }
  }
}

TEST_CASE(
    "copies fill just the places that driving reaches, each with the field that it comes to") {
  Random random(6);
  for (const Gluing& gluing : unrolling_gluings()) {
    CAPTURE(gluing.word());
    for (int trial = 0; trial < 4; ++trial) {
      const Floor floor = empty_floor(gluing, {1 + trial, random.between(1, 4)}, random);
      const Field start = floor.room.start;
      const Block window = Block{start, {1, 1}}.grown(random.between(0, 7), random.between(0, 7));
      const std::vector<Copy> all = copies(floor.surface, window);
      for (int index = 0; index < window.size.area(); ++index) {
        const Field within = window.size.field(index);
        const Field place{window.corner.row + within.row, window.corner.col + within.col};
        const auto there = walked(floor, {start}, {place.row - start.row, place.col - start.col});
        int covering = 0;
        for (const Copy& copy : all) {
          if (!Block{copy.corner, copy.size}.contains(place)) continue;
          ++covering;
          REQUIRE(there);
          REQUIRE(copy.motion({there->field.row, there->field.col}) ==
                  Vector{place.row, place.col});
          REQUIRE(copy.motion.turn == there->frame.symmetry().inverse());
        }
        REQUIRE(covering == (there ? 1 : 0));
      }
    }
  }
}

TEST_CASE("a floor that does not unroll still has a copy beyond each seam") {
  CHECK(copies(Surface(spelt("aAff"), {3, 3}), Block{{}, {3, 3}}.grown(9, 9)).size() == 5);
  CHECK(copies(Surface(spelt("aaww"), {3, 3}), Block{{}, {3, 3}}.grown(9, 9)).size() == 3);
}

TEST_CASE("on every floor, a move ends in the picture that the next step begins with") {
  Random random(7);
  for (const Gluing& gluing : unrolling_gluings()) {
    CAPTURE(gluing.word());
    const Floor floor = empty_floor(gluing, {2, 3}, random);
    const Journey journey = wandering(floor, random);
    for (int step = 1, seams = 0; step <= journey.steps() && seams < 3; ++step) {
      if (!seam_crossed(floor, journey, step)) continue;
      ++seams;
      const RoomPicture nearly = picture_of(journey, step, 0.9999F);
      const RoomPicture there = picture_of(journey, step, 1);
      REQUIRE(lowest_drop(floor, nearly) == lowest_drop(floor, there));
      const Solid before = eye_view(kArea, floor, nearly, 0);
      const Solid after = eye_view(kArea, floor, there, 0);
      REQUIRE(farthest_moved(copies_shown(before), copies_shown(after), floor.size()) < 0.5F);
    }
  }
}

TEST_CASE("panes stand on mirrors alone, and never hide the robot from the eye") {
  const auto glass = [](const char* word, float share) {
    const Floor floor = Floor::glue(*parse_room(".*./..."), spelt(word));
    const Journey journey(floor, {}, {Command::Up});
    return eye_view(kArea, floor, picture_of(journey, 1, share, true), 1).glass.facets;
  };
  CHECK(glass("ffff", 0).empty());
  CHECK_FALSE(glass("mwww", 0).empty());
  for (const Model::Facet& facet : glass("mwww", 0)) {
    for (const Point3 corner : facet.corners) REQUIRE(std::abs(corner.y - 0.5F) < 0.05F);
  }
  CHECK(glass("mwww", 0.7F).back().paint.alpha < 0.6F);
  CHECK(glass("mwww", 1).empty());
  // In a hall of mirrors, those ahead are the same either side of the step's end.
  const auto ahead = [&](float share) {
    return std::ranges::count_if(glass("mmmm", share), [](const Model::Facet& facet) {
      return facet.corners[0].y > 0 && length(facet.corners[0]) < 6;
    });
  };
  CHECK(ahead(0.9999F) == ahead(1));
}

TEST_CASE("a view that an edit takes away gives way to the map, and the reader is told why") {
  for (const char* param : {"view", "beside"}) {
    for (const auto& [view, why] :
         {std::pair{"3d", "no shape in space"}, {"eye", "does not unroll"}}) {
      CHECK(refusal("drive", {{"surface", "aAff"}, {param, view}}).message.find(why) !=
            std::string::npos);
      Session drive = opened("drive", {{"room", "*./.."}, {param, view}});
      Stage stage(drive);
      perform(drive, "set surface aAff");
      CHECK(drive.params().text(param) != view);
      CHECK(drive.notice().find(why) != std::string::npos);
      stage.playback().advance(0.1);
      CHECK_FALSE(stage.draw(400, 400).items().empty());
    }
  }
}

TEST_CASE("nothing jumps at a twist, even while the view is on its way to the robot or back") {
  const Size size{3, 3};
  for (const auto& [from, to] : {std::pair{"robot", "robot"}, {"map", "robot"}, {"robot", "map"}}) {
    Session drive = opened(
        "drive", {{"room", ".../.*./..."}, {"frame", "1"}, {"view", from}, {"only", "floor"}});
    Stage stage(drive);
    perform(drive, text("set view ", to));
    perform(drive, "^^^^");
    std::vector<Transform> before;
    int compared = 0;
    for (int frame = 0; frame < 400 && stage.playback().advance(0.004); ++frame) {
      if (Outlooks::of(*stage.playback().view(kArea).vantage).first.ride == 0) break;
      const std::vector<Transform> now = copies_shown(stage.draw(kArea.width, kArea.height), size);
      if (!before.empty()) {
        REQUIRE(farthest_moved(before, now, size) < 12);
        ++compared;
      }
      before = now;
    }
    CHECK(compared > 100);
  }
}

TEST_CASE("blind's room does not jump at a seam on the way to the robot, though folds take steps") {
  const auto opened_at = [](int step) {
    return opened(
        "blind",
        {{"room", ".../.*./..."}, {"surface", "klein"}, {"only", "floor"}, {"step", text(step)}});
  };
  const Size size{3, 3};
  int compared = 0;
  for (int step = 0; step < opened_at(0).figure().steps(); step += 3) {
    Session blind = opened_at(step);
    Stage stage(blind);
    perform(blind, "set view robot");
    stage.playback().play();
    std::vector<Transform> before;
    for (int frame = 0; frame < 150 && stage.playback().advance(0.003); ++frame) {
      const std::vector<Transform> now = copies_shown(stage.draw(kArea.width, kArea.height), size);
      if (!before.empty()) {
        REQUIRE(farthest_moved(before, now, size) < 20);
        ++compared;
      }
      before = now;
    }
  }
  CHECK(compared > 300);
}

TEST_CASE("a room with furniture on its map keeps it all the way into the plane and into space") {
  const auto dusty = [](const Scene& scene) {
    for (const Scene::Item& item : scene.items()) {
      if (const auto* solid = std::get_if<std::shared_ptr<const Solid>>(&item.shape))
        return (*solid)->tokens.size() > 6;
      const Box* box = std::get_if<Box>(&item.shape);
      if (box != nullptr && box->fill == Role::Dust) return true;
    }
    return false;
  };
  for (const char* view : {"plane", "3d"}) {
    for (int tenths = 3; tenths <= 10; ++tenths) {
      Session walk = opened("walk", {{"room",
                                      "#.#.#.#.#./........../....*...../........../........../"
                                      "........../........../.........."},
                                     {"view", view},
                                     {"blend", text(tenths / 10, '.', tenths % 10)},
                                     {"only", "floor"}});
      CHECK(dusty(Stage(walk).draw(280, 280)));
    }
  }
}

TEST_CASE("the way to the robot sets out from the map as it lies") {
  Random random(3);
  const Floor floor = empty_floor(kKlein, {3, 5}, random);
  const Journey journey = wandering(floor, random);
  const FlatLayout map = FlatLayout::of(kArea, floor, {}, 0);
  Scene scene(kArea.width, kArea.height);
  draw_from_above(scene, kArea, map, floor, picture_of(journey, 30, 1), 0.001F);
  const Transform home{{map.grid.cell, 0}, {0, map.grid.cell}, map.grid.origin};
  CHECK(farthest_moved({home}, copies_shown(scene, floor.size()), floor.size()) < 0.1F);
}

TEST_CASE("any view comes to any other without a jump, however it is interrupted") {
  Random random(4);
  Session drive = opened("drive", {{"frame", "1"}, {"commands", "^^^^^"}});
  Playback playback(drive);
  const auto dials = [&] { return Outlooks::of(*playback.view(kArea).vantage).first; };
  for (int change = 0; change < 200; ++change) {
    perform(drive, text("set view ", kViews[random.below(kViews.size())]));
    if (change % 5 == 0) perform(drive, change % 10 == 0 ? "^" : "undo");
    for (auto frames = random.below(100); frames > 0; --frames) {
      const Outlook was = dials();
      playback.advance(0.02);
      const Outlook is = dials();
      // The plane under the robot does not show.
      const float unrolled = was.ride < 1 && is.ride < 1 ? std::abs(is.plane - was.plane) : 0;
      REQUIRE(unrolled + std::abs(is.space - was.space) + std::abs(is.ride - was.ride) +
                  std::abs(is.drop - was.drop) <
              0.03F);
      REQUIRE((is.space == 0 || is.ride + is.plane == 0));
      REQUIRE((is.drop == 0 || is.ride == 1));
    }
  }
  settle(playback);
  CHECK(playback.view(kArea).vantage == drive.figure().vantage());
}

TEST_CASE("a change of view cuts with reduced motion, or to a surface without the old view") {
  Session drive = opened("drive", {{"view", "eye"}});
  Stage stage(drive);
  perform(drive, "set view robot");
  CHECK(settle(stage.playback()) < 1.2F);

  perform(drive, "set view eye");
  stage.playback().advance(0.5);
  perform(drive, "preset box");
  CHECK(drive.params().text("view") == "map");
  stage.draw(400, 400);
  CHECK(stage.playback().view(kArea).vantage == drive.figure().vantage());

  stage.playback().set_reduced_motion(true);
  perform(drive, "set view 3d");
  CHECK_FALSE(stage.playback().advance(0));
}

TEST_CASE("blend 0 is the map") {
  const Scene map = opened("walk").scene(600);
  for (const char* view : kViews) {
    CHECK((opened("walk", {{"view", view}, {"blend", "0"}}).scene(600).items() == map.items()));
  }
}

TEST_CASE("no view changes the facts") {
  for (const char* figure : {"drive", "walk", "blind"}) {
    Session session = opened(figure, {{"surface", "klein"}, {"step", "60%"}});
    const std::string facts = session.facts().text();
    for (const char* view : kViews) {
      perform(session, text("set view ", view));
      for (const char* beside : {"none", "cover", "eye"}) {
        perform(session, text("set beside ", beside));
        CHECK_FALSE(session.scene(360).items().empty());
        CHECK(session.facts().text() == facts);
      }
    }
  }
}

TEST_CASE("the robot's views need one robot, and a floor that unrolls") {
  for (const char* param : {"view", "beside"}) {
    const Error error = refusal("drive", {{"surface", "box"}, {param, "Eye"}});
    CHECK(error.param == param);
    CHECK(error.message.find("does not unroll") != std::string::npos);
  }
  CHECK(refusal("cover", {{"view", "robot"}}).param == "view");
}

TEST_CASE("a tap in the robot's views furnishes the field under it, in whichever copy") {
  for (const char* view : {"robot", "eye"}) {
    // One ahead and one to the left of a robot at the twist is the top left of the next copy.
    Session drive = opened(
        "drive", {{"room", ".../..*/..."}, {"frame", "1"}, {"view", view}, {"only", "floor"}});
    Stage stage(drive);
    stage.draw(kArea.width, kArea.height);
    const Point at = ride_camera(kArea, view == text("eye") ? 1 : 0).project({-1, 1, 0});
    REQUIRE(stage.press(at));
    CHECK(stage.release(at) == "furnish 2,0");
  }
}

TEST_CASE("the view from behind costs little, whatever the room") {
  Random random(5);
  for (const Size size : {Size{1, 1}, {1, 32}, {1, 256}, {256, 1}, {32, 32}, {256, 256}}) {
    const Floor floor = Floor::glue(random_room(random, size, 0.3), kKlein);
    const Solid solid = eye_view(kArea, floor, picture_of(wandering(floor, random), 30, 1), 1);
    CHECK(solid.copies.size() * solid.tokens.size() < 6000);
    CHECK(solid.faces[0]->bounds().width <= 1600);
    CHECK(solid.faces[0]->bounds().height <= 1600);
  }
}

TEST_CASE("a drive that loops goes on at one speed, from where all is swept") {
  Session drive = opened("drive", {{"frame", "1"}, {"commands", "^21"}, {"loop", ""}});
  CHECK(drive.figure().loop_step() == 7);
  Playback playback(drive);
  playback.play();
  double before = 0;
  int laps = 0;
  for (int frame = 0; frame < 1000; ++frame) {
    REQUIRE(playback.advance(0.045));
    if (frame == 500) perform(drive, "orbit 10 10");
    const View view = playback.view(kArea);
    const double now = view.step - 1.0 + view.progress;
    laps += now < before ? 1 : 0;
    REQUIRE(view.steady);
    REQUIRE(std::fmod(now - before + 14, 14) == doctest::Approx(0.1).epsilon(0.001));
    before = now;
  }
  CHECK(laps == 6);
}
