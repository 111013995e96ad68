// halftwist-robot.wasm: floor/blind/bot.h for scripts. web/js/robot/module.ts has the types.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <string>

#include "halftwist/base/text.h"
#include "halftwist/floor/blind/bot.h"
#include "halftwist/floor/blind/deal.h"
#include "halftwist/floor/blind/robot.h"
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
                    ", but a blind robot needs a floor that unrolls into a plane.")};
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
  const Deal dealt = deal(*gluing, *seed, index, {least_rows, least_cols}, {most_rows, most_cols});
  val answer = val::object();
  answer.set("surface", std::string(gluing->name));
  answer.set("room", to_text(dealt.floor.room));
  answer.set("frame", to_text(dealt.frame));
  return answer;
}

val enter(const std::string& surface, const std::string& room, const std::string& typed_frame,
          bool round_dock) {
  const Result<Gluing> gluing = parse_unrolling_gluing(surface);
  if (!gluing) return refusal(gluing.error(), "surface");
  Result<Floor> floor = Floor::parse(room, *gluing);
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

// A robot asks for the rest at every move, and JSON crosses into the script faster than `val`.

std::string members(Vector position) {
  return text(R"("row":)", position.row, R"(,"col":)", position.col);
}

std::string as_pair(Vector vector) {
  return text('[', vector.row, ',', vector.col, ']');
}

template <class Item, class Writer>
std::string as_list(const std::vector<Item>& items, Writer as_json) {
  std::string inside;
  for (const Item& item : items) inside += text(inside.empty() ? "" : ",", as_json(item));
  return text('[', inside, ']');
}

std::string motion_json(Motion motion) {
  const auto [m00, m01, m10, m11] = motion.turn;
  return text(R"({"matrix":[)", m00, ',', m01, ',', m10, ',', m11, R"(],"shift":)",
              as_pair(motion.shift), '}');
}

std::string lead_json(const Bot::Lead& lead) {
  return text('{', members(lead.at), R"(,"route":")", to_text(lead.route), R"("})");
}

std::string at() {
  return text('{', members(arena->bot().at()), '}');
}

std::string group() {
  const PlaneGroup& learnt = arena->bot().group();
  return text(R"({"shifts":)", as_list(learnt.shifts().basis(), as_pair), R"(,"reps":)",
              as_list(learnt.representatives(), motion_json), R"(,"mirrors":)",
              learnt.mirrors() ? "true" : "false", '}');
}

std::string frontier(int most) {
  return as_list(arena->bot().frontier(most), lead_json);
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
  function("at", at);
  function("group", group);
  function("frontier", frontier);
}

}  // namespace
}  // namespace halftwist
