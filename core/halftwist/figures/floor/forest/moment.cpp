#include "halftwist/figures/floor/forest/moment.h"

#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"

namespace halftwist::forest {

std::vector<int> tree_sizes(const Links& links) {
  std::vector<int> sizes(links.size());
  for (int item = 0; item < links.size(); ++item) ++sizes[Climb(links, item).root()];
  return sizes;
}

int greatest_depth(const Links& links) {
  int depth = 0;
  for (int item = 0; item < links.size(); ++item) {
    depth = std::max(depth, Climb(links, item).depth());
  }
  return depth;
}

std::string describe_item(const ForestReplay& replay, Rule rule, int step, int item) {
  const Links links = replay.links(step);
  const Climb climb(links, item);
  const std::string name = text("Field ", item + 1, ", at ", to_text(replay.fields()[item]), ": ");
  if (climb.depth() == 0) {
    return text(name, "the root of ", counted(tree_sizes(links)[item], "field"));
  }
  const char* const odd = rule == Rule::Twist ? "mirrored from" : "the other colour from";
  return text(name, "parent ", links[item].parent + 1, ", bit ", links[item].bit ? 1 : 0, ", ",
              climb.parity ? odd : "the same as", " root ", climb.root() + 1);
}

Moment::Moment(const ForestReplay& source, Rule bit_rule, const View& view, bool with_numbers)
    : replay(source),
      rule(bit_rule),
      numbered(with_numbers),
      step(view.step),
      progress(view.progress),
      kind(source.at(step).kind),
      claim(source.claim_at(step)),
      before(source.links(std::max(step - 1, 0))),
      after(source.links(step)),
      moved(phase(progress, claim != nullptr ? 0.45F : 0, 1)) {
  if (kind == StepKind::Settle && claim->outcome != Outcome::Joined) loop = source.loop(*claim);
}

bool Moment::turns_over(int item) const {
  return item < before.size() && Climb(before, item).parity != Climb(after, item).parity;
}

Role Moment::verdict() const {
  if (loop.empty()) return Role::Ink;
  return claim->outcome == Outcome::Agrees ? Role::Good : Role::Alarm;
}

Paint Moment::wash(bool parity) const {
  if (rule == Rule::Twist) return handedness_wash(parity);
  return parity && numbered ? blend(hue(0), Role::Surface, 0.5F) : Role::Surface;
}

void Moment::draw_node(Scene& scene, int item, Point centre, float radius) const {
  constexpr float kSmallestNumbered = 7;
  const Climb climb(links(), item);
  const Role strong = rule == Rule::Twist ? handedness(climb.parity) : Role::Muted;
  const bool root = climb.depth() == 0;
  if (item == pointed) {
    radius = std::max(radius, 9.0F);
    scene.circle(centre, radius + 5, Role::Highlight);
  } else if (claim != nullptr ? item == claim->a || item == claim->b : item == laid() - 1) {
    scene.circle(centre, radius + 2.5F, Role::Paper, {verdict(), 2});
  }
  scene.circle(centre, radius, root ? strong : wash(climb.parity), {strong, 1.25F});
  if (radius < kSmallestNumbered) return;
  const TextSize size = radius < 10 || item >= 99 ? TextSize::Tiny : TextSize::Small;
  scene.label(centre, text(item + 1),
              {root ? Role::OnStrong : Role::Ink, size, Align::Centre, root});
}

}  // namespace halftwist::forest
