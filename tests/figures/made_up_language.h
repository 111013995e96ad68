#pragma once

#include <string>
#include <string_view>

#include "halftwist/base/say.h"

// A language for tests: English that is two fifths wider, with an é in every word.
// "Step {step} of {steps}" becomes "Stepé {step} ofé {steps}".
namespace halftwist {

const Language& made_up_language();

/// The first English word of a text, or "". A word is English if it has no é, is in the prose of
/// the registry or of a template, and is not spelt like notation. Those of `typed` are let pass.
std::string english_word_in(std::string_view shown, std::string_view typed);

}  // namespace halftwist
