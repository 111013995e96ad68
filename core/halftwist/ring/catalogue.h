#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace halftwist::ring {

/// Numbers distinct entries from 0, in order of arrival. An entry has a `key`, which is an array of
/// 32-bit numbers. Open addressing, at most half full: O(1) expected.
///
/// A search must be able to pause every few milliseconds, so growing never handles all the entries
/// at once. They stay put, in pages, and their numbers move to a larger table a few at a time.
template <class Entry>
class Catalogue {
 public:
  using Key = decltype(Entry::key);

  /// The number of the entry with this key. A new one is default but for its key.
  std::uint32_t find_or_add(const Key& key) {
    grow_a_little();
    if (unmoved_ > 0) {
      if (const std::uint32_t old = slot_for(key, old_slots_); old != kVacant) return old;
    }
    std::uint32_t& slot = slot_for(key, slots_);
    if (slot == kVacant) {
      if (size_ % kPage == 0) pages_.emplace_back(kPage);
      slot = size_++;
      (*this)[slot].key = key;
    }
    return slot;
  }

  std::uint32_t size() const { return size_; }
  Entry& operator[](std::uint32_t number) { return pages_[number / kPage][number % kPage]; }

 private:
  using Slots = std::vector<std::uint32_t>;
  static constexpr std::uint32_t kVacant = 0xFFFFFFFF;
  static constexpr std::uint32_t kPage = 1024;

  std::uint32_t& slot_for(const Key& key, Slots& slots) {
    std::uint64_t hash = 0;
    for (const std::uint32_t part : key) hash = (hash + part) * 0x9E3779B97F4A7C15;
    const std::size_t mask = slots.size() - 1;
    for (std::size_t at = (hash >> 32) & mask;; at = (at + 1) & mask) {
      if (slots[at] == kVacant || (*this)[slots[at]].key == key) return slots[at];
    }
  }

  void grow_a_little() {
    constexpr int kMovedAtOnce = 8;
    if (2 * size_ >= slots_.size()) {
      old_slots_ = std::exchange(slots_, Slots(2 * slots_.size(), kVacant));
      unmoved_ = size_;
    }
    for (int i = 0; i < kMovedAtOnce && unmoved_ > 0; ++i) {
      --unmoved_;
      slot_for((*this)[unmoved_].key, slots_) = unmoved_;
    }
  }

  std::vector<std::vector<Entry>> pages_;
  std::uint32_t size_ = 0;
  Slots slots_ = Slots(1024, kVacant);
  Slots old_slots_;
  std::uint32_t unmoved_ = 0;  ///< The entries before this are so far only in the old table.
};

}  // namespace halftwist::ring
