#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/base/say.h"
#include "halftwist/figures/panels.h"
#include "halftwist/player/figure.h"
#include "halftwist/words/symmetry.h"

// What the figures about words have in common.
namespace halftwist::words {

inline constexpr Key<int> kLength{"length"};
inline constexpr Key<Sameness> kSame{"same"};

Result<Clean> clean_sameness(std::string_view typed, const Params& earlier);

/// The parameter `same`. Its controls are those of sameness_toggles().
inline constexpr Param kSamenessParam{
    .name = kSame,
    .label = "Same",
    .help = "Which changes leave a word the same: any of invert, reverse and rotate, or none.",
    .clean = clean_sameness,
    .place = Place::Nowhere};

inline constexpr Part kSameControl = control_part("same", "Invert, reverse and rotate");

std::vector<Control> sameness_toggles(Sameness same);
/// Reads a toggle's `true` or `false`, for one of the changes that may leave a word the same.
Result<Edit> toggle_sameness(const Request& request, Sameness same, bool Sameness::*change);

/// A figure whose schema has `same`.
class SamenessFigure : public Figure {
 public:
  using Figure::Figure;

  template <bool Sameness::*Change>
  Result<Edit> toggle(const Request& request) const {
    return toggle_sameness(request, params()[kSame], Change);
  }
};

inline constexpr auto kSamenessActions = std::to_array<Action>({
    {"invert", "<true or false>", "says whether swapping 0 with 1 leaves a word the same",
     handled_by<&SamenessFigure::toggle<&Sameness::invert>>},
    {"reverse", "<true or false>", "says whether reading it backwards does",
     handled_by<&SamenessFigure::toggle<&Sameness::reverse>>},
    {"rotate", "<true or false>", "says whether moving its first letter to the end does",
     handled_by<&SamenessFigure::toggle<&Sameness::rotate>>},
});

/// "Invertible, reversible words of length 4".
std::string words_named(int length, Sameness same);
/// "invert" and "reverse", or "inv" and "rev" in brief. With no changes it is just "plain".
std::vector<std::string> changes_named(Sameness same, bool brief = false);

/// A whole number from 1 to `most`, less one. `rule` says so, with a place for `most`.
Result<int> parse_index(std::string_view typed, Words rule, int most);
inline constexpr Words kPlaceRule = "A letter’s place is a number from 1 to {most}."_en;

/// The height of a note, once it is wrapped.
float note_height(std::string_view note, float width, TextStyle style = kNoteText);

/// A tile, filled with `ink` for a 1 and empty for a 0. It shows the digit if there is room.
void draw_letter(Scene& scene, Rect tile, int letter, Role ink = Role::Ink);
void draw_word(Scene& scene, Rect row, Word word, Role ink = Role::Ink);

/// The word as large tiles in the middle of `area`. A tap on one means `flip` and its place from 1.
void draw_flippable_word(Scene& scene, const View& view, Rect area, Word word, int spot,
                         Role ink = Role::Ink);

/// Adds a spot with one fixed label and action, which is a move.
void add_button_spot(Scene& scene, int id, Rect area, std::string label, std::string action);

}  // namespace halftwist::words
