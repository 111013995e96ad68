#include "halftwist/figures/ring/board.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/ring/moves.h"
#include "halftwist/ring/notation.h"

namespace halftwist::ring {
namespace {

// Spots 0 to 3 are the quadrants, and the moves' names follow.
constexpr int kFirstNameSpot = 4;
constexpr float kMargin = 28;
constexpr float kNameReach = 44;  // A finger.

Turn dragged(const Annulus& band, const Gesture& gesture) {
  constexpr double kWholeMove = 1.0 / 6;  // Of a lap. The middle of a quadrant travels 1/8.
  double swept = band.place_of(gesture.to()) - band.place_of(gesture.from.at);
  swept -= std::floor(swept + 0.5);
  return {expansion(gesture.from.spot, swept > 0 ? 1 : -1),
          static_cast<float>(std::min(std::abs(swept) / kWholeMove, 1.0))};
}

std::string drag_action(Turn turn) {
  constexpr float kLeastThatCounts = 0.25F;
  if (turn.share < kLeastThatCounts) return {};
  int elapsed = 0;
  while (ease(elapsed / 100.0F) < turn.share) ++elapsed;
  return text("drag ", elapsed, ' ', to_text(turn.move));
}

void add_quadrant_spots(Scene& scene, const Annulus& band, const Ring& ring) {
  for (int q = 0; q < 4; ++q) {
    const std::vector<Point> outline = band.outline({q / 4.0, 0.25});
    scene.add(
        {.id = q,
         .area = bounds_of(outline),
         .outline = outline,
         .anchor = band.at((q + 0.5) / 4),
         .grip = Grip::Carry,
         .label = [q, tree = ring.quadrants[q]](
                      const Hit&) { return say("Quadrant {quadrant}: {tree}.", numeral(q), tree); },
         .act = [band](const Gesture& gesture) { return drag_action(dragged(band, gesture)); },
         .tooltip = false,
         .needs = Rights::Drive});
  }
}

/// An arrow round the ring, the way that a move goes. `from` and `to` count from the middle of its
/// quadrant, in quadrants.
void draw_way(Scene& scene, Point centre, float radius, Move move, float from, float to,
              Stroke stroke) {
  const auto angle = [move](float along) {
    return kPi / 2 * (quadrant_of(move) + 0.5F + direction_of(move) * along);
  };
  scene.arrow(arc(centre, radius, angle(from), angle(to)), stroke, 3 + 2 * stroke.width);
}

void draw_name(Scene& scene, const Annulus& rim, Move move, bool hinted, const View& view) {
  const int id = kFirstNameSpot + number(move);
  const float along = is_swap(move) ? 0.5F : 0.16F;
  const Point centre = rim.at((quadrant_of(move) + 0.5 + direction_of(move) * along) / 4);
  const bool lit = hinted || view.hovering(id);
  if (lit || is_swap(move)) {
    scene.circle(centre, 12, lit ? Role::Highlight : Role::Surface, {Role::Line});
  }
  scene.label(centre, to_text(move), kNoteText.centred().in(lit ? Role::OnHue : Role::Muted));
  if (!is_swap(move)) {
    draw_way(scene, rim.centre, mix(rim.inner, rim.outer, 0.5F), move, 0.24F, 0.38F,
             lit ? Stroke{Role::Ink, 2} : Stroke{Role::Muted, 1});
  }
  scene.add({.id = id,
             .area = Rect::around(centre, kNameReach, kNameReach).intersection(scene.bounds()),
             .label =
                 [move](const Hit&) {
                   return say("{move}: {description}. Key: {key}.", to_text(move),
                              description(move), key_of(move));
                 },
             .act = [move](const Gesture&) { return to_text(move); },
             .needs = Rights::Drive});
}

void draw_goal(Scene& scene, const Annulus& disk, const Puzzle& puzzle, bool solved) {
  constexpr TextStyle kWords = kNoteText.centred();
  if (puzzle.target) {
    draw_arcs(scene, disk, arcs_of(*puzzle.target));
    draw_gaps(scene, disk);
  }
  if (solved) {
    scene.circle(disk.centre, puzzle.target ? 0.85F * disk.inner : 0.4F * disk.outer, Role::Good);
    scene.label(disk.centre, "✓", {Role::OnStrong, TextSize::Large, Align::Centre, true});
  } else if (disk.outer < 44) {
    return;
  } else if (puzzle.target) {
    scene.label(Rect::around(disk.centre, 2 * disk.inner + 8, 14), say("goal"), kWords);
  } else {
    scene.label(Rect::around(disk.centre, std::min(1.8F * disk.outer, 84.0F), 48),
                say("One colour to a quadrant"), kWords);
  }
}

}  // namespace

void draw_board(Scene& scene, Rect area, const Board& board, const View& view) {
  const float reach = std::min(area.width, area.height) / 2;
  const bool named = board.named && reach >= 100;
  const float radius = std::max(reach - (named ? kMargin : 2), 1.0F);
  const Annulus band{area.centre(), 0.62F * radius, radius};

  // A move under way is drawn as its inverse, undone from the ring that it leads to.
  Turn turn;
  if (view.drag && view.drag->from.spot < kFirstNameSpot) {
    turn = dragged(band, *view.drag);
  } else if (board.last_move) {
    turn = {inverse(*board.last_move), 1 - ease(view.progress)};
  }
  draw_arcs(scene, band, arcs_of(board.ring), turn);
  draw_gaps(scene, band, turn);
  draw_goal(scene, {band.centre, 0.2F * radius, 0.56F * radius}, board.puzzle,
            turn.share == 0 && board.puzzle.is_solved_by(board.ring));
  if (board.hint && turn.share == 0) {
    const float lane = mix(band.inner, band.outer, 0.82F);
    draw_way(scene, band.centre, lane, *board.hint, 0, 0.9F, {Role::OnHue, 2.5F});
    if (is_swap(*board.hint)) {
      draw_way(scene, band.centre, lane, *board.hint, 0.9F, 0, {Role::OnHue, 2.5F});
    }
  }

  add_quadrant_spots(scene, band, board.ring);
  if (!named) return;
  const Annulus rim{band.centre, radius, reach};
  for (int q = 0; q < 4; ++q) {
    scene.label(rim.at((q + 0.5) / 4), numeral(q), kHeadingText.sized(TextSize::Small).centred());
  }
  for (int n = 0; n < move_count(board.puzzle.game); ++n) {
    draw_name(scene, rim, nth_move(n), board.hint == nth_move(n), view);
  }
}

}  // namespace halftwist::ring
