// The part of the facade that needs no page: it serves Node and the workers too.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "halftwist/base/say.h"
#include "halftwist/figures/registry.h"
#include "halftwist/player/limits.h"
#include "web/bindings/handles.h"

namespace halftwist::bindings {
namespace {

using emscripten::val;

Session& session(int handle) {
  return opened(handle).session;
}

Json array_of(const std::vector<std::string>& items) {
  Json all = Json::array();
  for (const std::string& item : items) all.add(item);
  return all;
}

std::string figures() {
  return describe(all_figures()).text();
}

std::string roles() {
  Json all = Json::array();
  for (int role = 0; role < kRoles; ++role) {
    all.add(Json::object({{"name", role_name(static_cast<Role>(role))},
                          {"light", Palette::light().colours[role]},
                          {"dark", Palette::dark().colours[role]},
                          {"mono", Palette::mono().colours[role]}}));
  }
  return all.text();
}

int longest_input() {
  return kLongestInput;
}

std::string step_of(int handle, const std::string& typed) {
  const Result<int> step = session(handle).step_of(typed);
  return (step ? Json(*step) : refusal(step.error())).text();
}

void begin_step(int handle, bool joined) {
  session(handle).begin_step(joined);
}

void end_step(int handle) {
  session(handle).end_step();
}

void seek(int handle, int step) {
  session(handle).seek(step);
}

std::string state(int handle) {
  const Session& of = session(handle);
  return Json::object({{"figure", of.type().id},
                       {"title", translated(of.type().title)},
                       {"step", of.step()},
                       {"steps", of.steps()},
                       {"generation", of.generation()},
                       {"changes", of.transition().number},
                       {"notice", of.notice()},
                       {"canUndo", of.can_undo()},
                       {"canRedo", of.can_redo()}})
      .text();
}

std::string facts(int handle) {
  return session(handle).facts().text();
}

std::string caption(int handle) {
  const Caption words = session(handle).caption();
  return Json::object({{"lead", words.lead}, {"body", words.body}}).text();
}

/// A row of CSV: the brief facts and the caption at any step.
std::string report_at(int handle, int step) {
  const Figure& figure = session(handle).figure();
  const std::string words = figure.caption(step).text();
  const Speaking english(nullptr);
  return Json::array({figure.brief_facts(step), words}).text();
}

std::string link_of(int handle) {
  return session(handle).link();
}

std::string bare_link(int handle) {
  return session(handle).bare_link();
}

std::string memento(int handle, int most_bytes) {
  return session(handle).memento(most_bytes);
}

std::string params(int handle) {
  Json all = Json::object();
  for (const Argument& argument : session(handle).values()) {
    all.add(argument.name, argument.value);
  }
  return all.text();
}

std::string table(int handle) {
  const Table whole = session(handle).table();
  Json rows = Json::array();
  for (const std::vector<std::string>& row : whole.rows) rows.add(array_of(row));
  return Json::object({{"header", array_of(whole.header)}, {"rows", rows}}).text();
}

std::string marks(int handle) {
  Json all = Json::array();
  for (const Mark& mark : session(handle).figure().marks()) {
    all.add(Json::object({{"step", mark.step}, {"id", mark.id}, {"label", mark.label}}));
  }
  return all.text();
}

std::string svg(int handle, float width, float height, const ScriptPalette& palette,
                const std::string& words) {
  return session(handle).svg(width, palette_from(palette), height, words);
}

float svg_height(int handle, float width) {
  return session(handle).svg_height(width);
}

std::string job(int handle) {
  const Session& of = session(handle);
  const Work work = of.figure().work();
  return Json::object({{"tasks", work.tasks},
                       {"eager", work.eager},
                       {"share", of.job().share_done()},
                       {"finished", of.job().finished()}})
      .text();
}

/// A task that is neither finished nor taken, or −1.
int claim_task(int handle) {
  return session(handle).job().claim().value_or(-1);
}

void release_tasks(int handle) {
  session(handle).job().release();
}

void start_task(int handle, int task) {
  opened(handle).task = session(handle).figure().start(task);
}

ScriptUpdate advance_task(int handle, double milliseconds) {
  Task& task = *opened(handle).task;
  const double deadline = emscripten_get_now() + milliseconds;
  bool finished = task.advance();
  while (!finished && emscripten_get_now() < deadline) finished = task.advance();

  const Report report = task.report();
  ScriptUpdate update(val::object());
  update.set("finished", finished);
  update.set("share", task.share_done());
  update.set("report",
             val(emscripten::typed_memory_view(report.size(), report.data())).call<val>("slice"));
  return update;
}

void absorb(int handle, int task, const ScriptUpdate& update) {
  session(handle).absorb({task, update["share"].as<double>(), update["finished"].as<bool>(),
                          emscripten::convertJSArrayToNumberVector<double>(update["report"])});
}

}  // namespace

EMSCRIPTEN_BINDINGS(session) {
  using emscripten::function;
  function("figures", &figures);
  function("roles", &roles);
  function("longestInput", &longest_input);
  function("close(handle)", &release);
  function("stepOf(handle, typed)", &step_of);
  function("beginStep(handle, joined)", &begin_step);
  function("endStep(handle)", &end_step);
  function("seek(handle, step)", &seek);
  function("state(handle)", &state);
  function("facts(handle)", &facts);
  function("caption(handle)", &caption);
  function("reportAt(handle, step)", &report_at);
  function("link(handle)", &link_of);
  function("bareLink(handle)", &bare_link);
  function("memento(handle, maxBytes)", &memento);
  function("params(handle)", &params);
  function("table(handle)", &table);
  function("marks(handle)", &marks);
  function("svg(handle, width, height, palette, caption)", &svg);
  function("svgHeight(handle, width)", &svg_height);
  function("job(handle)", &job);
  function("claimTask(handle)", &claim_task);
  function("releaseTasks(handle)", &release_tasks);
  function("startTask(handle, task)", &start_task);
  function("advanceTask(handle, milliseconds)", &advance_task);
  function("absorb(handle, task, update)", &absorb);
}

}  // namespace halftwist::bindings
