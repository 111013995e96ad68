#include "halftwist/floor/notation.h"

#include <algorithm>
#include <optional>

#include "halftwist/math/text.h"

namespace halftwist {
namespace {

std::optional<Command> command_spelt(char32_t character) {
  constexpr std::u32string_view kSpellings = U"^>v<URDLurdl^>V<↑→↓←⬆➡⬇⬅";
  // Not find(), whose call would cost more than all the rest for each of a million commands.
  for (std::size_t at = 0; at < kSpellings.size(); ++at) {
    if (kSpellings[at] == character) return kCommands[at % 4];
  }
  return std::nullopt;
}

}  // namespace

Result<std::vector<Command>> parse_commands(std::string_view typed) {
  constexpr char32_t kEmojiStyle = 0xFE0F;  // Phones put it after an arrow.
  std::vector<Command> commands;
  commands.reserve(std::min<std::size_t>(typed.size(), kMostCommands));
  int line = 1;
  int column = 0;
  while (!typed.empty()) {
    const char32_t character = take_character(typed);
    if (character == kEmojiStyle || character == U'\uFEFF') continue;
    ++column;
    if (character == U'\n') {
      ++line;
      column = 0;
    }
    if (is_space(character) || character == U',') continue;

    const std::optional<Command> command = command_spelt(character);
    if (!command) {
      std::string found;
      append_character(found, character);
      return Error{
          text(line > 1 ? text("Line ", line, ", column ") : "Column ", column, ": found ",
               in_quotes(found), ", but a direction is one of ^ > v <, U R D L or ↑ → ↓ ←."),
          line, column};
    }
    if (commands.size() == kMostCommands) {
      return Error{text("Found more than ", grouped(kMostCommands), " commands, the limit."), line,
                   column};
    }
    commands.push_back(*command);
  }
  return commands;
}

std::string to_text(const std::vector<Command>& commands) {
  std::string out(commands.size(), ' ');
  std::ranges::transform(commands, out.data(),
                         [](Command command) { return "^>v<"[number(command)]; });
  return out;
}

Result<Frame> parse_frame(std::string_view typed) {
  std::string compact;
  for (const std::string_view word : split(typed)) compact += lowered(word);
  for (const Side up : kSides) {
    for (const bool mirrored : {false, true}) {
      if (compact == to_text(Frame{up, mirrored})) return Frame{up, mirrored};
    }
  }
  return Error{text("Found ", in_quotes(typed),
                    ", but a frame is a side from 0 to 3, then m if it is mirrored: 0, 2m.")};
}

std::string to_text(Frame frame) {
  return text(number(frame.up), frame.mirrored ? "m" : "");
}

Result<Size> parse_size(std::string_view typed, int longest_side) {
  std::vector<std::string> sides(1);
  for (std::string_view rest = typed; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (std::u32string_view(U"xX×*").find(character) == std::u32string_view::npos) {
      append_character(sides.back(), character);
    } else {
      sides.emplace_back();
    }
  }

  const auto rows = parse_whole(sides.front());
  const auto cols = parse_whole(sides.back());
  if (sides.size() > 2 || !rows || !cols) {
    return Error{text("Found ", in_quotes(typed),
                      ", but a size is one number, or rows by columns: 8, 3x6.")};
  }
  for (const std::uint64_t side : {*rows, *cols}) {
    if (side < 1 || side > longest_side) {
      return Error{text("Found ", in_quotes(typed), ", but each side must be from 1 to ",
                        grouped(longest_side), '.')};
    }
  }
  return Size{static_cast<int>(*rows), static_cast<int>(*cols)};
}

std::string to_text(Size size) {
  return size.rows == size.cols ? text(size.rows) : text(size.rows, 'x', size.cols);
}

std::string to_text(Field field) {
  return text('(', field.row, ", ", field.col, ')');
}

std::string_view arrow(Command command) {
  return std::array{"↑", "→", "↓", "←"}[number(command)];
}

}  // namespace halftwist
