#include <algorithm>

#include "halftwist/base/text.h"
#include "tests/figures/figures.h"
#include "tests/figures/taps.h"

using namespace halftwist;

TEST_CASE("words: switching symmetries merges the classes") {
  Session session = opened("words", {{"length", "4"}});
  CHECK(fact(session, "count") == "16");
  perform(session, "reverse true");
  CHECK(fact(session, "count") == "10");
  CHECK(fact(session, "fixed") == "[16,4]");
  perform(session, "Invert TRUE");
  CHECK(fact(session, "count") == "6");
  CHECK(fact(session, "members") == R"(["0010","0100","1011","1101"])");
  perform(session, "reverse false");
  CHECK(session.params().text("same") == "invert");
}

TEST_CASE("words: taps choose a word, a page and a cell of the table") {
  Session session = opened("words", {{"length", "4"}, {"same", "reverse"}});
  tap(session, "Flip letter 2");
  CHECK(fact(session, "members") == R"(["0110"])");
  tap(session, "The class of 0011");
  CHECK(fact(session, "members") == R"(["0011","1100"])");

  perform(session, "set view table");
  tap(session, "Invertible, reversible, cyclic words of length 16");
  CHECK(fact(session, "count") == "1162");
  CHECK(session.table().rows.back() == std::vector<std::string>{"16", "65536", "32768", "32896",
                                                                "16512", "4116", "2068", "2250",
                                                                "1162"});

  perform(session, "set view classes");
  perform(session, "set word 0000000000000000");
  tap(session, "Earlier classes");
  CHECK(session.params().text("word") == "0101010101010101");
  tap(session, "Later classes");
  CHECK(session.params().text("word") == "0000000000000000");
}

TEST_CASE("words: nothing is the same by default, and a word is replaced only with a notice") {
  Session session = opened("words");
  CHECK(fact(session, "count") == "16");
  perform(session, "set length 5");
  CHECK(session.notice().empty());
  perform(session, "set word 11011");
  perform(session, "rotate true");
  CHECK(session.params().text("word") == "11011");
  perform(session, "set length 6");
  CHECK(session.notice() == "“Word” no longer fitted, and was replaced.");
  perform(session, "undo");
  CHECK(session.params().text("word") == "11011");
}

TEST_CASE("words: refusals name the cause") {
  CHECK(refusal("words", {{"length", "17"}}).message.find("1 to 16") != std::string::npos);
  CHECK(refusal("words", {{"same", "mirror"}}).param == "same");
  CHECK(refusal("words", {{"word", "010"}}).message.find("3 letters") != std::string::npos);
  CHECK(opened("words").act("flip 5").value_or(Error{}).message.find("1 to 4") !=
        std::string::npos);
}

TEST_CASE("the word figures fit, for every length and symmetry") {
  for (const char* figure : {"words", "debruijn", "gray"}) {
    for (const int length : {1, 2, 3, 5, 6, 8}) {
      for (const char* same :
           {"", "invert", "reverse", "invert reverse", "rotate", "invert reverse rotate"}) {
        INFO(std::string(figure), " ", length, " ", std::string(same));
        const Session session = opened(figure, {{"length", text(length)}, {"same", same}});
        CHECK(session.caption().text().size() <= 200);
        for (const float width : {296, 700}) {
          const Scene scene = session.scene(width, 380);
          const Rect room = scene.bounds().inset(-4);
          CHECK(std::ranges::all_of(scene.items(), [&](const Scene::Item& item) {
            const auto* box = std::get_if<Box>(&item.shape);
            const auto* path = std::get_if<Path>(&item.shape);
            const Rect rect = box != nullptr    ? box->rect
                              : path != nullptr ? bounds_of(path->points)
                                                : scene.bounds();
            return room.contains(rect.at(0, 0)) && room.contains(rect.at(1, 1));
          }));
        }
      }
    }
  }
}
