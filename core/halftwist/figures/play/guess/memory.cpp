#include "halftwist/figures/play/guess/memory.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::guess {

Result<Memory> Memory::parse(std::string_view typed) {
  Memory memory;
  for (const std::string_view word : split(typed, ",")) {
    const std::vector<std::string_view> halves = split(word, ":");
    const auto seed = halves.size() == 2 ? parse_whole(halves[0]) : std::nullopt;
    const auto progress = !seed                           ? std::nullopt
                          : lowered(halves[1]) == "shown" ? std::optional<std::uint64_t>(kShown)
                                                          : parse_whole(halves[1]);
    if (!seed || !progress || *progress > kShown) {
      return Error{
          say("Found {typed}, but expected a seed and how far it has been played: 2:14 or 1:shown.",
              in_quotes(word))};
    }
    memory = memory.with(*seed, static_cast<int>(*progress));
  }
  return memory;
}

std::string to_text(const Memory& memory) {
  std::string list;
  for (const auto& [seed, progress] : memory.entries_) {
    list += text(list.empty() ? "" : " ", std::to_string(seed), ':',
                 progress == Memory::kShown ? "shown" : text(progress));
  }
  return list;
}

Hindsight Memory::hindsight(std::uint64_t seed, int commands) const {
  const int progress = progress_in(seed);
  if (progress == kShown) return Hindsight::Room;
  return progress > commands ? Hindsight::Moves : Hindsight::None;
}

Memory Memory::with(std::uint64_t seed, int progress) const {
  constexpr std::size_t kMostRooms = 30;  // Every link carries them.
  Memory next = *this;
  std::erase_if(next.entries_, [&](const Entry& entry) { return entry.seed == seed; });
  next.entries_.push_back({seed, std::max(progress, progress_in(seed))});
  if (next.entries_.size() > kMostRooms) next.entries_.erase(next.entries_.begin());
  return next;
}

int Memory::progress_in(std::uint64_t seed) const {
  const auto entry = std::ranges::find(entries_, seed, &Entry::seed);
  return entry == entries_.end() ? 0 : entry->progress;
}

}  // namespace halftwist::guess
