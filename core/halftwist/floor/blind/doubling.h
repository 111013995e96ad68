#pragma once

#include "halftwist/floor/blind/explorer.h"
#include "halftwist/floor/blind/wave.h"

namespace halftwist {

/// Goes to the nearest unknown field whose name is within a radius, and doubles the radius when
/// there is none.
///
/// Why it stops: finitely many names lie within a radius, and each plan settles one. So a robot
/// that never stopped would outgrow every radius, and try every position that it can reach. Among
/// those are the copies of the dock that generate the floor's group, and under that group the map
/// is no larger than the room and its walls.
class DoublingExplorer final : public Explorer {
 public:
  Pausable<std::vector<Command>> plan(const FoldedMap& map, Vector position) override;
  int radius() const override { return radius_; }
  bool within(int radius, const PlaneGroup& group, Vector position) const override;

 private:
  Wave wave_;
  int radius_ = 1;
};

}  // namespace halftwist
