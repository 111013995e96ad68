#include "halftwist/figures/floor/forest/counter.h"

#include "halftwist/base/say.h"
#include "halftwist/figures/common/robot.h"

namespace halftwist::forest {

void draw_counter(Scene& scene, Point centre, float radius, float flat, Rule rule, bool odd) {
  const Rect face = Rect::around(centre, 2 * radius, 2 * radius * flat);
  if (rule == Rule::Colour) {
    scene.box(face, face.height / 2, odd ? Role::Ink : Role::Surface, {Role::Ink, 1.5F});
    return;
  }
  scene.box(face, face.height / 2, Role::Surface, {handedness(odd), 1.5F});
  draw_f(scene, centre, 1.1F * radius * flat, odd ? kFlipRows : kIdentity, handedness(odd));
}

std::string face_of(Rule rule, bool odd) {
  if (rule == Rule::Twist) return say(odd ? "mirrored"_en : "as it was"_en);
  return say(odd ? "the other colour"_en : "one colour"_en);
}

}  // namespace halftwist::forest
