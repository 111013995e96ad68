#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "halftwist/math/result.h"
#include "halftwist/player/params.h"
#include "halftwist/scene/rights.h"

namespace halftwist {

class Figure;
struct Action;

/// What an action comes to. All that a reader can change is a parameter, so links, undo and
/// exports need to know nothing else.
struct Edit {
  static constexpr int kEnd = 0x7FFFFFFF;

  Arguments values;
  std::optional<int> step;  ///< Where to stand afterwards. By default, as near as can be.
  std::string_view mark;    ///< Or the id of the new figure's mark to stand on, if it has one.
  bool glide = false;       ///< Animate the way there from the present step.
  /// How much of the glide's first move a drag has already shown. Below 0, it begins that many
  /// moves earlier.
  float head_start = 0;
  bool then_run = false;  ///< Start the job.
  bool afresh = false;    ///< Drop what the job has found, even if no value changes.
  /// A constant sentence that tells the reader what else had to change: `"…"_en.english`.
  std::string_view notice;
};

/// An action's first word, lowered, and the rest after one space, untrimmed.
struct Phrase {
  std::string verb;
  std::string_view rest;
};
Phrase parse_phrase(std::string_view action);

/// One use of an action.
struct Request {
  const Action& action;
  std::string_view rest;  ///< What follows the verb, untrimmed.
  int step = 0;           ///< The one that is showing.

  /// Says that `rest` is not what the action takes. `advice` is a sentence to follow.
  Error misread(std::string_view advice = {}) const;
};

/// One thing that a reader can ask for. Dispatch, errors, --help and the reference come from here.
struct Action {
  /// Who carries it out.
  enum class Owner : std::uint8_t { Figure, Player, Host };
  using Handler = Result<Edit> (*)(const Figure& figure, const Request& request);

  /// Such as "put <piece> <cell>".
  std::string usage() const;

  /// Without one, the action takes whatever begins with no other's verb, such as a word of moves.
  std::string_view verb;
  std::string_view takes;     ///< Such as "<piece> <cell>". If empty, nothing may follow the verb.
  std::string_view meaning;   ///< To follow the usage in a sentence: "lays a piece over a cell".
  Handler handler = nullptr;  ///< For one of a figure's own.
  Rights needs = Rights::Edit;
  Owner owner = Owner::Figure;
};

template <class Model>
Result<Edit> call_handler(Result<Edit> (Model::*method)(const Request&) const, const Figure& figure,
                          const Request& request) {
  return (static_cast<const Model&>(figure).*method)(request);
}

/// A member function of a figure, as an action's handler: `handled_by<&Spin::turn>`.
template <auto Method>
Result<Edit> handled_by(const Figure& figure, const Request& request) {
  return call_handler(Method, figure, request);
}

inline constexpr Action kSet{"set",   "<parameter> <value>", "changes one parameter",
                             nullptr, Rights::Edit,          Action::Owner::Player};
inline constexpr Action kPreset{"preset", "<name>",     "opens a preset, by its id or its label",
                                nullptr,  Rights::Edit, Action::Owner::Player};
inline constexpr Action kUndo{"undo",  "",           "takes back the latest change",
                              nullptr, Rights::Edit, Action::Owner::Player};
inline constexpr Action kRedo{"redo",  "",           "makes that change again",
                              nullptr, Rights::Edit, Action::Owner::Player};

/// Those that every figure takes: the four above, and the element's.
std::span<const Action* const> common_actions();

/// Finds what a reader's text asks for, among the common actions and a figure's `own`.
/// The request refers to the text.
Result<Request> read_request(std::span<const Action> own, std::string_view typed, int step);

}  // namespace halftwist
