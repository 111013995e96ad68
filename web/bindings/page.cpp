// The part of the facade that only a page uses. Nothing here may run in Node or in a worker.
#include <SDL.h>
#include <emscripten/bind.h>

#include "web/bindings/handles.h"
#include "web/shell/events.h"

namespace halftwist::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ScriptPainter);

std::unique_ptr<shell::Graphics> graphics;

shell::Panel& panel(int handle) {
  Opened& figure = opened(handle);
  if (!figure.panel) figure.panel = std::make_unique<shell::Panel>(figure.session);
  return *figure.panel;
}

Playback& playback(int handle) {
  return panel(handle).stage().playback();
}

bool start_graphics(const ScriptPainter& paint) {
  if (SDL_GetCurrentVideoDriver() == nullptr) SDL_VideoInit(nullptr);
  graphics = shell::Graphics::create([paint](const shell::GlyphRequest& request) {
    const auto& [words, style, ratio, ink, box, origin, into_colours] = request;
    paint(std::string(words), style.em(), style.bold, ratio, ink, box.x, box.y, box.width,
          box.height, origin.x, origin.y, into_colours);
  });
  return graphics != nullptr;
}

int longest_side() {
  return graphics->longest_side();
}

void warm_up_graphics() {
  graphics->renderer().warm_up();
}

void stop_graphics() {
  graphics.reset();
}

/// The settings hold for the frames that follow.
void configure(int handle, const ScriptSettings& settings) {
  const auto number = [&](const char* key) { return settings[key].as<float>(); };
  const auto flag = [&](const char* key) { return settings[key].as<bool>(); };
  opened(handle).request = {.size = {number("width"), number("height")},
                            .ratio = number("ratio"),
                            .coarse_pointer = flag("coarsePointer"),
                            .reduced_motion = flag("reducedMotion"),
                            .palette = palette_from(settings["palette"]),
                            .page = {.parts = strings(settings["parts"]),
                                     .rights = static_cast<Rights>(settings["rights"].as<int>()),
                                     .two_rows = flag("twoRows"),
                                     .compact = flag("compact"),
                                     .folds = flag("folds"),
                                     .changed = flag("changed"),
                                     .more_open = flag("moreOpen"),
                                     .table_shown = flag("tableShown"),
                                     .job_running = flag("jobRunning"),
                                     .tools = strings(settings["tools"])}};
}

std::string frame(int handle, double seconds) {
  shell::FrameRequest& request = opened(handle).request;
  request.seconds = seconds;
  return panel(handle).frame(request, graphics.get()).text();
}

/// Draws the picture alone, or returns it as SVG.
std::string still(int handle, float width, float height, float ratio, const ScriptPalette& palette,
                  const ScriptMoment& moment, bool as_svg) {
  return panel(handle).still(
      {.size = {width, height}, .ratio = ratio, .palette = palette_from(palette)},
      moment["step"].as<int>(), moment["progress"].as<float>(), as_svg ? nullptr : graphics.get());
}

/// `what` is a shell::Pointer. Returns an action, or nothing.
std::string pointer(int handle, int what, float x, float y) {
  // Whatever is waiting is SDL's own news of its window, which is never shown.
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  shell::push_pointer(handle, static_cast<shell::Pointer>(what), {x, y});
  std::string action;
  for (SDL_Event event;
       SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
    action = panel(event.window.windowID).handle(event);
  }
  return action;
}

int hold_at(int handle, float x, float y) {
  return static_cast<int>(panel(handle).stage().hold_at({x, y}));
}

bool takes_key(int handle, const std::string& name) {
  return panel(handle).stage().takes(name);
}

std::string key(int handle, const std::string& name) {
  Stage& stage = panel(handle).stage();
  const Stage::KeyResult result = stage.key(name);
  return Json::object({{"handled", result.handled},
                       {"action", result.action},
                       {"cursor", stage.cursor_label()}})
      .text();
}

void blur(int handle) {
  panel(handle).stage().blur();
}

void set_playing(int handle, bool playing) {
  playing ? playback(handle).play() : playback(handle).pause();
}

void set_speed(int handle, double speed) {
  playback(handle).set_speed(speed);
}

void step_by(int handle, int direction) {
  playback(handle).step_by(direction);
}

void scrub(int handle, int step) {
  playback(handle).scrub(step);
}

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  using emscripten::function;
  emscripten::register_type<ScriptPainter>("import('../page/fonts.ts').GlyphPainter");
  function("startGraphics(paintGlyph)", &start_graphics);
  function("longestSide", &longest_side);
  function("warmUpGraphics", &warm_up_graphics);
  function("stopGraphics", &stop_graphics);
  function("configure(handle, settings)", &configure);
  function("frame(handle, seconds)", &frame);
  function("still(handle, width, height, ratio, palette, moment, asSvg)", &still);
  function("pointer(handle, what, x, y)", &pointer);
  function("holdAt(handle, x, y)", &hold_at);
  function("takesKey(handle, key)", &takes_key);
  function("key(handle, key)", &key);
  function("blur(handle)", &blur);
  function("setPlaying(handle, playing)", &set_playing);
  function("setSpeed(handle, speed)", &set_speed);
  function("stepBy(handle, direction)", &step_by);
  function("scrub(handle, step)", &scrub);
}

}  // namespace halftwist::bindings
