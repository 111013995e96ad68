#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "halftwist/scene/shapes.h"

namespace halftwist {

/// The way to the lamp that lights every Solid, along the camera's axes.
inline constexpr Point3 kLamp{-0.36F, 0.48F, 0.8F};
/// How strongly the top of a hidden token shows through.
inline constexpr float kHiddenOpacity = 0.6F;

/// Dark paper has no room to get darker, so it is shaped by adding light. This is how much, 0 or 1.
float sheen_on(const Palette& palette);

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
