#include "halftwist/player/session.h"

#include <algorithm>
#include <utility>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/player/link.h"
#include "halftwist/player/memento.h"
#include "halftwist/player/parts.h"
#include "halftwist/player/presets.h"
#include "halftwist/player/results.h"
#include "halftwist/player/steps.h"
#include "halftwist/player/still.h"
#include "halftwist/player/suggest.h"
#include "halftwist/scene/svg.h"

namespace halftwist {
namespace {

Result<const FigureType*> find_type(Registry registry, std::string_view id) {
  std::vector<std::string> ids;
  for (const FigureType* type : registry) {
    if (type->id == lowered(trimmed(id))) return type;
    ids.emplace_back(type->id);
  }
  Error error = unknown_name("There is no figure {name}."_en, id, ids);
  error.param = "figure";
  return error;
}

Error unreadable_link(const Error& cause) {
  return {.message =
              sentences({say("This link is damaged, or from a newer Halftwist."), cause.message}),
          .param = "link"};
}

}  // namespace

Pausable<Result<Session>> Session::opening(Registry registry, std::string figure,
                                           Arguments arguments) {
  const Result<const FigureType*> type = find_type(registry, figure);
  if (!type) co_return type.error();
  std::optional<std::string> typed_step;
  if (const Argument* given = find_argument(arguments, "step")) typed_step = given->value;
  std::erase_if(arguments, [](const Argument& one) { return one.name == "step"; });

  Session session(**type);
  co_await kPause;
  Result<Model> model =
      co_await session.build(resolve_typed((*type)->schema, arguments, arguments), false);
  if (!model) co_return model.error();
  session.become(*std::move(model));
  session.typed_.note((*type)->schema, arguments, session.params());
  const Result<int> step =
      typed_step ? session.step_of(*typed_step) : session.figure_->opening_step();
  if (!step) co_return step.error();
  session.step_ = *step;
  session.wanted_step_ = typed_step.value_or("");
  co_return std::move(session);
}

Pausable<Result<Session>> Session::opening_link(Registry registry, std::string link) {
  Result<SavedState> state = parse_link(link);
  if (!state) co_return state.error();
  if (const Result<const FigureType*> type = find_type(registry, state->figure))
    add_former_values((*type)->schema, state->values);
  Result<Session> session = co_await opening(registry, state->figure, state->values);
  if (!session) co_return unreadable_link(session.error());
  if (!state->results.empty()) {
    co_await kPause;
    if (!session->take_results(state->results)) {
      session = co_await opening(registry, state->figure, std::move(state->values));
      session->notice_ = say("The results in this link did not fit its figure, and were left out.");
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
  wanted_step_.clear();
}

Result<int> Session::step_of(std::string_view typed) const {
  return parse_step(typed, *figure_);
}

Json Session::facts() const {
  const Speaking english(nullptr);
  return figure_->facts(step());
}

std::string Session::results() const {
  ResultsWriter out;
  if (job_.begun()) figure_->save(out, job_);
  return out.characters();
}

/// Returns whether they fit the figure, which must be new.
bool Session::take_results(std::string_view results) {
  ResultsReader in(results);
  job_.record({});  // It has begun, even if it has nothing to show yet.
  if (in.require(figure_->work().tasks > 0)) figure_->restore(in, job_);
  return !in.failed();
}

std::string Session::link() const {
  return to_link(type_->id, values(), step(), results());
}

std::string Session::bare_link() const {
  return to_link(type_->id, values(), step());
}

std::string Session::memento(std::size_t most_bytes) const {
  return memento_text(link(), undos_, redos_, most_bytes);
}

std::vector<Part> Session::parts() const {
  return parts_of(*type_);
}

bool Session::has_part(std::string_view name) const {
  return is_left_in(name, params());
}

Rights Session::needs(std::string_view action) const {
  const Result<Request> request = read_request(type_->actions, action, step());
  if (!request) return Rights::Edit;
  const Action* const asked = &request->action;
  if (asked == &kUndo || asked == &kRedo) return Rights::Drive | Rights::Edit;
  if (asked != &kSet) return asked->needs;
  const Param* param = find_param(type_->schema, parse_phrase(request->rest).verb);
  return param != nullptr ? param->needs : Rights::Edit;
}

std::vector<Control> Session::controls(Rights held) const {
  std::vector<Control> all = figure_->controls(step());
  if (!preset_shown_) preset_shown_ = preset_shown(*type_, params());
  if (!type_->presets.empty()) all.push_back(preset_control(*type_, *preset_shown_));
  for (const Param& param : type_->schema) {
    if (param.place == Place::Nowhere || !figure_->shows(param.name)) continue;
    all.push_back(control_for(param, params()));
  }
  for (Control& control : all) {
    control.place = allows(held, control.action) ? chosen_place(control, params()) : Place::Nowhere;
  }
  std::erase_if(all, [](const Control& control) { return control.place == Place::Nowhere; });
  return all;
}

Scene Session::scene(float width, float height) const {
  Scene scene(width, height > 0 ? height : chosen_height(*type_, params(), width));
  figure_->draw(scene, {.bounds = scene.bounds(), .step = step()});
  return scene;
}

float Session::svg_height(float width) const {
  return chosen_height(*type_, params(), width - 2 * kStillMargin) + 2 * kStillMargin;
}

std::string Session::svg(float width, const Palette& palette, float height,
                         std::string_view caption) const {
  const Point size{width, height > 0 ? height : svg_height(width)};
  return to_svg(captioned_still(*figure_, step(), size, caption, height <= 0), palette,
                text(translated(type_->title), ". ",
                     caption.empty() ? this->caption().text() : text(caption)));
}

void Session::absorb(const Update& update) {
  if (!job_.record(update)) return;
  figure_->absorb(update);
  if (figure_->work().settled) job_.settle();
  if (wanted_step_.empty()) return;
  if (const Result<int> wanted = step_of(wanted_step_)) step_ = *wanted;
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
