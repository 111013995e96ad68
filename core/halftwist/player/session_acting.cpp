// The part of Session that changes it: actions, and the rebuilds that they need.
#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/player/carry_over.h"
#include "halftwist/player/limits.h"
#include "halftwist/player/link.h"
#include "halftwist/player/parts.h"
#include "halftwist/player/presets.h"
#include "halftwist/player/session.h"

namespace halftwist {
namespace {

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
    if (std::ranges::count(marks, mark.id, &Mark::id) > 1) continue;
    for (const Mark& same : after.marks()) {
      if (same.id == mark.id) return same.step;
    }
  }
  if (!resized) return std::nullopt;
  return static_cast<int>(std::lround(static_cast<double>(step) / before.steps() * after.steps()));
}

/// Drops a kept value, if there is one. A list such as `highlight` keeps the words that still fit.
bool give_way(Schema schema, const Param& param, Arguments& kept, const Arguments& edited) {
  const Argument* stale = find_argument(kept, param.name);
  if (stale == nullptr) return false;
  const std::string words = stale->value;
  remove_argument(kept, param.name);
  if (!param.display || param.clean == nullptr) return true;

  const Result<Params> rest = resolve(schema, overlaid(kept, edited));
  std::string fitting;
  for (const std::string_view word : split(words)) {
    if (rest && param.clean(word, *rest)) fitting += text(fitting.empty() ? "" : " ", word);
  }
  if (!fitting.empty() && fitting != words) kept.push_back({param.name, fitting});
  return true;
}

}  // namespace

Pausable<std::optional<Error>> Session::acting(std::string action) {
  if (action.size() > kLongestInput) co_return too_long("text");
  const Result<Request> request = read_request(type_->actions, action, step());
  if (!request) co_return request.error();
  const Action* const asked = &request->action;
  if (asked == &kUndo || asked == &kRedo) {
    const bool back = asked == &kUndo;
    co_await travel(back ? undos_ : redos_, back ? redos_ : undos_);
    co_return std::nullopt;
  }

  Result<Edit> edit = edit_for(*request);
  if (!edit) co_return edit.error();
  const bool is_set = asked == &kSet;
  const bool is_preset = asked == &kPreset;
  const CarryOver carry(type_->schema, params(), typed_, edit->values);
  Arguments kept = is_preset ? carry.kept_by_preset() : carry.kept();
  Result<Model> model =
      co_await build(*edit, std::move(kept), is_set ? Source::Typed : Source::Clean);
  if (!model) co_return model.error();
  std::string notice = is_preset ? "" : carry.notice(model->params);
  if (notice.empty()) notice = translated(edit->notice);
  if (is_set && model->figure && type_->kind == FigureType::Kind::Replay) {
    const bool resized = find_param(type_->schema, edit->values.front().name)->stretches;
    edit->step = matching_step(*figure_, step(), *model->figure, resized);
  }
  apply(*edit, *std::move(model));
  if (!notice.empty()) notice_ = std::move(notice);
  if (is_set) typed_.note(type_->schema, edit->values, params());
  if (is_preset) {
    typed_.forget();
    seek(figure_->opening_step());
  }
  co_return std::nullopt;
}

Result<Edit> Session::edit_for(const Request& request) const {
  const Action& action = request.action;
  if (action.owner == Action::Owner::Figure) return action.handler(*figure_, request);
  if (action.owner == Action::Owner::Host) {
    return Error{say("Found {typed}, but only a figure on a page takes that action.",
                     in_quotes(action.verb))};
  }
  if (&action == &kSet) {
    const Phrase assignment = parse_phrase(request.rest);
    return setting(assignment.verb, assignment.rest);
  }
  assert(&action == &kPreset);
  const Result<Arguments> values = preset_values(*type_, request.rest);
  if (!values) return values.error();
  return Edit{.values = *values, .afresh = true};
}

/// A new legend reads the typed room again, if it can. Otherwise it waits for the next one.
Edit Session::setting(std::string_view name, std::string_view text) const {
  Edit edit{{{name, std::string(text)}}};
  const Param* param = find_param(type_->schema, name);
  const std::string* typed = param != nullptr ? typed_.behind(param->explains, params()) : nullptr;
  if (typed == nullptr) return edit;
  Edit again = edit;
  again.values.push_back({param->explains, *typed});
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
    const bool may_yield = at_fault != nullptr && (at_fault->yields || at_fault->display) &&
                           at_fault->name != kOnly && at_fault->name != kHide;
    if (!may_yield || !give_way(type_->schema, *at_fault, kept, edit.values))
      co_return std::move(model);
  }
}

Pausable<Result<Session::Model>> Session::build(Result<Params> next, bool afresh) const {
  if (!next) co_return next.error();
  if (const std::optional<Error> error = check_parts(*type_, *next)) co_return *error;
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

void Session::become(Model model, std::string_view results) {
  preset_shown_.reset();
  if (!model.figure) return figure_->redisplay(std::move(model.params));
  notice_.clear();
  figure_ = std::move(model.figure);
  job_ = Job(figure_->work().tasks);
  if (figure_->work().settled) job_.settle();
  if (!results.empty()) take_results(results);
  ++generation_;
}

void Session::apply(const Edit& edit, Model model) {
  Transition transition{transition_.number + 1, params(), step(), edit.glide, edit.head_start};
  const bool at_opening = step() == figure_->opening_step();
  const bool at_end = step() == steps();
  const bool rebuilt = model.figure != nullptr;
  become(std::move(model));

  if (rebuilt) {
    Change back = way_back({transition.before, transition.from_step}, false);
    if (!back.splices.empty()) record(std::move(back));
    seek(at_opening ? figure_->opening_step() : at_end ? steps() : transition.from_step);
  }
  if (edit.step) seek(*edit.step);
  if (!edit.mark.empty()) {
    const std::vector<Mark> marks = figure_->marks();
    const auto mark = std::ranges::find(marks, edit.mark, &Mark::id);
    if (mark != marks.end()) seek(mark->step);
  }
  transition_ = std::move(transition);
  run_requested_ = edit.then_run;
}

}  // namespace halftwist
