// The part of the facade for Share, and for refusing names that only the script knows.
#include <emscripten/bind.h>

#include "halftwist/player/film.h"
#include "halftwist/player/suggest.h"
#include "web/bindings/handles.h"

namespace halftwist::bindings {
namespace {

std::string film_of(int handle, int most_shots) {
  Json all = Json::array();
  for (const Shot& shot : film(opened(handle).session.figure(), most_shots)) {
    all.add(Json::object({{"step", shot.step},
                          {"progress", static_cast<double>(shot.progress)},
                          {"seconds", shot.seconds}}));
  }
  return all.text();
}

std::string unknown(const std::string& what, const std::string& typed, const ScriptStrings& known) {
  return unknown_name(what, typed, strings(known)).message;
}

}  // namespace

EMSCRIPTEN_BINDINGS(share) {
  emscripten::function("film(handle, maxShots)", &film_of);
  emscripten::function("unknownName(what, typed, known)", &unknown);
}

}  // namespace halftwist::bindings
