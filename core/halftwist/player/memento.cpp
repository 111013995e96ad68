#include "halftwist/player/memento.h"

#include "halftwist/base/text.h"

namespace halftwist {

std::string memento_text(std::string_view link, std::span<const Change> undos,
                         std::span<const Change> redos, std::size_t most_bytes) {
  BitWriter out;
  write_changes(out, latest(undos, most_bytes));
  write_changes(out, latest(redos, most_bytes));
  return text(link, ' ', out.characters());
}

Memento parse_memento(std::string_view text) {
  const std::size_t space = text.find(' ');
  BitReader in(text.substr(space + 1));
  return {std::string(text.substr(0, space)), read_changes(in), read_changes(in)};
}

}  // namespace halftwist
