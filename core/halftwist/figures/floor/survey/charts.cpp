#include "halftwist/figures/floor/survey/charts.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/flow.h"
#include "halftwist/figures/floor/room/grid.h"

namespace halftwist::survey {
namespace {

using Findings = std::span<const Finding>;

constexpr int kRoomsSpot = 1;
constexpr float kLine = 18;
constexpr float kTallyHeight = 3 * kLine + 4;
constexpr Paint kSlowBar = blend(Role::Muted, Role::Paper, 0.5F);
constexpr Paint kQuickBar = Role::Upright;

/// Each kind has a shape as well as a colour: a square, a dot, a ring.
void draw_mark(Scene& scene, Rect cell, const Question& question, int kind) {
  const Rect mark = cell.inset(0.11F * cell.width);
  if (kind == Finding::kAwaited) {
    scene.circle(mark.centre(), mark.width / 5, Role::Line);
    return;
  }
  const Role role = question.kinds[kind].role;
  if (kind == 0) scene.box(mark, mark.width / 6, {role, 0.8F});
  if (kind == 1) scene.circle(mark.centre(), mark.width / 2, role);
  if (kind == 2) scene.circle(mark.centre(), 0.42F * mark.width, {}, {role, 1.25F});
}

double tallest_of(Findings findings) {
  double tallest = 0;
  for (const Finding& finding : findings)
    tallest = std::max({tallest, finding.slow, finding.quick});
  return tallest;
}

/// Lets the reader choose among rooms, which fill an area row by row. Returns the one pointed at.
int add_rooms_spot(Scene& scene, const View& view, Rect area, Size size, std::vector<int> rooms,
                   const Question& question, Findings findings) {
  rooms.resize(size.area(), kNoRoom);
  const auto room_at = [size, rooms](const Hit& hit) {
    return size.contains({hit.row, hit.col}) ? rooms[size.index({hit.row, hit.col})] : kNoRoom;
  };
  const int pointed_at = view.hovering(kRoomsSpot) ? room_at(*view.hover) : kNoRoom;
  if (pointed_at != kNoRoom) {
    scene.box(area.cell(view.hover->row, view.hover->col, size.rows, size.cols).inset(-1), 2, {},
              {Role::Highlight, 2});
  }
  scene.add({.id = kRoomsSpot,
             .area = area,
             .rows = size.rows,
             .cols = size.cols,
             .label =
                 [room_at, &question, findings](const Hit& hit) {
                   const int room = room_at(hit);
                   return room == kNoRoom ? say("No room") : describe(question, findings, room);
                 },
             .act =
                 [room_at](const Gesture& gesture) {
                   const int room = room_at(gesture.from);
                   return room == kNoRoom ? std::string() : text("open ", room + 1);
                 },
             .needs = Rights::Seek});
  return pointed_at;
}

int draw_sorted(Scene& scene, const View& view, Rect area, const Question& question,
                Findings findings) {
  std::vector<int> rooms;
  for (int rank = 0; rank <= question.kinds.size(); ++rank) {
    const int kind = rank < question.kinds.size() ? rank : Finding::kAwaited;
    for (int room = 0; room < findings.size(); ++room) {
      if (findings[room].kind == kind) rooms.push_back(room);
    }
  }

  // Rows of a round number are easy to count.
  const int count = static_cast<int>(rooms.size());
  const auto with_columns = [&](int cols) {
    return Grid::fitted(area, {(count + cols - 1) / cols, cols}, {}, 30);
  };
  Grid grid = with_columns(10);
  for (int cols = 15; cols <= std::min(count, 100); cols += 5) {
    if (with_columns(cols).cell >= grid.cell) grid = with_columns(cols);
  }
  grid.origin.y = area.y;
  for (int index = 0; index < count; ++index) {
    draw_mark(scene, grid.rect(grid.size.field(index)), question, findings[rooms[index]].kind);
  }
  return add_rooms_spot(scene, view, grid.bounds(), grid.size, std::move(rooms), question,
                        findings);
}

int draw_lanes(Scene& scene, const View& view, Rect area, const Question& question,
               Findings findings) {
  const int lanes = static_cast<int>(question.kinds.size());
  const Size size{lanes, (static_cast<int>(findings.size()) + lanes - 1) / lanes};
  const double tallest = tallest_of(findings);

  for (int lane = 0; lane < lanes; ++lane) {
    const Rect strip = area.cell(lane, 0, lanes, 1).inset(0, 2);
    scene.line(strip.at(0, 1), strip.at(1, 1), {Role::Line});
    scene.label(strip.at(0, 0) + Point{0, 7}, say(question.kinds[lane].label), kNoteText);
  }

  std::vector<int> rooms(size.area(), kNoRoom);
  std::vector<int> filled(lanes);
  for (int room = 0; room < findings.size(); ++room) {
    const Finding& finding = findings[room];
    if (finding.kind == Finding::kLeftOut) continue;
    const Field slot{room % lanes, filled[room % lanes]++};
    rooms[size.index(slot)] = room;
    if (finding.kind == Finding::kAwaited) continue;
    Rect column = area.cell(slot.row, slot.col, size.rows, size.cols);
    column = column.inset(0.12F * column.width, 2);
    column.cut_top(std::min(16.0F, column.height / 3));
    const auto draw_bar = [&](double cost, Paint paint) {
      const float height = std::max(static_cast<float>(cost / tallest) * column.height, 1.5F);
      scene.box(Rect(column).cut_bottom(height), 0, paint);
    };
    // The shorter bar stands in front.
    draw_bar(finding.slow, kSlowBar);
    draw_bar(finding.quick, kQuickBar);
    if (finding.slow < finding.quick) draw_bar(finding.slow, kSlowBar);
  }
  return add_rooms_spot(scene, view, area, size, std::move(rooms), question, findings);
}

}  // namespace

int draw_rooms(Scene& scene, const View& view, Rect area, const Question& question,
               Findings findings) {
  return (question.races ? draw_lanes : draw_sorted)(scene, view, area, question, findings);
}

float draw_key(Scene* scene, Rect area, const Question& question, Findings findings) {
  constexpr float kSign = 14;
  Flow flow(area, kLine, 12);
  // Writes an entry's words, and returns the place before them for its sign.
  const auto write = [&](std::string_view words, float indent) {
    Rect entry = flow.next(indent + text_width(words, kNoteText));
    const Rect sign = Rect::around(entry.cut_left(indent).centre() - Point{2, 0}, kSign, kSign);
    if (scene != nullptr) scene->label(entry, words, kNoteText);
    return sign;
  };
  if (!question.races) {
    for (int kind = 0; kind < question.kinds.size(); ++kind) {
      const Rect sign = write(say(question.kinds[kind].label), kSign + 4);
      if (scene != nullptr) draw_mark(*scene, sign, question, kind);
    }
    return flow.height();
  }
  for (const int method : {0, 1}) {
    const Rect sign = write(say(question.methods[method]), kSign + 4);
    if (scene != nullptr) scene->box(sign.inset(2), 2, method == 0 ? kSlowBar : kQuickBar);
  }
  write(say("Each column is a room."), 0);
  if (const double tallest = tallest_of(findings); tallest > 0) {
    write(say("The tallest is {cost}.", fixed(tallest, std::min(question.decimals, 1))), 0);
  }
  return flow.height();
}

std::string describe(const Question& question, const Finding& finding) {
  if (finding.kind == Finding::kAwaited) return say("not tried yet");
  if (finding.kind == Finding::kLeftOut) return say("left out");
  if (!question.races) return say(question.kinds[finding.kind].label);
  return say("{slowMethod} {slowCost}, {quickMethod} {quickCost}", say(question.methods[0]),
             fixed(finding.slow, question.decimals), say(question.methods[1]),
             fixed(finding.quick, question.decimals));
}

std::string describe(const Question& question, Findings findings, int room) {
  return say("Room {number}: {finding}", text(room + 1), describe(question, findings[room]));
}

float height_for(const std::vector<Comparison>& comparisons) {
  return comparisons.size() * kTallyHeight;
}

void draw_comparisons(Scene& scene, Rect area, const std::vector<Comparison>& comparisons) {
  float who_width = 0;
  float value_width = 0;
  for (const Comparison& comparison : comparisons) {
    for (const Comparison::Entry& entry : comparison.entries) {
      who_width = std::max(who_width, text_width(say(entry.who), kNoteText) + 1);
      value_width = std::max(value_width, text_width(entry.value, kNoteText) + 1);
    }
  }
  const float pitch = area.height / comparisons.size();
  for (const Comparison& comparison : comparisons) {
    Rect block = area.cut_top(pitch);
    scene.label(block.cut_top(kLine), comparison.label, kNoteText.bolded().in(Role::Ink));
    for (const Comparison::Entry& entry : comparison.entries) {
      Rect line = block.cut_top(kLine);
      scene.label(line.cut_left(who_width, 8), say(entry.who), kNoteText);
      scene.label(line.cut_right(value_width, 8), entry.value,
                  kNoteText.in(Role::Ink).aligned(Align::Right));
      Rect track = line.inset(0, 4.5F);
      scene.box(track, 2, {Role::Line, 0.45F});
      if (entry.share <= 0) continue;
      scene.box(track.cut_left(
                    std::max(static_cast<float>(std::min(entry.share, 1.0)) * track.width, 2.0F)),
                2, {entry.role, entry.role == Role::Muted ? 0.6F : 1});
    }
  }
}

}  // namespace halftwist::survey
