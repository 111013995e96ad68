#include "web/shell/renderer.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "shaders.h"

namespace halftwist::shell {
namespace {

constexpr int kCellsUnit = 1;
constexpr int kPaintsUnit = 2;
constexpr int kLastStencilMark = 255;

static_assert(offsetof(ImDrawVert, uv) == 8 && offsetof(ImDrawVert, col) == 16 &&
              sizeof(ImDrawIdx) == sizeof(GLuint));

/// More texels than pixels, since bending stretches the paper in places, and in coarse steps, so
/// that a texture's storage is seldom made again.
Point texels_for(Point pixels, float longest_side) {
  constexpr float kStep = 128;
  constexpr float kMostTexels = 3e6;
  const float share = std::min(1.5F, std::sqrt(kMostTexels / (pixels.x * pixels.y)));
  const auto side = [&](float length) {
    return std::clamp(kStep * std::ceil(share * length / kStep), kStep,
                      std::min(longest_side, 4096.0F));
  };
  return {side(pixels.x), side(pixels.y)};
}

/// A list that belongs to no window.
struct OwnList : ImDrawList {
  OwnList() : ImDrawList(ImGui::GetDrawListSharedData()) {
    _ResetForNewFrame();
    PushClipRectFullScreen();
  }
};

void scissor(const ImVec4& clip, Rect area, Point extent) {
  const Point ratio{area.width / extent.x, area.height / extent.y};
  const float left = std::round(clip.x * ratio.x);
  const float top = std::round(clip.y * ratio.y);
  const float right = std::max(left, std::round(clip.z * ratio.x));
  const float bottom = std::max(top, std::round(clip.w * ratio.y));
  glScissor(left, area.bottom() - bottom, right - left, bottom - top);
}

}  // namespace

Renderer::Renderer(int longest_side)
    : longest_side_(longest_side),
      flat_program_(shaders::flat_vert, shaders::flat_frag),
      raster_program_(shaders::flat_vert, shaders::raster_frag) {
  make_texture(kCellsUnit);
  make_texture(kPaintsUnit);
  glGenSamplers(1, &smooth_sampler_);
  glSamplerParameteri(smooth_sampler_, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

void Renderer::warm_up() {
  use_raster_program();  // The first use of a program waits for an answer from GL.
  if (draws_solids() && !solids_) solids_.emplace();
  glFlush();
}

// The list only marks the place, with the number of the step.
void Renderer::interrupt(ImDrawList& list, std::function<void()> step) {
  steps_.push_back(std::move(step));
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  auto* number = reinterpret_cast<void*>(steps_.size() - 1);
  list.AddCallback([](const ImDrawList*, const ImDrawCmd*) {}, number);
}

void Renderer::resume(ImDrawList& list) {
  interrupt(list, [this] { reset_state(); });
}

void Renderer::paint_once(ImDrawList& list) {
  interrupt(list, [this] {
    if (stencil_mark_ == kLastStencilMark) {
      glDisable(GL_SCISSOR_TEST);
      glClear(GL_STENCIL_BUFFER_BIT);
      glEnable(GL_SCISSOR_TEST);
      stencil_mark_ = 0;
    }
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, ++stencil_mark_, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  });
}

void Renderer::paint_freely(ImDrawList& list) {
  interrupt(list, [] { glDisable(GL_STENCIL_TEST); });
}

void Renderer::paint_raster(ImDrawList& list, const Raster& raster, std::vector<ImU32> colours) {
  interrupt(list, [this, &raster, colours = std::move(colours)] {
    use_raster_program();
    // A room's cells are listed afresh for every frame, and are seldom new.
    const auto before = std::exchange(loaded_cells_, raster.cells);
    if (std::exchange(loaded_cols_, raster.cols) != raster.cols ||
        (before != raster.cells && *before != *raster.cells)) {
      glActiveTexture(GL_TEXTURE0 + kCellsUnit);
      glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, raster.cols, raster.rows, 0, GL_RED_INTEGER,
                   GL_UNSIGNED_BYTE, raster.cells->data());
    }
    if (colours == loaded_paints_) return;
    loaded_paints_ = colours;
    glActiveTexture(GL_TEXTURE0 + kPaintsUnit);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, colours.size(), 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 colours.data());
  });
}

void Renderer::show_at(ImDrawList& list, std::vector<Instance> instances) {
  interrupt(list, [this, instances = std::move(instances)] {
    vertices_.set_instances(instances.data(), instances.size());
    const bool moved = instances.size() > 1 || instances.front().placement != Transform{};
    glBindSampler(0, moved ? smooth_sampler_ : 0);
  });
}

bool Renderer::Stamp::operator==(const Stamp& other) const {
  // A turn leaves a little noise in a placement's scale.
  return std::abs(ratio - other.ratio) < 1e-4F * ratio && opacity == other.opacity &&
         palette == other.palette && typeface_id == other.typeface_id &&
         (model == other.model ||
          (model->bounds() == other.model->bounds() && model->items() == other.model->items()));
}

void Renderer::FlatArray::load(const ImDrawList& list) {
  indices = list.IdxBuffer.Size;
  set_vertices(list.VtxBuffer.Data, list.VtxBuffer.Size);
  set_indices(list.IdxBuffer.Data, indices);
}

bool Renderer::draw_stamp(ImDrawList& list, const Stamp& stamp, std::vector<Instance> instances,
                          const StampPainter& paint) {
  // One more might take the slot of one that has yet to be drawn.
  if (++stamps_used_ > kStamps) return false;
  FlatArray& kept = stamps_.get(stamp, [&](FlatArray& fresh) {
    OwnList own;
    paint(stamp, own);
    fresh.load(own);
  });
  interrupt(list, [this, &kept, instances = std::move(instances)] {
    kept.set_instances(instances.data(), instances.size());
    kept.draw(0, kept.indices);
    vertices_.bind();
  });
  return true;
}

const Target& Renderer::texture_of(const Stamp& face, const StampPainter& paint) {
  return faces_.get(face, [&](FaceTexture& texture) {
    const Point sheet = face.model->bounds().at(1, 1);
    const Point size = texels_for(face.ratio * sheet, longest_side_);
    OwnList own;
    paint({face.model, face.palette, std::min(size.x / sheet.x, size.y / sheet.y)}, own);

    texture.begin(size);
    const auto [red, green, blue, alpha] = rgba(face.palette, Role::Surface);
    begin(Rect::between({}, size), sheet, IM_COL32(red, green, blue, alpha));
    render(own);
    texture.bind(FrontUnit);
    glGenerateMipmap(GL_TEXTURE_2D);
  });
}

void Renderer::draw_solid(ImDrawList& list, const Solid& solid, const Palette& palette, float ratio,
                          const StampPainter& paint) {
  if (hurry_ > 0) governor_.observe(*std::exchange(hurry_, 0));
  const QualityGovernor::Quality quality =
      hurry_ ? governor_.quality() : QualityGovernor::Quality();
  Stamp face{solid.faces[0], palette, quality.ratio_for(ratio)};
  const Target& front = texture_of(face, paint);
  // A mirrored copy winds the other way, so to GL it is the back.
  if (solid.copies.empty() || palette.is_mono()) face.model = solid.faces[1];
  if (std::ranges::any_of(solid.copies, &Transform::mirrors)) face.palette = palette.mirrored();
  const Target& back = texture_of(face, paint);
  interrupt(list, [this, &solid, &front, &back, palette, ratio, quality] {
    if (!solids_) solids_.emplace();
    front.bind(FrontUnit);
    back.bind(BackUnit);
    solids_->draw(solid, palette, area_, ratio, quality);
    reset_state();
  });
}

void Renderer::use(const Program& program) const {
  program.use();
  program.set("extent", {extent_.x, extent_.y});
}

void Renderer::use_raster_program() const {
  use(raster_program_);
  raster_program_.set_whole("cells", kCellsUnit);
  raster_program_.set_whole("paints", kPaintsUnit);
}

void Renderer::reset_state() const {
  use(flat_program_);
  vertices_.bind();
  glDisable(GL_STENCIL_TEST);
}

void Renderer::begin(Rect area, Point extent, ImU32 ground) {
  const ImVec4 clear = ImGui::ColorConvertU32ToFloat4(ground);
  glViewport(area.x, area.y, area.width, area.height);
  glDisable(GL_SCISSOR_TEST);
  glClearColor(clear.x, clear.y, clear.z, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  stencil_mark_ = 0;
  area_ = area;
  extent_ = extent;
  const Instance in_place;
  vertices_.set_instances(&in_place, 1);
  reset_state();
}

void Renderer::hurry(float seconds) {
  hurry_ = seconds;
}

void Renderer::render(const ImDrawData& data, Rect area, float ratio, ImU32 ground) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  begin(area, {area.width / ratio, area.height / ratio}, ground);
  for (const ImDrawList* list : data.CmdLists) render(*list);
  steps_.clear();
  stamps_used_ = 0;
  hurry_.reset();
}

void Renderer::render(const ImDrawList& list) {
  vertices_.load(list);
  for (const ImDrawCmd& command : list.CmdBuffer) {
    scissor(command.ClipRect, area_, extent_);
    if (command.UserCallback != nullptr) {
      steps_[reinterpret_cast<std::size_t>(command.UserCallbackData)]();
    } else if (command.ElemCount > 0) {
      vertices_.draw(command.IdxOffset, command.ElemCount);
    }
  }
}

}  // namespace halftwist::shell
