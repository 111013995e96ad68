#include <doctest/doctest.h>

#include "halftwist/base/text.h"
#include "halftwist/floor/reading/room_reader.h"

using namespace halftwist;
using doctest::Contains;

namespace {

/// The clean form, or the message.
doctest::String read(std::string_view typed, std::string_view legend = "") {
  const Result<reading::Legend> parsed = reading::Legend::parse(legend);
  if (!parsed) return parsed.error().message.c_str();
  const Result<Room> room = reading::read_room(typed, reading::Spaces::Padding, *parsed);
  return (room ? to_text(*room) : room.error().message).c_str();
}

/// What a program puts round and between the fields and rows that it prints.
struct Format {
  std::string_view open, open_row, quote, between_fields, close_row, between_rows, close;

  std::string print(const Room& room, std::string_view marks) const {
    std::string out(open);
    for (int row = 0; row < room.size.rows; ++row) {
      out += text(row > 0 ? between_rows : "", open_row);
      for (int col = 0; col < room.size.cols; ++col) {
        const Field field{row, col};
        const char mark = marks[field == room.start ? 2 : room.is_floor(field) ? 0 : 1];
        out += text(col > 0 ? between_fields : "", quote, mark, quote);
      }
      out += close_row;
    }
    return text(out, close);
  }
};

constexpr auto kFormats = std::to_array<Format>({
    {"", "", "", "", "", "\n", "\n"},
    {"", "", "", ",", "", "\n", ""},
    {"\uFEFF", "", "\"", ";", "", "\r\n", "\r\n"},
    {"", "", "", "\t", "", "\r\n", "\r\n"},
    {"", "  ", "", " ", " ", "\n", "\n\n"},
    {"[", "[", "'", ", ", "]", ", ", "]"},
    {"grid = [\n", "    [", "", ", ", "]", ",\n", ",\n]"},
    {"int[][] map = {", "{", "", ",", "}", ",\n", "};"},
    {"[", "[", "", " ", "]", "\n ", "]"},
    {"[", "", "", " ", "", "; ", "]"},
    {"[", "\"", "", "", "\"", ", ", "]"},
});

}  // namespace

TEST_CASE("a random room reads the same from every format, with any heading and any legend") {
  for (int trial = 0; trial < 60; ++trial) {
    Random random(5, trial);
    const Room room = random_room(random, {3, 3}, {7, 7});
    const std::string clean = to_text(room);
    for (const Format& format : kFormats) {
      for (const std::string& heading :
           {text(""), text("The kitchen\n"), text(room.size.cols, ' ', room.size.rows, '\n')}) {
        const std::string digits = heading + format.print(room, "012");
        CAPTURE(digits);
        CHECK(read(heading + format.print(room, ".#*")) == clean.c_str());
        CHECK(read(heading + format.print(room, ".#S")) == clean.c_str());
        CHECK(read(digits, "floor=0 start=2") == clean.c_str());
      }
    }
  }
}

TEST_CASE("commas part fields, or on one line whole rows") {
  CHECK(read(".,.,#\n.,*,.") == "..#/.*.");
  CHECK(read(",,#\n,*,") == "..#/.*.");
  CHECK(read("\t\t#\n\t*\t") == "..#/.*.");
  CHECK(read("..#,.*.") == "..#/.*.");
  CHECK(read("#,*,.") == "#*.");
  const Room largest = Room::empty({256, 256});
  CHECK(read(kFormats[1].print(largest, ".#*")) == to_text(largest).c_str());
}

TEST_CASE("a Moving AI map, and a maze with S and E") {
  CHECK(read("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n@OTW\r\nT.GS\r\n") == "####/#*..");
  CHECK(read("#S#\nE.G") == "#*#/...");
}

TEST_CASE("a legend that names one of floor and furniture leaves the rest to the other") {
  CHECK(read("1 0 7\n1 1 1", "floor=1") == "*##/...");
  CHECK(read("X@ X\nXab ", "furniture=X start=@") == "#*.#/#...");
  CHECK(read("+-+ +\n|   |\n+ +-+", "floor=' '") == "###*#/#...#/#.###");
  CHECK(read("#.\n##", "Floor = #") == "*#/..");
  CHECK(read("*.\n#.", "floor=1") == "*./#.");
}

TEST_CASE("a grid that cannot be read is refused with its cause") {
  CHECK(read("[[1,1,0],[1,1,1]]") == Contains("floor=0 or floor=1"));
  CHECK(read("3 3\n...\n...") == Contains("the grid has 2 rows of 3 fields"));
  CHECK(read("type octile\nheight 3\nwidth 2\nmap\n...\n...") == Contains("size 3 by 2"));
  CHECK(read("..\t..\n.....") == Contains("a tab"));
  CHECK(read("..\n...\n...") == Contains("Row 1,"));
  CHECK(read("0,10\n1,1", "floor=1") == Contains("a cell of a grid is one character"));
  CHECK(read("Xo\noo", "furniture=x") == Contains("none of the characters"));
  CHECK(read("..", "wall=#") == Contains("floor, furniture or start"));
  CHECK(read("..", "floor=1 furniture=1") == Contains("as both"));
  CHECK(read(kFormats[1].print(Room::empty({2, 257}), ".#*")) == Contains("more than 256 fields"));
}
