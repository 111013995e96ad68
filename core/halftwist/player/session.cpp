#include "halftwist/player/session.h"

#include <algorithm>
#include <utility>

#include "halftwist/base/text.h"
#include "halftwist/player/link.h"
#include "halftwist/player/memento.h"
#include "halftwist/player/presets.h"
#include "halftwist/player/results.h"
#include "halftwist/player/suggest.h"
#include "halftwist/scene/svg.h"

namespace halftwist {
namespace {

constexpr float kMargin = 12;

Result<const FigureType*> find_type(Registry registry, std::string_view id) {
  std::vector<std::string> ids;
  for (const FigureType* type : registry) {
    if (type->id == lowered(trimmed(id))) return type;
    ids.emplace_back(type->id);
  }
  Error error = unknown_name("figure", id, ids);
  error.param = "figure";
  return error;
}

Error unreadable_link(const Error& cause) {
  return {.message = text("This link is damaged, or from a newer Halftwist. ", cause.message),
          .param = "link"};
}

}  // namespace

Result<int> parse_step(std::string_view typed) {
  if (lowered(trimmed(typed)) == "end") return Edit::kEnd;
  if (const auto step = parse_whole(typed)) {
    return static_cast<int>(std::min<std::uint64_t>(*step, Edit::kEnd));
  }
  return Error{
      .message = text("Found ", in_quotes(typed), ", but step is a whole number or “end”."),
      .param = "step"};
}

Pausable<Result<Session>> Session::opening(Registry registry, std::string figure,
                                           Arguments arguments) {
  const Result<const FigureType*> type = find_type(registry, figure);
  if (!type) co_return type.error();
  std::optional<Result<int>> step;
  if (const Argument* given = find_argument(arguments, "step")) step = parse_step(given->value);
  std::erase_if(arguments, [](const Argument& one) { return one.name == "step"; });

  Session session(**type);
  co_await kPause;
  Result<Model> model =
      co_await session.build(resolve_typed((*type)->schema, arguments, arguments), false);
  if (!model) co_return model.error();
  if (step && !*step) co_return step->error();
  session.become(*std::move(model));
  session.typed_.note((*type)->schema, arguments, session.params());
  session.step_ = step ? **step : session.figure_->opening_step();
  co_return std::move(session);
}

Pausable<Result<Session>> Session::opening_link(Registry registry, std::string link) {
  Result<SavedState> state = parse_link(link);
  if (!state) co_return state.error();
  Result<Session> session = co_await opening(registry, state->figure, state->values);
  if (!session) co_return unreadable_link(session.error());
  if (!state->results.empty()) {
    co_await kPause;
    ResultsReader in(state->results);
    session->job_.record({});  // It has begun, even if it has nothing to show yet.
    if (in.require(session->figure_->work().tasks > 0))
      session->figure_->restore(in, session->job_);
    if (in.failed()) {
      session = co_await opening(registry, state->figure, std::move(state->values));
      session->notice_ = "The results in this link did not fit its figure, and were left out.";
    }
  }
  session->typed_.forget();
  session->step_ = state->step;
  session->undos_ = std::move(state->undos);
  co_return std::move(session);
}

Pausable<Result<Session>> Session::opening_memento(Registry registry, std::string memento) {
  Memento kept = parse_memento(memento);
  Result<Session> session = co_await opening_link(registry, std::move(kept.link));
  if (!session) co_return session.error();
  session->undos_ = std::move(kept.undos);
  session->redos_ = std::move(kept.redos);
  co_return std::move(session);
}

Result<Session> Session::open(Registry registry, std::string_view figure, Arguments arguments) {
  return opening(registry, std::string(figure), std::move(arguments)).finish();
}

Result<Session> Session::open_link(Registry registry, std::string_view link) {
  return opening_link(registry, std::string(link)).finish();
}

// step_ may lie beyond the end until a job has made the timeline that a link was saved on.
int Session::step() const {
  return std::min(step_, steps());
}

void Session::seek(int step) {
  step_ = std::clamp(step, 0, steps());
}

std::string Session::link() const {
  if (!job_.begun()) return bare_link();
  ResultsWriter results;
  figure_->save(results, job_);
  return to_link(type_->id, values(), step(), results.characters());
}

std::string Session::bare_link() const {
  return to_link(type_->id, values(), step());
}

std::string Session::memento(std::size_t most_bytes) const {
  return memento_text(link(), undos_, redos_, most_bytes);
}

std::vector<Control> Session::controls() const {
  std::vector<Control> all = figure_->controls(step());
  if (!preset_shown_) preset_shown_ = preset_shown(*type_, params());
  if (!type_->presets.empty()) all.push_back(preset_control(*type_, *preset_shown_));
  for (const Param& param : type_->schema) {
    if (param.place == Place::Nowhere || !figure_->shows(param.name)) continue;
    all.push_back(control_for(param, params()));
  }
  return all;
}

Scene Session::scene(float width, float height) const {
  Scene scene(width, height > 0 ? height : type_->height(width));
  figure_->draw(scene, {.bounds = scene.bounds(), .step = step()});
  return scene;
}

float Session::svg_height(float width) const {
  return type_->height(width - 2 * kMargin) + 2 * kMargin;
}

std::string Session::svg(float width, const Palette& palette) const {
  Scene scene(width, svg_height(width));
  figure_->draw(scene, {.bounds = scene.bounds().inset(kMargin), .step = step()});
  return to_svg(scene, palette, text(type_->title, ". ", caption().text()));
}

void Session::absorb(const Update& update) {
  if (!job_.record(update)) return;
  figure_->absorb(update);
  if (figure_->work().settled) job_.settle();
}

void Session::run() {
  job_.release();
  while (const std::optional<int> index = job_.claim()) {
    const std::unique_ptr<Task> task = figure_->start(*index);
    while (!task->advance()) continue;
    absorb({*index, 1, true, task->report()});
  }
}

bool Session::take_run_request() {
  return std::exchange(run_requested_, false);
}

}  // namespace halftwist
