// The browser measures whatever the bundled typeface does not set.
#include "halftwist/scene/typeface.h"

#include <emscripten/bind.h>

namespace halftwist::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ScriptTypeface);

emscripten::val& scripted() {
  static emscripten::val typeface;
  return typeface;
}

float measure(std::string_view line, const TextStyle& style) {
  return scripted().call<float>("measure", std::string(line), style.em(), style.bold);
}

std::string part_words(std::string_view words) {
  return scripted().call<std::string>("partWords", std::string(words));
}

/// Without one, text is laid out as in Node.
void use_typeface(const ScriptTypeface& given) {
  scripted() = given;
  typeface() = given.isUndefined() ? Typeface()
                                   : Typeface{given["id"].as<int>(), given["bundled"].as<bool>(),
                                              measure, part_words};
}

}  // namespace

EMSCRIPTEN_BINDINGS(typeface) {
  emscripten::register_type<ScriptTypeface>("import('../page/typeface.ts').Typeface | undefined");
  emscripten::function("useTypeface(typeface)", &use_typeface);
}

}  // namespace halftwist::bindings
