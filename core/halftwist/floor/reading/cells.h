#pragma once

#include <span>
#include <vector>

#include "halftwist/floor/reading/legend.h"

namespace halftwist::reading {

/// What stands between two separators.
struct Cell {
  std::span<const char32_t> drawn;  ///< Without its quotation marks, but with its spaces.
  bool quoted = false;

  /// The same without the spaces at its ends.
  std::span<const char32_t> bare() const;
};

/// The cells of one line, or of one inner list.
using Record = std::vector<Cell>;

/// Cuts a text at its line ends, slashes, brackets, commas and semicolons, and at tabs where those
/// are all that it has. It stops soon after there are too many records, or cells in one, for any
/// room. The cells point into `typed`.
std::vector<Record> split_records(const Characters& typed, const Legend& legend, bool at_tabs);

/// The words of one cell, as cells.
Record split_words(const Cell& cell);

}  // namespace halftwist::reading
