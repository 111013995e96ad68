#include "halftwist/base/say.h"

#include <doctest/doctest.h>

#include "halftwist/base/text.h"

namespace halftwist {
namespace {

std::string marked_english(std::string_view words) {
  std::string marked;
  append_character(marked, kEnglishBegins);
  marked += words;
  append_character(marked, kEnglishEnds);
  return marked;
}

TEST_CASE("values fill the places in the order in which their names first appear") {
  const std::string name = "Ada";
  CHECK(say("{who} has {count:# key|# keys}, {who}.", name, 1) == "Ada has 1 key, Ada.");
  CHECK(say("There {count:is|are} {count} of {what}.", 1200, "them") == "There are 1,200 of them.");
  CHECK(say("{count:One field|# fields}"_en, std::size_t{0}) == "0 fields");
}

TEST_CASE("a value is never read as a template, and a stray brace is text") {
  CHECK(say("Found {typed} and {next}.", std::string_view("{next} #"), "x") ==
        "Found {next} # and x.");
  CHECK(say("Write {4,4}, {} or {a: 1} for {what}.", "it") == "Write {4,4}, {} or {a: 1} for it.");
  CHECK(translated("A set, such as {a}") == "A set, such as {a}");
}

TEST_CASE("numbers and lists are written as English writes them") {
  CHECK(written(-1234567) == "-1,234,567");
  CHECK(written(-123) == "-123");
  CHECK(written(fixed(1234.5, 4)) == "1,234.5000");
  CHECK(written(rounded(0.5, 3)) == "0.5");
  CHECK(written(as_percent(0.5927, 1)) == "59.3%");
  CHECK(one_of({"a", "b", "c"}) == "a, b or c");
  CHECK(each_of({"a", "b"}) == "a and b");
  CHECK(one_of({"a"}) == "a");
  CHECK(sentences({"", "One.", "", "Two."}) == "One. Two.");
}

TEST_CASE("what a language lacks is said in English, and marked") {
  const Language german = [](std::string_view english, std::span<const Filling> fillings) {
    return english == "Field {field}" ? std::optional(in_english("Feld {field}", fillings))
                                      : std::nullopt;
  };
  {
    const Speaking speaking(&german);
    CHECK(say("Field {field}", 3) == "Feld 3");
    CHECK(say("Row {row}", 3000) == marked_english("Row 3,000"));
    CHECK(translated("").empty());
  }
  CHECK(say("Field {field}", 3) == "Field 3");
}

}  // namespace
}  // namespace halftwist
