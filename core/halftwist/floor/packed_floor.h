#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "halftwist/floor/event.h"
#include "halftwist/math/random.h"

namespace halftwist {

/// A floor kept 64 fields to a word, whose clusters are found a horizontal run at a time.
///
/// Rows are taken in pairs, called bands. The two fields of a column in a band touch, so a band's
/// own clusters lie one after another along it, just as a single row's do. Those are the runs.
///
/// Near the threshold there is a run to every eight fields, and most runs just copy the link of the
/// first run that they touch above, which leaves few real joins. On a random floor every branch is
/// a coin toss for the processor, so this has its own forest, which gives up ParityForest's union
/// by size to do almost without them.
///
/// That forest knows only the paper. A cluster that reaches a seam is given a port, which is an
/// item of a second, small forest, and only there are windings kept. So one labelling serves every
/// event.
class PackedFloor {
 public:
  /// All furniture, on a rectangle. Time O(area / 64).
  PackedFloor(const Surface& surface, Event event);

  /// Draws every field afresh, as floor with chance numerator / 2^digits, which is under 1.
  /// Time O(digits × area / 64).
  void draw(Random& random, unsigned numerator, int digits);

  /// Puts furniture on a field, and returns whether it was floor. Time O(1).
  bool clear(Field field) {
    const bool was_floor = is_floor(field);
    blocks_[block_index(field)].floor[field.row & 1] &= ~bit(field);
    laid_ -= was_floor ? 1 : 0;
    return was_floor;
  }

  /// Finds the clusters, and returns whether the event has happened. Time O(area × log area) at
  /// worst, and linear in practice.
  bool label();

  /// Lays a field that is furniture, and returns whether that makes the event happen. The floor
  /// must be labelled since its last draw or clear, and not have it yet. Amortised O(log area).
  bool lay(Field field);

  /// Reads what laying these fields would, so that the processor can wait for all of that memory at
  /// once. It changes nothing. The floor must be labelled.
  void prefetch(std::span<const Field> fields) const;

  bool is_floor(Field field) const { return (block(field).floor[field.row & 1] & bit(field)) != 0; }

  /// The number of fields of floor.
  int laid() const { return laid_; }

  const Surface& surface() const { return surface_; }
  Event event() const { return event_; }

 private:
  using Bits = std::uint64_t;
  static constexpr unsigned kWidth = 64;

  /// 64 columns of a band, the leftmost in the lowest bit.
  struct Block {
    std::array<Bits, 2> floor{};  ///< The upper row, and the lower.
    Bits starts = 0;              ///< The first column of each run, at the last labelling.
    int run_before = 0;           ///< The item before the first run that starts in this block.
    int latest = 0;               ///< The head of its list in latecomers_.
    std::array<Bits, 2> late{};   ///< The fields laid since the labelling, which belong to no run.

    /// The number of the run that holds the lowest of `columns`.
    int run_at(Bits columns) const;
  };

  struct Latecomer {
    Field field;
    int previous = 0;  ///< The one before it in the same block.
  };

  /// Two runs, one above the other.
  struct Touch {
    int lower = 0;
    int upper = 0;
  };
  static constexpr int kTouchesAtOnce = 4;

  /// A step over the edge of the map. One that leads outside has `to` equal to `from`.
  struct Stitch {
    Field from;
    Field to;
    Winding winding;
    bool outside = false;
  };

  static Bits bit(Field field) { return Bits{1} << field.col % kWidth; }
  int block_index(Field field) const {
    return (field.row >> 1) * blocks_a_band_ + field.col / kWidth;
  }
  const Block& block(Field field) const { return blocks_[block_index(field)]; }

  /// The forest's items are the ports, then the runs, and then the latecomers.
  int item(Field field) const;
  int find(int item);
  /// The port of a field's cluster, which is opened if there is none.
  int port(Field field);

  void join_on_paper(Touch touch);
  void join_around(int own, const std::array<int, 4>& neighbours);

  void number_runs();
  void join_above(int band);
  /// Nothing at a wall that does not lead outside.
  std::optional<Stitch> stitch_at(Field field, Side side) const;
  bool holds(const Stitch& stitch) const { return is_floor(stitch.from) & is_floor(stitch.to); }
  void join_ports(const Stitch& stitch);
  void join_over_edges(Field field);

  static constexpr int kOutside = 0;  ///< The port of all that is outside the map.

  Surface surface_;
  Event event_;
  EventWatch watch_;
  int bands_;
  int blocks_a_band_;
  int laid_ = 0;
  int most_ports_;
  int ports_ = 0;
  int last_run_ = 0;
  std::vector<Block> blocks_;
  std::vector<Latecomer> latecomers_;
  std::vector<Touch> touches_;    ///< Room for those of one band.
  std::vector<Stitch> stitches_;  ///< Each once, in one direction.
  std::vector<int> holding_;      ///< Room for the numbers of those with floor at both ends.
  std::vector<int> links_;        ///< The parents. A root is its own, and is the lowest item.
  WindingForest port_forest_;
};

}  // namespace halftwist
