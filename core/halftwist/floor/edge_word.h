#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/floor/gluing.h"

// Gluings of a rectangle, spelt with a letter for each edge. See docs/gluings.md.
namespace halftwist {

/// The 201 gluings, each in the one spelling that Gluing::word() gives.
const std::vector<std::string>& all_edge_words();

/// The gluing of a word that is known to be sound. The word of a named surface gives that surface.
Gluing spelt(std::string_view word);

/// Whether text seems meant as an edge word, sound or not, and not as a name.
bool looks_like_edge_word(std::string_view typed);

/// Reads a word as people type it: with spaces or commas, and with a⁻¹, a^-1 or a' for A.
Result<Gluing> parse_edge_word(std::string_view typed);

/// With one side made a wall, a mirror or a fold. A partner that it leaves becomes a wall.
Gluing with_edge(const Gluing& gluing, Side side, EdgeKind kind);

/// With two different sides glued together. Any partners that they leave become walls.
Gluing with_pair(const Gluing& gluing, Side a, Side b, bool flips);

/// A gluing's label in the reader's language, or its edge word.
std::string label_of(const Gluing& gluing);

/// A sentence on what stops a gluing from unrolling, or nothing if it unrolls.
std::string why_not_unrolled(const Gluing& gluing);

/// One or two sentences on what shape a gluing makes.
std::string in_words(const Gluing& gluing);

}  // namespace halftwist
