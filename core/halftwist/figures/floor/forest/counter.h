#pragma once

#include <string>

#include "halftwist/floor/forest_replay.h"
#include "halftwist/scene/scene.h"

// A counter has a different face for each parity.
namespace halftwist::forest {

/// `flat` goes from 1 when it lies to 0 on its edge.
void draw_counter(Scene& scene, Point centre, float radius, float flat, Rule rule, bool odd);
std::string face_of(Rule rule, bool odd);

}  // namespace halftwist::forest
