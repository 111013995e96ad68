#pragma once

#include <span>

#include "halftwist/scene/shapes.h"

// Hatching is made of real lines, so that GL, SVG and a PDF all show the same, and as vectors.
// Lines are counted from the scene's origin, so those of neighbouring shapes run on.
namespace halftwist {

/// Whether it is made of lines or dots, and is not one flat tone.
constexpr bool is_ruled(Hatch hatch) {
  return hatch > Hatch::Solid;
}

/// The dashes of a line that has this hatch, in pixels. 0 is unbroken.
float dash_of(Hatch hatch);

/// The lines of a ruled hatch within a polygon. `pixel` is the length that shows as one pixel.
Path hatching(Hatch hatch, std::span<const Point> outline, float pixel);
/// The same, within those of a raster's cells whose paints name that hatch.
Path hatching(Hatch hatch, const Raster& raster, float pixel);

/// The edges between a raster's cells of different paints, where either names a ruled hatch.
std::vector<Point> borders(const Raster& raster);

}  // namespace halftwist
