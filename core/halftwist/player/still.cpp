#include "halftwist/player/still.h"

#include <algorithm>
#include <vector>

#include "halftwist/base/text.h"
#include "halftwist/scene/lines.h"

namespace halftwist {
namespace {

std::vector<std::string> caption_lines(std::string_view caption, float width) {
  std::string spaced;
  for (const std::string_view word : split(caption)) spaced += text(word, ' ');
  return wrapped_whole(spaced, kBodyText, width);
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
