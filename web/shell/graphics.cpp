#include "web/shell/graphics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "web/shell/gl.h"

namespace halftwist::shell {
namespace {

int ask_longest_side() {
  GLint texture = 0;
  GLint renderbuffer = 0;
  std::array<GLint, 2> viewport{};
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
  glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderbuffer);
  glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
  // A context that is already lost answers with nothing.
  constexpr int kPromisedByWebGl2 = 2048;
  return std::max(std::min({texture, renderbuffer, viewport[0], viewport[1]}), kPromisedByWebGl2);
}

}  // namespace

std::unique_ptr<Graphics> Graphics::create(Rasteriser rasteriser) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
  SDL_Window* window = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  if (window == nullptr) return nullptr;
  SDL_GLContext context = SDL_GL_CreateContext(window);
  if (context == nullptr) {
    SDL_DestroyWindow(window);
    return nullptr;
  }
  return std::make_unique<Graphics>(window, context, std::move(rasteriser));
}

Graphics::Graphics(SDL_Window* window, SDL_GLContext context, Rasteriser rasteriser)
    : window_(window),
      context_(context),
      longest_side_(ask_longest_side()),
      renderer_(longest_side_),
      atlas_(std::move(rasteriser)) {}

Graphics::~Graphics() {
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
}

void Graphics::present(const ImDrawData& data, Point size, float ratio, ImU32 ground) {
  const int width = std::min<int>(std::ceil(size.x * ratio), longest_side_);
  const int height = std::min<int>(std::ceil(size.y * ratio), longest_side_);

  // Resizing waits for all that GL has yet to do. So figures share one size, with room for a taller
  // one, unless that is far too large.
  constexpr int kMostWaste = 6;
  int held_width = 0;
  int held_height = 0;
  SDL_GetWindowSize(window_, &held_width, &held_height);
  if (held_width * held_height / kMostWaste > width * height) held_width = held_height = 0;
  if (width > held_width || height > held_height) {
    held_width = std::max(width, held_width);
    held_height = std::max({height, held_height, std::min(height * 3 / 2, longest_side_)});
    SDL_SetWindowSize(window_, held_width, held_height);
  }
  const Rect area = Rect::between(point(0, held_height - height), point(width, held_height));
  renderer_.render(data, area, ratio, ground);
}

}  // namespace halftwist::shell
