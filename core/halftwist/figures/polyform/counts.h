#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "halftwist/player/job.h"
#include "halftwist/player/results.h"
#include "halftwist/polyform/census.h"
#include "halftwist/polyform/family.h"

namespace halftwist::polyform {

/// What the `polyforms` figure knows about one cell and size. Squares are counted by the census,
/// which for large sizes is a job. Other cells are listed.
class Counts {
 public:
  /// Polyominoes up to this size are counted at once, whatever size is asked for.
  static constexpr int kAlwaysCounted = 11;

  static Pausable<Counts> count(Cell cell, int size);

  Cell cell() const { return cell_; }
  int size() const { return size_; }

  bool listed() const { return size_ <= largest_listed(cell_); }
  /// If it is listed.
  const std::vector<Family>& families() const { return families_[size_]; }
  /// The largest size that the table of counts shows.
  int last_in_table() const { return std::max(size_, std::min(largest_listed(cell_), 7)); }

  /// Nothing while the job is still counting that size.
  std::optional<BurnsideSum> sum(const PieceType& type, int size) const;
  /// The same as "12,345", or "…".
  std::string count_text(const PieceType& type, int size) const;
  bool knows(int size) const { return size <= kAlwaysCounted || unfinished_ == 0; }
  const Census& census() const { return census_; }

  int tasks() const { return size_ > kAlwaysCounted ? kTasks : 0; }
  std::unique_ptr<Task> start(int task) const;
  void absorb(const Update& update);
  /// The census, or until that is whole only found_so_far(): its parts may change with a release.
  void save(ResultsWriter& out, const Job& job) const;
  void restore(ResultsReader& in, Job& job);
  /// How many fixed polyominoes of the size the finished tasks have found.
  std::int64_t found_so_far() const {
    return std::max(found_before_, partial_.counts[Census::All][size_]);
  }

 private:
  static constexpr int kTasks = 16;

  Counts(Cell cell, int size) : cell_(cell), size_(size), unfinished_(tasks()) {}

  Cell cell_;
  int size_;
  Census census_;
  Census partial_;
  int unfinished_;
  std::int64_t found_before_ = 0;  ///< By a count that was stopped, and saved in a link.
  Family::BySize families_;
  std::vector<BurnsideSum> listed_sums_;  ///< By size and then type, for any cell but squares.
};

/// "12 pentominoes", "1 moniamond" or "63,600 12-ominoes".
std::string so_many(std::int64_t count, Cell cell, int size);

}  // namespace halftwist::polyform
