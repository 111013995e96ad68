#include "halftwist/player/still.h"

#include <algorithm>
#include <vector>

#include "halftwist/base/text.h"

namespace halftwist {
namespace {

/// A viewer takes what our typeface lacks from one of its own, where it may be a whole em wide.
float width_at_most(std::string_view words) {
  float width = 0;
  while (!words.empty()) {
    const std::string_view rest = words;
    const bool is_ours = has_glyph(take_character(words));
    width += is_ours ? text_width(rest.substr(0, rest.size() - words.size()), kBodyText)
                     : kBodyText.em();
  }
  return width;
}

/// Unlike wrapped(), it breaks a word that is too long for a line: some scripts have no spaces.
std::vector<std::string> caption_lines(std::string_view caption, float width) {
  std::vector<std::string> lines;
  float used = width;
  for (std::string_view word : split(caption)) {
    used += width_at_most(" ");
    if (used + width_at_most(word) > width) {
      used = width;
    } else {
      lines.back() += ' ';
    }
    while (!word.empty()) {
      std::string character;
      append_character(character, take_character(word));
      const float advance = width_at_most(character);
      if (used + advance > width || lines.empty()) {
        lines.emplace_back();
        used = 0;
      }
      lines.back() += character;
      used += advance;
    }
  }
  return lines;
}

}  // namespace

Scene captioned_still(const Figure& figure, int step, Point size, std::string_view caption,
                      bool may_grow) {
  constexpr float kLine = 20;
  std::vector<std::string> lines = caption_lines(caption, size.x - 2 * kStillMargin);
  const int most_lines = std::max(static_cast<int>((size.y / 2 - kStillMargin) / kLine), 1);
  if (!may_grow && std::ssize(lines) > most_lines) {
    lines.resize(most_lines);
    lines.back() += "…";
  }
  const float caption_height = lines.empty() ? 0 : kLine * lines.size() + kStillMargin;

  Scene scene(size.x, size.y + (may_grow ? caption_height : 0));
  Rect picture = scene.bounds().inset(kStillMargin);
  picture.height -= caption_height;
  figure.draw(scene, {.bounds = picture, .step = step});
  Point at{picture.x, picture.bottom() + kStillMargin + kLine / 2};
  for (const std::string& line : lines) {
    scene.label(at, line);
    at.y += kLine;
  }
  return scene;
}

}  // namespace halftwist
