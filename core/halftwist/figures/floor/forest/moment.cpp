#include "halftwist/figures/floor/forest/moment.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/floor/notation.h"

namespace halftwist::forest {

int number_of(const ForestReplay& replay, int item) {
  return replay.rule() == Rule::None ? item : item + 1;
}

int greatest_depth(const Links& links) {
  int depth = 0;
  for (int item = 0; item < links.size(); ++item) {
    depth = std::max(depth, Climb(links, item).depth());
  }
  return depth;
}

std::string describe_item(const ForestReplay& replay, int step, int item) {
  const Links links = replay.links(step);
  const Climb climb(links, item);
  const int field = number_of(replay, item);
  const std::string place = to_text(replay.fields()[item]);
  if (climb.depth() == 0) {
    return say("Field {field}, at {place}: the root of {count:# field|# fields}", field, place,
               replay.sizes(step)[item]);
  }
  const int parent = number_of(replay, links[item].parent);
  const int root = number_of(replay, climb.root());
  if (replay.rule() == Rule::None) {
    return say("Field {field}, at {place}: parent {parent}, {hops:# hop|# hops} from root {root}",
               field, place, parent, climb.depth(), root);
  }
  const Words words =
      !climb.parity
          ? "Field {field}, at {place}: parent {parent}, bit {bit}, the same as root {root}"_en
      : replay.rule() == Rule::Twist
          ? "Field {field}, at {place}: parent {parent}, bit {bit}, mirrored from root {root}"_en
          : "Field {field}, at {place}: parent {parent}, bit {bit}, the other colour from root "
            "{root}"_en;
  return say(words, field, place, parent, links[item].bit ? 1 : 0, root);
}

Moment::Moment(const ForestReplay& source, const View& view, bool with_numbers)
    : replay(source),
      rule(source.rule()),
      numbered(with_numbers || rule == Rule::None),
      step(view.step),
      progress(view.progress),
      kind(source.at(step).kind),
      claim(source.claim_at(step)),
      before(source.links(std::max(step - 1, 0))),
      after(source.links(step)),
      patches(after.size(), laid()) {
  constexpr float kClimbsEnd = 0.6F;
  hopped = std::min(progress / kClimbsEnd, 1.0F) * source.hops_in(step);
  moved = phase(progress, claim != nullptr ? kClimbsEnd : 0, 1);
  if (kind == StepKind::Settle && claim->outcome != Outcome::Joined) loop = source.loop(*claim);
  for (int item = 0; item < laid(); ++item) {
    int& lowest = patches[Climb(links(), item).root()];
    lowest = std::min(lowest, item);
    patches[item] = lowest;
  }
}

Moment Moment::question(const ForestReplay& source) {
  Moment moment(source, {}, true);
  for (int item = 0; item < source.fields().size(); ++item) moment.after.push_back({item});
  moment.before = moment.after;
  moment.is_question = true;
  return moment;
}

int Moment::hops_so_far() const {
  return replay.at(step).hops - replay.hops_in(step) + static_cast<int>(hopped);
}

bool Moment::turns_over(int item) const {
  return item < before.size() && Climb(before, item).parity != Climb(after, item).parity;
}

Role Moment::verdict() const {
  if (loop.empty()) return Role::Ink;
  return claim->outcome == Outcome::Agrees ? Role::Good : Role::Alarm;
}

int Moment::ground_of(int item) const {
  if (is_question) return 0;
  return has_bits() ? int{Climb(links(), item).parity} : patches[item] % kGrounds;
}

Paint Moment::wash(int ground) const {
  if (is_question) return Role::Surface;
  if (rule == Rule::None) return blend(hue(ground), Role::Surface, 0.5F);
  if (rule == Rule::Twist) return handedness_wash(ground != 0);
  return ground != 0 && numbered ? blend(hue(0), Role::Surface, 0.5F) : Role::Surface;
}

Paint Moment::wash_for_number(int item) const {
  const Paint paint = wash(ground_of(item));
  return has_bits() ? paint : paint.in_mono(Hatch::Blank);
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
  scene.circle(centre, radius, root ? strong : wash_for_number(item), {strong, 1.25F});
  if (radius < kSmallestNumbered) return;
  const int number = number_of(replay, item);
  const TextSize size = radius < 10 || number > 99 ? TextSize::Tiny : TextSize::Small;
  scene.label(centre, written(number),
              {root ? Role::OnStrong : Role::Ink, size, Align::Centre, root});
}

}  // namespace halftwist::forest
