#include "halftwist/floor/blind/canny/guess.h"

namespace halftwist::canny {
namespace {

// Before it has seen any, it expects as much furniture as if it had found 2 pieces in 10 fields.
constexpr int kImaginedFurniture = 2;
constexpr int kImaginedFields = 10;

/// By ln(n ÷ (n − 1)) ≈ 2 ÷ (2n − 1), since no two platforms need agree on std::log.
const auto kLogarithms = []() noexcept {
  constexpr int kNat = kBit * 1443 / 1000;
  std::array<int, kLongestSide * kLongestSide + kImaginedFields> logs{0, 0, kBit};
  for (int n = 3; n < std::ssize(logs); ++n) logs[n] = logs[n - 1] + 2 * kNat / (2 * n - 1);
  return logs;
}();

struct Along {
  int copy = 0;
  int field = 0;
};

/// The robot is seldom more than a copy away, so counting is quicker than dividing.
Along along(Axis axis, int position) {
  Along at{0, position + axis.dock};
  for (; at.field < 0; at.field += axis.length) --at.copy;
  for (; at.field >= axis.length; at.field -= axis.length) ++at.copy;
  return at;
}

int mirrored_if(bool flips, Axis axis, int field) {
  return flips ? axis.length - 1 - field : field;
}

}  // namespace

int one_in(int n) {
  return kLogarithms[n];
}

Guess::Guess(Axis rows, Axis cols, int surprise) : rows_(rows), cols_(cols), surprise_(surprise) {}

Guess::Forecast Guess::forecast(Vector position) const {
  return forecast(field_at(position));
}

bool Guess::survives(const Sighting& sighting) {
  const bool bumped = sighting.ground == Ground::Blocked;
  const int field = field_at(sighting.at);
  const Forecast expected = forecast(field);
  if (expected != Forecast::Fresh) return expected == (bumped ? Forecast::Bump : Forecast::Cleaned);

  // Only a fresh field surprises it, so a guess gains on the others with all that it foretells.
  const int furniture = furniture_count_ + kImaginedFurniture;
  const int fields = tried_count_ + kImaginedFields;
  surprise_ += one_in(fields) - one_in(bumped ? furniture : fields - furniture);
  ++tried_count_;
  if (bumped) ++furniture_count_;
  tried_[field] = true;
  furniture_[field] = bumped;
  return true;
}

bool Guess::has(const Motion& symmetry) const {
  const Vector copy = copy_at(symmetry.shift);
  return has_copy(copy) && motion_to(copy) == symmetry;
}

Vector Guess::copy_at(Vector position) const {
  return {along(rows_, position.row).copy, along(cols_, position.col).copy};
}

bool Guess::has_copy(Vector copy) const {
  return (copy.row == 0 || rows_.ends != Axis::Ends::Walls) &&
         (copy.col == 0 || cols_.ends != Axis::Ends::Walls);
}

Motion Guess::motion_to(Vector copy) const {
  const auto shift = [](Axis axis, int copies, bool flips) {
    return copies * axis.length + mirrored_if(flips, axis, axis.dock) - axis.dock;
  };
  return {{flips_rows(copy) ? -1 : 1, 0, 0, flips_cols(copy) ? -1 : 1},
          {shift(rows_, copy.row, flips_rows(copy)), shift(cols_, copy.col, flips_cols(copy))}};
}

int Guess::field_at(Vector position) const {
  const Along row = along(rows_, position.row);
  const Along col = along(cols_, position.col);
  const Vector copy{row.copy, col.copy};
  if (!has_copy(copy)) return kWall;
  return mirrored_if(flips_rows(copy), rows_, row.field) * kLongestSide +
         mirrored_if(flips_cols(copy), cols_, col.field);
}

Guess::Forecast Guess::forecast(int field) const {
  if (field == kWall || furniture_[field]) return Forecast::Bump;
  if (field == rows_.dock * kLongestSide + cols_.dock) return Forecast::Dock;
  return tried_[field] ? Forecast::Cleaned : Forecast::Fresh;
}

}  // namespace halftwist::canny
