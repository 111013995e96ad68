#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// A stream of bits, written six to a character in the URL-safe alphabet of RFC 4648.
namespace halftwist {

class BitWriter {
 public:
  /// The low `count` bits, highest first. At most 32.
  void bits(std::uint32_t value, int count);
  /// Groups of five bits, lowest first, each after a bit that says whether another follows.
  void number(std::uint32_t value);
  /// The length, then either the bytes or, where it is shorter, an alphabet and indices into it.
  void bytes(std::string_view value);
  /// No fewer characters than bytes() would write, and at most 16 more. It is far quicker.
  static std::size_t characters_for(std::string_view value);

  /// What has been written, with the last character filled up with zeros.
  std::string characters() const;

 private:
  std::string characters_;
  std::uint64_t held_ = 0;  ///< Its lowest bits are those that do not yet fill a character.
  int bits_held_ = 0;
};

/// Reads what BitWriter wrote. Past the end or a foreign character it fails, and reads zeros.
class BitReader {
 public:
  explicit BitReader(std::string_view characters) : characters_(characters) {}

  std::uint32_t bits(int count);
  std::uint32_t number();
  std::string bytes();

  bool failed() const { return failed_; }

 private:
  std::string_view characters_;
  std::uint64_t held_ = 0;  ///< Its lowest bits have been decoded, and not yet read.
  int bits_held_ = 0;
  bool failed_ = false;
};

}  // namespace halftwist
