// The part of the Painter that sets text.
#include "halftwist/scene/fit.h"
#include "web/shell/painter.h"

namespace halftwist::shell {
namespace {

/// How much of a line lies before the point that it is aligned by.
float share_before(Align align) {
  return static_cast<float>(align) / 2;
}

}  // namespace

void Painter::operator()(const Label& label) {
  const TextStyle& style = label.style;
  if (graphics_ == nullptr || !style.paint.visible()) return;
  const Point pen = label.at + Point{-share_before(style.align) * text_width(label.words, style),
                                     style.drop_to_baseline()};
  graphics_->atlas().set(list_, label.words, style, pen, ratio_, colour(style.paint));
}

void Painter::words(Rect box, std::string_view line, const TextStyle& style) {
  // The box may have been measured from this very line, and then rounded.
  constexpr float kSlack = 0.5F;
  box.x -= share_before(style.align) * kSlack;
  box.width += kSlack;
  for (const Label& label : fitted(box, line, style)) (*this)(label);
}

}  // namespace halftwist::shell
