#include "halftwist/floor/forest_replay.h"

#include <limits>

namespace halftwist {
namespace {

constexpr int kNever = std::numeric_limits<int>::max();

std::vector<int> way_to_root(const ParityForest& forest, int item) {
  std::vector<int> way{item};
  while (!forest.is_root(way.back())) way.push_back(forest.parent(way.back()));
  return way;
}

}  // namespace

ForestReplay::ForestReplay(const Surface& surface, std::vector<Field> fields, Rule rule,
                           ForestTricks tricks, const ForestReplay* pace)
    : surface_(surface),
      rule_(rule),
      tricks_(tricks),
      fields_(std::move(fields)),
      items_(surface.size().area(), kNever),
      steps_(1) {
  ParityForest forest(static_cast<int>(fields_.size()), tricks);
  for (int a = 0; a < forest.count(); ++a) {
    items_[surface.size().index(fields_[a])] = a;
    const Step last = steps_.back();
    steps_.push_back({Step::Kind::Lay, a + 1, last.claims, last.changes, last.hops});
    for (const Side side : kSides) {
      const std::optional<Crossing> crossing = surface.across(fields_[a], side);
      if (!crossing) continue;
      const int b = items_[surface.size().index(crossing->to)];
      if (b != kNever) settle(forest, {a, b, *crossing, bit_of(*crossing, rule)}, pace);
    }
  }
}

void ForestReplay::settle(ParityForest& forest, Claim claim, const ForestReplay* pace) {
  struct Recorder {
    std::vector<Change>& changes;

    void joined(int child, int root, bool bit) { changes.push_back({child, {root, bit}, true}); }
    void compressed(int item, int root, bool bit) { changes.push_back({item, {root, bit}}); }
  };
  Recorder recorder{changes_};
  Step step = steps_.back();
  const int unchanged = step.changes;
  for (const int end : {0, 1}) {
    const int item = end == 0 ? claim.a : claim.b;
    claim.climbs[end] = way_to_root(forest, item);
    step.hops += static_cast<int>(claim.climbs[end].size()) - 1;
    forest.find(item, recorder);
  }
  step.kind = Step::Kind::Compress;
  step.changes = static_cast<int>(changes_.size());
  if (pace != nullptr ? pace->at(steps() + 1).kind == step.kind : step.changes > unchanged) {
    steps_.push_back(step);
  }

  claim.outcome = forest.unite(claim.a, claim.b, claim.bit, recorder);
  claims_.push_back(std::move(claim));
  steps_.push_back({Step::Kind::Settle, step.laid, step.claims + 1,
                    static_cast<int>(changes_.size()), step.hops});
}

const ForestReplay::Claim* ForestReplay::claim_at(int step) const {
  if (at(step).kind == Step::Kind::Compress) return &claims_[at(step).claims];
  return at(step).kind == Step::Kind::Settle ? &claims_[at(step).claims - 1] : nullptr;
}

std::optional<int> ForestReplay::item_on(Field field, int step) const {
  const int item = items_[surface_.size().index(field)];
  return item < at(step).laid ? std::optional(item) : std::nullopt;
}

std::optional<int> ForestReplay::first_contradiction(int since) const {
  for (int step = since + 1; step <= steps(); ++step) {
    const bool settles = at(step).kind == Step::Kind::Settle;
    if (settles && claim_at(step)->outcome == Outcome::Contradicts) return step;
  }
  return std::nullopt;
}

std::vector<ForestReplay::Link> ForestReplay::links(int step) const {
  std::vector<Link> links(at(step).laid);
  for (int item = 0; item < links.size(); ++item) links[item].parent = item;
  for (int i = 0; i < at(step).changes; ++i) links[changes_[i].item] = changes_[i].link;
  return links;
}

std::vector<int> ForestReplay::sizes(int step) const {
  std::vector<int> sizes(at(step).laid, 1);
  for (int i = 0; i < at(step).changes; ++i) {
    if (changes_[i].joins) sizes[changes_[i].link.parent] += sizes[changes_[i].item];
  }
  return sizes;
}

std::vector<Crossing> ForestReplay::loop(const Claim& claim) const {
  // The joined edges make trees on the floor, so there is one way home. Spread outwards from a.
  std::vector<std::optional<Side>> way_home(fields_.size());
  const auto reached = [&](int item) { return item == claim.a || way_home[item].has_value(); };
  while (!reached(claim.b)) {
    for (const Claim& edge : claims_) {
      if (edge.outcome != Outcome::Joined || reached(edge.a) == reached(edge.b)) continue;
      if (reached(edge.a)) {
        way_home[edge.b] = edge.crossing.entry;
      } else {
        way_home[edge.a] = edge.crossing.exit;
      }
    }
  }

  std::vector<Crossing> loop{claim.crossing};
  while (const std::optional<Side> side = way_home[items_[surface_.size().index(loop.back().to)]]) {
    loop.push_back(surface_.across(loop.back().to, *side).value_or(Crossing{}));
  }
  return loop;
}

Climb::Climb(const std::vector<ForestReplay::Link>& links, int item) : items{item} {
  for (; links[item].parent != item; item = links[item].parent) {
    parity = parity != links[item].bit;
    items.push_back(links[item].parent);
  }
}

}  // namespace halftwist
