#pragma once

#include <vector>

#include "halftwist/scene/scene.h"
#include "halftwist/words/sticks.h"

namespace halftwist::words {

/// Where the sticks of one star lie on the page.
class StarPicture {
 public:
  /// The largest star that fits.
  explicit StarPicture(Rect area);

  /// The corners of a band round a stick, wider than it so that a finger can find it.
  std::vector<Point> reach(int stick) const;
  /// The middle part of a stick, which no other covers.
  Point middle(int stick) const { return along(stick, 0); }

  /// The sticks, woven: a 1 passes over a 0, and two slots alike are a clash. Each has its kind's
  /// hue. `marks` gives the stroke round each.
  void draw(Scene& scene, const Star& star, const Classes& kinds,
            const std::array<Stroke, kSticks>& marks) const;

 private:
  /// A point on a stick's centre line. Its crossings are at −3, −1, 1 and 3.
  Point along(int stick, float offset) const;
  std::vector<Point> stretch(int stick, float from, float to, float width) const;

  Point centre_;
  float radius_;  // To the points.
  float width_;
};

}  // namespace halftwist::words
