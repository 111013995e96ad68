#include <algorithm>
#include <array>
#include <bit>

#include "halftwist/floor/packed_floor.h"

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
  return last_run_ + 1 + at;
}

inline int PackedFloor::find(int item) {
  // A step from a root goes nowhere, so it costs less to take one than to ask whether it is needed.
  int root = links_[links_[item]];
  while (links_[root] != root) root = links_[root] = links_[links_[root]];
  return links_[item] = root;
}

/// Joins two runs before any port is open. Both climb together.
inline void PackedFloor::join_on_paper(Touch touch) {
  const auto onward = [this](int item) { return links_[item]; };
  int a = onward(onward(onward(touch.lower)));
  int b = onward(onward(onward(touch.upper)));
  while (((onward(a) ^ a) | (onward(b) ^ b)) != 0) {
    a = links_[a] = onward(onward(a));
    b = links_[b] = onward(onward(b));
  }
  const int root = std::min(a, b);
  links_[a ^ b ^ root] = root;
  links_[touch.lower] = root;
}

/// Joins a latecomer to four items, which climb together.
inline void PackedFloor::join_around(int own, const std::array<int, 4>& neighbours) {
  const auto onward = [this](int item) { return links_[item]; };
  std::array<int, 4> roots = neighbours;
  for (int& root : roots) root = onward(root);
  for (int climbing = 1; climbing != 0;) {
    climbing = 0;
    for (int& root : roots) {
      root = links_[root] = onward(onward(root));
      climbing |= onward(root) ^ root;
    }
  }
  const int lowest = std::min(std::min(roots[0], roots[1]), std::min(roots[2], roots[3]));
  links_[own] = lowest;
  for (int i = 0; i < 4; ++i) {
    links_[neighbours[i]] = links_[roots[i]] = lowest;
    const bool other_port = (roots[i] < most_ports_) & (roots[i] != lowest);
    if (other_port) watch_.hear(port_forest_.unite(roots[i], lowest, {}));
  }
}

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

bool PackedFloor::label() {
  number_runs();
  for (int band = 1; band < bands_; ++band) join_above(band);

  watch_ = EventWatch(event_);
  port_forest_.renew(kOutside);
  ports_ = 1;
  int count = 0;
  for (int at = 0; at < stitches_.size(); ++at) {
    holding_[count] = at;
    count += holds(stitches_[at]) ? 1 : 0;
  }
  for (int at = 0; at < count && !watch_.happened(); ++at) join_ports(stitches_[holding_[at]]);
  return watch_.happened();
}

bool PackedFloor::lay(Field field) {
  const int own = static_cast<int>(links_.size());
  links_.push_back(own);
  Block& holder = blocks_[block_index(field)];
  latecomers_.push_back({field, holder.latest});
  holder.latest = own - last_run_ - 1;
  holder.floor[field.row & 1] |= bit(field);
  holder.late[field.row & 1] |= bit(field);
  ++laid_;

  // Where there is no floor beside it on the paper, the field stands in as its own neighbour.
  const auto [rows, cols] = surface_.size();
  const auto [row, col] = field;
  const auto item_or_own = [&](Field next) {
    return own + (item(next) - own) * (is_floor(next) ? 1 : 0);
  };
  join_around(
      own,
      {item_or_own({std::max(row - 1, 0), col}), item_or_own({std::min(row + 1, rows - 1), col}),
       item_or_own({row, std::max(col - 1, 0)}), item_or_own({row, std::min(col + 1, cols - 1)})});
  if (row == 0 || row == rows - 1 || col == 0 || col == cols - 1) join_over_edges(field);
  return watch_.happened();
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
  around([&](Field near) { return links_[links_[block(near).run_at(bit(near))]]; });
}

void PackedFloor::number_runs() {
  int runs = most_ports_;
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
  last_run_ = runs;
  latecomers_.clear();
  // Room for the latecomers too, since growing would hold two copies at once.
  if (links_.empty()) links_.reserve(runs + runs / 8);
  links_.resize(runs + 1);
  for (int run = most_ports_; run <= runs; ++run) links_[run] = run;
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

int PackedFloor::port(Field field) {
  const int root = find(item(field));
  if (root < most_ports_) return root;
  port_forest_.renew(ports_);
  links_[root] = links_[ports_] = ports_;
  return ports_++;
}

void PackedFloor::join_ports(const Stitch& stitch) {
  const int from = port(stitch.from);
  const int to = stitch.outside ? kOutside : port(stitch.to);
  watch_.hear(port_forest_.unite(from, to, stitch.winding));
}

}  // namespace halftwist
