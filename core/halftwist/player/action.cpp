#include "halftwist/player/action.h"

#include <algorithm>
#include <array>
#include <vector>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/player/suggest.h"

namespace halftwist {
namespace {

constexpr Action kRun{"run", "", "starts the job", nullptr, Rights::Seek, Action::Owner::Host};
constexpr Action kStop{"stop",  "",           "stops the job, and keeps what it has found",
                       nullptr, Rights::Seek, Action::Owner::Host};
constexpr Action kSaveTable{"save-table", "",           "downloads the table as CSV",
                            nullptr,      Rights::Seek, Action::Owner::Host};

constexpr std::array kCommonActions{&kSet, &kPreset, &kUndo, &kRedo, &kRun, &kStop, &kSaveTable};

}  // namespace

Phrase parse_phrase(std::string_view action) {
  action.remove_prefix(trimmed(action).data() - action.data());
  const std::size_t end = std::min(action.find_first_of(" \t\r\n"), action.size());
  return {lowered(action.substr(0, end)), action.substr(std::min(end + 1, action.size()))};
}

Error Request::misread(std::string_view advice) const {
  const Words refusal = action.takes.empty() ? "Found {typed}, but expected “{usage}” alone."_en
                                             : "Found {typed}, but expected “{usage}”."_en;
  return {sentences(
      {say(refusal, in_quotes(trimmed(text(action.verb, ' ', rest))), action.usage()), advice})};
}

std::string Action::usage() const {
  return text(verb, verb.empty() || takes.empty() ? "" : " ", takes);
}

std::span<const Action* const> common_actions() {
  return kCommonActions;
}

Result<Request> read_request(std::span<const Action> own, std::string_view typed, int step) {
  const Phrase phrase = parse_phrase(typed);
  std::vector<std::string> verbs;
  const Action* verbless = nullptr;
  const Action* named = nullptr;
  const auto consider = [&](const Action& action) {
    if (action.verb.empty()) {
      verbless = &action;
    } else if (action.verb == phrase.verb) {
      named = &action;
    } else if (action.owner != Action::Owner::Host) {
      verbs.emplace_back(action.verb);
    }
  };
  for (const Action& action : own) consider(action);
  for (const Action* action : kCommonActions) consider(*action);

  if (named != nullptr) {
    const Request request{*named, phrase.rest, step};
    if (named->takes.empty() && !trimmed(phrase.rest).empty()) return request.misread();
    return request;
  }
  if (verbless != nullptr) return Request{*verbless, typed, step};
  return unknown_name("There is no action {name}."_en, phrase.verb, verbs);
}

}  // namespace halftwist
