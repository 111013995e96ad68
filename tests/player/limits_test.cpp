#include "halftwist/player/limits.h"

#include <doctest/doctest.h>

#include "halftwist/math/random.h"
#include "halftwist/player/bits.h"
#include "halftwist/player/link.h"
#include "tests/player/counter.h"

using namespace halftwist;

namespace {

Result<Clean> as_typed(std::string_view typed, const Params& /*earlier*/) {
  return Clean(std::string(typed));
}

/// A figure that keeps any text at all.
constexpr std::array kNoteSchema{
    kCounterSchema[1], Param{.name = "rows", .kind = Param::Kind::Lines, .clean = as_typed},
    Param{.name = "note", .kind = Param::Kind::Block, .clean = as_typed}};
constexpr FigureType kNote{.id = "note", .schema = kNoteSchema, .open = open_as<Counter>};
constexpr std::array kRegistry{&kNote};

Result<Session> open_note(std::string note) {
  return Session::open(kRegistry, "note", {{"note", std::move(note)}});
}

/// Text that takes eight bits a byte in a link.
std::string varied(std::size_t length) {
  std::string bytes(length, '\0');
  for (std::size_t i = 0; i < length; ++i) bytes[i] = static_cast<char>(i);
  return bytes;
}

}  // namespace

TEST_CASE("a field of many lines hands its text over as it is") {
  Session session = *open_note("");
  const std::string typed = "  a/b\t\r\n\nc \n";
  REQUIRE_FALSE(session.act("set rows " + typed));
  REQUIRE_FALSE(session.act("set note " + typed));
  CHECK(session.params().text("rows") == typed);
  CHECK(session.params().text("note") == typed);
  CHECK(session.controls()[1].value == "  a\nb\t\r\n\nc \n");
  CHECK(session.controls()[2].value == typed);
}

TEST_CASE("a value, an action or an address past the limit is refused") {
  const std::string padded = "7" + std::string(kLongestInput - 1, ' ');
  CHECK(open_counter({{"count", padded}})->steps() == 7);
  const Error error = open_counter({{"count", padded + ' '}}).error();
  CHECK(error.param == "count");
  CHECK(error.message == "Found more than 8,000,000 bytes of count, but that is the limit.");
  Session session = *open_counter();
  CHECK(session.act("undo" + padded)->message == too_long("text").message);
  CHECK(parse_link(padded + '#' + session.link()).error().message == too_long("link").message);
}

TEST_CASE("the length of a text in a link is known without writing it") {
  Random random(8);
  for (int trial = 0; trial < 300; ++trial) {
    std::string bytes(random.below(1 << random.below(14)), '\0');
    const int variety = 1 + random.below(1 << random.below(9));
    for (char& byte : bytes) byte = static_cast<char>(random.below(variety));
    BitWriter writer;
    writer.bytes(bytes);
    CHECK(BitWriter::characters_for(bytes) >= writer.characters().size());
    CHECK(BitWriter::characters_for(bytes) <= writer.characters().size() + 16);
  }
}

TEST_CASE("whatever opens has a link that opens, even wrapped in an address") {
  CHECK(open_note(varied(kLongestLink * 6 / 8)).error().param == "note");
  CHECK(static_cast<bool>(open_note(std::string(5'000'000, '.'))));

  Session session = *open_note(varied(kLongestLink * 6 / 8 - 600));
  const auto lengthen = [&] {
    return session.act("set note " + session.params().text("note") + std::string(20, 'x'));
  };
  int accepted = 0;
  while (accepted < 100 && !lengthen()) ++accepted;
  CHECK(accepted > 1);
  const std::string link = session.link();
  CHECK(lengthen()->param == "note");
  CHECK((session.link() == link));
  CHECK(link.size() > kLongestLink - 1000);
  const std::string address = std::string(2000, 'a') + '#' + link + std::string(2000, '\n');
  CHECK((Session::open_link(kRegistry, address)->link() == link));
}

TEST_CASE("the history keeps the latest changes, by count") {
  Session session = *open_counter();
  for (std::size_t i = 0; i < kMostChanges + 3; ++i) session.act(text("set count ", 10 + i % 7));
  std::size_t undone = 0;
  while (session.undo()) ++undone;
  CHECK(undone == kMostChanges);
  CHECK(session.steps() == 12);
}

TEST_CASE("the history keeps the latest changes, by bytes") {
  const auto filled = [](char letter) { return std::string(kMostChangedBytes / 3, letter); };
  Session session = *open_note(filled('a'));
  for (const char letter : {'b', 'c', 'd', 'e'}) {
    REQUIRE_FALSE(session.act("set note " + filled(letter)));
  }
  while (session.undo()) continue;
  CHECK((session.params().text("note") == filled('b')));
  while (session.redo()) continue;
  CHECK((session.params().text("note") == filled('e')));
}
