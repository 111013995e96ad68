#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "halftwist/math/result.h"
#include "halftwist/player/control.h"
#include "halftwist/player/json.h"
#include "halftwist/player/params.h"
#include "halftwist/scene/rights.h"

namespace halftwist {

/// One parameter. Its parsing, limits, control, attribute, flag and reference entry all come from
/// here. Schemas are constant data: write them as `constexpr std::array<Param, N>`.
struct Param {
  enum class Kind : std::uint8_t {
    Choice,  ///< One of `choices`, in any letter case. Its Key is of an enum or an int.
    Whole,   ///< An int from `min` to `max`.
    Number,  ///< A float from `min` to `max`, kept to three decimals.
    Seed,    ///< Any whole number below 2^64.
    Flag,    ///< A bool, "true" or "false". A bare attribute is true.
    Text,    ///< Whatever `clean` accepts.
    Lines,   ///< The same, in rows, which the clean form splits by `/`.
    Block,   ///< The same, but its field shows the clean form as it is, with every `/`.
  };

  struct Choice {
    std::string_view value;
    std::string_view label;
    /// The number or enumerator that it is read as. By default, its place in the list.
    int number = -1;
  };

  /// How a default depends on other parameters.
  struct Rule {
    std::string_view depends_on;  ///< All of them, such as "surface seed".
    std::string_view words;       ///< To follow "Default:" in the help, without a full stop.
  };

  /// Both see the parameters that come earlier in the schema.
  using Cleaner = Result<Clean> (*)(std::string_view typed, const Params& earlier);
  using Chooser = std::string (*)(const Params& earlier);

  std::string_view name;   ///< Give its Key.
  std::string_view label;  ///< On its control.
  std::string_view help;   ///< A sentence or two, for the reference page and --help.
  /// The short line of help, with an example, that stands under its text field.
  std::string_view example;
  Kind kind = Kind::Text;
  std::string_view default_value;  ///< The default,
  Chooser default_for = nullptr;   ///< unless this works one out,
  Rule rule;                       ///< which this explains.
  std::span<const Choice> choices;
  /// What `clean` takes besides them, such as "an edge word". The control lists it while it is set.
  std::string_view also;
  double min = 0;
  double max = 0;
  /// Reads a value, in place of the check that its kind has. Text, Lines and Block need one; the
  /// last two get their text untrimmed.
  Cleaner clean = nullptr;
  Place place = Place::More;
  /// It changes only how the model is shown. Setting it keeps the figure, with its step and its
  /// job's results, and is not undone. Read it from Figure::params() each time that it is needed.
  bool display = false;
  /// It only says which job to run. Setting it drops the job's results, but is not undone.
  bool picks_job = false;
  /// It goes back to its default when an action sets any of these, such as "seed size".
  std::string_view follows;
  /// It holds a reader's work, and is kept for as long as it is valid. Then, or if it `follows`, it
  /// goes back to its default and the reader is told. Left at its default, it moves with its rule.
  bool yields = false;
  /// Whether an option can be chosen now. Those that cannot are refused, and left off the control.
  bool (*offers)(std::string_view value, const Params& earlier) = nullptr;
  /// The parameter whose typed text this one helps to read. It is spent once that text is resolved.
  std::string_view explains;
  /// It stands first, and a value that is refused makes every other complaint beside the point.
  bool fundamental = false;
  /// The text of an element's `<pre>` child is its value.
  bool content = false;
  /// It stretches a replay, so a reader who sets it stays as far along.
  bool stretches = false;
  /// What a link means by leaving it out, if links were made before it was there and the default
  /// differs.
  std::string_view formerly;
  /// The figure fills it in as it opens, with what it has worked out from the others.
  bool recorded = false;
  Rights needs = Rights::Edit;  ///< What a reader needs to set it.
};

inline constexpr Key<std::uint64_t> kSeed{"seed"};

using Schema = std::span<const Param>;

/// Here and in resolve(), `only` and `hide` (see parts.h) are the last two rows of every schema.
const Param* find_param(Schema schema, std::string_view name);

/// Checks each argument in the schema's order, and fills in the rest.
Result<Params> resolve(Schema schema, const Arguments& arguments);

/// The action that sets a parameter. Without a value it suits a control, which adds its own.
std::string set_action(std::string_view name, std::string_view value = {});

/// The control that sets a parameter.
Control control_for(const Param& param, const Params& params);

/// A parameter as `figures()` reports it, with its value in `defaults`.
Json describe(const Param& param, const Params& defaults);

}  // namespace halftwist
