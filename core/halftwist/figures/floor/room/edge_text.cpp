#include "halftwist/figures/floor/room/edge_text.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/edge_edit.h"
#include "halftwist/floor/edge_word.h"

namespace halftwist {
namespace {

const std::string_view& name_of(Side side) {
  return kEdgeNames[number(side)];
}

}  // namespace

std::string gluing_label(const Gluing& gluing) {
  return text("The edge word is ", gluing.word(), ". ", in_words(gluing));
}

std::string edge_label(const Gluing& gluing, Side side) {
  const EdgeKind kind = gluing.kind(side);
  if (kind == EdgeKind::Glued) {
    return text("The ", name_of(side), " edge is glued to the ", name_of(*gluing.partner(side)),
                " edge. Tap for a wall, or drag to another edge.");
  }
  const int now = static_cast<int>(kind);
  return text("The ", name_of(side), " edge is a ", kEdgeKindNames[now], ". Tap for a ",
              kEdgeKindNames[(now + 1) % kEdgeKindNames.size()], ", or drag to another edge.");
}

std::string drop_label(Side side) {
  return text("The ", name_of(side), " edge.");
}

std::string arrow_label(const Gluing& gluing, Side side) {
  return text("The arrow on the ", name_of(side),
              gluing.flips(side)
                  ? " edge: crossing here mirrors the robot. Tap to flip it."
                  : " edge: crossing here does not mirror the robot. Tap to flip it.");
}

std::string shift_label(int shift) {
  return text("The shift is ", shift, ". Tap for one row more, or drag up or down.");
}

std::string corner_label(Gluing::Corner corner, char letter) {
  const char* const rest =
      !corner.unrolls()     ? "° of floor round it. Copies of the room do not fit there."
      : corner.mirror       ? "° of floor round it, and lies on a mirror."
      : corner.walled       ? "° of floor round it, and lies on a wall."
      : corner.angle() == 4 ? "° of floor round it: a full turn."
                            : "° of floor round it: less than a full turn, like the tip of a cone.";
  return text("Point ", letter, " has ", 90 * corner.angle(), rest);
}

std::string misread_edges(const Request& request) {
  return text(request.misread().message,
              " A side is top, right, bottom or left, and a kind is wall, mirror or fold.");
}

std::string nothing_to_flip(Side side) {
  return text("The ", name_of(side), " edge is not glued to another, so it has no arrow to flip.");
}

std::string glued_to_itself(Side side) {
  return text("Found the ", name_of(side),
              " edge twice, but an edge that is glued to itself is a mirror or a fold: use edge.");
}

}  // namespace halftwist
