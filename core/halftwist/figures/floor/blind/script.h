#pragma once

#include <string_view>
#include <vector>

#include "halftwist/floor/frame.h"
#include "halftwist/player/params.h"
#include "halftwist/player/results.h"

// What an explorer chose, in a form that outlives the explorer. docs/links.md has the format.
namespace halftwist::blind {

/// All that is needed to show a run again.
struct Script {
  std::vector<Command> commands;
  /// After how many commands each hunch begins and ends, in turn.
  std::vector<int> hunches;

  void save(ResultsWriter& out) const;
  static Script restore(ResultsReader& in);
};

/// The parameter that holds the script of `canny`, with a stamp of the room that it is for.
inline constexpr Key<Script> kChosen{"chosen"};

/// The value of `chosen` for a script that was made under those parameters.
Clean stamped(const Script& script, const Params& params);

/// Reads `chosen`. One that was made for another room, frame or dock comes out empty, as it does
/// for every explorer but `canny`.
Result<Clean> clean_chosen(std::string_view typed, const Params& earlier);

}  // namespace halftwist::blind
