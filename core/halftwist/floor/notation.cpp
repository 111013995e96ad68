#include "halftwist/floor/notation.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/reading/commands.h"

namespace halftwist {

Result<std::vector<Command>> parse_commands(std::string_view typed) {
  return reading::CommandReader(typed).read();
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
  return Error{
      say("Found {typed}, but a frame is a side from 0 to 3, then m if it is mirrored: 0, 2m.",
          in_quotes(typed))};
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
    return Error{say("Found {typed}, but a size is one number, or rows by columns: 8, 3x6.",
                     in_quotes(typed))};
  }
  for (const std::uint64_t side : {*rows, *cols}) {
    if (side < 1 || side > longest_side) {
      return Error{say("Found {typed}, but each side must be from 1 to {most}.", in_quotes(typed),
                       longest_side)};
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
