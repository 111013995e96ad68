#include <utility>

#include "halftwist/polyform/memo.h"

namespace halftwist::polyform {

Memo::Memo(int key_words) : key_words_(key_words), entries_((key_words + 1) << place_bits_) {}

std::size_t Memo::place_of(const Word* key) const {
  constexpr Word kGolden = 0x9E3779B97F4A7C15;
  Word hash = 0;
  for (int i = 0; i < key_words_; ++i) {
    hash = (hash ^ key[i]) * kGolden;
    hash ^= hash >> 32;
  }
  const std::size_t stride = key_words_ + 1;
  std::size_t place = static_cast<std::size_t>(hash * kGolden >> (64 - place_bits_)) * stride;
  while (entries_[place] != 0) {
    int same = 0;
    while (same < key_words_ && entries_[place + 1 + same] == key[same]) ++same;
    if (same == key_words_) break;
    place += stride;
    if (place == entries_.size()) place = 0;
  }
  return place;
}

std::optional<std::int64_t> Memo::find(const Word* key) const {
  const Word entry = entries_[place_of(key)];
  if (entry == 0) return std::nullopt;
  return entry - 1;
}

void Memo::remember(const Word* key, std::int64_t value) {
  if (2 * used_ >= 1 << place_bits_) make_room();
  Word* entry = &entries_[place_of(key)];
  if (entry[0] == 0) ++used_;
  entry[0] = value + 1;
  for (int i = 0; i < key_words_; ++i) entry[i + 1] = key[i];
}

void Memo::make_room() {
  constexpr std::size_t kMostWords = 1 << 22;
  used_ = 0;
  if (2 * entries_.size() > kMostWords) {
    entries_.assign(entries_.size(), 0);
    return;
  }
  ++place_bits_;
  const std::vector<Word> old = std::exchange(entries_, std::vector<Word>(2 * entries_.size()));
  for (std::size_t place = 0; place < old.size(); place += key_words_ + 1) {
    if (old[place] != 0) remember(&old[place + 1], static_cast<std::int64_t>(old[place] - 1));
  }
}

}  // namespace halftwist::polyform
