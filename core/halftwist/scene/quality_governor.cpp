#include "halftwist/scene/quality_governor.h"

#include <algorithm>
#include <array>

namespace halftwist {
namespace {

constexpr std::array<QualityGovernor::Quality, 4> kQualities{
    {{true, 1}, {false, 1}, {false, 0.7F}, {false, 0.5F}}};

// A phone that is saving power draws 30 frames a second however little they cost.
constexpr float kSlowSeconds = 0.045F;
constexpr int kSlowFramesBorne = 10;
constexpr float kMostPatience = 60;

}  // namespace

// Below one, a picture would look out of focus.
float QualityGovernor::Quality::ratio_for(float ratio) const {
  return std::max(resolution * ratio, std::min(ratio, 1.0F));
}

void QualityGovernor::observe(float seconds) {
  if (seconds > kSlowSeconds) {
    if (++slow_frames_ < kSlowFramesBorne) return;
    savings_ = std::min<int>(savings_ + 1, kQualities.size() - 1);
    slow_frames_ = 0;
    quick_seconds_ = 0;
  } else if (slow_frames_ > 0) {
    --slow_frames_;
  } else if (savings_ > 0) {
    quick_seconds_ += seconds;
    if (quick_seconds_ <= patience_) return;
    --savings_;
    quick_seconds_ = 0;
    patience_ = std::min(2 * patience_, kMostPatience);
  }
}

QualityGovernor::Quality QualityGovernor::quality() const {
  return kQualities[savings_];
}

}  // namespace halftwist
