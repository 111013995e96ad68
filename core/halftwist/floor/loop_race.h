#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "halftwist/floor/percolation.h"

namespace halftwist {

/// Two ways to watch a growing floor for its first mirroring loop, side by side: union-find with
/// parity, and a fresh search from each new field. The core has no clock, so they are scored in
/// operations: one for each side of a field looked through, and one for each link followed.
class LoopRace {
 public:
  struct Runner {
    std::int64_t operations = 0;
    std::optional<int> first;  ///< How many fields were laid when it found a loop.
  };

  /// `order` has the index of each field once.
  LoopRace(const Surface& surface, std::vector<int> order);

  /// Lays one more field, unless the race is over. Time O(the new field's cluster).
  void lay_next();
  bool over() const { return (union_find_.first && search_.first) || laid_count_ == order_.size(); }

  const Runner& union_find() const { return union_find_; }
  const Runner& search() const { return search_; }

 private:
  struct Visit {
    bool laid = false;
    bool mirrored = false;
    int search = 0;  ///< The last search to come here.
  };

  bool joins_contradict(int index);
  bool search_finds_loop(int index);

  Surface surface_;
  std::vector<int> order_;
  int laid_count_ = 0;
  ParityForest forest_;
  std::vector<Visit> visits_;
  Runner union_find_;
  Runner search_;
};

}  // namespace halftwist
