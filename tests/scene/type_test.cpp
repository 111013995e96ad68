#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/math/random.h"
#include "halftwist/scene/fit.h"
#include "halftwist/scene/lines.h"
#include "halftwist/scene/script.h"
#include "halftwist/scene/typeface.h"

namespace halftwist {
namespace {

using Lines = std::vector<std::string>;

/// Lays text out in a typeface for as long as it lives.
struct Using {
  explicit Using(Typeface given) { typeface() = given; }
  Using(const Using&) = delete;
  Using& operator=(const Using&) = delete;
  ~Using() { typeface() = {}; }
};

float ten_a_byte(std::string_view line, const TextStyle& /*style*/) {
  return 10.0F * line.size();
}

std::string english(std::string_view words) {
  std::string out;
  append_character(out, kEnglishBegins);
  out += words;
  append_character(out, kEnglishEnds);
  return out;
}

std::string without_spaces(std::string words) {
  std::erase(words, ' ');
  return words;
}

std::string shortened_naively(std::string_view line, float width) {
  if (text_width(line, kBodyText) <= width) return std::string(line);
  std::string kept;
  while (true) {
    const std::string_view cluster = take_cluster(line);
    if (text_width(text(kept, cluster, "…"), kBodyText) > width) return kept + "…";
    kept += cluster;
  }
}

TEST_CASE("German and Spanish are in the bundled typeface") {
  CHECK(is_plain("äöüßÄÖÜ áéíóúñÁÉÍÓÚÑ ¿¡„“‚‘«»ºª \u00A0\u202F"));
  CHECK_FALSE(is_plain("Ж"));
  CHECK(text_width("ä", kBodyText) == text_width("a", kBodyText));
}

TEST_CASE("the marks of English have no width, and each line closes its own") {
  const std::string marked = english("one two three");
  CHECK(is_plain(marked));
  CHECK(text_width(marked, kBodyText) == text_width("one two three", kBodyText));
  CHECK(wrapped(marked, kBodyText, 56) == Lines{english("one two"), english("three")});
  CHECK(shortened(marked, kBodyText, 40) == english("one…"));
}

TEST_CASE("a browser measures all but the bundled glyphs") {
  const float bundled = text_width("Step", kBodyText);
  {
    const Using ours({.measure = ten_a_byte});
    CHECK(text_width("Step", kBodyText) == bundled);
    CHECK(text_width("Шаг 1", kBodyText) == 80);
  }
  const Using authors({.bundled = false, .measure = ten_a_byte});
  CHECK(text_width("Step", kBodyText) == 40);
  CHECK(wrapped("aa bb cc", kBodyText, 50) == Lines{"aa bb", "cc"});
}

TEST_CASE("with no browser, an ideograph is an em wide and an accent adds nothing") {
  CHECK(text_width("部屋", kBodyText) == 28);
  CHECK(text_width("e\u0301", kBodyText) == text_width("e", kBodyText));
  CHECK(text_width("ж", kBodyText) < text_width("部", kBodyText));
}

TEST_CASE("what is seen as one character is never cut") {
  for (const std::string_view cluster :
       {"e\u0301", "👩\u200D🔬", "👍🏽", "🇪🇸", "1\uFE0F\u20E3", "क्षि", "เก้า", "שָׁ"}) {
    const std::string twice = text(cluster, cluster);
    std::string_view rest = twice;
    CHECK(take_cluster(rest) == cluster);
  }
}

TEST_CASE("a word that is wider than a line breaks after a hyphen, and no other does") {
  CHECK(wrapped("oriented-diagonal", kBodyText, 90) == Lines{"oriented-", "diagonal"});
  CHECK(wrapped("just a half-twist", kBodyText, 90) == Lines{"just a", "half-twist"});
}

TEST_CASE("Japanese wraps between characters, but not before a full stop or after a bracket") {
  CHECK(wrapped("鏡の中の部屋", kBodyText, 56) == Lines{"鏡の中の", "部屋"});
  CHECK(wrapped("鏡の部屋。中", kBodyText, 56) == Lines{"鏡の部", "屋。中"});
  CHECK(wrapped("鏡の中「部屋」", kBodyText, 56) == Lines{"鏡の中", "「部屋」"});
}

TEST_CASE("Thai wraps between words if a browser knows them, and is never cut short") {
  CHECK(wrapped("หองกระจก", kBodyText, 52) == Lines{"หองกระ", "จก"});
  const Using browser({.part_words = [](std::string_view) { return text("หอง\u200Bกระจก"); }});
  CHECK(wrapped("หองกระจก", kBodyText, 52) == Lines{"หอง\u200B", "กระจก"});
}

TEST_CASE("random text in many scripts wraps with no loss, and shortens as the naive way does") {
  const Lines pieces{" ",  " ",  "robot", "i",   "Ж",        "部",
                     "。", "「", "เก้า",   "क्षि", "👍🏽", "שלום"};
  Random random(19);
  for (int trial = 0; trial < 500; ++trial) {
    std::string words;
    for (int i = random.below(30); i > 0; --i) words += pieces[random.below(pieces.size())];
    const float width = 40.0F + random.below(160);
    std::string rejoined;
    for (const std::string& line : wrapped_whole(words, kBodyText, width)) {
      CHECK(text_width(line, kBodyText) <= width);
      rejoined += line;
    }
    CHECK(without_spaces(rejoined) == without_spaces(words));
    CHECK(shortened(words, kBodyText, width) == shortened_naively(words, width));
  }
}

TEST_CASE("a long label wraps if it has the height, else drops a size, and is cut only at last") {
  const std::string_view words = "Zurück zum Anfang";
  const float width = text_width(words, kBodyText);

  const std::vector<Label> tall = fitted({0, 0, width - 5, 40}, words, kBodyText);
  REQUIRE(tall.size() == 2);
  CHECK(tall[0].style == kBodyText);
  CHECK(tall[0].at.y + tall[1].at.y == doctest::Approx(40));

  const std::vector<Label> low = fitted({0, 0, width - 5, 16}, words, kBodyText);
  REQUIRE(low.size() == 1);
  CHECK(low[0].words == words);
  CHECK(low[0].style.size == TextSize::Small);
  CHECK(low[0].style == sized_to_fit(words, kBodyText, width - 5));

  CHECK(fitted({0, 0, width / 2, 16}, words, kBodyText).at(0).words.ends_with("…"));
}

}  // namespace
}  // namespace halftwist
