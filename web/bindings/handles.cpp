#include "web/bindings/handles.h"

#include <emscripten/bind.h>

#include <utility>

namespace halftwist::bindings {
namespace {

Handles<Opened> all;

}  // namespace

int keep(Session session) {
  return all.keep({std::move(session)});
}

Opened& opened(int handle) {
  return all[handle];
}

void release(int handle) {
  all.release(handle);
}

Json refusal(const Error& error) {
  Json fault = Json::object({{"message", error.message}});
  if (!error.param.empty()) fault.add("param", error.param);
  if (error.line > 0) fault.add("line", error.line);
  if (error.column > 0) fault.add("column", error.column);
  return Json::object({{"error", fault}});
}

std::vector<std::string> strings(const emscripten::val& array) {
  return emscripten::vecFromJSArray<std::string>(array);
}

Palette palette_from(const emscripten::val& colours) {
  Palette palette;
  emscripten::val(emscripten::typed_memory_view(kRoles, palette.colours.data()))
      .call<void>("set", colours);
  return palette;
}

EMSCRIPTEN_BINDINGS(types) {
  using emscripten::register_type;
  register_type<ScriptStrings>("EmbindString[]");
  register_type<ScriptPalette>("number[]");
  register_type<ScriptUpdate>("import('./shapes.ts').Update");
  register_type<ScriptSettings>("import('../page/frame.ts').FrameSettings");
  register_type<ScriptMoment>("import('./shapes.ts').Moment");
  register_type<ScriptTranslator>("import('./shapes.ts').Translator | undefined");
}

}  // namespace halftwist::bindings
