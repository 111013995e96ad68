#include "halftwist/figures/floor/room/tape.h"

#include <algorithm>
#include <cmath>

#include "halftwist/floor/notation.h"

namespace halftwist {

void draw_tape(Scene& scene, Rect area, const Journey& journey, const View& view) {
  constexpr float kPitch = 22;
  constexpr float kWidest = 480;
  constexpr TextStyle kArrow = kBodyText.sized(TextSize::Large).centred();
  const int slots =
      std::min(journey.steps(), static_cast<int>(std::min(area.width - kPitch, kWidest) / kPitch));
  const Rect tape = Rect::around(area.centre(), slots * kPitch, kTapeHeight);

  // Counted from the present command, since a float cannot place the millionth to a pixel.
  const float lag = 1 - ease(view.progress);
  const int usual_slot = slots - slots / 3;
  const float head = std::clamp<float>(usual_slot, slots - (journey.steps() - view.step) - lag,
                                       std::max<float>(view.step - lag, 0));
  const auto centre_of = [&](float commands_ahead) {
    return Point{tape.x + kPitch * (head + commands_ahead + lag - 0.5F), tape.centre().y};
  };

  const auto clip = scene.clipped(tape);
  const int first = std::max(1, view.step - static_cast<int>(std::ceil(head)) - 1);
  for (int step = first; step <= std::min(first + slots + 2, journey.steps()); ++step) {
    const Point centre = centre_of(step - view.step);
    if (!tape.inset(1 - kPitch / 2).contains(centre)) continue;
    const Paint done = journey.bumped(step) ? Role::Alarm : Role::Ink;
    scene.label(centre, arrow(journey.command(step)),
                kArrow.in(step > view.step ? Paint(Role::Muted, 0.7F) : done));
  }
  if (view.step == 0) return;

  // The reading head shows, in reverse, whatever is passing under it.
  const Rect reader = Rect::around(centre_of(-lag), kPitch, kTapeHeight - 2);
  scene.box(reader, 6, journey.bumped(view.step) ? Role::Alarm : Role::Ink);
  const auto under_head = scene.clipped(reader);
  for (int step = std::max(1, lag > 0 ? view.step - 1 : view.step); step <= view.step; ++step) {
    scene.label(centre_of(step - view.step), arrow(journey.command(step)),
                kArrow.in(Role::OnStrong));
  }
}

}  // namespace halftwist
