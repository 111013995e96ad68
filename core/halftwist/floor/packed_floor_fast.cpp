#include <algorithm>
#include <array>
#include <bit>

#include "halftwist/floor/packed_floor.h"
#include "halftwist/floor/percolation.h"

namespace halftwist {
namespace {

/// Picks out the first mark at or after each start, along a row that comes a word at a time.
class FirstMarks {
 public:
  std::uint64_t operator()(std::uint64_t marks, std::uint64_t starts) {
    // Adding 1 at a start sends a carry through the gaps, which stops at the next mark.
    const std::uint64_t gaps = ~marks;
    const std::uint64_t sum = gaps + (gaps & starts) + carry_;
    carry_ = (gaps & (starts | ~sum)) >> 63;
    return marks & (starts | sum);
  }

 private:
  std::uint64_t carry_ = 0;
};

}  // namespace

inline int PackedFloor::Block::run_at(Bits columns) const {
  return run_before + std::popcount(starts & (columns ^ (columns - 1)));
}

inline int PackedFloor::item(Field field) const {
  const Block& holder = block(field);
  if ((holder.late[field.row & 1] & bit(field)) == 0) return holder.run_at(bit(field));
  int at = holder.latest;
  while (latecomers_[at].field != field) at = latecomers_[at].previous;
  return runs_ + 1 + at;
}

/// Returns 2 × root + parity.
inline int PackedFloor::find(int item) {
  const auto onward = [this](int link) { return links_[link >> 1] ^ (link & 1); };
  // A step from a root goes nowhere, so it costs less to take one than to ask whether it is needed.
  int link = onward(links_[item]);
  while (onward(link) != link) {
    links_[link >> 1] = onward(links_[link >> 1]);
    link = onward(link);
  }
  return links_[item] = link;
}

/// Joins two items, unless that contradicts the forest.
inline bool PackedFloor::contradicts(int a, int b, bool mirrored) {
  const int from_a = find(a);
  const int from_b = find(b) ^ (mirrored ? 1 : 0);
  if ((from_a ^ from_b) == 1) return true;
  // If they agree, this points a root at itself again.
  const int higher = std::max(from_a, from_b);
  links_[higher >> 1] = std::min(from_a, from_b) ^ (higher & 1);
  return false;
}

/// The same before any seam is joined, while every bit is 0. Both runs climb together.
inline void PackedFloor::join_on_paper(Touch touch) {
  const auto onward = [this](int link) { return links_[link >> 1]; };
  int a = onward(onward(links_[touch.lower]));
  int b = onward(onward(links_[touch.upper]));
  while (((onward(a) ^ a) | (onward(b) ^ b)) != 0) {
    a = links_[a >> 1] = onward(onward(a));
    b = links_[b >> 1] = onward(onward(b));
  }
  const int root = std::min(a, b);
  links_[(a ^ b ^ root) >> 1] = root;
  links_[touch.lower] = root;
}

PackedFloor::PackedFloor(const Surface& surface)
    : surface_(surface),
      bands_((surface.size().rows + 1) / 2),
      blocks_a_band_((surface.size().cols + kWidth - 1) / kWidth),
      blocks_(bands_ * blocks_a_band_),
      touches_(blocks_a_band_ * kWidth + kTouchesAtOnce) {}

void PackedFloor::draw(Random& random, unsigned numerator, int digits) {
  const auto [rows, cols] = surface_.size();
  const Bits on_the_map = ~Bits{0} >> (blocks_a_band_ * kWidth - cols);
  Random coins(random.next());
  laid_ = 0;
  for (int row = 0; row < rows; ++row) {
    Block* block = &blocks_[block_index({row, 0})];
    for (int left = blocks_a_band_; left > 0; --left, ++block) {
      // With a fair coin, "or" takes a chance p to (1 + p) / 2 and "and" takes it to p / 2. So each
      // coin puts one more binary digit in front.
      Bits floor = 0;
      for (int digit = 0; digit < digits; ++digit) {
        floor = (numerator >> digit & 1) != 0 ? floor | coins.next() : floor & coins.next();
      }
      if (left == 1) floor &= on_the_map;
      block->floor[row & 1] = floor;
      laid_ += std::popcount(floor);
    }
  }
}

void PackedFloor::clear(Field field) {
  blocks_[block_index(field)].floor[field.row & 1] &= ~bit(field);
  --laid_;
}

bool PackedFloor::label() {
  number_runs();
  for (int band = 1; band < bands_; ++band) join_above(band);

  const halftwist::Block map{{}, surface_.size()};
  for (const Seam& seam : surface_.seams()) {
    const Side side = seam.from.side;
    for (int place = 0; place < map.length(side); ++place) {
      if (seam_contradicts(map.along(side, place), side)) return true;
    }
  }
  return false;
}

bool PackedFloor::lay(Field field) {
  const int own = static_cast<int>(links_.size());
  links_.push_back(2 * own);
  Block& holder = blocks_[block_index(field)];
  latecomers_.push_back({field, holder.latest});
  holder.latest = own - runs_ - 1;
  holder.floor[field.row & 1] |= bit(field);
  holder.late[field.row & 1] |= bit(field);
  ++laid_;

  std::array<int, 4> neighbours{};  // 2 × item + bit.
  int count = 0;
  for_each_crossing(surface_, field, [&](const Crossing& crossing) {
    neighbours[count] = 2 * item(crossing.to) + (crossing.flips ? 1 : 0);
    count += is_floor(crossing.to) ? 1 : 0;
  });
  return std::any_of(neighbours.begin(), neighbours.begin() + count, [&](int neighbour) {
    return contradicts(own, neighbour >> 1, (neighbour & 1) != 0);
  });
}

// WebAssembly has no instruction for this, so it really loads, and keeps a sum that nobody reads.
void PackedFloor::prefetch(std::span<const Field> fields) const {
  const auto around = [&](auto read) {
    unsigned sum = 0;
    for (const Field field : fields) {
      sum += read({std::max(field.row - 1, 0), field.col});
      sum += read({std::min(field.row + 1, surface_.size().rows - 1), field.col});
    }
    [[maybe_unused]] const volatile unsigned kept = sum;
  };
  around([&](Field near) { return block(near).floor[0] + block(near).late[1]; });
  around([&](Field near) { return links_[links_[block(near).run_at(bit(near))] >> 1]; });
}

void PackedFloor::number_runs() {
  int runs = 0;
  for (auto block = blocks_.begin(); block != blocks_.end();) {
    std::array<Bits, 2> before{};
    for (const auto end = block + blocks_a_band_; block != end; before = block++->floor) {
      const auto [upper, lower] = block->floor;
      const Bits going_on =
          (upper & (upper << 1 | before[0] >> 63)) | (lower & (lower << 1 | before[1] >> 63));
      *block = {.floor = {upper, lower}, .starts = (upper | lower) & ~going_on, .run_before = runs};
      runs += std::popcount(block->starts);
    }
  }
  runs_ = runs;
  latecomers_.clear();
  // Room for the latecomers too, since growing would hold two copies at once.
  if (links_.empty()) links_.reserve(runs + runs / 8);
  links_.resize(runs + 1);
  for (int run = 0; run <= runs; ++run) links_[run] = 2 * run;
}

void PackedFloor::join_above(int band) {
  Touch* touch = touches_.data();
  FirstMarks first_of_run;
  FirstMarks first_of_pair;
  for (int at = band * blocks_a_band_, end = at + blocks_a_band_; at < end; ++at) {
    const Block lower = blocks_[at];
    const Block upper = blocks_[at - blocks_a_band_];
    const Bits touching = lower.floor[0] & upper.floor[1];
    // At its first touch a run is still alone, and needs no find.
    const Bits firsts = first_of_run(touching, lower.starts);
    for (Bits rest = firsts; rest != 0; rest &= rest - 1) {
      links_[lower.run_at(rest)] = links_[upper.run_at(rest)];
    }

    // Its touches of other runs are real joins. Four are noted whether or not there are as many.
    Bits rest = first_of_pair(touching, lower.starts | upper.starts) & ~firsts;
    Touch* const last = touch + std::popcount(rest);
    do {
      for (int i = 0; i < kTouchesAtOnce; ++i, rest &= rest - 1) {
        *touch++ = {lower.run_at(rest), upper.run_at(rest)};
      }
    } while (rest != 0);
    touch = last;
  }
  std::for_each(touches_.data(), touch, [this](Touch later) { join_on_paper(later); });
}

bool PackedFloor::seam_contradicts(Field field, Side side) {
  if (!is_floor(field)) return false;
  const Crossing crossing = *surface_.across(field, side);
  return is_floor(crossing.to) && contradicts(item(field), item(crossing.to), crossing.flips);
}

}  // namespace halftwist
