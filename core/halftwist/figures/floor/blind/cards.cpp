#include "halftwist/figures/floor/blind/cards.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"

namespace halftwist::blind {
namespace {

constexpr float kCardHeight = 42;
constexpr float kCardGap = 6;
constexpr float kLineHeight = 21;
constexpr TextStyle kStrongNote = kNoteText.bolded().in(Role::Ink);

void draw_two_lines(Scene& scene, Rect area, std::string_view first, TextStyle style,
                    std::string_view second) {
  area = area.inset(0, (area.height - 32) / 2);
  scene.label(area.cut_top(16), first, style);
  scene.label(area, second, kNoteText);
}

void draw_reading(Scene& scene, Rect area, Dock dock, SquareSymmetry turn, std::string_view when) {
  const Point centre = area.at(0.5F, 0.36F);
  if (dock == Dock::Round) {
    scene.circle(centre, 8, {}, {Role::Muted, 2.5F});
  } else {
    draw_f(scene, centre, 16, turn, handedness(turn.reflects()));
  }
  scene.label(area.at(0.5F, 0.8F), when, kNoteText.sized(TextSize::Tiny).centred());
}

void draw_fact(Scene& scene, Rect line, std::string_view name, std::string_view value, Role role) {
  scene.label(line.cut_left(70), name, kNoteText);
  scene.label(line, value, kHeadingText.in(role));
}

}  // namespace

void draw_readings(Scene& scene, Rect area, Dock dock, const Motion& symmetry) {
  scene.box(area.inset(1), 8, Role::Surface, {Role::Seam, 1.5F});
  area = area.inset(6, 0);
  draw_reading(scene, area.cut_left(36), dock, kIdentity, "at first");
  const Rect between = area.cut_left(16);
  scene.arrow({between.at(0, 0.36F), between.at(1, 0.36F)}, {Role::Muted, 1.5F}, 5);
  draw_reading(scene, area.cut_left(36, 6), dock, symmetry.turn, "now");

  const std::string shift = text("shift ", to_text(symmetry.shift));
  draw_two_lines(
      scene, area,
      text(dock == Dock::Round ? "It supposes a " : "The symmetry is a ", kind_of(symmetry)),
      kStrongNote.in(Role::Seam),
      symmetry.turn == kIdentity ? "no flip, " + shift : text(name_of(symmetry.turn), ", ", shift));
}

float height_for(const PlaneGroup& group) {
  const int rows = (static_cast<int>(group.representatives().size()) + 1) / 2;
  return rows * (kCardHeight + kCardGap) + 2 * kLineHeight;
}

void draw_group(Scene& scene, Rect area, const PlaneGroup& group, const Verdict& verdict) {
  draw_fact(scene, area.cut_bottom(kLineHeight), verdict.lead, verdict.surface,
            verdict.wrong ? Role::Alarm : Role::Ink);
  std::vector<std::string> shifts;
  for (const Vector shift : group.shifts().basis()) shifts.push_back(to_text(shift));
  draw_fact(scene, area.cut_bottom(kLineHeight), "Lattice",
            shifts.empty() ? "no shifts" : listed(shifts, " and "), Role::Ink);

  // The identity sorts last, and reads best first.
  const std::vector<Motion>& motions = group.representatives();
  const float width = (area.width - kCardGap) / 2;
  for (int i = 0; i < motions.size(); ++i) {
    const Motion& motion = motions[motions.size() - 1 - i];
    const int row = i / 2;
    Rect card{area.x + i % 2 * (width + kCardGap), area.y + row * (kCardHeight + kCardGap), width,
              kCardHeight};
    scene.box(card.inset(0.5F), 8, Role::Surface, {Role::Line});
    draw_f(scene, card.cut_left(30).at(0.55F, 0.5F), 16, motion.turn,
           handedness(motion.turn.reflects()));
    draw_two_lines(scene, card, name_of(motion.turn), kStrongNote,
                   "shift " + to_text(motion.shift));
  }
}

}  // namespace halftwist::blind
