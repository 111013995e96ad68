#include "halftwist/figures/floor/room/edge_edit.h"

#include <algorithm>
#include <span>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/room/edge_text.h"
#include "halftwist/floor/edge_word.h"
#include "halftwist/floor/notation.h"

namespace halftwist {
namespace {

/// Which of the names the word at that place is, or -1.
int named(std::span<const std::string_view> names, const std::vector<std::string_view>& words,
          std::size_t place) {
  if (place >= words.size()) return -1;
  const auto found = std::ranges::find(names, words[place]);
  return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

bool alike_at(const Gluing& a, const Gluing& b, Side side) {
  return a.partner(side) == b.partner(side) && a.flips(side) == b.flips(side);
}

Edit moving_to(const Floor& floor, const Gluing& next) {
  const Gluing& now = floor.surface.gluing();
  if (next.name == now.name) return {};
  Edit edit{{{kSurface, text(next.name)}}};
  if (now.folds_net || next.folds_net) return edit;
  // The room is given even if it stays, since a default one would change with the surface.
  const bool pads = next.needs_square() && floor.size().rows != floor.size().cols;
  edit.values.push_back({kRoom, to_text(pads ? made_square(floor.room) : floor.room)});
  if (pads) edit.notice = kPaddedNotice.english;
  return edit;
}

}  // namespace

Gluing nearest_that_unrolls(const Gluing& wanted, Side side) {
  Gluing nearest = wanted;
  if (wanted.unrolls()) return nearest;
  int most_alike = 0;
  for (const std::string& word : all_edge_words()) {
    const Gluing other = spelt(word);
    int alike = 0;
    for (const Side each : kSides) {
      // A pair that is only flipped is nearer than one that is parted.
      if (other.partner(each) == wanted.partner(each))
        alike += alike_at(other, wanted, each) ? 3 : 1;
    }
    if (alike <= most_alike || !alike_at(other, wanted, side) || !other.unrolls()) continue;
    nearest = other;
    most_alike = alike;
  }
  return nearest;
}

Result<Edit> reglued(const Floor& floor, const Request& request, bool must_unroll) {
  const Gluing& now = floor.surface.gluing();
  const std::string_view verb = request.action.verb;
  const std::string typed = lowered(request.rest);
  const std::vector<std::string_view> words = split(typed, ",");
  const int first = named(kEdgeNames, words, 0);
  if (verb == "glue" && first < 0 && named(kEdgeNames, words, 1) < 0) {
    const Result<Gluing> whole = parse_gluing(request.rest);
    if (!whole) return whole.error();
    return moving_to(floor, *whole);
  }
  if (now.folds_net) return Error{say(kBoxHasNoEdges)};

  const bool flips = verb == "flip";
  const int second = verb == "edge" ? named(kEdgeKindNames, words, 1) : named(kEdgeNames, words, 1);
  if (first < 0 || words.size() != (flips ? 1 : 2) || (!flips && second < 0)) {
    return Error{misread_edges(request)};
  }
  const Side side = kSides[first];
  Gluing wanted;
  if (verb == "edge") {
    wanted = with_edge(now, side, static_cast<EdgeKind>(second));
  } else if (flips) {
    if (now.kind(side) != EdgeKind::Glued) return Error{nothing_to_flip(side)};
    wanted = with_pair(now, side, *now.partner(side), !now.flips(side));
  } else {
    if (first == second) return Error{glued_to_itself(side)};
    wanted = with_pair(now, side, kSides[second], false);
  }

  const bool mends = must_unroll && !wanted.unrolls();
  Edit edit = moving_to(floor, mends ? nearest_that_unrolls(wanted, side) : wanted);
  if (mends && edit.notice.empty()) edit.notice = kMendedNotice.english;
  return edit;
}

}  // namespace halftwist
