#include "halftwist/figures/floor/threshold/spots.h"

#include "halftwist/figures/floor/threshold/sentences.h"

namespace halftwist::threshold {
namespace {

constexpr int kSpotsInPanel = 100;

}  // namespace

void add_spot(Scene& scene, Panel panel, int number, Rect area, const Series& series) {
  scene.add({.id = static_cast<int>(panel) * kSpotsInPanel + number,
             .area = area,
             .label = [&series](const Hit&) { return summary_of(series); },
             .needs = Rights::All});
}

bool pointed_at(const View& view, int number) {
  return view.hover && view.hover->spot % kSpotsInPanel == number;
}

}  // namespace halftwist::threshold
