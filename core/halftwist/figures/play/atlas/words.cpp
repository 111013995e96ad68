#include "halftwist/figures/play/atlas/words.h"

#include <array>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"

namespace halftwist::atlas {

std::string field_label(const Room& room, Field field) {
  return say(room.is_floor(field) ? "Field {field} is floor. Tap to furnish it."_en
                                  : "Field {field} has furniture. Tap to clear it."_en,
             to_text(field));
}

std::string short_name(const GroupName& name) {
  return text(name.signature, ' ', name.name);
}

std::string full_name(const GroupName& name) {
  return say("{pattern}: {signature}, or {name}.", translated(name.words), name.signature,
             name.name);
}

Caption sheet_caption(std::optional<int> rank) {
  constexpr std::array kLeads{"Five rosettes, which go nowhere."_en,
                              "Seven friezes, which run along a line."_en,
                              "Eleven wallpapers, which fill the plane."_en};
  return {say(rank ? kLeads[*rank] : "One room, glued in 23 ways."_en),
          say("Draw in the room, or tap a pattern to open it.")};
}

Caption pattern_caption(const Pattern& pattern) {
  const std::string lead = full_name(pattern.name);
  if (const GroupName& learnable = pattern.learnable(); learnable != pattern.name) {
    return {lead, say("Furniture bars the way, so a robot would find only {signature}.",
                      learnable.signature)};
  }
  if (has_symmetric_furniture(pattern.floor.room)) {
    return {lead, say("The name is the gluing’s. Your furniture has symmetry of its own.")};
  }
  return {lead, say(pattern.group.mirrors() ? "Half of the copies are mirrored."_en
                                            : "No copy is mirrored."_en)};
}

Error room_too_large(Size size, int longest_side) {
  return {say(
      "Found a room of {rows} by {columns} fields, but the atlas takes at most {most} each way.",
      size.rows, size.cols, longest_side)};
}

Error drive_too_long(int most) {
  return {say("The atlas allows {commands:# command|# commands}. Wipe the trail to draw another.",
              most)};
}

Error unknown_pattern(std::string_view typed) {
  return {
      say("Found {typed}, but no glued room has that pattern. Give a signature such as 4*2, a name "
          "such as p4g, or an edge word such as aAmm.",
          in_quotes(typed))};
}

}  // namespace halftwist::atlas
