// The part of Session that goes back: undo, and the many changes that one Undo takes back.
#include <algorithm>
#include <utility>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/player/limits.h"
#include "halftwist/player/link.h"
#include "halftwist/player/session.h"

namespace halftwist {

bool Session::can_undo() const {
  return !undos_.empty() || (batch_.open && step() != batch_.start.step);
}

void Session::begin_step(bool joined) {
  end_step();
  if (!joined || !batch_.joinable) batch_ = {.start = moment()};
  batch_.open = true;
}

void Session::end_step() {
  if (!batch_.open) return;
  undos_.erase(undos_.end() - std::min<int>(batch_.changes, undos_.size()), undos_.end());
  batch_.changes = 0;
  record_since(batch_.start);
  batch_.open = false;
  batch_.joinable = true;
}

Pausable<std::optional<Error>> Session::restoring(std::string link) {
  Result<SavedState> state = parse_link(link);
  if (!state) co_return state.error();
  if (state->figure != type_->id) {
    co_return Error{
        .message = say("This link is to {figure}, another figure.", in_quotes(state->figure)),
        .param = "link"};
  }
  add_former_values(type_->schema, state->values);
  const Moment before = moment();
  const Result<Params> values = resolve(type_->schema, state->values);
  Result<Model> model = co_await build(values, lacks(state->results));
  if (!model) co_return model.error();
  // Results from outside may not fit, and spoil the figure that reads them. So try them on another.
  bool results_fit = model->figure && !state->results.empty();
  if (results_fit) {
    const Result<Session> trial = co_await opening_link({&type_, 1}, link);
    results_fit = trial && trial->job_.begun();
  }
  notice_.clear();
  typed_.forget();
  become(*std::move(model), results_fit ? std::string_view(state->results) : "");
  wanted_step_.clear();
  step_ = state->step;
  transition_ = {transition_.number + 1, before.params, before.step};
  record_since(before);
  co_return std::nullopt;
}

Session::Moment Session::moment() const {
  return {params(), step(), results()};
}

/// Results that are complete are as good as any, and so are the very same ones.
bool Session::lacks(std::string_view wanted) const {
  return !wanted.empty() && !job_.finished() && wanted != results();
}

void Session::record(Change back) {
  remember(undos_, std::move(back));
  redos_.clear();
  ++batch_.changes;
  batch_.joinable = false;
}

void Session::record_since(const Moment& before) {
  if (before.step == step() && before.params.all() == params().all()) return;
  record(way_back(before, true));
}

Change Session::way_back(const Moment& before, bool whole) const {
  Change change{.step = before.step, .results = before.results};
  for (const Argument& then : before.params.all()) {
    const Param& param = *find_param(type_->schema, then.name);
    const std::string& now = params().text(then.name);
    if (param.display || param.picks_job) {
      // These change without a trace in the history, so no splice of a part of one would hold.
      if (whole) change.splices.push_back({then.name, 0, kLongestInput, then.value});
    } else if (now != then.value) {
      change.splices.push_back(Splice::between(then.name, now, then.value));
    }
  }
  return change;
}

Pausable<bool> Session::travel(std::vector<Change>& from, std::vector<Change>& to) {
  const bool back = &from == &undos_;
  if (back && batch_.changes == 0) end_step();
  if (from.empty()) co_return false;
  const std::optional<Arguments> changed = from.back().applied_to(params().all());
  Result<Model> model = Error{};
  Edit edit{.values = changed.value_or(Arguments()), .afresh = lacks(from.back().results)};
  if (changed) model = co_await build(std::move(edit), params().all(), Source::Clean);
  if (!model) {
    from.clear();  // Only a forged link has a history that leads nowhere.
    co_return false;
  }
  const Change change = std::move(from.back());
  from.pop_back();
  const bool whole = std::ranges::any_of(change.splices, [&](const Splice& splice) {
    return find_param(type_->schema, splice.param)->display;
  });
  const Moment before{params(), step(), whole ? results() : ""};
  become(*std::move(model), change.results);
  seek(change.step);
  remember(to, way_back(before, whole));
  batch_.changes += back ? -1 : 1;
  batch_.joinable = false;
  transition_ = {transition_.number + 1, before.params, before.step};
  co_return true;
}

}  // namespace halftwist
