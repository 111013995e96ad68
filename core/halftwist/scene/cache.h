#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace halftwist {

/// Keeps the values of the last few keys that were asked for. Time O(kSlots).
template <class Key, class Value, int kSlots>
class Cache {
 public:
  /// For a key that is not kept, `fill` overwrites the value that has gone unused for longest, so
  /// its storage serves again. The result stays the key's until kSlots others have been asked for.
  template <class Fill>
  Value& get(const Key& key, Fill fill) {
    Slot* chosen = slots_.data();
    bool kept = false;
    for (Slot& slot : slots_) {
      kept = slot.value && slot.key == key;
      if (kept || slot.last_use < chosen->last_use) chosen = &slot;
      if (kept) break;
    }
    chosen->last_use = ++uses_;
    Value& value = chosen->value ? *chosen->value : chosen->value.emplace(Value());
    if (!kept) {
      chosen->key = key;
      fill(value);
    }
    return value;
  }

 private:
  struct Slot {
    Key key;
    std::optional<Value> value;
    std::uint64_t last_use = 0;
  };

  std::array<Slot, kSlots> slots_{};
  std::uint64_t uses_ = 0;
};

}  // namespace halftwist
