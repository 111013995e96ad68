#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "halftwist/floor/frame.h"
#include "halftwist/math/result.h"

namespace halftwist::reading {

/// Reads directions, each perhaps with a number of times, and knows its place for a refusal.
class CommandReader {
 public:
  explicit CommandReader(std::string_view typed) : rest_(typed) {}

  Result<std::vector<Command>> read();

 private:
  std::optional<Error> read_repeat(char32_t first_digit);
  Error refusal(std::string_view problem) const;

  std::string_view rest_;
  std::vector<Command> commands_;
  bool repeatable_ = false;  ///< The last thing read was a command, on this line.
  bool after_gap_ = false;
  int line_ = 1;
  int column_ = 0;
};

}  // namespace halftwist::reading
