// The part of the Painter that sets text.
#include <cfloat>
#include <cmath>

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
  const std::string& words = label.words;
  const Point corner =
      label.at - Point{share_before(style.align) * text_width(words, style), style.em() / 2};
  const Point whole{std::floor(corner.x), std::floor(corner.y)};  // ImGui would drop the fraction.
  const int first = list_.VtxBuffer.Size;
  // AddText would cull by the list's clip, which says nothing of where a group's text will be
  // placed.
  font(style.bold)
      ->RenderText(&list_, style.em(), {whole.x, whole.y}, colour(style.paint),
                   {-FLT_MAX, -FLT_MAX, FLT_MAX, FLT_MAX}, words.c_str(), nullptr);
  finish_text(first, corner - whole);
}

void Painter::finish_text(int first_vertex, Point shift) {
  if (graphics_ == nullptr) return;
  graphics_->atlas().fill_in(std::span(list_.VtxBuffer).subspan(first_vertex), shift, ratio_);
}

void Painter::words(Rect box, std::string_view line, const TextStyle& style) {
  for (const Label& label :
       fitted({box.x - share_before(style.align) / 2, box.y, box.width + 0.5F, box.height}, line,
              style))
    (*this)(label);
}

}  // namespace halftwist::shell
