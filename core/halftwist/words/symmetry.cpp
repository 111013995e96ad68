#include "halftwist/words/symmetry.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::words {

std::string to_text(Sameness same) {
  return std::string(trimmed(text(same.invert ? "invert " : "", same.reverse ? "reverse " : "",
                                  same.rotate ? "rotate" : "")));
}

Result<Sameness> parse_sameness(std::string_view typed) {
  Sameness same;
  for (const std::string_view part : split(typed, ",+&")) {
    const std::string name = lowered(part);
    if (name == "invert") {
      same.invert = true;
    } else if (name == "reverse") {
      same.reverse = true;
    } else if (name == "rotate") {
      same.rotate = true;
    } else if (name != "none" && name != "and") {
      return Error{say("Found {typed}, but expected any of invert, reverse and rotate, or none.",
                       in_quotes(part))};
    }
  }
  return same;
}

WordGroup symmetries(int length, Sameness same) {
  std::vector<WordSymmetry> elements;
  for (int inverts = 0; inverts <= same.invert; ++inverts) {
    for (int reverses = 0; reverses <= same.reverse; ++reverses) {
      for (int rotation = 0; rotation < (same.rotate ? std::max(length, 1) : 1); ++rotation) {
        elements.push_back({inverts == 1, reverses == 1, rotation});
      }
    }
  }
  return WordGroup(std::move(elements));
}

// One letter settles a whole cycle of places: the rest copy it or, under inversion, alternate,
// which an odd cycle cannot do.
int count_fixed(WordSymmetry symmetry, int length) {
  const WordSymmetry move_places{false, symmetry.reverses, symmetry.rotation};
  int fixed = 1;
  int seen = 0;
  for (int place = 0; place < length; ++place) {
    int cycle = 0;
    for (Word lone{1 << place, length}; (seen & lone.bits) == 0; lone = move_places(lone)) {
      seen |= lone.bits;
      ++cycle;
    }
    if (cycle > 0) fixed *= symmetry.inverts && cycle % 2 == 1 ? 0 : 2;
  }
  return fixed;
}

BurnsideSum burnside_sum(int length, Sameness same) {
  return symmetries(length, same).burnside([length](WordSymmetry symmetry) {
    return count_fixed(symmetry, length);
  });
}

Classes::Classes(int length, Sameness same)
    : group_(symmetries(length, same)), numbers_(1 << length, -1) {
  for (Word word{0, length}; word.bits < 1 << length; ++word.bits) {
    if (number_of(word) >= 0) continue;
    for (const WordSymmetry symmetry : group_.elements()) numbers_[symmetry(word).bits] = count();
    least_.push_back(word);
  }
}

}  // namespace halftwist::words
