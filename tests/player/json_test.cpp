#include "halftwist/player/json.h"

#include <doctest/doctest.h>

#include <string_view>
#include <vector>

using namespace halftwist;

TEST_CASE("an object's members are found again, whatever punctuation their values hold") {
  const Json object =
      Json::object({{"words", R"(a "b", {c}: \)"},
                    {"nested", Json::object({{"words", Json::array({1, Json::object()})}})},
                    {"last", nullptr}});
  std::vector<std::string_view> keys;
  for (const Json::Entry& entry : object.entries()) keys.push_back(entry.key);
  CHECK(keys == std::vector<std::string_view>{"words", "nested", "last"});
  CHECK(object["words"] == R"("a \"b\", {c}: \\")");
  CHECK(object["nested"] == R"({"words":[1,{}]})");
  CHECK(object["last"] == "null");
  CHECK(object["absent"].empty());
  CHECK(Json::object().entries().empty());
}
