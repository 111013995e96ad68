#include "halftwist/figures/play/atlas/words.h"

#include <array>

#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"

namespace halftwist::atlas {

std::string field_label(const Room& room, Field field) {
  return room.is_floor(field) ? text("Field ", to_text(field), " is floor. Tap to furnish it.")
                              : text("Field ", to_text(field), " has furniture. Tap to clear it.");
}

std::string short_name(const GroupName& name) {
  return text(name.signature, ' ', name.name);
}

std::string full_name(const GroupName& name) {
  return text(name.words, ": ", name.signature, ", or ", name.name, '.');
}

std::string_view drive_label(Command command) {
  return std::array{"Drive up", "Drive right", "Drive down", "Drive left"}[number(command)];
}

Caption sheet_caption(std::optional<int> rank) {
  constexpr std::array kLeads{"Five rosettes, which go nowhere.",
                              "Seven friezes, which run along a line.",
                              "Eleven wallpapers, which fill the plane."};
  return {rank ? kLeads[*rank] : "One room, glued in 23 ways.",
          "Draw in the room, or tap a pattern to open it."};
}

Caption pattern_caption(const Pattern& pattern) {
  const std::string lead = full_name(pattern.name);
  if (const GroupName& learnable = pattern.learnable(); learnable != pattern.name) {
    return {lead,
            text("Furniture bars the way, so a robot would find only ", learnable.signature, '.')};
  }
  if (has_symmetric_furniture(pattern.floor.room)) {
    return {lead, "The name is the gluing’s. Your furniture has symmetry of its own."};
  }
  return {lead, pattern.group.mirrors() ? "Orange copies are mirrored." : "No copy is mirrored."};
}

Error room_too_large(Size size, int longest_side) {
  return {text("Found a room of ", size.rows, " by ", size.cols,
               " fields, but the atlas takes at most ", longest_side, " each way.")};
}

Error drive_too_long(int most) {
  return {text("The atlas allows ", grouped(most), " commands. Wipe the trail to draw another.")};
}

Error unknown_pattern(std::string_view typed) {
  return {text("Found ", in_quotes(typed),
               ", but no glued room has that pattern. Give a signature such as 4*2, a name such "
               "as p4g, or an edge word such as aAmm.")};
}

}  // namespace halftwist::atlas
