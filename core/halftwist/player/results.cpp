#include "halftwist/player/results.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace halftwist {
namespace {

constexpr int kShareParts = 1024;
constexpr int kLargestDenominator = 127;
constexpr double kLargestFraction = 1e12;

int width_for(int choices) {
  return std::bit_width(static_cast<unsigned>(std::max(choices - 1, 0)));
}

}  // namespace

void ResultsWriter::count(std::int64_t value) {
  do {
    flag(value >= 32);
    bits(value % 32, 5);
    value /= 32;
  } while (value > 0);
}

void ResultsWriter::choice(int value, int choices) {
  bits(value, width_for(choices));
}

void ResultsWriter::real(double value) {
  for (int below = 1; below <= kLargestDenominator && value < kLargestFraction; ++below) {
    const double above = std::round(value * below);
    if (above / below != value) continue;
    count(below);
    count(static_cast<std::int64_t>(above));
    return;
  }
  count(0);
  count(std::bit_cast<std::int64_t>(value));
}

void ResultsWriter::share(double done) {
  count(static_cast<int>(std::ceil(std::clamp(done, 0.0, 1.0) * kShareParts)));
}

std::int64_t ResultsReader::count() {
  std::uint64_t value = 0;
  for (int shift = 0; shift <= 60; shift += 5) {
    const bool more = flag();
    const std::uint64_t group = bits(5);
    if (shift == 60 && group >= 8) break;
    value |= group << shift;
    if (!more) return failed() ? 0 : static_cast<std::int64_t>(value);
  }
  require(false);
  return 0;
}

int ResultsReader::up_to(int most) {
  const std::int64_t value = count();
  return require(value <= most) ? static_cast<int>(value) : 0;
}

int ResultsReader::choice(int choices) {
  const int value = static_cast<int>(bits(width_for(choices)));
  return require(value < choices) ? value : 0;
}

double ResultsReader::real() {
  const int below = up_to(kLargestDenominator);
  const std::int64_t above = count();
  const double value =
      below > 0 ? static_cast<double>(above) / below : std::bit_cast<double>(above);
  return require(std::isfinite(value)) ? value : 0;
}

double ResultsReader::share() {
  return 1.0 * up_to(kShareParts) / kShareParts;
}

bool ResultsReader::require(bool holds) {
  refused_ = refused_ || !holds;
  return !failed();
}

}  // namespace halftwist
