#include "halftwist/polyform/pennies.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "halftwist/math/group_action.h"

namespace halftwist::polyform {
namespace {

/// A bit for each pair of pennies that touch.
using Contacts = int;
using Renumbering = std::vector<int>;

int bit_for(int a, int b) {
  const int later = std::max(a, b);
  return 1 << (later * (later - 1) / 2 + std::min(a, b));
}

struct ByRenumbering {
  Contacts operator()(const Renumbering& number, Contacts contacts) const {
    Contacts image = 0;
    for (int a = 0; a < number.size(); ++a) {
      for (int b = 0; b < a; ++b) {
        if ((contacts & bit_for(a, b)) != 0) image |= bit_for(number[a], number[b]);
      }
    }
    return image;
  }
};

GroupAction<Renumbering, ByRenumbering> renumberings(int size) {
  std::vector<Renumbering> all;
  Renumbering number(size);
  std::iota(number.begin(), number.end(), 0);
  do {
    all.push_back(number);
  } while (std::next_permutation(number.begin(), number.end()));
  return GroupAction<Renumbering, ByRenumbering>(all);
}

struct Arrangement {
  Pennies pennies;
  Contacts contacts = 0;
  double crowding = 0;  ///< The least crowded arrangement shows its contacts most clearly.
};

/// Adds the arrangement with one more penny, unless that overlaps or nearly touches another.
void try_adding(Arrangement arrangement, Position added, std::vector<Arrangement>& larger) {
  constexpr double kClearGap = 1.2;
  const int count = static_cast<int>(arrangement.pennies.size());
  for (int other = 0; other < count; ++other) {
    const double distance = (added - arrangement.pennies[other]).length();
    const bool touches = std::abs(distance - 1) < kTolerance;
    if (!touches && distance < kClearGap) return;
    if (touches) arrangement.contacts |= bit_for(count, other);
    arrangement.crowding += 1 / (distance * distance);
  }
  arrangement.pennies.push_back(added);
  larger.push_back(std::move(arrangement));
}

/// The bearings that occur in rings of three, four and five pennies.
std::vector<Position> ring_steps() {
  std::vector<Position> steps;
  for (int sixtieths = 0; sixtieths < 60; ++sixtieths) {
    if (sixtieths % 5 == 0 || sixtieths % 12 == 0) {
      steps.push_back(Position::bearing(sixtieths / 60.0));
    }
  }
  return steps;
}

std::vector<Arrangement> arrangements(int size) {
  const std::vector<Position> steps = ring_steps();
  std::vector<Arrangement> found{{Pennies(1)}};
  for (int count = 1; count < size; ++count) {
    std::vector<Arrangement> larger;
    for (const Arrangement& arrangement : found) {
      for (const Position penny : arrangement.pennies) {
        for (const Position step : steps) try_adding(arrangement, penny + step, larger);
      }
    }
    if (count == 1) larger.resize(1);  // Turning the whole changes no contact.
    found = std::move(larger);
  }
  return found;
}

}  // namespace

std::vector<Pennies> polypennies(int size) {
  const auto action = renumberings(size);
  constexpr Contacts kUnknown = -1;
  std::vector<Contacts> pattern_of(bit_for(size, 0), kUnknown);
  std::vector<Arrangement> clearest(pattern_of.size());
  for (const Arrangement& arrangement : arrangements(size)) {
    Contacts& pattern = pattern_of[arrangement.contacts];
    if (pattern == kUnknown) pattern = action.canonical(arrangement.contacts);
    Arrangement& best = clearest[pattern];
    // The margin keeps rounding from choosing between equals.
    if (best.pennies.empty() || arrangement.crowding < best.crowding - 1e-6) best = arrangement;
  }

  std::vector<Pennies> patterns;
  for (const Arrangement& best : clearest) {
    if (!best.pennies.empty()) patterns.push_back(best.pennies);
  }
  return patterns;
}

}  // namespace halftwist::polyform
