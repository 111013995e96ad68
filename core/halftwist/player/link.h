#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/math/result.h"
#include "halftwist/player/history.h"
#include "halftwist/player/schema.h"

namespace halftwist {

/// All that a link holds. docs/links.md has the format, which every later release must read.
struct SavedState {
  std::string figure;
  Arguments values;
  int step = 0;
  std::vector<Change> undos;  ///< Oldest first. Only links of the first release have any.
  std::string results;        ///< The characters of a ResultsWriter, if a job has found anything.

  friend bool operator==(const SavedState&, const SavedState&) = default;
};

inline constexpr int kNewestLinkVersion = 2;
inline constexpr int kLongestLink = 1'000'000;

/// The hash behind a link's checksum.
std::uint32_t fnv1a(std::string_view bytes);

/// The state in letters, digits and `.-_`. Without results it has version 1, which every release
/// reads. They are left out if they would make it too long to open.
std::string to_link(std::string_view figure, const Arguments& values, int step = 0,
                    std::string_view results = {});

/// Adds what a link means by the parameters that did not exist when it was made.
void add_former_values(Schema schema, Arguments& values);

/// Refuses values whose link, at some step, could be too long to open.
std::optional<Error> check_link_length(const Arguments& values);

/// Reads a link, or an address that ends in one. White space from wrapped lines does not count.
Result<SavedState> parse_link(std::string_view typed);

}  // namespace halftwist
