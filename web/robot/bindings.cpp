// halftwist-robot.wasm: floor/blind/bot.h for scripts. web/js/robot/module.ts has the types.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <string>

#include "halftwist/base/text.h"
#include "halftwist/floor/blind/bot.h"
#include "halftwist/floor/blind/deal.h"
#include "halftwist/floor/blind/robot.h"
#include "halftwist/floor/edge_word.h"
#include "halftwist/floor/notation.h"

namespace halftwist {
namespace {

using emscripten::val;

/// The room that the script's robot is in. Each user of the module has an instance to itself.
std::optional<Arena> arena;

val refusal(const Error& error, const char* param) {
  val fault = val::object();
  fault.set("message", error.message);
  fault.set("param", std::string(param));
  if (error.line > 0) fault.set("line", error.line);
  if (error.column > 0) fault.set("column", error.column);
  val answer = val::object();
  answer.set("error", fault);
  return answer;
}

Result<Gluing> parse_unrolling_gluing(std::string_view typed) {
  Result<Gluing> gluing = parse_gluing(typed);
  if (!gluing || gluing->unrolls()) return gluing;
  return Error{text("Found ", in_quotes(typed),
                    ", but a blind robot needs a floor that unrolls into a plane. ",
                    why_not_unrolled(*gluing))};
}

val deal_room(const std::string& surface, const std::string& typed_seed, int index, int least_rows,
              int most_rows, int least_cols, int most_cols) {
  const Result<Gluing> gluing = parse_unrolling_gluing(surface);
  if (!gluing) return refusal(gluing.error(), "surface");
  const std::optional<std::uint64_t> seed = parse_whole(typed_seed);
  if (!seed) {
    return refusal(
        {text("Found ", in_quotes(typed_seed), ", but seed is a whole number from 0, below 2^64.")},
        "seed");
  }
  if (gluing->needs_square() && (least_rows > most_cols || least_cols > most_rows)) {
    return refusal({text("Found no square among these sides, but ", gluing->name,
                         " glues an edge to its neighbour, so the room must be square.")},
                   "sides");
  }
  const Deal dealt = deal(*gluing, *seed, index, {least_rows, least_cols}, {most_rows, most_cols});
  val answer = val::object();
  answer.set("surface", std::string(gluing->name));
  answer.set("room", to_text(dealt.floor.room));
  answer.set("frame", to_text(dealt.frame));
  return answer;
}

/// Only the torus may have a shift.
val enter(const std::string& surface, int shift, const std::string& room,
          const std::string& typed_frame, bool round_dock) {
  const Result<Gluing> gluing = parse_unrolling_gluing(surface);
  if (!gluing) return refusal(gluing.error(), "surface");
  Result<Floor> floor = Floor::parse(room, shift == 0 ? *gluing : shifted_torus(shift));
  if (!floor) return refusal(floor.error(), "room");
  const Result<Frame> frame = parse_frame(typed_frame);
  if (!frame) return refusal(frame.error(), "frame");
  arena.emplace(*std::move(floor), *frame, round_dock ? Arena::Dock::Round : Arena::Dock::Arrow);
  return val::object();
}

/// Lets one of our own robots drive through the same sensors as anyone's.
class BotSensors final : public Sensors {
 public:
  explicit BotSensors(Bot bot) : bot_(bot) {}

  bool drive(Command command) override { return bot_.move(command); }
  std::optional<Frame> read_dock() const override { return bot_.dock(); }

 private:
  Bot bot_;
};

void send_explorer(int kind) {
  BotSensors sensors(arena->bot());
  const std::unique_ptr<Explorer> explorer = Explorer::make(static_cast<Explorer::Kind>(kind));
  BlindRobot(sensors, *explorer).run(arena->allowance() + 1);
}

val report() {
  const Arena::Report& done = arena->report();
  val answer = val::object();
  answer.set("commands", to_text(done.commands));
  answer.set("moves", done.moves);
  answer.set("fields", done.fields);
  answer.set("visited", done.visited);
  answer.set("cleaned", done.cleaned());
  answer.set("cutOff", done.cut_off);
  return answer;
}

bool move_bot(int command) {
  return arena->bot().move(kCommands[command]);
}

bool cut_off() {
  return arena->bot().cut_off();
}

std::string dock() {
  const std::optional<Frame> reading = arena->bot().dock();
  return reading ? to_text(*reading) : "";
}

int known(int row, int col) {
  return static_cast<int>(arena->bot().known({row, col}));
}

int row() {
  return arena->bot().at().row;
}

int col() {
  return arena->bot().at().col;
}

val list_of(std::initializer_list<int> numbers) {
  val list = val::array();
  for (const int number : numbers) list.call<void>("push", number);
  return list;
}

val group() {
  const PlaneGroup& learnt = arena->bot().group();
  val shifts = val::array();
  for (const Vector shift : learnt.shifts().basis()) {
    shifts.call<void>("push", list_of({shift.row, shift.col}));
  }
  val reps = val::array();
  for (const auto& [turn, shift] : learnt.representatives()) {
    val rep = val::object();
    rep.set("matrix", list_of({turn.m00, turn.m01, turn.m10, turn.m11}));
    rep.set("shift", list_of({shift.row, shift.col}));
    reps.call<void>("push", rep);
  }
  val answer = val::object();
  answer.set("shifts", shifts);
  answer.set("reps", reps);
  answer.set("mirrors", learnt.mirrors());
  return answer;
}

/// A robot asks at every move, so this is plain numbers, which last until the next call: for each
/// lead its row, its column, the length of its route, and the route.
val frontier(int most) {
  static std::vector<int> packed;
  packed.clear();
  for (const auto& [at, route] : arena->bot().frontier(most)) {
    packed.insert(packed.end(), {at.row, at.col, static_cast<int>(route.size())});
    for (const Command command : route) packed.push_back(number(command));
  }
  return val(emscripten::typed_memory_view(packed.size(), packed.data()));
}

EMSCRIPTEN_BINDINGS(robot) {
  using emscripten::function;
  function("deal", deal_room);
  function("enter", enter);
  function("sendExplorer", send_explorer);
  function("report", report);
  function("move", move_bot);
  function("cutOff", cut_off);
  function("dock", dock);
  function("known", known);
  function("row", row);
  function("col", col);
  function("group", group);
  function("frontier", frontier);
}

}  // namespace
}  // namespace halftwist
