#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "halftwist/scene/light.h"
#include "halftwist/scene/shapes.h"

namespace halftwist {

/// Whether paper lies between a point and the eye. Time O(cells).
bool is_hidden(const Solid& solid, Point3 at);
/// A facet of a token's model, in the picture.
std::vector<Point> projected(const Model::Facet& facet, const Token& token, const Camera& camera);

using PolygonSink =
    std::function<void(std::span<const Point> corners, std::uint32_t rgb, float alpha)>;
/// A label on the paper, and the way from it to the picture.
using LabelSink = std::function<void(const Label& label, const Transform& placement)>;

/// Paints a solid without a depth buffer: as flat polygons in the picture, from back to front.
/// Time O(cells × marks + tiles).
void flatten(const Solid& solid, const Palette& palette, const PolygonSink& polygons,
             const LabelSink& labels);

}  // namespace halftwist
