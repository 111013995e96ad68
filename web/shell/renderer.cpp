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

/// GL takes offsets into a buffer as pointers.
const void* offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

void attribute(GLuint location, int count, GLenum type, std::size_t bytes) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, sizeof(ImDrawVert),
                        offset(bytes));
}

GLuint bound_buffer(GLenum target) {
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(target, buffer);
  return buffer;
}

void scissor(const ImVec4& clip, Rect area, float ratio) {
  const float left = std::round(clip.x * ratio);
  const float top = std::round(clip.y * ratio);
  const float right = std::max(left, std::round(clip.z * ratio));
  const float bottom = std::max(top, std::round(clip.w * ratio));
  glScissor(left, area.bottom() - bottom, right - left, bottom - top);
}

}  // namespace

Renderer::Renderer()
    : flat_program_(link_program(shaders::flat_vert, shaders::flat_frag)),
      raster_program_(link_program(shaders::flat_vert, shaders::raster_frag)) {
  make_texture(kCellsUnit);
  make_texture(kPaintsUnit);
  glGenVertexArrays(1, &vertex_array_);
  glBindVertexArray(vertex_array_);
  vertex_buffer_ = bound_buffer(GL_ARRAY_BUFFER);
  bound_buffer(GL_ELEMENT_ARRAY_BUFFER);
  attribute(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
  attribute(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
  attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
}

void Renderer::warm_up() {
  use_raster_program();  // The first use of a program waits for an answer from GL.
  if (!solids_) solids_.emplace();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glFlush();
}

// The list only marks the place, with the number of the step.
void Renderer::interrupt(ImDrawList& list, std::function<void()> step) {
  steps_.push_back(std::move(step));
  list.AddCallback([](const ImDrawList*, const ImDrawCmd*) {},
                   const_cast<void*>(offset(steps_.size() - 1)));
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
    glActiveTexture(GL_TEXTURE0 + kCellsUnit);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, raster.cols, raster.rows, 0, GL_RED_INTEGER,
                 GL_UNSIGNED_BYTE, raster.cells->data());
    glActiveTexture(GL_TEXTURE0 + kPaintsUnit);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, colours.size(), 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 colours.data());
  });
}

void Renderer::draw_solid(ImDrawList& list, const Solid& solid, const Palette& palette,
                          float ratio) {
  interrupt(list, [this, &solid, &palette, ratio] {
    if (!solids_) solids_.emplace();
    solids_->draw(solid, palette, area_, ratio);
    reset_state();
  });
}

void Renderer::use(GLuint program) const {
  glUseProgram(program);
  glUniform2f(glGetUniformLocation(program, "extent"), extent_.x, extent_.y);
}

void Renderer::use_raster_program() const {
  use(raster_program_);
  glUniform1i(glGetUniformLocation(raster_program_, "cells"), kCellsUnit);
  glUniform1i(glGetUniformLocation(raster_program_, "paints"), kPaintsUnit);
}

void Renderer::reset_state() const {
  use(flat_program_);
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_);
  glDisable(GL_STENCIL_TEST);
}

void Renderer::render(const ImDrawData& data, Rect area, float ratio, ImU32 ground) {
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
  extent_ = {area.width / ratio, area.height / ratio};
  reset_state();

  for (const ImDrawList* list : data.CmdLists) render(*list, area, ratio);
  steps_.clear();
}

void Renderer::render(const ImDrawList& list, Rect area, float ratio) {
  glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data,
               GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data,
               GL_STREAM_DRAW);
  for (const ImDrawCmd& command : list.CmdBuffer) {
    scissor(command.ClipRect, area, ratio);
    if (command.UserCallback != nullptr) {
      steps_[reinterpret_cast<std::size_t>(command.UserCallbackData)]();
    } else {
      glDrawElements(GL_TRIANGLES, command.ElemCount, GL_UNSIGNED_INT,
                     offset(command.IdxOffset * sizeof(ImDrawIdx)));
    }
  }
}

}  // namespace halftwist::shell
