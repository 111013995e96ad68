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

std::span<const Change> latest(std::span<const Change> history, std::size_t most_bytes) {
  std::size_t kept = 0;
  for (std::size_t bytes = 0; kept < std::min(history.size(), kMostChanges); ++kept) {
    const Change& change = history[history.size() - 1 - kept];
    bytes += change.results.size();
    for (const Splice& splice : change.splices) bytes += splice.replacement.size();
    if (bytes > most_bytes) break;
  }
  return history.last(kept);
}

void remember(std::vector<Change>& history, Change change) {
  history.push_back(std::move(change));
  history.erase(history.begin(), history.end() - std::ssize(latest(history, kMostChangedBytes)));
}

void write_changes(BitWriter& out, std::span<const Change> changes) {
  out.number(changes.size());
  for (const Change& change : changes) {
    out.number(change.step);
    out.number(change.splices.size());
    for (const Splice& splice : change.splices) {
      out.bytes(splice.param);
      out.number(splice.at);
      out.number(splice.length);
      out.bytes(splice.replacement);
    }
  }
}

std::vector<Change> read_changes(BitReader& in) {
  std::vector<Change> changes;
  for (auto left = in.number(); left > 0 && !in.failed(); --left) {
    changes.push_back({.step = static_cast<int>(in.number())});
    for (auto splices = in.number(); splices > 0 && !in.failed(); --splices) {
      changes.back().splices.push_back({in.bytes(), in.number(), in.number(), in.bytes()});
    }
  }
  return changes;
}

}  // namespace halftwist
