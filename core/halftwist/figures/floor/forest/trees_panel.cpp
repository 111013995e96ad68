#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/forest/layout.h"
#include "halftwist/figures/floor/forest/moment.h"

namespace halftwist::forest {
namespace {

ForestLayout layout_of(const Links& links, Rect area) {
  std::vector<int> parents(links.size());
  for (int item = 0; item < links.size(); ++item) parents[item] = links[item].parent;
  return {parents, area};
}

/// The forest part of the way from its old layout to its new.
class Trees {
 public:
  Trees(Scene& scene, Rect area, const Moment& moment, Point newest_field)
      : scene_(scene), moment_(moment), layout_(layout_of(moment.after, area)) {
    ForestLayout old = layout_of(moment.before, area);
    old.centres.push_back(newest_field);
    for (int item = 0; item < moment.laid(); ++item) {
      layout_.centres[item] = mix(old.centres[item], at(item), moment.moved);
    }
    layout_.radius = mix(old.radius, layout_.radius, moment.moved);
  }

  void draw() const {
    if (moment_.pointed) {
      draw_climb(moment_.links(), *moment_.pointed, {{Role::Highlight, 0.7F}, 9});
    }
    for_each_link(&Trees::draw_link);
    if (moment_.kind == StepKind::Settle) draw_claim(*moment_.claim);
    const std::optional<Point> climber = draw_hops();
    if (moment_.has_bits()) for_each_link(&Trees::draw_link_bit);
    for (int item = 0; item < moment_.laid(); ++item) {
      if (item != moment_.pointed) moment_.draw_node(scene_, item, at(item), layout_.radius);
      add_spot(item);
    }
    if (const auto item = moment_.pointed) {
      moment_.draw_node(scene_, *item, at(*item), layout_.radius);
    }
    if (climber) draw_climber(*climber);
  }

 private:
  Point at(int item) const { return layout_.centres[item]; }
  Role role_of(bool bit) const {
    if (!bit) return Role::Muted;
    return moment_.rule == Rule::Twist ? Role::Mirrored : Role::Ink;
  }

  /// A link that changes fades out as its successor fades in.
  void for_each_link(void (Trees::*draw_one)(int, ForestReplay::Link) const) const {
    for (int item = 0; item < moment_.before.size(); ++item) {
      for (const bool old : {true, false}) {
        const ForestReplay::Link link = (old ? moment_.before : moment_.after)[item];
        const float arrived = moment_.changes(item) ? moment_.moved : 1;
        if (link.parent == item || arrived == (old ? 1 : 0)) continue;
        const auto fade = scene_.faded(old ? 1 - arrived : arrived);
        (this->*draw_one)(item, link);
      }
    }
  }

  void draw_link(int item, ForestReplay::Link link) const {
    const float width = (link.bit ? 0.17F : 0.1F) * std::max(layout_.radius, 7.0F);
    const bool fresh = moment_.changes(item) && link == moment_.after[item];
    scene_.line(at(item), at(link.parent), {role_of(link.bit), fresh ? 3.5F : width});
  }

  /// Both ends climb to their roots, one after the other and a hop at a time. The arrows stay, and
  /// so show what compression has done away with. Returns where the climb is, while it lasts.
  std::optional<Point> draw_hops() const {
    if (moment_.replay.hops_in(moment_.step) == 0) return std::nullopt;
    // Where bits decide a claim, the two ways that are added up take the arrows' place.
    const bool gives_way = moment_.has_bits() && !moment_.loop.empty();
    if (gives_way && moment_.moved == 1) return std::nullopt;
    const auto fade = scene_.faded(gives_way ? 1 - moment_.moved : 1);
    float left = moment_.hopped;
    float bulge = 0.8F * layout_.radius + 5;
    for (const std::vector<int>& climb : moment_.claim->climbs) {
      for (int i = 1; i < climb.size(); ++i, --left) {
        const Point reached =
            draw_hop(scene_, at(climb[i - 1]), at(climb[i]), layout_.radius, bulge, ease(left));
        if (left < 1) return reached;
      }
      bulge = -bulge;  // The two climbs may share links.
    }
    return std::nullopt;
  }

  /// It carries the number of the hop that it is making.
  void draw_climber(Point centre) const {
    scene_.circle(centre, 8, Role::Ink, {Role::Paper, 1.5F});
    scene_.label(centre, written(static_cast<int>(moment_.hopped) + 1),
                 {Role::OnStrong, TextSize::Tiny, Align::Centre, true});
  }

  /// Near the child, where the links to one parent are furthest apart.
  void draw_link_bit(int item, ForestReplay::Link link) const {
    const Point up = at(link.parent) - at(item);
    const float clearance = layout_.radius + 11;
    if (layout_.radius < 8 || length(up) < clearance + layout_.radius + 4) return;
    const float share = std::max(clearance / length(up), std::min(clearance / -up.y, 0.5F));
    draw_bit(at(item) + share * up, link.bit, role_of(link.bit));
  }

  void draw_bit(Point centre, bool bit, Role role) const {
    scene_.circle(centre, 6, Role::Paper);
    scene_.label(centre, bit ? "1" : "0", {role, TextSize::Tiny, Align::Centre, true});
  }

  void draw_climb(const Links& links, int item, Stroke stroke) const {
    std::vector<Point> way;
    for (const int passed : Climb(links, item).items) way.push_back(at(passed));
    scene_.line(std::move(way), stroke);
  }

  /// A claim that is checked closes a loop with the two ways to the root, whose bits decide it.
  void draw_claim(const ForestReplay::Claim& claim) const {
    const bool checked = claim.outcome != Outcome::Joined;
    if (checked && moment_.has_bits()) {
      const auto fade = scene_.faded(moment_.moved);
      for (const int item : {claim.a, claim.b}) {
        draw_climb(moment_.after, item, {moment_.verdict(), 3.5F});
      }
    }
    if (claim.a == claim.b) return;

    const auto fade = scene_.faded(checked ? 1 : 1 - moment_.moved);
    const bool rightwards = at(claim.a).x < at(claim.b).x;
    const std::vector<Point> curve = bow(at(claim.a), at(claim.b), rightwards ? -26 : 26);
    const Point middle = curve[curve.size() / 2];
    scene_.line(curve, {moment_.verdict(), 2, 4});
    if (!moment_.has_bits()) return;
    scene_.circle(middle, 8, Role::Paper, {moment_.verdict(), 1.5F});
    draw_bit(middle, claim.bit, moment_.verdict());
  }

  void add_spot(int item) const {
    const float side = 2 * layout_.radius + 4;
    scene_.add({.id = moment_.first_spot + FirstNodeSpot + item,
                .area = Rect::around(at(item), side, side),
                .label = [&replay = moment_.replay, step = moment_.step,
                          item](const Hit&) { return describe_item(replay, step, item); },
                .needs = Rights::All});
  }

  Scene& scene_;
  const Moment& moment_;
  ForestLayout layout_;
};

}  // namespace

Point draw_hop(Scene& scene, Point from, Point to, float radius, float bulge, float share) {
  const std::vector<Point> way = first_part(bow(from, to, bulge), share);
  std::vector<Point> clear_of_nodes;
  for (const Point point : way) {
    if (std::min(length(point - from), length(point - to)) > radius + 1)
      clear_of_nodes.push_back(point);
  }
  scene.arrow(std::move(clear_of_nodes), {Role::Ink, 1.75F}, std::clamp(0.5F * radius, 4.0F, 6.0F));
  return way.back();
}

void draw_trees(Scene& scene, Rect area, const Moment& moment, Point newest_field) {
  if (moment.laid() == 0) scene.label(area, say("No trees yet"), kNoteText.centred());
  area.cut_top(6);
  area.cut_bottom(22);  // For the curve of a claim.
  Trees(scene, area.inset(4, 0), moment, newest_field).draw();
}

}  // namespace halftwist::forest
