#include "halftwist/scene/fit.h"

#include <algorithm>
#include <string>

#include "halftwist/base/text.h"

namespace halftwist {
namespace {

constexpr int kMostSizesDropped = 2;

TextSize smaller(TextSize size) {
  return size == TextSize::Large  ? TextSize::Body
         : size == TextSize::Body ? TextSize::Small
                                  : TextSize::Tiny;
}

/// Lines of one label may stand closer than those of a paragraph.
float pitch(const TextStyle& style) {
  return 1.2F * style.em();
}

std::size_t lines_in(Rect box, const TextStyle& style) {
  return std::max(1, static_cast<int>(box.height / pitch(style)));
}

bool cuts_a_word(const std::vector<std::string>& lines, std::string_view words) {
  return words.find("…") == std::string_view::npos &&
         std::ranges::any_of(
             lines, [](const std::string& line) { return line.find("…") != std::string::npos; });
}

std::vector<std::string> fitted_lines(Rect box, std::string_view words, TextStyle& style) {
  for (int dropped = 0;; ++dropped, style.size = smaller(style.size)) {
    if (text_width(words, style) <= box.width) return {std::string(words)};
    std::vector<std::string> lines = wrapped(words, style, box.width);
    const std::size_t most = lines_in(box, style);
    if (lines.size() <= most && !cuts_a_word(lines, words)) return lines;
    if (dropped < kMostSizesDropped) continue;
    if (most == 1) return {shortened(words, style, box.width)};
    if (lines.size() > most) {
      lines[most - 1] = shortened(text(lines[most - 1], ' ', lines[most]), style, box.width);
      lines.resize(most);
    }
    return lines;
  }
}

}  // namespace

TextStyle sized_to_fit(std::string_view line, TextStyle style, float width) {
  for (int dropped = 0; dropped < kMostSizesDropped && text_width(line, style) > width; ++dropped) {
    style.size = smaller(style.size);
  }
  return style;
}

std::vector<Label> fitted(Rect box, std::string_view words, TextStyle style) {
  const std::vector<std::string> lines = fitted_lines(box, words, style);
  Point at = box.at(static_cast<float>(style.align) / 2, 0.5F);
  at.y -= pitch(style) * (static_cast<float>(lines.size()) - 1) / 2;
  std::vector<Label> labels;
  for (const std::string& line : lines) {
    labels.push_back({at, line, style});
    at.y += pitch(style);
  }
  return labels;
}

}  // namespace halftwist
