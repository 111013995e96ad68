#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "halftwist/player/bits.h"
#include "halftwist/player/params.h"

namespace halftwist {

/// A change to one parameter's text: `length` bytes from `at` give way to `replacement`. One more
/// command after a million is then remembered in a few bytes.
struct Splice {
  std::string param;
  std::size_t at = 0;
  std::size_t length = 0;
  std::string replacement;

  /// The shortest splice that makes `to` of `from`.
  static Splice between(std::string_view param, std::string_view from, std::string_view to);

  friend bool operator==(const Splice&, const Splice&) = default;
};

/// The way back from one action, or forward again from an undo.
struct Change {
  std::vector<Splice> splices;
  int step = 0;
  /// What the job had found, where a cue or a reset is taken back. Mementos leave it out.
  std::string results;

  /// The changed values, unless a splice does not fit them.
  std::optional<Arguments> applied_to(const Arguments& values) const;

  friend bool operator==(const Change&, const Change&) = default;
};

inline constexpr std::size_t kMostChanges = 10'000;
inline constexpr std::size_t kMostChangedBytes = 8'000'000;

/// The end of a history, with at most so many bytes of text.
std::span<const Change> latest(std::span<const Change> history, std::size_t most_bytes);

/// Adds a change to a history, oldest first, and forgets the oldest that those limits leave out.
void remember(std::vector<Change>& history, Change change);

void write_changes(BitWriter& out, std::span<const Change> changes);
std::vector<Change> read_changes(BitReader& in);

}  // namespace halftwist
