#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/math/result.h"

namespace halftwist::guess {

/// What Undo has let a reader know, beyond what the present commands have shown them.
enum class Hindsight : std::uint8_t { None, Moves, Room };

/// How far a reader has ever come in each of their latest rooms. Undo takes back a move or an
/// answer, but not the knowledge of it, so this is kept where Undo does not reach.
class Memory {
 public:
  /// The progress of someone who has been shown the room. Any other is a number of commands.
  static constexpr int kShown = 0x7FFFFFFF;

  /// Reads a list such as "1:shown 2:14".
  static Result<Memory> parse(std::string_view typed);
  friend std::string to_text(const Memory& memory);

  Hindsight hindsight(std::uint64_t seed, int commands) const;
  Memory with(std::uint64_t seed, int progress) const;

 private:
  struct Entry {
    std::uint64_t seed;
    int progress;
  };

  int progress_in(std::uint64_t seed) const;

  std::vector<Entry> entries_;  ///< Oldest first.
};

}  // namespace halftwist::guess
