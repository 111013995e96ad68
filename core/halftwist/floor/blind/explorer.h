#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "halftwist/floor/blind/folded_map.h"
#include "halftwist/floor/frame.h"

namespace halftwist {

/// The part of the blind robot that decides where to look next. Links only name `thrifty` and
/// `doubling`, so those must go on giving exactly the same commands. They store those of `canny`.
class Explorer {
 public:
  enum class Kind : std::uint8_t { Thrifty, Doubling, Canny };

  static std::unique_ptr<Explorer> make(Kind kind);
  virtual ~Explorer() = default;

  /// Some commands to try, until one of them bumps or folds the map, which must have a frontier.
  virtual Pausable<std::vector<Command>> plan(const FoldedMap& map, Vector position) = 0;

  /// How far from the dock it is willing to look, for now, and what it means by that. It is 0 if
  /// the explorer does not say.
  virtual int radius() const { return 0; }
  virtual bool within(int /*radius*/, const PlaneGroup& /*group*/, Vector /*position*/) const {
    return true;
  }

  /// Whether the latest plan leads to where it guesses that a copy of the dock is.
  virtual bool on_hunch() const { return false; }
};

}  // namespace halftwist
