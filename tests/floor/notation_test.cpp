#include "halftwist/floor/notation.h"

#include <doctest/doctest.h>

#include "halftwist/floor/room.h"

using namespace halftwist;

TEST_CASE("a room reads the same however it was typed or pasted") {
  for (const char* typed :
       {"...#/.*..", "...#,.*..", "...#\n.*..\n", "\uFEFF...#\r\n.*..\r\n", "...#\r.*..",
        "\n\n  ...#  \n\t.*..\n\n", "['...#', '.*..']", "[\n  \"...#\",\n  \".*..\",\n];",
        "{“...#”, “.*..”}", "…#/.*..", "\u00A0...#\u00A0/ .*.. /"}) {
    CAPTURE(typed);
    const auto room = parse_room(typed);
    REQUIRE(room);
    CHECK(to_text(*room) == "...#/.*..");
  }
}

TEST_CASE("without a star the first floor field is the start") {
  CHECK(parse_room("##/#.")->start == Field{1, 1});
}

TEST_CASE("a net keeps all but its common indent") {
  for (const char* typed : {"  *\n...\n  ..", "\n      *\n    ...\n      ..\n",
                            "['  *', '...', '  ..']", "\uFEFF  *  /.../  .."}) {
    CAPTURE(typed);
    CHECK(to_text(*parse_room(typed, kBox)) == "  */.../  ..");
  }
}

TEST_CASE("a bad room is refused at the place that is wrong") {
  const auto place = [](const std::string& typed) {
    const auto room = parse_room(typed);
    REQUIRE_FALSE(room);
    return std::pair(room.error().line, room.error().column);
  };
  CHECK(place("..../..#/..*.") == std::pair(2, 4));
  CHECK(place("*.../..?.") == std::pair(2, 3));
  CHECK(place("*../..*") == std::pair(2, 3));
  CHECK(place(".. ./....") == std::pair(1, 3));
  CHECK(place("..é\xFF") == std::pair(1, 3));
  CHECK(place(std::string(257, '.')) == std::pair(1, 257));
  CHECK(place(to_text(Room::empty({257, 1}))) == std::pair(257, 1));
  CHECK(place("##/##") == std::pair(0, 0));
  CHECK(place(" \n") == std::pair(0, 0));
  CHECK(parse_room(to_text(Room::empty({256, 256}))));
}

TEST_CASE("random rooms survive their text") {
  for (int trial = 0; trial < 200; ++trial) {
    Random random(3, trial);
    const Room room = random_room(random, {1, 1}, {6, 6});
    CHECK(*parse_room(to_text(room, '\n')) == room);
  }
}

TEST_CASE("commands may be symbols, letters or arrows") {
  CHECK(to_text(*parse_commands("^>v< V, URDL urdl\r\n↑→↓← ➡\uFE0F")) == "^>v<v^>v<^>v<^>v<>");
  CHECK(parse_commands("→→x").error().column == 3);
  CHECK(parse_commands(">\n>x").error().line == 2);
  CHECK(parse_commands(std::string(kMostCommands, '>')));
  CHECK_FALSE(parse_commands(std::string(kMostCommands + 1, '>')));
}

TEST_CASE("commands may be points of the compass, and a number repeats one") {
  CHECK(to_text(*parse_commands("NESW nesw")) == "^>v<^>v<");
  CHECK(to_text(*parse_commands("R2,U1,L0")) == ">>^");
  CHECK(to_text(*parse_commands("R 2\r\nU 3\r\n")) == ">>^^^");
  CHECK(parse_commands("R1000000")->size() == kMostCommands);
  for (const char* bad : {"10R5L5", "R\n2", "U, 2R", "R2 3", "R1000001", "R99999999999999999999"}) {
    CAPTURE(bad);
    CHECK_FALSE(parse_commands(bad));
  }
}

TEST_CASE("frames, sizes and surfaces") {
  CHECK(*parse_frame(" 2 M") == Frame{Side::Bottom, true});
  CHECK_FALSE(parse_frame("4"));
  CHECK(*parse_size("3 × 6", 16) == Size{3, 6});
  CHECK(*parse_size("1,024", 1024) == Size{1024, 1024});
  for (const char* bad : {"", "0", "17", "3x", "3x4x5", "-3", "3,6", "99999999999999999999"}) {
    CHECK_FALSE(parse_size(bad, 16));
  }
  for (const char* typed : {"MÖBIUS", "Moebius", " mobius ", "Möbius strip", "mo\u0308bius"}) {
    CHECK(*parse_gluing(typed) == kMobius);
  }
  CHECK_FALSE(parse_gluing("sphere"));
}
