#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/blind/replay.h"
#include "halftwist/figures/play/guess/deck.h"
#include "halftwist/floor/blind/room_group.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/riddle.h"
#include "tests/figures/taps.h"

using namespace halftwist;
using guess::Deck;
using guess::kGroupDeck;
using guess::kSurfaceDeck;

namespace {

/// Of a caption on a phone.
constexpr int kThreeLines = 126;

/// The first seed that deals a surface.
int seed_for(const Gluing& surface) {
  int seed = 1;
  while (deal_riddle(seed).surface.gluing().name != surface.name) ++seed;
  return seed;
}

std::string thrifty_commands(int seed, const Deck& deck = kSurfaceDeck) {
  const auto kind = Explorer::Kind::Thrifty;
  return to_text(
      blind::Replay::record(deck.deal(seed), {}, Dock::Arrow, kind).finish().journey().commands());
}

Session played(int seed, std::string_view commands, std::string_view action = {},
               const Deck& deck = kSurfaceDeck) {
  Session session = opened(
      "guess", {{"deck", &deck == &kGroupDeck ? "groups" : "surfaces"}, {"seed", text(seed)}});
  if (!commands.empty()) perform(session, commands);
  if (!action.empty()) perform(session, action);
  return session;
}

std::string row(const Session& session, std::string_view name) {
  for (const std::vector<std::string>& cells : session.table().rows) {
    if (cells[0] == name) return cells[1];
  }
  return {};
}

/// All that a reader can see, hear or point at, but for the room's number.
struct Seen {
  std::vector<Scene::Item> shapes;
  std::vector<Control> controls;
  std::string words;

  explicit Seen(const Session& session) : controls(session.controls()) {
    std::erase_if(controls, [](const Control& control) { return control.param == "seed"; });
    words = session.caption().text() + session.facts().text();
    for (const auto& cells : session.table().rows) words += text(cells[0], ' ', cells[1]);
    for (const Mark& mark : session.figure().marks()) words += text(mark.step, mark.label);
    words += decimal(session.figure().timing(session.step()).move, 2);
    for (const auto& [width, progress] : {std::pair(328, 1.0F), {720, 0.6F}}) {
      Scene scene(width, 380);
      session.figure().draw(
          scene, {.bounds = scene.bounds(), .step = session.step(), .progress = progress});
      shapes.insert(shapes.end(), scene.items().begin(), scene.items().end());
      for (const Spot& spot : scene.spots()) {
        for (int cell = 0; cell < spot.rows * spot.cols; ++cell)
          words += spot.label({spot.id, cell / spot.cols, cell % spot.cols});
      }
    }
  }

  friend bool operator==(const Seen&, const Seen&) = default;
};

void check_that_nothing_leaks(const Deck& deck) {
  constexpr int kRooms = 400;
  std::vector<Floor> floors;
  std::vector<int> cards;
  for (int seed = 0; seed < kRooms; ++seed) {
    floors.push_back(deck.deal(seed));
    cards.push_back(deck.card_of(floors.back()));
  }
  int folded = 0;
  for (int seed = 0; seed < 50; ++seed) {
    // The room with another answer that feels the same for longest.
    std::vector<Command> commands = *parse_commands(thrifty_commands(seed, deck));
    const std::vector<Sensation> felt = feel(floors[seed], commands);
    std::pair<int, int> longest;
    for (int other = 0; other < floors.size(); ++other) {
      if (cards[other] == cards[seed]) continue;
      const auto alike = std::ranges::mismatch(felt, feel(floors[other], commands)).in1;
      longest = std::max(longest, {static_cast<int>(alike - felt.begin()), other});
    }
    commands.resize(longest.first);
    INFO("seeds ", seed, " and ", longest.second, ": ", to_text(commands));
    Session one = played(seed, to_text(commands), {}, deck);
    Session other = played(longest.second, to_text(commands), {}, deck);
    REQUIRE(one.steps() == other.steps());
    if (fact(one, "folds") != "0") ++folded;
    for (const int step : {0, one.steps() / 2, one.steps() - 1, one.steps()}) {
      one.seek(step);
      other.seek(step);
      CHECK((Seen(one) == Seen(other)));
    }
    for (Session* session : {&one, &other}) perform(*session, "set answering true");
    CHECK((Seen(one) == Seen(other)));
    if (!deck.families.empty()) {
      const std::string open = text("set family ", deck.families[seed % deck.families.size()].id);
      for (Session* session : {&one, &other}) perform(*session, open);
      CHECK((Seen(one) == Seen(other)));
    }
    for (const Argument& value : one.values()) {
      if (value.name != "seed" && !value.name.starts_with("played"))
        CHECK(other.params().text(value.name) == value.value);
    }
    for (Session* session : {&one, &other}) perform(*session, "give-up");
    CHECK_FALSE((Seen(one) == Seen(other)));
  }
  CHECK(folded >= 6);
}

int seed_for_group(int card) {
  int seed = 1;
  while (kGroupDeck.card_of(kGroupDeck.deal(seed)) != card) ++seed;
  return seed;
}

}  // namespace

TEST_CASE("guess: two rooms that have felt the same look and sound the same") {
  check_that_nothing_leaks(kSurfaceDeck);
  check_that_nothing_leaks(kGroupDeck);
}

TEST_CASE("guess: a whole map leaves one group of the 23, and the card names it truly") {
  for (int card = 0; card < kGroupDeck.cards.size(); ++card) {
    const int seed = seed_for_group(card);
    const GroupName& name = classify(group_of(kGroupDeck.deal(seed)));
    const std::string commands = thrifty_commands(seed, kGroupDeck);
    INFO(name.signature, " with seed ", seed);
    const Session right = played(seed, commands, text("answer ", name.signature), kGroupDeck);
    CHECK(fact(right, "outcome") == R"("right")");
    CHECK(right.caption().body.find(text(name.name, ", or ", name.signature)) != std::string::npos);
    CHECK(std::min(kGroupDeck.cards[card].family, 2) == name.rank);
    for (const int other : {card + 1, card + 22, card + 9}) {
      const std::string answer = text("answer ", kGroupDeck.cards[other % 23].id);
      const Session wrong = played(seed, commands, answer, kGroupDeck);
      CHECK(fact(wrong, "outcome") == R"("wrong")");
      CHECK(wrong.caption().text().size() <= kThreeLines);
    }
  }
}

TEST_CASE("guess: a map of any group folds onto a part of the plane that has the mat in it") {
  const blind::Atlas atlas(kGroupDeck.home_of);
  for (int seed = 0; seed < 100; ++seed) {
    const blind::Replay replay =
        blind::Replay::record(kGroupDeck.deal(seed), {}, Dock::Arrow, Explorer::Kind::Thrifty)
            .finish();
    for (const blind::Replay::Era& era : replay.eras())
      CHECK(atlas.to_home(era.map.group(), {}) == Motion{});
  }
}

TEST_CASE("guess: a group is chosen by its family, and each deck remembers its own rooms") {
  const int seed = seed_for_group(*kGroupDeck.parse(" P4G "));
  CHECK(fact(played(seed, "", "answer p4g", kGroupDeck), "outcome") == R"("early")");
  CHECK(fact(played(seed, "", "answer c1", kGroupDeck), "outcome") == R"("unlucky")");
  CHECK(played(seed, "", "", kGroupDeck).act("answer p4m").has_value());

  Session session = played(seed, ">", "answer torus");
  perform(session, "set deck groups");
  CHECK(session.steps() == 0);
  for (const char* label : {"Frieze", "Other families", "Mirror wallpaper", "Quarter turns"})
    tap(session, label);
  CHECK(fact(session, "won") == "true");
  CHECK(fact(session, "group") == R"({"signature":"4*2","name":"p4g"})");
  perform(session, "deal");
  CHECK(session.params().text("family") == "none");
}

TEST_CASE("guess: a whole map proves each surface, and ties with thrifty") {
  for (const Gluing& surface : kRectangleGluings) {
    const int seed = seed_for(surface);
    Session session = played(seed, thrifty_commands(seed));
    CHECK(fact(session, "complete") == "true");
    CHECK(fact(session, "surface") == "null");
    perform(session, text("answer ", surface.title));
    CHECK(fact(session, "outcome") == R"("right")");
    CHECK(fact(session, "won") == "true");
    CHECK(fact(session, "moves") == fact(session, "thrifty"));
    CHECK(row(session, "against Thrifty") == "You both cleaned it all: a dead heat.");
    CHECK(session.caption().body.find(surface.title) != std::string::npos);
  }
}

TEST_CASE("guess: it tells a guess from a mistake, and accepts what would feel the same") {
  const auto outcome = [](const Gluing& surface, bool driven, std::string_view answer) {
    const int seed = seed_for(surface);
    const Session session =
        played(seed, driven ? thrifty_commands(seed) : "", text("answer ", answer));
    CHECK(session.caption().text().size() <= kThreeLines);
    return fact(session, "outcome") + fact(session, "won");
  };
  CHECK(outcome(kTorus, false, "torus") == R"("early"true)");
  CHECK(outcome(kFlat, false, "flat") == R"("early"true)");
  CHECK(outcome(kTorus, false, "cylinder") == R"("unlucky"false)");
  CHECK(outcome(kTorus, true, "cylinder") == R"("wrong"false)");
  CHECK(outcome(kTorus, true, "klein") == R"("wrong"false)");
  CHECK(outcome(kCylinder, true, "torus") == R"("alike"true)");
  CHECK(outcome(kCylinder, true, "flat") == R"("wrong"false)");
  CHECK(outcome(kMobius, true, " Klein Bottle ") == R"("alike"true)");
  CHECK(outcome(kMobius, true, "torus") == R"("wrong"false)");
  CHECK(outcome(kProjective, true, "klein") == R"("wrong"false)");

  const Session alike = played(seed_for(kFlat), thrifty_commands(seed_for(kFlat)), "answer torus");
  CHECK(alike.caption().text().find("not the simplest. It is a flat") != std::string::npos);
  CHECK(row(played(1, "", "give-up"), "against Thrifty").starts_with("You cleaned 1 of "));
  CHECK(played(1, "").act("answer box")->message.ends_with("klein or projective."));
}

TEST_CASE("guess: undo hides the room again, but a second answer does not count") {
  const int seed = seed_for(kKlein);
  Session session = played(seed, ">^", "give-up");
  CHECK(session.act(">").has_value());
  CHECK(session.act("answer klein").has_value());
  perform(session, "deal");
  CHECK(session.steps() == 0);
  perform(session, "answer flat");
  while (session.undo()) continue;
  CHECK(fact(session, "surface") == "null");

  Session reopened = *Session::open_link(all_figures(), session.link());
  for (Session* again : {&session, &reopened}) {
    perform(*again, "answer klein");
    CHECK(fact(*again, "won") == "false");
    CHECK(again->caption().body.ends_with("it does not count."));
  }
  perform(session, "deal");
  CHECK(session.params().text("seed") == text(seed + 2));
  CHECK(session.params().text("hindsight") == "none");
}

TEST_CASE("guess: moves cannot be taken back unnoticed") {
  Session session = played(1, ">>");
  session.seek(0);
  perform(session, "^");
  CHECK(session.params().text("commands") == ">>^");
  CHECK(session.undo());
  CHECK(session.redo());
  perform(session, "v");
  CHECK(session.params().text("hindsight") == "none");

  CHECK(session.undo());
  perform(session, text("answer ", deal_riddle(1).surface.gluing().name));
  CHECK(fact(session, "won") == "true");
  CHECK(row(session, "against Thrifty") == "No contest: you took moves back.");
  CHECK(played(1, "R2000").act("^")->message.starts_with("A room allows 2,000 commands."));
}

TEST_CASE("guess: it can be played by taps, and by keys alone") {
  Session tapped = opened("guess");
  tap(tapped, "Drive left");
  tap(tapped, "Drive up");
  tap(tapped, "Torus");
  CHECK(tapped.params().text("commands") == "<^");
  CHECK(tapped.params().text("answer") == "torus");

  Session keyed = opened("guess");
  Stage stage(keyed);
  stage.draw(328, 370);
  perform(keyed, stage.key("ArrowDown").action);
  perform(keyed, "set answering true");
  stage.key("ArrowDown");
  stage.key("ArrowRight");
  CHECK(stage.cursor_label().starts_with("Möbius strip"));
  perform(keyed, stage.key("Enter").action);
  CHECK(keyed.params().text("commands") == "v");
  CHECK(keyed.params().text("answer") == "mobius");
  CHECK(keyed.params().text("answering") == "false");
}
