#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace halftwist {

/// Random numbers that are the same on every platform and in every release, which the standard
/// library's are not. The generator is SplitMix64 (Steele, Lea and Flood, 2014).
class Random {
 public:
  /// Streams of one seed are independent, so trial i can take stream i wherever it runs.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(scramble(scramble(seed + kGoldenStep) + stream)) {}

  /// 64 random bits.
  std::uint64_t next() { return scramble(state_ += kGoldenStep); }

  /// Exactly uniform on [0, n), for n > 0, by Lemire's multiply and reject (2019).
  int below(int n) {
    const auto range = static_cast<std::uint32_t>(n);
    while (true) {
      const std::uint64_t product = (next() >> 32) * range;
      const auto fraction = static_cast<std::uint32_t>(product);
      if (fraction >= range || fraction >= (0U - range) % range) {
        return static_cast<int>(product >> 32);
      }
    }
  }

  /// Uniform on [low, high].
  int between(int low, int high) { return low + below(high - low + 1); }

  /// Uniform on [0, 1).
  double share() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// Fisher and Yates's shuffle, front to back, so a caller that stops early draws the same start.
  template <class Item>
  void shuffle(std::vector<Item>& items) {
    const int count = static_cast<int>(items.size());
    for (int i = 0; i < count; ++i) std::swap(items[i], items[i + below(count - i)]);
  }

 private:
  static constexpr std::uint64_t kGoldenStep = 0x9E3779B97F4A7C15;

  static constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

}  // namespace halftwist
