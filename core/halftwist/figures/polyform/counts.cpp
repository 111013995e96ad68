#include "halftwist/figures/polyform/counts.h"

#include <algorithm>

#include "halftwist/base/text.h"

namespace halftwist::polyform {
namespace {

/// Every so many parts of the census.
class CensusTask : public Task {
 public:
  CensusTask(int size, int first, int stride) : size_(size), next_(first), stride_(stride) {}

  bool advance() override {
    census_ += census_part(size_, next_);
    next_ += stride_;
    return next_ >= census_parts(size_);
  }

  double share_done() const override { return std::min(1.0, 1.0 * next_ / census_parts(size_)); }

  Report report() const override {
    Report numbers;
    for (const auto& row : census_.counts) numbers.insert(numbers.end(), row.begin(), row.end());
    return numbers;
  }

 private:
  int size_;
  int next_;
  int stride_;
  Census census_;
};

}  // namespace

Pausable<Counts> Counts::count(Cell cell, int size) {
  Counts tally(cell, size);
  if (cell == Cell::Square) {
    if (tally.listed()) tally.families_ = co_await Family::all(cell, size);
    for (int part = 0; part < census_parts(kAlwaysCounted); ++part) {
      tally.census_ += census_part(kAlwaysCounted, part);
      co_await kPause;
    }
    co_return std::move(tally);
  }

  tally.families_ = co_await Family::all(cell, tally.last_in_table());
  for (const std::vector<Family>& families : tally.families_) {
    for (const PieceType& type : kPieceTypes) {
      const bool wanted = !families.empty() && type.suits(cell);
      tally.listed_sums_.push_back(wanted ? burnside_sum(families, type) : BurnsideSum{});
      co_await kPause;
    }
  }
  co_return std::move(tally);
}

std::optional<BurnsideSum> Counts::sum(const PieceType& type, int size) const {
  if (cell_ != Cell::Square) {
    const auto column = std::ranges::find(kPieceTypes, type) - kPieceTypes.begin();
    return listed_sums_[size * kPieceTypes.size() + column];
  }
  if (!knows(size)) return std::nullopt;
  return census_.sum(type, size);
}

std::string Counts::count_text(const PieceType& type, int size) const {
  const std::optional<BurnsideSum> terms = sum(type, size);
  return terms ? grouped(terms->classes()) : "…";
}

std::unique_ptr<Task> Counts::start(int task) const {
  return std::make_unique<CensusTask>(size_, task, kTasks);
}

void Counts::absorb(const Update& update) {
  if (!update.finished) return;
  auto number = update.report.begin();
  for (auto& row : partial_.counts) {
    for (std::int64_t& count : row) count += static_cast<std::int64_t>(*number++);
  }
  if (--unfinished_ == 0) census_ = partial_;
}

void Counts::save(ResultsWriter& out, const Job& job) const {
  out.flag(unfinished_ == 0);
  if (unfinished_ > 0) {
    out.share(job.share_done());
    out.count(found_so_far());
    return;
  }
  for (const auto& row : census_.counts) {
    for (int size = kAlwaysCounted + 1; size <= size_; ++size) out.count(row[size]);
  }
}

void Counts::restore(ResultsReader& in, Job& job) {
  constexpr int kMostFixed = 1'000'000'000;
  const bool finished = in.flag();
  const double share = finished ? 1 : in.share();
  for (int task = 0; task < kTasks; ++task) job.record({task, share, finished});
  if (!finished) {
    found_before_ = in.up_to(kMostFixed);
    return;
  }
  unfinished_ = 0;
  for (auto& row : census_.counts) {
    for (int size = kAlwaysCounted + 1; size <= size_; ++size) {
      row[size] = in.up_to(kMostFixed);
      in.require(row[size] <= census_.counts[Census::All][size]);
    }
  }
}

std::string noun_for(Cell cell, int size, bool plural) {
  constexpr std::array kPrefixes{"mono", "di", "tri", "tetra", "penta", "hexa", "hepta", "octa"};
  constexpr std::array kOne{"omino", "iamond", "hex", "oct", "penny"};
  constexpr std::array kMany{"ominoes", "iamonds", "hexes", "octs", "pennies"};
  const std::string_view stem = (plural ? kMany : kOne)[static_cast<int>(cell)];
  if (size > kPrefixes.size()) return text(size, '-', stem);
  // The names are back-formed from "domino" and "diamond", so their prefixes lose a vowel.
  std::string prefix = kPrefixes[size - 1];
  if (cell == Cell::Square || cell == Cell::Triangle ||
      (cell == Cell::Octagon && prefix.back() != 'i')) {
    prefix.pop_back();
  }
  return text(prefix, stem);
}

}  // namespace halftwist::polyform
