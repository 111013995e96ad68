#include "halftwist/player/link.h"

#include <doctest/doctest.h>

#include "halftwist/math/random.h"
#include "tests/player/counter.h"

using namespace halftwist;

namespace {

std::string random_bytes(Random& random) {
  std::string bytes(random.below(80), '\0');
  const int variety = 1 << random.below(9);
  for (char& byte : bytes) byte = static_cast<char>(random.below(variety));
  return bytes;
}

bool says(const Result<SavedState>& refused, std::string_view words) {
  return !refused && refused.error().message.find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("any state survives its link") {
  for (int trial = 0; trial < 300; ++trial) {
    Random random(4, trial);
    SavedState state{random_bytes(random), {}, random.below(1 << 30)};
    for (int i = random.below(4); i > 0; --i) {
      state.values.push_back({random_bytes(random), random_bytes(random)});
    }
    const std::string link = to_link(state.figure, state.values, state.step);
    CHECK(link.find_first_not_of(
              "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.") ==
          std::string::npos);
    CHECK((*parse_link(link) == state));
  }
}

TEST_CASE("a splice makes one text of another") {
  Random random(6);
  for (int trial = 0; trial < 500; ++trial) {
    const std::string from = random_bytes(random);
    const std::string to = random_bytes(random);
    const Change change{{Splice::between("a", from, to)}};
    CHECK(change.applied_to({{"a", from}})->front().value == to);
  }
  CHECK_FALSE(Change{{{"a", 5, 0, ""}}}.applied_to({{"a", "abc"}}));
}

TEST_CASE("a link is found in an address, and across wrapped lines") {
  const std::string link = to_link("counter", {{"count", "3"}});
  for (const std::string& typed :
       {"https://example.org/a.b/workbench.html#" + link, "embed.html?link=" + link + "\r\n",
        link.substr(0, 9) + "\n  " + link.substr(9)}) {
    CHECK(parse_link(typed)->figure == "counter");
  }
}

TEST_CASE("a link is found among what mail programs and trackers add to it") {
  for (const std::string_view results : {"", "AB"}) {
    const std::string link = to_link("counter", {{"count", "3"}}, 0, results);
    const std::string page = "http://127.0.0.1:8080/0.2/workbench.html";
    for (const std::string& typed :
         {link + "?utm_source=mail&utm_medium=1.5", text(page, "?link=", link, "&fbclid=IwAR-1"),
          text(page, "%23", link), text(page, "?_ga=2.", std::string(99, '7'), '#', link),
          text(page, "%3flink%3D", link, "%26x%3D1"), text('<', page, '#', link, ">,"),
          text('(', link, ")."), link + "...", text("“", link, "”!"),
          text(link.substr(0, 9), "%0D%0A", link.substr(9))}) {
      CAPTURE(typed);
      const Result<SavedState> state = parse_link(typed);
      REQUIRE(static_cast<bool>(state));
      CHECK(*state == *parse_link(link));
    }
    CHECK(says(parse_link(text(page, '#', link.substr(0, 20), "?v=3.1")), "damaged"));
    CHECK(says(parse_link(page), "starts with its version"));
  }
}

TEST_CASE("a link that cannot be read says why") {
  const std::string link = to_link("counter", {});
  CHECK(says(parse_link("3" + link.substr(1)), "newer"));
  CHECK(says(parse_link(link.substr(0, link.size() - 1)), "damaged"));
  CHECK(says(parse_link(link + std::string(kLongestLink, 'A')), "limit"));
  CHECK(says(parse_link("hello"), "starts with its version"));
}

TEST_CASE("a link holds no history, and a memento holds all of it") {
  Session session = *open_counter();
  for (int i = 0; i < 200; ++i) REQUIRE_FALSE(session.act(text("set count ", 5 + i % 7)));
  session.undo();
  CHECK(session.link() == open_counter(session.params().all())->link());

  Session copy = *Session::opening_memento(kCounterRegistry, session.memento()).finish();
  CHECK(copy.redo());
  CHECK(session.redo());
  while (session.undo()) {
    CHECK(copy.undo());
    CHECK(copy.link() == session.link());
  }
  CHECK_FALSE(copy.undo());
}
