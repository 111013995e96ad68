#include "halftwist/figures/floor/drive/score.h"

#include "halftwist/figures/floor/drive/words.h"

namespace halftwist::drive {
namespace {

void draw_star(Scene& scene, Point centre, float radius, float turn, Role role) {
  std::vector<Point> corners(10);
  for (int corner = 0; corner < 10; ++corner) {
    const float reach = corner % 2 == 0 ? radius : 0.45F * radius;
    corners[corner] = polar(centre, reach, turn + kPi * (0.5F + corner / 5.0F));
  }
  scene.polygon(std::move(corners), role);
}

}  // namespace

void draw_score(Scene& scene, Rect area, const Game& game, const Journey& journey, int step,
                bool secret) {
  constexpr float kWidest = 480;
  const bool done = game.done(step);
  Rect line = Rect::around(area.centre(), std::min(area.width, kWidest), kScoreHeight);
  scene.box(line, kScoreHeight / 2, done ? Role::Good : Role::Surface,
            {done ? Role::Good : Role::Line});
  line = line.inset(12, 0);

  const TextStyle style = kBodyText.in(done ? Role::OnStrong : Role::Ink);
  if (done) {
    const Rect badge = line.cut_left(16, 6);
    if (game.perfect()) {
      draw_star(scene, badge.centre(), 10, 0, Role::OnStrong);
    } else {
      scene.label(badge, "✓", style.bolded().centred());
    }
  }
  // Where the two are too long for the line, each gives up the same share.
  const std::string goal = goal_words(game, journey, step);
  const std::string score = score_words(game, step, secret);
  const float wanted = text_width(score, style) + 1;
  const float share = std::min(line.width / (text_width(goal, style.bolded()) + wanted + 6), 1.0F);
  scene.label(line.cut_right(share * wanted, 6), score, style.aligned(Align::Right));
  scene.label(line, goal, style.bolded());
}

void annotate(RoomPicture& picture, const Game& game, const Floor& floor, const Journey& journey,
              int step) {
  if (game.hints(step)) {
    const Pose now = journey.pose(step);
    picture.trail.push_back({now.field, now.frame.side_of(game.hint->command), Role::Highlight});
    picture.rings.push_back({floor.move(now, game.hint->command)->field, Role::Highlight});
  }
  if (game.proof) {
    picture.ground = [&game, began = journey.pose(0).frame.mirrored](Field field) -> Paint {
      if (game.proof->distance(field, false)) return handedness_wash(began);
      return game.proof->distance(field, true) ? Paint(handedness_wash(!began)) : Paint();
    };
    picture.ground_is_wash = false;
  }
}

void celebrate(Scene& scene, Rect area, const Game& game, float time) {
  scene.box(area.inset(1), 10, {}, {{Role::Good, phase(time, 0, 0.2F)}, 2.5F});
  if (time >= 1) return;

  // Steps of the golden angle scatter evenly, and alike in every replay.
  constexpr float kGoldenAngle = 2.39996F;
  const auto clip = scene.clipped(area);
  const auto fading = scene.faded(1 - phase(time, 0.7F, 1));
  const int pieces = game.perfect() ? 60 : game.helped ? 0 : 24;
  const float flown = 1 - (1 - time) * (1 - time) * (1 - time);
  const Point middle = area.at(0.5F, 0.4F + 0.35F * time * time);
  for (int piece = 1; piece <= pieces; ++piece) {
    const float reach = flown * 0.35F * (area.width + area.height) * piece / pieces;
    const Point at = polar(middle, reach, piece * kGoldenAngle);
    if (game.perfect() && piece % 2 == 0) {
      draw_star(scene, at, 8 + piece % 7, piece + 4 * time, Role::Highlight);
    } else {
      scene.line(at, polar(at, 7, piece + 9 * time), {hue(piece / 2), 5});
    }
  }
}

}  // namespace halftwist::drive
