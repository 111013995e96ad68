#include "halftwist/figures/floor/room/edge_text.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/edge_edit.h"
#include "halftwist/floor/edge_word.h"

namespace halftwist {
namespace {

struct SideWords {
  Words edge;
  Words arrow;
  Words as_partner;
};

/// In the order of Side.
constexpr std::array<SideWords, 4> kSideWords{{
    {"The top edge."_en, "The arrow on the top edge."_en, "Its partner is the top edge."_en},
    {"The right edge."_en, "The arrow on the right edge."_en, "Its partner is the right edge."_en},
    {"The bottom edge."_en, "The arrow on the bottom edge."_en,
     "Its partner is the bottom edge."_en},
    {"The left edge."_en, "The arrow on the left edge."_en, "Its partner is the left edge."_en},
}};

Words place_of(Gluing::Corner corner) {
  if (!corner.unrolls()) return "Copies of the room do not fit there."_en;
  if (corner.mirror) return "It lies on a mirror."_en;
  if (corner.walled) return "It lies on a wall."_en;
  return corner.angle() == 4 ? "That is a full turn."_en
                             : "That is less than a full turn, like the tip of a cone."_en;
}

}  // namespace

std::string gluing_label(const Gluing& gluing) {
  return sentences({say("The edge word is {word}.", gluing.word()), in_words(gluing)});
}

std::string edge_label(const Gluing& gluing, Side side) {
  const EdgeKind kind = gluing.kind(side);
  return sentences(
      {drop_label(side),
       kind == EdgeKind::Glued ? say(kSideWords[number(*gluing.partner(side))].as_partner) : "",
       say(kEdgeKindHints[static_cast<int>(kind)])});
}

std::string drop_label(Side side) {
  return say(kSideWords[number(side)].edge);
}

std::string arrow_label(const Gluing& gluing, Side side) {
  return sentences(
      {say(kSideWords[number(side)].arrow),
       say(gluing.flips(side)
               ? "Crossing here mirrors the robot. Tap to take the flip out of this pair."_en
               : "Crossing here does not mirror the robot. Tap to give this pair a flip."_en)});
}

std::string shift_label(int shift) {
  return say("The shift is {rows}. Tap for one row more, or drag up or down.", shift);
}

std::string corner_label(Gluing::Corner corner, char letter) {
  return sentences(
      {say("Point {letter} has {degrees}° of floor round it.", text(letter), 90 * corner.angle()),
       say(place_of(corner))});
}

std::string misread_edges(const Request& request) {
  return sentences(
      {request.misread().message,
       say("A side is top, right, bottom or left, and a kind is wall, mirror or fold.")});
}

std::string nothing_to_flip(Side side) {
  return say("Found {side}, but that edge is not glued to another, so it has no arrow to flip.",
             in_quotes(kEdgeNames[number(side)]));
}

std::string glued_to_itself(Side side) {
  return say(
      "Found {side} twice, but an edge that is glued to itself is a mirror or a fold: use edge.",
      in_quotes(kEdgeNames[number(side)]));
}

}  // namespace halftwist
