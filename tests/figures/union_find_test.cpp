// The forest as a course uses it: plain, counted, compared and set as a question.
#include <algorithm>
#include <cctype>

#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/forest/lay.h"
#include "halftwist/figures/floor/forest/moment.h"
#include "halftwist/floor/forest_cost.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/percolation.h"
#include "tests/figures/figures.h"
#include "tests/floor/plain_forest.h"

using namespace halftwist;

namespace {

constexpr std::array kSurfaces{"flat",  "cylinder",   "torus", "mobius",
                               "klein", "projective", "wmwf"};

const char* flag(bool value) {
  return value ? "true" : "false";
}

std::string json_of(const std::vector<int>& numbers) {
  Json list = Json::array();
  for (const int number : numbers) list.add(number);
  return list.text();
}

std::vector<std::string> labels_in(const Scene& scene) {
  std::vector<std::string> labels;
  for (const Scene::Item& item : scene.items()) {
    if (const auto* label = std::get_if<Label>(&item.shape)) labels.push_back(label->words);
  }
  return labels;
}

/// The picture's labels, every spot's, the caption and the table.
std::string all_words(const Session& session) {
  const Scene scene = session.scene(760);
  std::string words = session.caption().text();
  for (const std::string& label : labels_in(scene)) words += ' ' + label;
  for (const Spot& spot : scene.spots()) {
    for (int at = 0; at < spot.rows * spot.cols; ++at) {
      words += ' ' + spot.label({spot.id, at / spot.cols, at % spot.cols});
    }
  }
  const Table table = session.table();
  for (const std::string& heading : table.header) words += ' ' + heading;
  for (const auto& row : table.rows) {
    for (const std::string& cell : row) words += ' ' + cell;
  }
  return words;
}

bool has_handed_paint(const Scene& scene) {
  const auto handed = [](Paint paint) { return reflected(paint.role) != paint.role; };
  return std::ranges::any_of(scene.items(), [&](const Scene::Item& item) {
    if (const auto* box = std::get_if<Box>(&item.shape)) {
      return handed(box->fill) || handed(box->stroke.paint);
    }
    const auto* path = std::get_if<Path>(&item.shape);
    return path != nullptr && (handed(path->fill) || handed(path->stroke.paint));
  });
}

}  // namespace

TEST_CASE("union-find: after each field, the arrays and both counts of hops are the naive twin's") {
  for (int number = 0; number < 252; ++number) {
    Random random(19, number);
    const Size size{random.between(1, 6), random.between(1, 6)};
    const ForestTricks tricks{number % 2 == 0, number % 4 < 2};
    Session session = opened("forest", {{"surface", kSurfaces[number % kSurfaces.size()]},
                                        {"size", to_text(size)},
                                        {"seed", text(number)},
                                        {"rule", std::array{"none", "twist", "colour"}[number % 3]},
                                        {"compress", flag(tricks.compress)},
                                        {"balance", flag(tricks.by_size)},
                                        {"compare", "true"}});
    INFO(session.link());
    const Surface surface(gluing_of(session.params()), size);
    const bool naive = !tricks.compress && !tricks.by_size;
    PlainForest twin{tricks};
    PlainForest other{{naive, naive}};
    const std::vector<Field> fields = *forest::parse_lay(session.params().text("lay"), size);
    int step = 0;
    for (const Field field : fields) {
      twin.lay(surface, field);
      other.lay(surface, field);
      while (step < session.steps() &&
             parse_whole(session.figure().brief_facts(step + 1)["laid"]) <= twin.laid.size()) {
        ++step;
      }
      session.seek(step);
      CHECK(fact(session, "parents") == json_of(twin.parents));
      CHECK(fact(session, "sizes") == json_of(twin.sizes));
      CHECK(fact(session, "hops") == text(twin.hops));
      CHECK(fact(session, "otherHops") == text(other.hops));
    }
    CHECK(step == session.steps());
  }
}

TEST_CASE("union-find: a second forest keeps pace, whichever of the two compresses") {
  const Size size{5, 5};
  Random random(3);
  std::vector<Field> fields;
  for (const int index : shuffled_fields(size, random)) fields.push_back(size.field(index));
  for (const bool compress : {true, false}) {
    const ForestReplay first({kFlat, size}, fields, Rule::None, {compress, false});
    const ForestReplay second({kFlat, size}, fields, Rule::None, {!compress, false}, &first);
    REQUIRE(first.steps() == second.steps());
    for (int step = 0; step <= first.steps(); ++step) {
      CHECK(first.at(step).kind == second.at(step).kind);
      CHECK(first.at(step).claims == second.at(step).claims);
    }
  }
}

TEST_CASE("union-find: the plain rule shows no parity, on any surface and in any part") {
  for (const char* surface : kSurfaces) {
    for (const char* hide : {"", "trees", "trees arrays"}) {
      Session session =
          opened("forest", {{"surface", surface}, {"size", "3"}, {"rule", "none"}, {"hide", hide}});
      for (int step = 0; step <= session.steps(); ++step) {
        session.seek(step);
        const std::string words = lowered(all_words(session));
        INFO(words);
        for (const char* term : {"bit", "even", "odd", "parity", "mirrored", "contradict"}) {
          CHECK(words.find(term) == words.npos);
        }
        CHECK_FALSE(has_handed_paint(session.scene(760)));
      }
      CHECK(fact(session, "first") == "null");
    }
  }
  CHECK(has_handed_paint(opened("forest").scene(760)));
}

TEST_CASE("union-find: the count goes up one hop at a time as a climb is made") {
  const Session session = opened("forest", {{"surface", "flat"},
                                            {"size", "2x4"},
                                            {"lay", "0,0 0,1 0,2 0,3 1,0"},
                                            {"rule", "none"},
                                            {"balance", "false"},
                                            {"compress", "false"}});
  std::vector<std::string> counts;
  for (int frame = 0; frame <= 20; ++frame) {
    Scene scene(760, 400);
    session.figure().draw(
        scene, {.bounds = scene.bounds(), .step = session.steps(), .progress = frame / 20.0F});
    for (const std::string& label : labels_in(scene)) {
      if (label.ends_with("so far") && (counts.empty() || counts.back() != label)) {
        counts.push_back(label);
      }
    }
  }
  CHECK(counts == std::vector<std::string>{"0 hops so far", "1 hop so far", "2 hops so far",
                                           "3 hops so far"});
}

TEST_CASE(
    "union-find: a question looks the same whatever its answer, and its facts are the answer") {
  for (const char* rule : {"none", "twist"}) {
    Session session = opened("forest", {{"rule", rule}, {"step", "end"}});
    const std::string answer = session.facts().text();
    perform(session, "set question true");
    CHECK(session.facts().text() == answer);
    for (const Mark& mark : session.figure().marks()) CHECK(mark.id != "contradiction");
    const Scene picture = session.scene(760);
    const Table table = session.table();
    for (const auto& row : table.rows) CHECK(row[2].empty());
    CHECK(std::ranges::none_of(session.caption().text(), ::isdigit));
    for (int field = 1; field < 18; ++field) {
      CHECK(std::ranges::count(labels_in(picture), text(field)) >= 2);
    }

    perform(session, "set balance false");
    for (const int step : {0, session.steps()}) {
      session.seek(step);
      CHECK((session.scene(760).items() == picture.items()));
      CHECK(session.table().rows == table.rows);
    }
    CHECK(session.facts().text() != answer);
  }
}

TEST_CASE("union-find: the plot's worst order costs the same in the forest") {
  const std::string results = fact(opened("hops", {{"largest", "16"}, {"seed", "2"}}), "results");
  for (const bool compress : {false, true}) {
    for (const bool by_size : {false, true}) {
      const ForestCost cost = measure_forest(8, {compress, by_size}, 2).finish();
      std::vector<Field> fields;
      fields.reserve(cost.worst_order.size());
      for (const int index : cost.worst_order) fields.push_back(Size{8, 8}.field(index));
      const Session replay = opened("forest", {{"surface", "flat"},
                                               {"size", "8"},
                                               {"lay", forest::lay_text(fields)},
                                               {"compress", flag(compress)},
                                               {"balance", flag(by_size)},
                                               {"step", "end"}});
      CHECK(results.find(text("\"worst\":", fact(replay, "hops"), ',')) != results.npos);
      CHECK(results.find(replay.params().text("lay")) != results.npos);
    }
  }
}
