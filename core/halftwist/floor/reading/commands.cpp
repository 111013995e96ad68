#include "halftwist/floor/reading/commands.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/reading/characters.h"

namespace halftwist::reading {
namespace {

std::optional<Command> command_spelt(char32_t character) {
  constexpr std::u32string_view kSpellings = U"^>v<URDLurdlNESWnesw^>V<↑→↓←⬆➡⬇⬅";
  // Not find(), whose call would cost more than all the rest for each of a million commands.
  for (std::size_t at = 0; at < kSpellings.size(); ++at) {
    if (kSpellings[at] == character) return kCommands[at % 4];
  }
  return std::nullopt;
}

bool is_gap(char32_t character) {
  return is_space(character) || is_one_of(character, U",;[]") || is_one_of(character, kQuotes);
}

}  // namespace

Result<std::vector<Command>> CommandReader::read() {
  constexpr char32_t kEmojiStyle = 0xFE0F;  // Phones put it after an arrow.
  commands_.reserve(std::min<std::size_t>(rest_.size(), kMostCommands));
  while (!rest_.empty() && commands_.size() <= kMostCommands) {
    const char32_t character = take_character(rest_);
    if (character == kEmojiStyle || character == U'\uFEFF') continue;
    ++column_;
    if (const std::optional<Command> command = command_spelt(character)) {
      commands_.push_back(*command);
      repeatable_ = true;
      after_gap_ = false;
    } else if (is_digit(character)) {
      if (auto error = read_repeat(character)) return *error;
    } else if (character == U'\n') {
      ++line_;
      column_ = 0;
      repeatable_ = false;
    } else if (is_gap(character)) {
      after_gap_ = true;
    } else {
      return refusal(
          say("found {character}, but a direction is one of ^ > v <, U R D L, N E S W or ↑ → ↓ ←.",
              name_of(character)));
    }
  }
  if (commands_.size() > kMostCommands) {
    return refusal(say("found more than {most:# command|# commands}, the limit.", kMostCommands));
  }
  return std::move(commands_);
}

std::optional<Error> CommandReader::read_repeat(char32_t first_digit) {
  int times = static_cast<int>(first_digit - U'0');
  int more_digits = 0;
  for (; !rest_.empty() && is_digit(rest_.front()); ++more_digits) {
    times =
        std::min(10 * times + static_cast<int>(take_character(rest_) - U'0'), kMostCommands + 1);
  }
  // In "U, 2R" the number is meant for the command after it.
  std::string_view ahead = rest_;
  const bool leads = after_gap_ && !ahead.empty() && command_spelt(take_character(ahead));
  if (!repeatable_ || leads) {
    return refusal(
        say("found a number with no command before it, but a number follows its command: R2,U1."));
  }
  const Command command = commands_.back();
  commands_.resize(commands_.size() - 1 + times, command);
  repeatable_ = false;
  if (commands_.size() <= kMostCommands) column_ += more_digits;
  return std::nullopt;
}

Error CommandReader::refusal(std::string_view problem) const {
  return {line_ > 1
              ? say("Line {line}, column {column}: {problem}", text(line_), text(column_), problem)
              : say("Column {column}: {problem}", text(column_), problem),
          line_, column_};
}

}  // namespace halftwist::reading
