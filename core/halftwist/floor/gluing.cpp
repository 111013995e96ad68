#include "halftwist/floor/gluing.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/edge_word.h"

namespace halftwist {
namespace {

/// Walks round the corner at one end of a side, through that side first, up to a wall or until it
/// is back as it began.
Gluing::Corner walk_round(const Seams& seams, Side first, bool at_clockwise_end) {
  Side side = first;
  bool at_end = at_clockwise_end;
  bool mirror = false;
  for (int quarters = 1;; ++quarters) {
    const Seam* seam = seams.on({side});
    if (seam == nullptr) return {quarters, true, mirror};
    mirror |= seam->flips && seam->from == seam->to;
    const bool arrives_at_end = at_end == seam->flips;
    side = turned(seam->partner({side}).side, arrives_at_end ? 1 : -1);
    at_end = !arrives_at_end;
    if (side == first && at_end == at_clockwise_end) return {quarters, false, mirror};
  }
}

}  // namespace

EdgeKind Gluing::kind(Side side) const {
  if (!glues(side)) return EdgeKind::Wall;
  if (partner(side) != side) return EdgeKind::Glued;
  return flips(side) ? EdgeKind::Mirror : EdgeKind::Fold;
}

bool Gluing::needs_square() const {
  return std::ranges::any_of(kSides,
                             [this](Side side) { return partner(side) == turned(side, 1); });
}

std::string Gluing::word() const {
  std::string word(kSides.size(), '\0');
  char next_pair = 'a';
  for (const Side side : kSides) {
    char& letter = word[number(side)];
    if (letter != '\0') continue;
    if (kind(side) != EdgeKind::Glued) {
      letter = "wmf"[static_cast<int>(kind(side))];
      continue;
    }
    letter = next_pair++;
    word[number(*partner(side))] = flips(side) ? letter : static_cast<char>(letter - 'a' + 'A');
  }
  return word;
}

Gluing::Corner Gluing::corner_after(Side side) const {
  Corner corner = walk_round(seams, side, true);
  if (!corner.walled) return corner;
  const Corner back = walk_round(seams, turned(side, 1), false);
  return {corner.quarters + back.quarters - 1, true, corner.mirror || back.mirror};
}

bool Gluing::unrolls() const {
  return !folds_net &&
         std::ranges::all_of(kSides, [this](Side side) { return corner_after(side).unrolls(); });
}

Result<Gluing> parse_gluing(std::string_view typed) {
  const std::string name = lowered(trimmed(typed));
  // Some keyboards type ö as an o and a combining diaeresis.
  for (const std::string_view spelling : {"mobius", "möbius", "mo\u0308bius", "moebius"}) {
    if (name == spelling || name == text(spelling, " strip")) return kMobius;
  }

  std::vector<std::string> names;
  for (const Gluing& gluing : kGluings) {
    if (name == gluing.name || name == lowered(gluing.title)) return gluing;
    names.emplace_back(gluing.name);
  }
  if (looks_like_edge_word(typed)) return parse_edge_word(typed);
  return Error{
      say("Found {typed}, but a surface is {choices}, or an edge word of four letters from w, m, "
          "f, a, A, b and B, such as mamA.",
          in_quotes(typed), one_of(names))};
}

}  // namespace halftwist
