#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include "halftwist/floor/blind/folded_map.h"

namespace halftwist::canny {

inline constexpr int kLongestSide = 16;

/// Surprise is −log₂ of a chance, and this much of it is one bit.
inline constexpr int kBit = 4096;

/// The surprise of a chance of one in n.
int one_in(int n);

/// What a guess says of the rows, or of the columns.
struct Axis {
  enum class Ends : std::uint8_t { Walls, Straight, Twisted };

  Ends ends = Ends::Walls;
  std::uint8_t length = 1;
  std::uint8_t dock = 0;  ///< How far along it the dock is.
};

/// A room that the robot may be in: its gluing, its size and where the dock is. Laid on the robot's
/// plane, it says which positions are one field, and so it can foretell them and be refuted.
class Guess {
 public:
  enum class Forecast : std::uint8_t { Fresh, Bump, Cleaned, Dock };

  Guess(Axis rows, Axis cols, int surprise);

  /// Of the guess itself, and then of all that it has been told.
  int surprise() const { return surprise_; }
  /// How much of its room has been tried, in 64ths.
  int progress() const { return 64 * tried_count_ / (rows_.length * cols_.length); }

  /// What the robot would find at a position. Time O(1), as are the rest.
  Forecast forecast(Vector position) const;
  /// Takes in a sighting of anything but the dock, and returns whether it still fits.
  bool survives(const Sighting& sighting);
  /// Whether its plane has that symmetry.
  bool has(const Motion& symmetry) const;

  /// Which copy of the room a position is in, counted from the one where the robot started.
  Vector copy_at(Vector position) const;
  bool has_copy(Vector copy) const;
  /// The symmetry that takes the first copy to that one. Its shift is where that copy's dock is.
  Motion motion_to(Vector copy) const;

 private:
  static constexpr int kWall = -1;
  using Fields = std::bitset<std::size_t{kLongestSide} * kLongestSide>;

  bool flips_rows(Vector copy) const { return cols_.ends == Axis::Ends::Twisted && copy.col % 2; }
  bool flips_cols(Vector copy) const { return rows_.ends == Axis::Ends::Twisted && copy.row % 2; }
  int field_at(Vector position) const;
  Forecast forecast(int field) const;

  Axis rows_;
  Axis cols_;
  std::int16_t tried_count_ = 0;
  std::int16_t furniture_count_ = 0;
  int surprise_;
  Fields tried_;
  Fields furniture_;
};

}  // namespace halftwist::canny
