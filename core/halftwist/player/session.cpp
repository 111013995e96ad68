#include "halftwist/player/session.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "halftwist/base/text.h"
#include "halftwist/player/carry_over.h"
#include "halftwist/player/limits.h"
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

bool same_model(Schema schema, const Params& a, const Params& b) {
  return std::all_of(schema.begin(), schema.end(), [&](const Param& param) {
    return param.display || a.text(param.name) == b.text(param.name);
  });
}

bool remove_argument(Arguments& arguments, std::string_view name) {
  return std::erase_if(arguments, [&](const Argument& one) { return one.name == name; }) > 0;
}

Arguments overlaid(Arguments under, const Arguments& over) {
  for (const Argument& argument : over) remove_argument(under, argument.name);
  under.insert(under.end(), over.begin(), over.end());
  return under;
}

/// A step's number may mean nothing once a replay is set otherwise. A reader at a moment that comes
/// only once, such as the first loop, stays at it, and one who resizes stays as far along.
std::optional<int> matching_step(const Figure& before, int step, const Figure& after,
                                 bool resized) {
  if (step == before.opening_step() || step == before.steps()) return std::nullopt;
  const std::vector<Mark> marks = before.marks();
  for (const Mark& mark : marks) {
    if (mark.step != step || mark.role == Role::Seam) continue;
    if (std::ranges::count(marks, mark.label, &Mark::label) > 1) continue;
    for (const Mark& same : after.marks()) {
      if (same.label == mark.label) return same.step;
    }
  }
  if (!resized) return std::nullopt;
  return static_cast<int>(std::lround(static_cast<double>(step) / before.steps() * after.steps()));
}

}  // namespace

Json describe(Registry registry) {
  constexpr std::array kKindNames{"replay", "toy", "experiment"};
  Json all = Json::array();
  for (const FigureType* type : registry) {
    const Params defaults = *resolve(type->schema, {});
    Json params = Json::array();
    for (const Param& param : type->schema) params.add(describe(param, defaults));
    Json presets = Json::array();
    for (const Preset& preset : type->presets) presets.add(preset.label);
    all.add(Json::object(
        {{"id", type->id},
         {"title", type->title},
         {"summary", type->summary},
         {"kind", kKindNames[static_cast<int>(type->kind)]},
         {"actions", type->actions},
         {"height", Json::object({{"wide", type->wide_height}, {"narrow", type->narrow_height}})},
         {"params", params},
         {"presets", presets}}));
  }
  return all;
}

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
  remove_argument(arguments, "step");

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

Pausable<std::optional<Error>> Session::acting(std::string action) {
  if (action.size() > kLongestInput) co_return too_long("text");
  const std::string verb = parse_phrase(action).verb;
  if (verb == "undo") co_await travel(undos_, redos_);
  if (verb == "redo") co_await travel(redos_, undos_);
  if (verb == "undo" || verb == "redo") co_return std::nullopt;

  Result<Edit> edit = read_action(action);
  if (!edit) co_return edit.error();
  const bool is_preset = verb == "preset";
  const CarryOver carry(type_->schema, params(), typed_, edit->values);
  Arguments kept = is_preset ? carry.kept_by_preset() : carry.kept();
  Result<Model> model =
      co_await build(*edit, std::move(kept), verb == "set" ? Source::Typed : Source::Clean);
  if (!model) co_return model.error();
  std::string notice = is_preset ? "" : carry.notice(model->params);
  if (verb == "set" && model->figure && type_->kind == FigureType::Kind::Replay) {
    const bool resized = find_argument(edit->values, "size") != nullptr;
    edit->step = matching_step(*figure_, step(), *model->figure, resized);
  }
  apply(*edit, *std::move(model));
  if (!notice.empty()) notice_ = std::move(notice);
  if (verb == "set") typed_.note(type_->schema, edit->values, params());
  if (is_preset) {
    typed_.forget();
    step_ = figure_->opening_step();
  }
  co_return std::nullopt;
}

Result<Edit> Session::read_action(std::string_view action) const {
  const Phrase phrase = parse_phrase(action);
  if (phrase.verb == "preset") {
    const Result<Arguments> values = preset_values(*type_, phrase.rest);
    if (!values) return values.error();
    return Edit{.values = *values, .afresh = true};
  }
  if (phrase.verb != "set") return figure_->act(action, step());
  const Phrase assignment = parse_phrase(phrase.rest);
  return setting(assignment.verb, assignment.rest);
}

/// A new legend reads the typed room again, if it can. Otherwise it waits for the next one.
Edit Session::setting(std::string_view name, std::string_view text) const {
  Edit edit{{{std::string(name), std::string(text)}}};
  const Param* param = find_param(type_->schema, name);
  const std::string* typed = param != nullptr ? typed_.behind(param->explains, params()) : nullptr;
  if (typed == nullptr) return edit;
  Edit again = edit;
  again.values.push_back({std::string(param->explains), *typed});
  return resolve(type_->schema, overlaid(params().all(), again.values)) ? again : edit;
}

/// A kept value that no longer fits gives way to its default, if its parameter allows that.
Pausable<Result<Session::Model>> Session::build(Edit edit, Arguments kept, Source source) const {
  const bool afresh = edit.afresh && job_.begun();
  for (const Argument& argument : edit.values) remove_argument(kept, argument.name);
  const Arguments typed = source == Source::Typed ? edit.values : Arguments();
  while (true) {
    co_await kPause;
    Result<Model> model =
        co_await build(resolve_typed(type_->schema, overlaid(kept, edit.values), typed), afresh);
    const Param* at_fault = model ? nullptr : find_param(type_->schema, model.error().param);
    const bool may_yield = at_fault != nullptr && (at_fault->yields || at_fault->display);
    if (!may_yield || !remove_argument(kept, at_fault->name)) co_return std::move(model);
  }
}

Pausable<Result<Session::Model>> Session::build(Result<Params> next, bool afresh) const {
  if (!next) co_return next.error();
  if (const std::optional<Error> error = check_link_length(next->all())) co_return *error;
  Model model{*std::move(next)};
  if (figure_ && !afresh && same_model(type_->schema, model.params, params())) {
    co_return std::move(model);
  }

  co_await kPause;
  Result<std::unique_ptr<Figure>> figure = co_await type_->open(model.params);
  if (!figure) co_return figure.error();
  model.figure = *std::move(figure);
  co_return std::move(model);
}

void Session::become(Model model) {
  preset_shown_.reset();
  if (!model.figure) return figure_->redisplay(std::move(model.params));
  notice_.clear();
  figure_ = std::move(model.figure);
  job_ = Job(figure_->work().tasks);
  if (figure_->work().settled) job_.settle();
  ++generation_;
}

void Session::apply(const Edit& edit, Model model) {
  Transition transition{transition_.number + 1, params(), step(), edit.glide, edit.head_start};
  const bool at_opening = step() == figure_->opening_step();
  const bool at_end = step() == steps();
  const bool rebuilt = model.figure != nullptr;
  become(std::move(model));

  if (rebuilt) {
    Change back = way_back(transition.before, transition.from_step);
    if (!back.splices.empty()) {
      remember(undos_, std::move(back));
      redos_.clear();
    }
    seek(at_opening ? figure_->opening_step() : at_end ? steps() : transition.from_step);
  }
  if (edit.step) seek(*edit.step);
  if (!edit.mark.empty()) {
    const std::vector<Mark> marks = figure_->marks();
    const auto mark = std::ranges::find(marks, edit.mark, &Mark::label);
    if (mark != marks.end()) seek(mark->step);
  }
  transition_ = std::move(transition);
  run_requested_ = edit.then_run;
}

Change Session::way_back(const Params& before, int step_before) const {
  Change change{.step = step_before};
  for (const Param& param : type_->schema) {
    const std::string& now = params().text(param.name);
    const std::string& then = before.text(param.name);
    if (!param.display && !param.picks_job && now != then) {
      change.splices.push_back(Splice::between(param.name, now, then));
    }
  }
  return change;
}

Pausable<bool> Session::travel(std::vector<Change>& from, std::vector<Change>& to) {
  if (from.empty()) co_return false;
  const std::optional<Arguments> changed = from.back().applied_to(params().all());
  Result<Model> model = Error{};
  Edit edit{changed.value_or(Arguments())};
  if (changed) model = co_await build(std::move(edit), params().all(), Source::Clean);
  if (!model) {
    from.clear();  // Only a forged link has a history that leads nowhere.
    co_return false;
  }
  Transition transition{transition_.number + 1, params(), step()};
  become(*std::move(model));
  seek(from.back().step);
  from.pop_back();
  remember(to, way_back(transition.before, transition.from_step));
  transition_ = std::move(transition);
  co_return true;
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
