#include "halftwist/figures/floor/blind/script.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/blind/params.h"
#include "halftwist/floor/notation.h"
#include "halftwist/player/link.h"

namespace halftwist::blind {
namespace {

/// An explorer is cut off after kMostCommands, but may finish the plan that it has.
constexpr int kLongestScript = 2 * kMostCommands;

/// Five characters, of which the first is never a dash, so that a command line can take them.
constexpr int kStampBits = 30;

std::uint32_t stamp_of(const Params& params) {
  // Stamps from before there were shifts must still fit.
  const std::string shift = params[kShift] == 0 ? "" : params.text(kShift);
  return fnv1a(text(params.text(kSurface), shift, ' ', params.text(kRoom), ' ', params.text(kFrame),
                    ' ', params.text(kDock))) >>
         3;
}

}  // namespace

void Script::save(ResultsWriter& out) const {
  out.count(std::ssize(commands));
  for (const Command command : commands) out.choice(number(command), kCommands.size());
  out.count(std::ssize(hunches));
  int before = 0;
  for (const int turn : hunches) {
    out.count(turn - before);
    before = turn;
  }
}

Script Script::restore(ResultsReader& in) {
  Script script;
  const int length = in.up_to(kLongestScript);
  for (int left = length; left > 0 && !in.failed(); --left)
    script.commands.push_back(kCommands[in.choice(kCommands.size())]);
  int turn = 0;
  for (int left = in.up_to(length); left > 0 && !in.failed(); --left) {
    turn += in.up_to(length - turn);
    script.hunches.push_back(turn);
  }
  return script;
}

Clean stamped(const Script& script, const Params& params) {
  ResultsWriter out;
  out.bits(stamp_of(params), kStampBits);
  script.save(out);
  return {out.characters(), script};
}

Result<Clean> clean_chosen(std::string_view typed, const Params& earlier) {
  if (typed.empty()) return Clean("");
  ResultsReader in(typed);
  const std::uint32_t stamp = in.bits(kStampBits);
  const Script script = Script::restore(in);
  if (in.failed()) {
    return Error{
        say("These stored commands are damaged or cut short. Leave “chosen” out, and the "
            "robot will choose afresh.")};
  }
  const bool fits = earlier[kExplorer] == Driver::Canny && stamp == stamp_of(earlier);
  return fits ? stamped(script, earlier) : Clean("");
}

}  // namespace halftwist::blind
