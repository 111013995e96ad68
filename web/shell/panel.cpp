#include "web/shell/panel.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

#include "halftwist/base/say.h"
#include "halftwist/scene/svg.h"
#include "web/shell/events.h"

namespace halftwist::shell {
namespace {

constexpr const char* kWindow = "figure";
constexpr float kMargin = 12;
constexpr float kTallestMorePanel = 4000;

void begin_frame(const FrameRequest& request) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {request.size.x, request.size.y + kTallestMorePanel};
  io.DeltaTime = std::max(request.seconds, 1e-3);
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin(kWindow, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoSavedSettings);
  ImGui::GetWindowDrawList()->_FringeScale = 1 / request.ratio;
}

const ImDrawData& end_frame() {
  ImGui::End();
  ImGui::Render();
  return *ImGui::GetDrawData();
}

/// Above what it names if there is room, and otherwise below.
void paint_tooltip(Painter& painter, const Stage::Tooltip& tooltip, Point size) {
  constexpr TextStyle kStyle = kNoteText.in(Role::Paper);
  constexpr float kPadding = 8;
  const std::vector<std::string> lines = wrapped(tooltip.words, kStyle, 260);
  if (lines.empty()) return;
  Rect box{0, 0, 0, lines.size() * kStyle.line_height() + kPadding};
  for (const std::string& line : lines) {
    box.width = std::max(box.width, text_width(line, kStyle) + 2 * kPadding);
  }
  box.x = std::max(std::min(tooltip.over.centre().x - box.width / 2, size.x - box.width - 4), 4.0F);
  box.y = tooltip.over.y - box.height - kGap;
  if (box.y < 4) box.y = std::min(tooltip.over.bottom() + kGap, size.y - box.height - 4);

  painter(Box{box, 6, {Role::Ink, 0.94F}});
  Rect inside = box.inset(kPadding, kPadding / 2);
  for (const std::string& line : lines) {
    painter.words(inside.cut_top(kStyle.line_height()), line, kStyle);
  }
}

}  // namespace

Panel::Panel(Session& session)
    : session_(session), stage_(session), context_(ImGui::CreateContext(blank_font())) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTrickleEventQueue = false;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = style.FramePadding = {};
  style.WindowBorderSize = 0;
  style.FrameRounding = Widgets::kCorner;
  style.CircleTessellationMaxError = 0.03F;
}

Panel::~Panel() {
  ImGui::DestroyContext(context_);
}

std::string Panel::handle(const SDL_Event& event) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  if (event.type == SDL_WINDOWEVENT) {
    io.AddMousePosEvent(-FLT_MAX, -FLT_MAX);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, false);
    stage_.cancel();
    pointer_.reset();
    gripping_ = false;
    return {};
  }

  const Point at = position(event);
  const bool on_stage = gripping_ || (scene_ != nullptr && scene_->bounds().contains(at));
  pointer_ = on_stage ? std::optional(at) : std::nullopt;
  io.AddMousePosEvent(at.x, at.y);
  if (event.type == SDL_MOUSEMOTION) {
    stage_.point(pointer_);
    return {};
  }
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, event.type == SDL_MOUSEBUTTONDOWN);
  if (event.type == SDL_MOUSEBUTTONDOWN) {
    gripping_ = on_stage && stage_.press(at);
    return {};
  }
  return std::exchange(gripping_, false) ? stage_.release(at) : "";
}

const std::vector<Mark>& Panel::marks() {
  const int transition = session_.transition().number;
  const double share = session_.job().share_done();
  if (transition != marked_transition_ || share != marked_share_) {
    marks_ = session_.figure().marks();
    marked_transition_ = transition;
    marked_share_ = share;
  }
  return marks_;
}

float Panel::lay_out(const FrameRequest& request, Widgets& widgets, bool narrow) {
  const PageState& page = request.page;
  std::vector<Control> controls =
      page.shows("bar") ? session_.controls(page.rights) : std::vector<Control>();
  Rect area = Rect{0, 0, std::floor(request.size.x), std::floor(request.size.y) - 4}.inset(
      narrow ? kMargin : kMargin + 4, 0);
  Transport transport(widgets, session_, stage_.playback(), page, area.width, narrow);
  if (narrow && page.folds) fold_bar(widgets, session_.type(), controls, area.width);
  Bar bar(widgets, controls, area.width);
  const std::optional<float> spared =
      bar.tightest_row() ? transport.make_room(*bar.tightest_row()) : std::nullopt;
  const bool is_bare = transport.height() == 0 && bar.height() == 0;
  const Rect transport_area = area.cut_bottom(transport.height(), transport.height() > 0 ? 4 : 0);
  const Rect bar_area = area.cut_bottom(spared ? 0 : bar.height());

  const float picture_height = is_bare ? request.size.y : area.height;
  scene_ = &stage_.draw(request.size.x, std::max(picture_height, 4 * kMargin), kMargin);
  widgets.painter().paint(*scene_);
  if (spared) {
    Bar guest(widgets, controls, *spared);
    transport.add(transport_area, marks(), &guest);
  } else {
    bar.add(bar_area.at(0, 0), Bar::Align::Centre);
    transport.add(transport_area, marks(), nullptr);
  }
  if (!page.more_open) return 0;
  return add_more_panel(widgets, session_, controls, stage_.playback(), page, transport,
                        {area.x, std::ceil(request.size.y) + 2}, area.width) +
         3;
}

std::string Panel::still(const FrameRequest& request, int step, float progress,
                         Graphics* graphics) {
  Scene scene(request.size.x, request.size.y);
  session_.figure().draw(
      scene, {.bounds = scene.bounds().inset(kMargin), .step = step, .progress = progress});
  if (graphics == nullptr) return to_svg(scene, request.palette, translated(session_.type().title));
  ImGui::SetCurrentContext(context_);
  begin_frame(request);
  Painter painter(*ImGui::GetWindowDrawList(), graphics, request.palette, request.ratio);
  painter.paint(scene);
  graphics->present(end_frame(), request.size, request.ratio, painter.colour(Role::Paper));
  if (graphics->atlas().take_overflow()) return still(request, step, progress, graphics);
  return {};
}

Json Panel::frame(const FrameRequest& request, Graphics* graphics) {
  Playback& playback = stage_.playback();
  playback.set_reduced_motion(request.reduced_motion);
  stage_.allow(request.page.rights);
  bool moving = playback.advance(request.seconds);
  if (graphics != nullptr && (moving || gripping_)) graphics->renderer().hurry(request.seconds);

  ImGui::SetCurrentContext(context_);
  begin_frame(request);
  const bool narrow = request.size.x - 2 * kMargin < kNarrowBelow;
  Painter painter(*ImGui::GetWindowDrawList(), graphics, request.palette, request.ratio);
  Widgets widgets(painter, narrow || request.coarse_pointer ? 44 : 36);
  const float more_height = std::ceil(lay_out(request, widgets, narrow));
  const std::optional<Stage::Tooltip> tooltip =
      widgets.tooltip() ? widgets.tooltip() : stage_.tooltip();
  if (tooltip) paint_tooltip(painter, *tooltip, request.size);
  const ImDrawData& drawn = end_frame();

  if (graphics != nullptr) {
    graphics->present(drawn, request.size + Point{0, more_height}, request.ratio,
                      painter.colour(Role::Paper));
    moving = graphics->atlas().take_overflow() || moving;
  }
  // A page may hold dozens of figures, and those at rest need not keep their vertices.
  if (!moving) ImGui::GcCompactTransientWindowBuffers(ImGui::FindWindowByName(kWindow));
  const std::optional<Grip> grip = pointer_ ? stage_.grip_at(*pointer_) : std::nullopt;
  const char* cursor = !grip                  ? ""
                       : *grip != Grip::Carry ? "pointer"
                       : gripping_            ? "grabbing"
                                              : "grab";
  const std::vector<Twin> twins_before = std::exchange(twins_, widgets.take_twins());
  const Caption caption = session_.caption();
  return Json::object({{"moving", moving},
                       {"playing", playback.playing()},
                       {"step", session_.step()},
                       {"stageHeight", scene_->bounds().height},
                       {"moreHeight", more_height},
                       {"cursor", cursor},
                       {"twins", changes(twins_before, twins_)},
                       {"lead", caption.lead},
                       {"body", caption.body},
                       {"tooltip", tooltip ? tooltip->words : ""},
                       {"svg", graphics != nullptr ? ""
                                                   : to_svg(*scene_, request.palette,
                                                            translated(session_.type().title))}});
}

}  // namespace halftwist::shell
