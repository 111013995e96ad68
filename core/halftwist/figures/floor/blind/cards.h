#pragma once

#include "halftwist/figures/floor/blind/words.h"
#include "halftwist/scene/scene.h"

// The panels that say what the robot has read and what it has learnt.
namespace halftwist::blind {

inline constexpr float kReadingsHeight = 48;

/// The dock as the robot first read it and as it reads it now, and the symmetry that follows.
void draw_readings(Scene& scene, Rect area, Dock dock, const Motion& symmetry);

/// The name of a group in words, and then as its signature and as crystallographers have it.
/// Returns the height that it takes. With no scene, it only measures.
float draw_name(Scene* scene, Rect area, const PlaneGroup& group, bool so_far, bool wrong);

/// The height that draw_group needs for a group, and for any smaller one.
float height_for(const PlaneGroup& group);

/// A line for each of its essentials, and the surface that they make.
void draw_group(Scene& scene, Rect area, const PlaneGroup& group, const Verdict& verdict);

}  // namespace halftwist::blind
