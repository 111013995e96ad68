#include "tests/figures/exercise.h"

#include "halftwist/base/text.h"

namespace halftwist {
namespace {

std::string random_value(const Control& control, Random& random) {
  switch (control.kind) {
    case Control::Kind::Toggle:
      return control.value == "true" ? "false" : "true";
    case Control::Kind::Choice:
      return control.options[random.below(control.options.size())].value;
    case Control::Kind::Slider:
      return decimal(control.min + control.stride * random.below(4), control.stride < 1 ? 3 : 0);
    default:
      return control.value.substr(0, random.below(control.value.size() + 1));
  }
}

}  // namespace

void for_each_example(const std::function<void(Session&)>& check) {
  for (const FigureType* type : all_figures()) {
    for (int preset = -1; preset < static_cast<int>(type->presets.size()); ++preset) {
      const std::string label(preset < 0 ? "defaults" : type->presets[preset].label);
      INFO(std::string(type->id), ", ", label);
      Session session = opened(type->id);
      if (preset >= 0) perform(session, "preset " + label);
      check(session);
    }
  }
}

void work_a_little(Session& session) {
  for (int tasks = 0; tasks < 2; ++tasks) {
    const std::optional<int> index = session.job().claim();
    if (!index) return;
    const std::unique_ptr<Task> task = session.figure().start(*index);
    const bool finished = task->advance() || task->advance();
    session.absorb({*index, task->share_done(), finished, task->report()});
  }
}

bool finish_if_short(Session& session) {
  constexpr int kMostSlices = 25;
  session.job().release();
  int slices = 0;
  while (const std::optional<int> index = session.job().claim()) {
    const std::unique_ptr<Task> task = session.figure().start(*index);
    bool finished = false;
    while (!finished && ++slices <= kMostSlices) finished = task->advance();
    session.absorb({*index, task->share_done(), finished, task->report()});
    if (slices >= kMostSlices) break;
  }
  return session.job().finished();
}

std::string random_action(Session& session, Stage& stage, Random& random) {
  const Scene& scene = stage.draw(700, 320);
  const std::vector<Control> controls = session.controls();
  if (scene.spots().empty() || random.below(3) == 0) {
    const Control& control = controls[random.below(controls.size())];
    if (!control.enabled) return {};
    return control.kind == Control::Kind::Button
               ? control.action
               : text(control.action, ' ', random_value(control, random));
  }
  if (random.below(3) == 0) {
    constexpr std::array kKeys{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "Enter", "Enter"};
    return stage.key(kKeys[random.below(kKeys.size())]).action;
  }
  const Rect area = scene.spots()[random.below(scene.spots().size())].area;
  const Point from = area.at(random.share(), random.share());
  const Point to = random.below(2) == 0 ? from : scene.bounds().at(random.share(), random.share());
  stage.press(from);
  stage.point(to);
  stage.draw(700, 320);
  return stage.release(to);
}

Rect label_extent(const Label& label) {
  const float width = text_width(label.words, label.style);
  const float left = label.at.x - width * static_cast<int>(label.style.align) / 2;
  return {left, label.at.y - 0.37F * label.style.em(), width, 0.74F * label.style.em()};
}

bool lies_within(Rect inner, Rect outer) {
  return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
         inner.bottom() <= outer.bottom();
}

bool is_the_hosts(std::string_view action) {
  return action.empty() || action.starts_with('@') || action == "run" || action == "stop" ||
         action == "save-table";
}

}  // namespace halftwist
