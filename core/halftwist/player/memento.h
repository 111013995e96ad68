#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/player/history.h"

namespace halftwist {

/// A link with the history that links leave out. It is for a figure that is moved or rebuilt on its
/// own page, so its text is never stored, and has no version.
struct Memento {
  std::string link;
  std::vector<Change> undos;
  std::vector<Change> redos;
};

/// Keeps the latest undos and redos, up to about so many bytes of each.
std::string memento_text(std::string_view link, std::span<const Change> undos,
                         std::span<const Change> redos, std::size_t most_bytes);
Memento parse_memento(std::string_view text);

}  // namespace halftwist
