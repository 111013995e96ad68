#include "halftwist/base/text.h"

#include <doctest/doctest.h>

using namespace halftwist;

TEST_CASE("text joins strings, characters and numbers") {
  CHECK(text("row ", 3, ',', std::string(" "), -4) == "row 3, -4");
}

TEST_CASE("every character survives UTF-8, and stray bytes do no harm") {
  for (const char32_t character : {U'a', U'ö', U'→', U'\U0001F916'}) {
    std::string bytes;
    append_character(bytes, character);
    std::string_view rest = bytes;
    CHECK(take_character(rest) == character);
    CHECK(rest.empty());
  }
  CHECK(in_quotes("a\xE2\x86") == "“a\uFFFD”");
}

TEST_CASE("white space is trimmed and split in all its forms") {
  CHECK(trimmed("\uFEFF \u00A0a b\r\n") == "a b");
  CHECK(trimmed(" \t").empty());
  CHECK(split(" a,b\u00A0 c,", ",") == std::vector<std::string_view>{"a", "b", "c"});
}

TEST_CASE("numbers are read as people write them, unless that is ambiguous") {
  for (const char* typed : {"12000", " +12000 ", "12,000", "12 000", "12_000", "12e3"}) {
    CHECK(parse_whole(typed) == 12000);
  }
  for (const char* typed :
       {"", "-1", "1.5", "1,5", "12.000", "1e30", "x", "18446744073709551616"}) {
    CHECK_FALSE(parse_whole(typed));
  }
  CHECK(parse_number("-0.25") == -0.25);
  CHECK(parse_number(".5") == 0.5);
  CHECK(*parse_number("0.3333333333333333333333") == doctest::Approx(1.0 / 3));
  for (const char* typed : {"", ".", "1.2.3", "nan", "0,5"}) CHECK_FALSE(parse_number(typed));
}

TEST_CASE("trimming takes whole spaces from the ends, and leaves stray bytes") {
  CHECK(trimmed("\uFEFF\u00A0 a\u00A0b é\u3000\r\n") == "a\u00A0b é");
  CHECK(trimmed(" \u200B\t").empty());
  CHECK(trimmed(" \xA0 ") == "\xA0");
  CHECK(trimmed("a \xA0") == "a \xA0");
  CHECK(trimmed("a\xC2\xA0\xA0") == "a\xC2\xA0\xA0");
}

TEST_CASE("a short decimal has no zeros to spare") {
  CHECK(short_decimal(0.5, 3) == "0.5");
  CHECK(short_decimal(100, 2) == "100");
  CHECK(short_decimal(-0.001, 2) == "0");
}
