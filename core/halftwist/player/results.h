#pragma once

#include <cstdint>
#include <string_view>

#include "halftwist/player/bits.h"

// What a job has found, as a link holds it. docs/links.md has the format.
namespace halftwist {

class ResultsWriter : public BitWriter {
 public:
  void flag(bool value) { bits(value ? 1 : 0, 1); }
  /// Like number(), but for anything from 0 to 2^63 − 1.
  void count(std::int64_t value);
  /// One of so many, from 0, in the fewest bits. One of one takes none.
  void choice(int value, int choices);
  /// Exactly. A fraction with a small denominator is short.
  void real(double value);
  /// How far some work has come, rounded up.
  void share(double done);
};

/// Whatever is out of range makes it fail. From then on it reads zeros, which are always in range.
class ResultsReader {
 public:
  explicit ResultsReader(std::string_view characters) : in_(characters) {}

  bool flag() { return bits(1) == 1; }
  std::uint32_t bits(int count) { return failed() ? 0 : in_.bits(count); }
  /// These two read what count() wrote.
  std::int64_t count();
  int up_to(int most);
  int choice(int choices);
  /// It is finite, and not negative.
  double real();
  double share();

  /// Fails unless this holds. Returns whether all is still well.
  bool require(bool holds);
  bool failed() const { return refused_ || in_.failed(); }

 private:
  BitReader in_;
  bool refused_ = false;
};

}  // namespace halftwist
