#include "halftwist/figures/polyform/counts.h"

#include <algorithm>

#include "halftwist/base/say.h"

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
  return terms ? written(terms->classes()) : "…";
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

std::string so_many(std::int64_t count, Cell cell, int size) {
  constexpr int kLargestNamed = 8;
  if (size > kLargestNamed) {
    return say(cell == Cell::Square ? "{count} {size}-{count:omino|ominoes}"_en
                                    : "{count} {size}-{count:iamond|iamonds}"_en,
               count, size);
  }
  // By cell and then size, as far as each is counted.
  static constexpr std::array<std::array<Words, kLargestNamed>, 5> kNames{{
      {"{count:# monomino|# monominoes}"_en, "{count:# domino|# dominoes}"_en,
       "{count:# tromino|# trominoes}"_en, "{count:# tetromino|# tetrominoes}"_en,
       "{count:# pentomino|# pentominoes}"_en, "{count:# hexomino|# hexominoes}"_en,
       "{count:# heptomino|# heptominoes}"_en, "{count:# octomino|# octominoes}"_en},
      {"{count:# moniamond|# moniamonds}"_en, "{count:# diamond|# diamonds}"_en,
       "{count:# triamond|# triamonds}"_en, "{count:# tetriamond|# tetriamonds}"_en,
       "{count:# pentiamond|# pentiamonds}"_en, "{count:# hexiamond|# hexiamonds}"_en,
       "{count:# heptiamond|# heptiamonds}"_en, "{count:# octiamond|# octiamonds}"_en},
      {"{count:# monohex|# monohexes}"_en, "{count:# dihex|# dihexes}"_en,
       "{count:# trihex|# trihexes}"_en, "{count:# tetrahex|# tetrahexes}"_en,
       "{count:# pentahex|# pentahexes}"_en, "{count:# hexahex|# hexahexes}"_en,
       "{count:# heptahex|# heptahexes}"_en},
      {"{count:# monoct|# monocts}"_en, "{count:# dioct|# diocts}"_en,
       "{count:# trioct|# triocts}"_en, "{count:# tetroct|# tetrocts}"_en,
       "{count:# pentoct|# pentocts}"_en, "{count:# hexoct|# hexocts}"_en,
       "{count:# heptoct|# heptocts}"_en},
      {"{count:# monopenny|# monopennies}"_en, "{count:# dipenny|# dipennies}"_en,
       "{count:# tripenny|# tripennies}"_en, "{count:# tetrapenny|# tetrapennies}"_en,
       "{count:# pentapenny|# pentapennies}"_en},
  }};
  return say(kNames[static_cast<int>(cell)][size - 1], count);
}

}  // namespace halftwist::polyform
