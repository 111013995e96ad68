#pragma once

namespace halftwist {

/// Decides, from how long frames take, what a moving Solid should do without. It gives way soon,
/// and comes back slowly, more slowly each time, so that the picture does not flicker between two.
class QualityGovernor {
 public:
  /// What a frame can afford.
  struct Quality {
    bool cast_shadows = true;  ///< Without them, things still darken the paper under them.
    float resolution = 1;      ///< A share of the device's, each way.

    /// Pixels to draw to a CSS pixel, where the device has `ratio`.
    float ratio_for(float ratio) const;
  };

  /// Takes the time from one frame of a movement to the next.
  void observe(float seconds);
  Quality quality() const;

 private:
  int savings_ = 0;
  int slow_frames_ = 0;      ///< Lately, less the quick ones.
  float quick_seconds_ = 0;  ///< Since frames were last slow.
  float patience_ = 1;       ///< How many of those it takes to give something back.
};

}  // namespace halftwist
