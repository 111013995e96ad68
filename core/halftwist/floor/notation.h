#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/floor/frame.h"
#include "halftwist/floor/size.h"
#include "halftwist/math/result.h"

// The short text forms of the floor's values. Each to_text is read back by its parser.
namespace halftwist {

inline constexpr int kMostCommands = 1'000'000;

/// `^>v<`, `URDL`, `NESW` or `↑→↓←`, in either case. A number after one repeats it: `R2,U1`.
Result<std::vector<Command>> parse_commands(std::string_view typed);
std::string to_text(const std::vector<Command>& commands);

/// The side that `^` points through, 0 to 3, then `m` if mirrored: `0`, `2m`.
Result<Frame> parse_frame(std::string_view typed);
std::string to_text(Frame frame);

/// `64` or `3x6`, rows by columns, each from 1 to `longest_side`.
Result<Size> parse_size(std::string_view typed, int longest_side);
std::string to_text(Size size);

/// `(1, 5)`, for captions.
std::string to_text(Field field);

/// `↑`, `→`, `↓` or `←`, for captions.
std::string_view arrow(Command command);

}  // namespace halftwist
