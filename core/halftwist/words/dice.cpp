#include "halftwist/words/dice.h"

#include <vector>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::words {
namespace {

/// Every `.` and `o` as a letter. Rows and faces have fixed sizes, so what parts them is ignored.
Result<std::vector<int>> read_pips(std::string_view typed) {
  std::vector<int> pips;
  while (!typed.empty()) {
    const char32_t character = take_character(typed);
    if (is_space(character) || character == U'/' || character == U',') continue;
    if (character == U'…') {  // What a word processor makes of an empty row.
      pips.resize(pips.size() + 3);
    } else if (character == U'.' || character == U'o' || character == U'O') {
      pips.push_back(character == U'.' ? 0 : 1);
    } else {
      std::string found;
      append_character(found, character);
      return Error{say("Face {face}: found {typed}, but a place is o for a pip or . for none.",
                       pips.size() / kPipPlaces + 1, in_quotes(found))};
    }
  }
  return pips;
}

}  // namespace

DicePair blank_dice() {
  DicePair dice;
  for (Die& die : dice) die.fill({0, kPipPlaces});
  return dice;
}

Totals tally(const DicePair& dice) {
  Totals ways{};
  for (const Word a : dice[0]) {
    for (const Word b : dice[1]) ++ways[overlay(a, b).ones()];
  }
  return ways;
}

int misplaced_throws(const Totals& tally) {
  int surplus = 0;
  for (int total = 0; total <= kPipPlaces; ++total) {
    surplus += std::max(0, tally[total] - ordinary_ways(total));
  }
  return surplus;
}

std::string pips_of(const Die& die) {
  std::string out;
  for (const Word face : die) {
    if (!out.empty()) out += ' ';
    for (int place = 0; place < kPipPlaces; ++place) {
      if (place > 0 && place % kPipColumns == 0) out += '/';
      out += ".o"[face[place]];
    }
  }
  return out;
}

Result<Die> parse_die(std::string_view typed) {
  const Result<std::vector<int>> pips = read_pips(typed);
  if (!pips) return pips.error();
  if (std::ssize(*pips) != kFaces * kPipPlaces) {
    return Error{
        say("Found {places:# place|# places}, but a die has 90: six faces, each five rows of "
            "three, such as ..o/.../.o./.../o..",
            pips->size())};
  }
  Die die;
  for (int face = 0; face < kFaces; ++face) {
    Word word{0, kPipPlaces};
    for (int place = 0; place < kPipPlaces; ++place) {
      word = word.followed_by((*pips)[face * kPipPlaces + place]);
    }
    if (word != word.reversed()) {
      return Error{say(
          "Face {face} changes under a half turn, but must look the same both ways up.", face + 1)};
    }
    die[face] = word;
  }
  return die;
}

DiceSearch::DiceSearch(const DicePair& start, std::uint64_t seed, int most_tries)
    : dice_(start),
      random_(seed),
      misplaced_(misplaced_throws(tally(start))),
      most_tries_(most_tries) {}

void DiceSearch::advance(int tries) {
  constexpr int kOddsAgainstWorse = 32;  // For each throw that a change misplaces.
  for (; tries > 0 && !found() && !gave_up(); --tries, ++tries_) {
    DicePair changed = dice_;
    const int number = random_.below(2 * kFaces);
    Word& face = changed[number / kFaces][number % kFaces];
    face = with_pip_toggled(face, random_.below(kPipPlaces / 2 + 1));

    const int misplaced = misplaced_throws(tally(changed));
    int worse_by = misplaced - misplaced_;
    while (worse_by > 0 && random_.below(kOddsAgainstWorse) == 0) --worse_by;
    if (worse_by > 0) continue;
    dice_ = changed;
    misplaced_ = misplaced;
  }
}

}  // namespace halftwist::words
