#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/floor/blind/plane_index.h"
#include "halftwist/math/plane_group.h"

namespace halftwist {

/// What the blind robot knows of a field.
enum class Ground : std::uint8_t { Unknown, Floor, Blocked };

/// Something that the robot found out, at a position counted from its start.
struct Sighting {
  Vector at;
  Ground ground = Ground::Unknown;
  int step = 0;  ///< How many commands it had given by then.
};

/// Two positions that the robot's group says are one field, and its sensors say are not.
struct Clash {
  Sighting earlier;
  Sighting later;
};

/// The blind robot's map: the plane, folded so that each orbit of a group is one place. It holds
/// the places that the robot has tried, and the frontier: the unknown places next to known floor.
class FoldedMap {
 public:
  static constexpr int kNowhere = PlaneIndex::kNothing;
  static constexpr int kDock = 0;  ///< The first place is where the robot started.

  struct Place {
    Vector name;
    /// The first of it. On the frontier, the position where it came into reach.
    Sighting sighting;
    int in_reach = 0;                 ///< The step at which it joined the frontier.
    std::array<int, 4> neighbours{};  ///< Of floor only: the places on each side of the name.
  };

  explicit FoldedMap(PlaneGroup group = {}) : group_(std::move(group)) {}

  const PlaneGroup& group() const { return group_; }
  const std::vector<Place>& places() const { return places_; }
  /// The sightings that told it something new, oldest first.
  const std::vector<Sighting>& sightings() const { return sightings_; }
  int floor_count() const { return floor_count_; }
  int frontier_count() const { return static_cast<int>(places_.size() - sightings_.size()); }

  /// The place that a position folds onto, or kNowhere. Expected time O(1), as are the next two.
  int find(Vector position) const;
  Ground ground(Vector position) const;

  /// Writes a sighting down, or adds to `clashes` if the map says otherwise.
  void record(const Sighting& sighting, std::vector<Clash>& clashes);

  /// The same sightings under a larger group. Time O(places).
  Pausable<FoldedMap> folded(PlaneGroup larger, std::vector<Clash>& clashes) const;

 private:
  int find_or_add(Vector position, int step);

  PlaneGroup group_;
  std::vector<Place> places_;
  std::vector<Sighting> sightings_;
  PlaneIndex by_name_;
  int floor_count_ = 0;
};

}  // namespace halftwist
