#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/player/schema.h"

// Text as it was typed, and the parameters that explain it, as a legend does a room. A clean value
// must never be read by its legend: by floor=#, a room in the usual marks is inside out.
namespace halftwist {

/// What has been given by name, for as long as it stands.
class TypedText {
 public:
  void note(Schema schema, const Arguments& given, const Params& resolved);
  void forget() { entries_.clear(); }

  /// The text behind a parameter's present value, if there is any.
  const std::string* behind(std::string_view name, const Params& now) const;

 private:
  struct Entry {
    Argument typed;
    std::string value;
  };

  std::vector<Entry> entries_;
};

/// Like resolve, but a legend reads its room only if that is among the `typed`.
Result<Params> resolve_typed(Schema schema, const Arguments& arguments, const Arguments& typed);

/// The values as links and exports give them, with no legend.
Arguments without_legends(Schema schema, const Params& params);

}  // namespace halftwist
