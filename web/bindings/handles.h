#pragma once

#include <emscripten/val.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "halftwist/player/session.h"
#include "web/shell/panel.h"

// The script sees only integer handles, numbers and text. Anything with a shape comes as JSON.
// Emscripten writes the facade's types, and web/js/core/bindings.d.ts is a copy of them.
namespace halftwist::bindings {

// The script's own values, each with a type that handles.cpp names.
EMSCRIPTEN_DECLARE_VAL_TYPE(ScriptStrings);
EMSCRIPTEN_DECLARE_VAL_TYPE(ScriptPalette);
EMSCRIPTEN_DECLARE_VAL_TYPE(ScriptUpdate);
EMSCRIPTEN_DECLARE_VAL_TYPE(ScriptSettings);
EMSCRIPTEN_DECLARE_VAL_TYPE(ScriptMoment);
EMSCRIPTEN_DECLARE_VAL_TYPE(ScriptTranslator);

/// Handles count from 1, and those that have been released are used again.
template <class Thing>
class Handles {
 public:
  int keep(Thing thing) {
    auto slot = std::find(all_.begin(), all_.end(), nullptr);
    if (slot == all_.end()) slot = all_.emplace(slot);
    *slot = std::make_unique<Thing>(std::move(thing));
    return slot - all_.begin() + 1;
  }

  Thing& operator[](int handle) { return *all_[handle - 1]; }
  void release(int handle) { all_[handle - 1].reset(); }

 private:
  std::vector<std::unique_ptr<Thing>> all_;
};

/// What a figure's handle stands for. Its parts refer to the session, so they are declared after
/// it.
struct Opened {
  Session session;
  std::unique_ptr<Task> task;
  std::unique_ptr<shell::Panel> panel;
  shell::FrameRequest request;
};

int keep(Session session);
Opened& opened(int handle);
void release(int handle);

Json refusal(const Error& error);

std::vector<std::string> strings(const emscripten::val& array);
/// From an array of 0xRRGGBB, one for each role.
Palette palette_from(const emscripten::val& colours);

}  // namespace halftwist::bindings
