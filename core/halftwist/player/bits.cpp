#include "halftwist/player/bits.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace halftwist {
namespace {

constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

constexpr std::uint32_t low_bits(std::uint64_t value, int count) {
  return value & ((std::uint64_t{1} << count) - 1);
}

/// Where each byte stands in an alphabet, or −1.
using Places = std::array<std::int16_t, 256>;

constexpr Places places_in(std::string_view alphabet) {
  Places places{};
  places.fill(-1);
  for (int place = 0; const unsigned char byte : alphabet) places[byte] = place++;
  return places;
}

/// Never 0, so that a short link cannot stand for an endless text.
int index_width(std::size_t alphabet_size) {
  return std::bit_width(std::max<std::size_t>(alphabet_size, 2) - 1);
}

/// The different bytes, in the order of their first use.
std::string alphabet_of(std::string_view value) {
  std::string alphabet;
  std::array<bool, 256> seen{};
  for (const unsigned char byte : value) {
    if (!std::exchange(seen[byte], true)) alphabet += static_cast<char>(byte);
  }
  return alphabet;
}

std::size_t packed_bits(std::string_view value, std::string_view alphabet) {
  return 8 * (alphabet.size() + 1) + index_width(alphabet.size()) * value.size();
}

}  // namespace

void BitWriter::bits(std::uint32_t value, int count) {
  held_ = held_ << count | low_bits(value, count);
  for (bits_held_ += count; bits_held_ >= 6; bits_held_ -= 6) {
    characters_ += kDigits[low_bits(held_ >> (bits_held_ - 6), 6)];
  }
}

void BitWriter::number(std::uint32_t value) {
  do {
    bits(value >= 32 ? 1 : 0, 1);
    bits(value, 5);
    value >>= 5;
  } while (value > 0);
}

void BitWriter::bytes(std::string_view value) {
  const std::string alphabet = alphabet_of(value);
  const Places places = places_in(alphabet);
  const int width = index_width(alphabet.size());
  const bool packed = packed_bits(value, alphabet) < 8 * value.size();

  number(value.size());
  bits(packed ? 1 : 0, 1);
  if (packed) number(alphabet.size());
  for (const unsigned char byte : packed ? alphabet : value) bits(byte, 8);
  if (!packed) return;
  for (const unsigned char byte : value) bits(places[byte], width);
}

std::size_t BitWriter::characters_for(std::string_view value) {
  constexpr std::size_t kForLengths = 10;
  return kForLengths + std::min(packed_bits(value, alphabet_of(value)), 8 * value.size()) / 6;
}

std::string BitWriter::characters() const {
  if (bits_held_ == 0) return characters_;
  return characters_ + kDigits[low_bits(held_ << (6 - bits_held_), 6)];
}

std::uint32_t BitReader::bits(int count) {
  static constexpr Places kDigitValues = places_in(kDigits);
  for (; bits_held_ < count && !failed_; bits_held_ += 6) {
    const int digit = characters_.empty() ? -1 : kDigitValues[characters_.front() & 0xFF];
    failed_ = digit < 0;
    if (failed_) break;
    characters_.remove_prefix(1);
    held_ = held_ << 6 | digit;
  }
  if (failed_) return 0;
  bits_held_ -= count;
  return low_bits(held_ >> bits_held_, count);
}

std::uint32_t BitReader::number() {
  std::uint32_t value = 0;
  for (int shift = 0; shift < 30; shift += 5) {
    const bool more = bits(1) == 1;
    value |= bits(5) << shift;
    if (!more) return value;
  }
  failed_ = true;
  return 0;
}

std::string BitReader::bytes() {
  const std::uint32_t length = number();
  const bool packed = bits(1) == 1;
  std::string plain;
  for (auto left = packed ? number() : length; left > 0 && !failed_; --left) {
    plain += static_cast<char>(bits(8));
  }
  if (!packed) return plain;

  const int width = index_width(plain.size());
  // A damaged length must not ask for more memory than the characters that are left could fill.
  failed_ = failed_ || length > (6 * characters_.size() + bits_held_) / width;
  std::string unpacked(failed_ ? 0 : length, ' ');
  for (char& byte : unpacked) {
    const std::uint32_t index = bits(width);
    failed_ = failed_ || index >= plain.size();
    if (failed_) return {};
    byte = plain[index];
  }
  return unpacked;
}

}  // namespace halftwist
