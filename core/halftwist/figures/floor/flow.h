#pragma once

#include <algorithm>

#include "halftwist/scene/geometry.h"

namespace halftwist {

/// Finds places for the entries of a key, in rows from the top left of an area, as words fill a
/// paragraph. The rows may run on past the area's bottom.
class Flow {
 public:
  Flow(Rect area, float row_height, float gap) : area_(area), row_height_(row_height), gap_(gap) {}

  /// No place is wider than the area.
  Rect next(float width) {
    if (rows_ == 0 || used_ + width > area_.width) {
      ++rows_;
      used_ = 0;
    }
    const Rect place{area_.x + used_, area_.y + height() - row_height_,
                     std::min(width + kSlack, area_.width), row_height_};
    used_ += width + gap_;
    return place;
  }

  /// Of the rows so far.
  float height() const { return static_cast<float>(rows_) * row_height_; }

 private:
  /// So that rounding never shortens words that were measured to fit.
  static constexpr float kSlack = 1;

  Rect area_;
  float row_height_;
  float gap_;
  int rows_ = 0;
  float used_ = 0;  ///< Of the last row's width.
};

}  // namespace halftwist
