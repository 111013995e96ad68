// The script holds the catalogue and has Intl, so the module hands it each text to say.
#include <emscripten/bind.h>

#include "halftwist/base/say.h"
#include "web/bindings/handles.h"

namespace halftwist::bindings {
namespace {

using emscripten::val;

/// Words go as they are, and a number as its digits and whether it is a percentage.
std::string as_json(std::span<const Filling> fillings) {
  Json all = Json::array();
  for (const Filling& filling : fillings) {
    all.add(filling.kind == Filling::Kind::Words
                ? Json(filling.text)
                : Json::array({filling.text, filling.kind == Filling::Kind::Percent}));
  }
  return all.text();
}

Language scripted;

/// Without a translator, the module speaks English.
void speak_through(const ScriptTranslator& translator) {
  scripted = [translator](std::string_view english,
                          std::span<const Filling> fillings) -> std::optional<std::string> {
    const val words = translator(std::string(english), as_json(fillings));
    if (words.isUndefined()) return std::nullopt;
    return words.as<std::string>();
  };
  speak(translator.isUndefined() ? nullptr : &scripted);
}

}  // namespace

EMSCRIPTEN_BINDINGS(language) {
  emscripten::function("speak(translator)", &speak_through);
}

}  // namespace halftwist::bindings
