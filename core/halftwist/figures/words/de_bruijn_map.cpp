#include "halftwist/figures/words/de_bruijn_map.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/text.h"

namespace halftwist::words {
namespace {

constexpr float kLoopRadius = 12;
constexpr float kParallelGap = 30;

Sameness folding(Sameness same) {
  return {same.invert, same.reverse, false};
}

/// Each 1 is a step in the direction of its place, so sliding the window is roughly a turn of the
/// page, and reversing is a reflection. An invertible word is placed by where its letters change.
Point place_of(Word word, Sameness same) {
  if (same.invert && word.length > 0)
    word = {word.without_first().bits ^ word.without_last().bits, word.length - 1};
  Point at;
  for (int place = 0; place < word.length; ++place) {
    if (word[place] == 1)
      at = polar(at, 1, kPi * (place - (word.length - 1) / 2.0F) / (word.length + 1.6F));
  }
  return {at.x, same.reverse ? -std::abs(at.y) : at.y};
}

/// Cuts off the start of a line, as far as it lies in the box.
void leave(std::vector<Point>& line, Rect box) {
  while (line.size() > 2 && box.contains(line[1])) line.erase(line.begin());
  const Point pixel = unit(line[1] - line[0]);
  while (box.contains(line[0]) && length(line[1] - line[0]) > 2) line[0] = line[0] + pixel;
}

}  // namespace

DeBruijnMap::DeBruijnMap(int length, Sameness same)
    : graph_(length, folding(same)), edges_(length, folding(same)) {
  for (int edge = 0; edge < edges_.count(); ++edge) {
    const Word word = edges_.least(edge);
    ends_.emplace_back(
        std::minmax(graph_.vertices.number_of(word.without_last()), vertex_after(word)));
  }
  for (int vertex = 0; vertex < graph_.vertices.count(); ++vertex)
    spread_.push_back(place_of(graph_.vertices.least(vertex), same));
  const Rect box = bounds_of(spread_);
  const auto share = [](float offset, float span) { return span < 0.01F ? 0.5F : offset / span; };
  for (Point& p : spread_) p = {share(p.x - box.x, box.width), share(p.y - box.y, box.height)};
}

bool DeBruijnMap::is_labelled(Rect area) const {
  constexpr float kRoomForLabel = 4800;
  return graph_.vertices.count() <= 16 &&
         area.width * area.height >= kRoomForLabel * graph_.vertices.count();
}

float DeBruijnMap::label_width() const {
  return std::max(20.0F, 12 + 7.5F * graph_.vertices.length());
}

Point DeBruijnMap::position(Rect area, int vertex) const {
  const Rect inside =
      area.inset(std::min(label_width() / 2 + 8, area.width / 4), std::min(32.0F, area.height / 4));
  const Rect frame = Rect::around(area.centre(), std::min(inside.width, 130.0F * spread_.size()),
                                  std::min(inside.height, 50.0F * spread_.size()));
  return frame.at(spread_[vertex].x, spread_[vertex].y);
}

Rect DeBruijnMap::outline(Rect area, int vertex) const {
  if (!is_labelled(area)) return Rect::around(position(area, vertex), 8, 8);
  return Rect::around(position(area, vertex), label_width(), 20);
}

/// The first loop stands above or below, away from the vertex's other edges; a second, opposite.
std::vector<Point> DeBruijnMap::loop(Rect area, int vertex, int rank) const {
  const Point centre = position(area, vertex);
  float pull = 0;
  for (const auto& [low, high] : ends_) {
    if (low == vertex || high == vertex)
      pull += unit(position(area, low + high - vertex) - centre).y;
  }
  const float angle = (pull > -0.1F) == (rank == 0) ? kPi / 2 : -kPi / 2;
  const float radius = is_labelled(area) ? kLoopRadius : kLoopRadius / 2;
  return arc(polar(centre, 1.5F * radius, angle), radius, angle - kPi, angle + kPi);
}

std::vector<Point> DeBruijnMap::curve(Rect area, Word word) const {
  const int edge = edges_.number_of(word);
  const int parallels = std::ranges::count(ends_, ends_[edge]);
  const int rank = std::count(ends_.begin(), ends_.begin() + edge, ends_[edge]);
  const auto [low, high] = ends_[edge];
  std::vector<Point> line = low == high ? loop(area, low, rank)
                                        : bow(position(area, low), position(area, high),
                                              kParallelGap * (rank - (parallels - 1) / 2.0F));
  if (low != high && parallels == 1) line = {line.front(), line[line.size() / 2], line.back()};
  leave(line, outline(area, low).inset(-0.5F));
  std::reverse(line.begin(), line.end());
  leave(line, outline(area, high).inset(-0.5F));
  if (vertex_after(word) != low) std::reverse(line.begin(), line.end());
  return line;
}

void DeBruijnMap::draw_vertex(Scene& scene, Rect area, int vertex, bool odd,
                              std::optional<Word> pen) const {
  const bool current = pen && vertex_after(*pen) == vertex;
  const Rect pill = outline(area, vertex);
  const bool labelled = is_labelled(area);
  const Role fill = current ? Role::Ink : odd && !labelled ? Role::Alarm : Role::Surface;
  scene.box(pill, 7, fill, odd ? Stroke{Role::Alarm, 2} : Stroke{Role::Muted, 1});
  if (!labelled) return;
  scene.label(pill.centre(),
              to_text(current ? pen->without_first() : graph_.vertices.least(vertex)),
              kNoteText.centred().in(current ? Role::OnStrong : Role::Ink));
  if (!odd) return;
  const Point badge = pill.at(1, 0) + Point{1, -1};
  scene.circle(badge, 7.5F, Role::Alarm);
  scene.label(badge, text(graph_.degrees[vertex]),
              {Role::OnStrong, TextSize::Tiny, Align::Centre, true});
}

}  // namespace halftwist::words
