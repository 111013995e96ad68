#include "halftwist/player/steps.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist {

Result<int> parse_step(std::string_view typed, const Figure& figure) {
  const std::string word = lowered(trimmed(typed));
  if (word == "end") return Edit::kEnd;
  if (const auto step = parse_whole(word)) {
    return static_cast<int>(std::min<std::uint64_t>(*step, Edit::kEnd));
  }
  if (word.ends_with('%')) {
    const double share = parse_number(trimmed(word.substr(0, word.size() - 1))).value_or(-1);
    if (share >= 0 && share <= 100) {
      return static_cast<int>(std::lround(share * figure.steps() / 100));
    }
  }

  std::vector<std::string> ids;
  int first = Edit::kEnd;
  for (const Mark& mark : figure.marks()) {
    if (mark.id == word) first = std::min(first, mark.step);
    if (std::ranges::find(ids, mark.id) == ids.end()) ids.emplace_back(mark.id);
  }
  if (first != Edit::kEnd) return first;
  return Error{
      .message = sentences({say("Found {typed}, but step is a whole number, a share from 0% to "
                                "100%, “end”, or a mark.",
                                in_quotes(typed)),
                            ids.empty() ? say("This timeline has no marks.")
                                        : say("This timeline has {marks}.", each_of(ids))}),
      .param = "step"};
}

}  // namespace halftwist
