#include "halftwist/player/suggest.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist {
namespace {

/// Levenshtein's distance, one row of the table at a time.
int edit_distance(std::string_view from, std::string_view to) {
  std::vector<int> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    int diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const int replacing = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replacing, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

Error unknown_name(Words refusal, std::string_view typed, const std::vector<std::string>& known) {
  constexpr int kLongestCompared = 40;
  const std::string refused = say(refusal, in_quotes(typed));
  if (known.empty()) return {refused};

  const std::string start = lowered(typed.substr(0, kLongestCompared));
  const auto nearest = std::min_element(known.begin(), known.end(), [&](auto& a, auto& b) {
    return edit_distance(start, lowered(a)) < edit_distance(start, lowered(b));
  });
  return {sentences({refused, say("Did you mean {name}? The choices are {choices}.",
                                  in_quotes(*nearest), each_of(known))})};
}

Error unknown_name(std::string_view what, std::string_view typed,
                   const std::vector<std::string>& known) {
  const Speaking english(nullptr);
  return unknown_name(Words{text("There is no ", what, " {name}.").c_str()}, typed, known);
}

}  // namespace halftwist
