#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "halftwist/floor/cluster_history.h"
#include "halftwist/floor/flood.h"
#include "halftwist/floor/witness.h"

namespace halftwist::percolation {

/// One order of fields, and all that came of it. Step t is the floor of its first t fields.
struct Run {
  static constexpr int kNever = std::numeric_limits<int>::max();

  Surface surface;
  Event event = Event::Mirror;
  bool shuffled = true;  ///< Otherwise the order was given, and may stop short of the full floor.
  int steps = 0;
  int first = kNever;          ///< The step at which the event happens,
  std::vector<Trail> witness;  ///< and what shows it.
  ClusterHistory history;
  Flood from_top;  ///< These two are for Span alone.
  Flood from_bottom;

  /// `order` has no index twice.
  static Pausable<Run> record(Surface surface, Event event, std::vector<int> order, bool shuffled);

  bool spans() const { return event == Event::Span; }
  double share(int fields) const { return static_cast<double>(fields) / surface.size().area(); }
  /// Whether a very large floor of this kind would have its event at p_c.
  bool has_threshold() const { return shuffled && !has_mirror_edge(surface.gluing()); }
};

}  // namespace halftwist::percolation
