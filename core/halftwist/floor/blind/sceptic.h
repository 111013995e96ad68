#pragma once

#include <vector>

#include "halftwist/floor/blind/folded_map.h"

namespace halftwist {

/// Whether a guess would lay a sighting on ground that is known to differ.
bool refutes(const FoldedMap& map, const Sighting& sighting, const Motion& guess);

/// Looks for a sighting that refutes a guess. In a comb or a spiral most guesses match nearly the
/// whole map, and a search of it for each would take quadratic time. But they fail at the same few
/// landmarks, such as the end of a tooth, so the sceptic remembers its objections and tries those
/// first. The map must not change while it lives.
class Sceptic {
 public:
  explicit Sceptic(const FoldedMap& map) : map_(map) {}

  /// Whether one of its latest objections holds against this guess too. Time O(1).
  bool recalls_objection(const Motion& guess);

  /// Whether any sighting at all refutes the guess. Like guesses fail near each other, so it
  /// searches outwards from the last sighting that did. Time O(sightings).
  bool finds_objection(const Motion& guess);

 private:
  /// One end of a mismatch. Either may be the landmark, so it keeps both.
  struct Objection {
    Sighting landmark;
    bool is_image = false;  ///< The guess led to it, and not from it.
  };

  bool holds(const Objection& objection, const Motion& guess) const;
  void remember(const Objection& objection);

  const FoldedMap& map_;
  std::vector<Objection> objections_;  ///< The last to hold comes first.
  int last_found_ = 0;
};

}  // namespace halftwist
