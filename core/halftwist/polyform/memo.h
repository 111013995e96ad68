#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace halftwist::polyform {

/// A hash table from rows of words to numbers that are not negative. It grows to 32 MB, which holds
/// a million keys of one word, and whenever that is full it forgets everything.
class Memo {
 public:
  using Word = std::uint64_t;

  explicit Memo(int key_words);

  std::optional<std::int64_t> find(const Word* key) const;
  void remember(const Word* key, std::int64_t value);

 private:
  /// Where the key's entry is, or would go.
  std::size_t place_of(const Word* key) const;
  void make_room();

  int key_words_;
  int place_bits_ = 6;
  int used_ = 0;
  std::vector<Word> entries_;  ///< Each is one more than its value, or 0 if unused, then its key.
};

}  // namespace halftwist::polyform
