#include "halftwist/player/stage.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist {
namespace {

constexpr float kTapReach = 6;

std::optional<Point> arrow_direction(std::string_view key) {
  if (key == "ArrowUp") return Point{0, -1};
  if (key == "ArrowRight") return Point{1, 0};
  if (key == "ArrowDown") return Point{0, 1};
  if (key == "ArrowLeft") return Point{-1, 0};
  return std::nullopt;
}

bool is_in_sight(const Spot& spot, int row, int col) {
  const std::optional<Hit> hit = spot.hit(spot.cursor_point(row, col));
  return hit && hit->row == row && hit->col == col;
}

/// The nearest cell of any spot that lies ahead, preferring those straight ahead.
std::optional<Point> next_cell(const Scene& scene, Point from, Point direction) {
  constexpr float kSidewaysCost = 3;
  std::optional<Point> best;
  float best_cost = std::numeric_limits<float>::max();
  const auto consider = [&](const Spot& spot, int row, int col) {
    const Point cell = spot.cursor_point(row, col);
    const float ahead = dot(cell - from, direction);
    const float cost = ahead + kSidewaysCost * std::abs(dot(cell - from, perpendicular(direction)));
    if (ahead <= 0.1F || cost >= best_cost || !scene.hit(cell)) return;
    if (spot.bent && !is_in_sight(spot, row, col)) return;
    best = cell;
    best_cost = cost;
  };
  for (const Spot& spot : scene.spots()) {
    if (spot.area.width <= 0 || spot.area.height <= 0) continue;
    if (spot.bent) {
      for (int index = 0; index < spot.rows * spot.cols; ++index) {
        consider(spot, index / spot.cols, index % spot.cols);
      }
      continue;
    }
    const auto nearest = [](float share, int count) {
      return static_cast<int>(std::clamp(share * count, 0.0F, count - 1.0F));
    };
    const int row = nearest((from.y - spot.area.y) / spot.area.height, spot.rows);
    const int col = nearest((from.x - spot.area.x) / spot.area.width, spot.cols);
    for (const int further : {0, 1}) {
      consider(spot, std::clamp(row + further * static_cast<int>(direction.y), 0, spot.rows - 1),
               std::clamp(col + further * static_cast<int>(direction.x), 0, spot.cols - 1));
    }
  }
  return best;
}

/// The first cell of the first spot that has one in reach.
std::optional<Point> first_cell(const Scene& scene) {
  for (const Spot& spot : scene.spots()) {
    for (int index = 0; index < spot.rows * spot.cols; ++index) {
      const Point cell = spot.cursor_point(index / spot.cols, index % spot.cols);
      if (scene.hit(cell)) return cell;
    }
  }
  return std::nullopt;
}

Rect cell_of(const Spot& spot, const Hit& hit) {
  if (spot.bent) return Rect::around(hit.at, 10, 10);
  return spot.area.cell(hit.row, hit.col, spot.rows, spot.cols);
}

}  // namespace

const Scene& Stage::draw(float width, float height, float margin) {
  playback_.advance(0);
  Scene next(width, height);
  View view = playback_.view(next.bounds().inset(margin));
  view.drag = gesture_;
  view.rights = rights_;
  if (drawn_transition_ != session_.transition().number && (pointer_ || cursor_shown_)) {
    // The last frame's spots belong to the figure before the action, so find this one's first.
    scene_ = next;
    session_.figure().draw(scene_, view);
  }
  view.hover = hover();
  if (view.hover && is_locked(*scene_.spot(view.hover->spot))) view.hover.reset();
  next.reserve(scene_.items().size() * 9 / 8);
  session_.figure().draw(next, view);

  scene_ = std::move(next);
  margin_ = margin;
  drawn_transition_ = session_.transition().number;
  draw_cursor();
  return scene_;
}

// A spot's functions may refer to the figure that drew it, which an action destroys.
const Scene& Stage::current_scene() {
  if (drawn_transition_ == session_.transition().number) return scene_;
  return draw(scene_.bounds().width, scene_.bounds().height, margin_);
}

bool Stage::is_locked(const Spot& spot) const {
  return spot.act && !has_any(rights_, spot.needs);
}

bool Stage::has_cursor() const {
  return std::ranges::any_of(scene_.spots(), [&](const Spot& spot) { return !is_locked(spot); });
}

const KeyBinding* Stage::binding_for(std::string_view key) const {
  for (const KeyBinding& binding : scene_.keys()) {
    if (lowered(binding.key) == lowered(key) && session_.allows(rights_, binding.action)) {
      return &binding;
    }
  }
  return nullptr;
}

std::optional<Hit> Stage::live_hit(Point at, bool dragged) const {
  std::optional<Hit> topmost;
  for (const Spot& spot : scene_.spots()) {
    if (is_locked(spot) || (dragged && spot.grip == Grip::Tap)) continue;
    if (const std::optional<Hit> hit = spot.hit(at)) topmost = hit;
  }
  return topmost;
}

std::optional<Hit> Stage::hover() const {
  const std::optional<Point> at = cursor_shown_ ? cursor_ : pointer_;
  if (!at) return std::nullopt;
  const std::optional<Hit> live = live_hit(*at);
  return live ? live : scene_.hit(*at);
}

void Stage::draw_cursor() {
  const std::optional<Hit> hit = cursor_shown_ ? hover() : std::nullopt;
  if (!hit) return;
  const Spot& spot = *scene_.spot(hit->spot);
  const Rect cell = cell_of(spot, *hit);
  const Rect ring =
      Rect::around(cell.centre(), std::max(cell.width, 8.0F), std::max(cell.height, 8.0F));
  // Two colours, so that it shows on any ground.
  for (const Stroke stroke : {Stroke{Role::Paper, 5}, Stroke{Role::Ink, 2.5F}}) {
    if (spot.outline.empty() || spot.rows * spot.cols > 1) {
      scene_.box(ring, 4, {}, stroke);
    } else {
      scene_.polygon(spot.outline, {}, stroke);
    }
  }
}

void Stage::point(std::optional<Point> at) {
  pointer_ = at;
  if (!at || (gesture_ && cursor_shown_)) return;
  cursor_shown_ = false;
  extend_gesture(*at);
}

void Stage::extend_gesture(Point at) {
  if (!gesture_ || at == gesture_->to()) return;
  gesture_->path.push_back(at);
  if (!gesture_->tap || (!cursor_shown_ && length(at - gesture_->from.at) <= kTapReach)) return;
  gesture_->tap = false;
  gesture_->from = live_hit(gesture_->from.at, true).value_or(gesture_->from);
}

bool Stage::press(Point at) {
  cursor_shown_ = false;
  pointer_ = at;
  gesture_.reset();
  current_scene();
  const std::optional<Hit> hit = live_hit(at);
  if (!hit) return false;
  cursor_ = scene_.spot(hit->spot)->cursor_point(hit->row, hit->col);
  gesture_ = Gesture{*hit, {at}};
  return true;
}

std::string Stage::release(Point at) {
  extend_gesture(at);
  const Scene& scene = current_scene();
  const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
  const Spot* spot = gesture ? scene.spot(gesture->from.spot) : nullptr;
  if (spot == nullptr || !spot->act || (spot->grip == Grip::Tap && !gesture->tap)) return {};
  const std::string action = spot->act(*gesture);
  return session_.allows(rights_, action) ? action : "";
}

void Stage::cancel() {
  gesture_.reset();
  pointer_.reset();
}

void Stage::blur() {
  if (cursor_shown_) gesture_.reset();
  cursor_shown_ = false;
}

bool Stage::takes(std::string_view key) {
  current_scene();
  if (binding_for(key) != nullptr) return true;
  const bool has_spots = has_cursor();
  if (const std::optional<Point> direction = arrow_direction(key)) {
    return has_spots ||
           (direction->x != 0 && session_.steps() > 0 && has_any(rights_, Rights::Seek));
  }
  if (key == "Enter" || key == " ") return has_spots;
  return key == "Escape" && cursor_shown_;
}

Stage::KeyResult Stage::key(std::string_view key) {
  if (!takes(key)) return {};
  if (const KeyBinding* binding = binding_for(key)) return {true, binding->action};
  if (const std::optional<Point> direction = arrow_direction(key)) return move_cursor(*direction);
  if (key != "Escape") return enter();
  if (!gesture_) cursor_shown_ = false;
  gesture_.reset();
  return {true};
}

Stage::KeyResult Stage::move_cursor(Point direction) {
  if (!has_cursor()) {
    playback_.step_by(static_cast<int>(direction.x));
    return {true};
  }
  if (!cursor_) {
    cursor_ = first_cell(scene_);
  } else if (cursor_shown_ || !scene_.hit(*cursor_)) {
    const std::optional<Point> next = next_cell(scene_, *cursor_, direction);
    if (next || !scene_.hit(*cursor_)) cursor_ = next ? next : first_cell(scene_);
  }
  cursor_shown_ = cursor_.has_value();
  if (cursor_) extend_gesture(*cursor_);
  return {true};
}

Stage::KeyResult Stage::enter() {
  if (gesture_ && cursor_shown_) return {true, release(*cursor_)};
  const std::optional<Hit> hit = cursor_shown_ ? hover() : std::nullopt;
  if (!hit) return move_cursor({1, 0});
  if (is_locked(*scene_.spot(hit->spot))) return {true};
  gesture_ = Gesture{*hit, {hit->at}};
  if (scene_.spot(hit->spot)->grip == Grip::Carry) return {true};
  return {true, release(hit->at)};
}

std::optional<Grip> Stage::grip_at(Point at) {
  current_scene();
  const std::optional<Hit> hit = live_hit(at);
  if (!hit || !scene_.spot(hit->spot)->act) return std::nullopt;
  return scene_.spot(hit->spot)->grip;
}

Stage::Hold Stage::hold_at(Point at) {
  current_scene();
  const std::optional<Hit> hit = live_hit(at, true);
  if (!hit || !scene_.spot(hit->spot)->act) return Hold::Nothing;
  const Spot& spot = *scene_.spot(hit->spot);
  if (spot.grip == Grip::Carry) return Hold::Handle;
  // Fields come as a grid, or each with its own outline.
  return spot.rows * spot.cols > 1 || !spot.outline.empty() ? Hold::Fields : Hold::Solid;
}

std::optional<Stage::Tooltip> Stage::tooltip() {
  current_scene();
  const std::optional<Hit> hit = gesture_ ? std::nullopt : hover();
  if (!hit || !scene_.spot(hit->spot)->tooltip) return std::nullopt;
  const Spot& spot = *scene_.spot(hit->spot);
  return Tooltip{spot.label(*hit), cell_of(spot, *hit)};
}

std::string Stage::cursor_label() {
  current_scene();
  const std::optional<Hit> hit = cursor_shown_ ? hover() : std::nullopt;
  if (!hit) return {};
  const std::string label = scene_.spot(hit->spot)->label(*hit);
  return gesture_ ? sentences({say("Carrying, over: {place}", label), say("Enter puts it down.")})
                  : label;
}

}  // namespace halftwist
