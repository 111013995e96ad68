#pragma once

#include <algorithm>
#include <string_view>

#include "halftwist/scene/scene.h"

namespace halftwist {

/// The height of the words as a paragraph.
inline float passage_height(std::string_view words, const TextStyle& style, float width) {
  return static_cast<float>(wrapped(words, style, width).size()) * style.line_height();
}

/// As Scene::paragraph, but words that would run past the bottom are set closer or smaller.
inline void draw_passage(Scene& scene, Rect& area, std::string_view words, const TextStyle& style) {
  if (passage_height(words, style, area.width) <= area.height)
    return scene.paragraph(area, words, style);
  if (area.height >= style.em()) scene.label(area.cut_top(area.height), words, style);
}

}  // namespace halftwist
