#include "halftwist/player/history.h"

#include <algorithm>
#include <utility>

namespace halftwist {

Splice Splice::between(std::string_view param, std::string_view from, std::string_view to) {
  const std::size_t at =
      std::mismatch(from.begin(), from.end(), to.begin(), to.end()).first - from.begin();
  from.remove_prefix(at);
  to.remove_prefix(at);
  const std::size_t tail =
      std::mismatch(from.rbegin(), from.rend(), to.rbegin(), to.rend()).first - from.rbegin();
  return {std::string(param), at, from.size() - tail, std::string(to.substr(0, to.size() - tail))};
}

std::optional<Arguments> Change::applied_to(const Arguments& values) const {
  Arguments changed;
  for (const Splice& splice : splices) {
    const Argument* argument = find_argument(values, splice.param);
    if (argument == nullptr || splice.at > argument->value.size()) return std::nullopt;
    changed.push_back(*argument);
    changed.back().value.replace(splice.at, splice.length, splice.replacement);
  }
  return changed;
}

void remember(std::vector<Change>& history, Change change) {
  history.push_back(std::move(change));
  std::size_t kept = 0;
  for (std::size_t bytes = 0; kept < std::min(history.size(), kMostChanges); ++kept) {
    for (const Splice& splice : history[history.size() - 1 - kept].splices) {
      bytes += splice.replacement.size();
    }
    if (bytes > kMostChangedBytes) break;
  }
  history.erase(history.begin(), history.end() - kept);
}

}  // namespace halftwist
