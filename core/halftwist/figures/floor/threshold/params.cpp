#include "halftwist/figures/floor/threshold/params.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/wrapping_fit.h"

namespace halftwist::threshold {
namespace {

constexpr int kLongestSide = 4096;
constexpr int kMostSizes = 16;

/// Commas or spaces part the sizes, but `3 x 6` is one.
std::vector<std::string> size_words(std::string_view typed) {
  std::vector<std::string> words;
  bool unfinished = false;
  for (const std::string_view part : split(typed, ",;[]\"'")) {
    const std::string word = lowered(part);
    const bool goes_on = word.starts_with('x') || word.starts_with("×");
    if (words.empty() || !(unfinished || goes_on)) words.emplace_back();
    words.back() += word;
    unfinished = word.ends_with('x') || word.ends_with("×");
  }
  return words;
}

bool is_fitted_by_wrapping(const Params& earlier) {
  return critical_chance(gluing_of(earlier), earlier[kEvent]).has_value();
}

}  // namespace

std::string default_sizes(const Params& earlier) {
  return std::string(is_fitted_by_wrapping(earlier) ? kWrappingSizes : "16,32,64,128,256,512");
}

std::string default_trials(const Params& earlier) {
  // On larger sizes than its own, so many trials could take hours.
  const bool tuned = is_fitted_by_wrapping(earlier) && earlier.text(kSizes) == kWrappingSizes;
  return std::string(tuned ? kWrappingTrials : "5000");
}

Result<Clean> clean_sizes(std::string_view typed, const Params& earlier) {
  const std::vector<std::string> words = size_words(typed);
  if (words.empty() || words.size() > kMostSizes) {
    return Error{
        say("Found {count:# size|# sizes}, but there must be from 1 to {most}, such as 8,16,3x6.",
            words.size(), kMostSizes)};
  }
  std::string clean = ",";
  std::vector<Size> sizes;
  for (const std::string& word : words) {
    const Result<Size> size = parse_size(word, kLongestSide);
    if (!size) return size.error();
    const Result<Surface> surface = Surface::of(gluing_of(earlier), *size);
    if (!surface) return Error{surface.error().message};
    if (word.starts_with('0')) {
      return Error{
          say("Found {typed}, but commas part the sizes: write 1024 whole.", in_quotes(word))};
    }
    const std::string entry = to_text(*size) + ',';
    if (clean.find(',' + entry) != std::string::npos) {
      return Error{say("Found {typed} twice, but each size is wanted once.", in_quotes(word))};
    }
    clean += entry;
    sizes.push_back(*size);
  }
  return Clean(clean.substr(1, clean.size() - 2), sizes);
}

}  // namespace halftwist::threshold
