// Opening and acting can take long, so each begins a Pausable, which the script works through.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <utility>

#include "halftwist/figures/registry.h"
#include "web/bindings/handles.h"

namespace halftwist::bindings {
namespace {

Handles<Pausable<Json>> pausables;

Pausable<Json> kept(Pausable<Result<Session>> opening) {
  Result<Session> session = co_await opening;
  if (!session) co_return refusal(session.error());
  const int handle = keep(*std::move(session));
  co_return Json::object({{"handle", handle}});
}

Pausable<Json> outcome_of(Pausable<std::optional<Error>> change, Session& session) {
  const std::optional<Error> error = co_await change;
  if (error) co_return refusal(*error);
  co_return Json::object({{"run", session.take_run_request()}});
}

int open_figure(std::string figure, const ScriptStrings& names_and_values) {
  std::vector<std::string> words = strings(names_and_values);
  Arguments arguments;
  for (int i = 0; i + 1 < words.size(); i += 2) {
    arguments.push_back({std::move(words[i]), std::move(words[i + 1])});
  }
  return pausables.keep(
      kept(Session::opening(all_figures(), std::move(figure), std::move(arguments))));
}

int open_link(std::string link) {
  return pausables.keep(kept(Session::opening_link(all_figures(), std::move(link))));
}

int open_memento(std::string memento) {
  return pausables.keep(kept(Session::opening_memento(all_figures(), std::move(memento))));
}

/// A figure takes one action at a time.
int act(int handle, std::string action) {
  Session& session = opened(handle).session;
  return pausables.keep(outcome_of(session.acting(std::move(action)), session));
}

int restore(int handle, std::string link) {
  Session& session = opened(handle).session;
  return pausables.keep(outcome_of(session.restoring(std::move(link)), session));
}

void abandon(int pausable) {
  pausables.release(pausable);
}

/// Works for about that long, and returns the outcome, or nothing if there is more to do.
std::string advance(int pausable, double milliseconds) {
  const double deadline = emscripten_get_now() + milliseconds;
  while (!pausables[pausable].advance()) {
    if (emscripten_get_now() >= deadline) return {};
  }
  const Json outcome = pausables[pausable].finish();
  abandon(pausable);
  return outcome.text();
}

}  // namespace

EMSCRIPTEN_BINDINGS(pausables) {
  using emscripten::function;
  function("open(figure, namesAndValues)", &open_figure);
  function("openLink(link)", &open_link);
  function("openMemento(memento)", &open_memento);
  function("act(handle, action)", &act);
  function("restore(handle, link)", &restore);
  function("advance(pausable, milliseconds)", &advance);
  function("abandon(pausable)", &abandon);
}

}  // namespace halftwist::bindings
