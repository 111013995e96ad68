#include "web/shell/solid_renderer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "halftwist/scene/light.h"
#include "shaders.h"

namespace halftwist::shell {
namespace {

constexpr int kSamples = 4;  // The most that every WebGL 2 has.

/// As in shaders/solid.frag.
enum Layer : std::uint8_t {
  PaperLayer,
  InsideLayer,
  GlassLayer,
  ThingLayer,
  GhostLayer,
  PaneLayer
};

Point whole(Point size) {
  return {std::round(size.x), std::round(size.y)};
}

/// A texel of shadow covers about two CSS pixels each way.
Point shadow_size(const Solid& solid) {
  return {std::ceil(solid.rect.width / 2), std::ceil(solid.rect.height / 2)};
}

void aim(const Program& program, const Solid& solid) {
  program.use();
  program.set("view", solid.camera.view_matrix());
  program.set("projection", solid.camera.projection_matrix(solid.rect));
  program.set("lamp", {kLamp.x, kLamp.y, kLamp.z});
  program.set_whole("depths", DepthsUnit);
}

void fill_viewport() {
  glBindVertexArray(0);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

Geometry::Instance instance_of(const Token& token, const Camera& camera, float opacity) {
  const float scale = token.scale;
  const float pixels = scale * camera.scale_at(token.origin);
  const float floor_shows = phase(dot(token.up(), camera.to_eye(token.origin)), -0.1F, 0.1F);
  return {.axes = {scale * token.axes.x, scale * token.axes.y, scale * token.axes.z},
          .origin = token.origin,
          .mirrored = token.mirrored ? 1.0F : 0.0F,
          .pixels = pixels,
          .opacity = opacity,
          .shadow = floor_shows * phase(pixels, 8, 20)};
}

}  // namespace

SolidRenderer::SolidRenderer()
    : solid_program_(shaders::solid_vert, shaders::solid_frag),
      depth_program_(shaders::solid_vert, shaders::depth_frag),
      shadow_program_(shaders::shadow_vert, shaders::shadow_frag),
      blur_program_(shaders::viewport_vert, shaders::blur_frag),
      image_program_(shaders::viewport_vert, shaders::image_frag),
      depths_(DepthsUnit, Target::Depth),
      hard_shadows_(HardShadowsUnit, Target::Grey),
      shadows_(ShadowsUnit, Target::Grey),
      image_(ImageUnit, Target::Colour) {
  glGenFramebuffers(1, &multisampled_);
  glGenRenderbuffers(2, renderbuffers_.data());
}

void SolidRenderer::draw(const Solid& solid, const Palette& palette, Rect area, float ratio,
                         QualityGovernor::Quality quality) {
  const Point extent{solid.rect.width, solid.rect.height};
  const Point corner = whole(ratio * solid.rect.at(0, 0));
  const Point shown = whole(ratio * extent);
  if (shown.x <= 0 || shown.y <= 0) return;
  const Point size = whole(quality.ratio_for(ratio) * extent);

  gather(solid, palette);
  glDisable(GL_SCISSOR_TEST);
  glClearColor(0, 0, 0, 0);
  draw_shadows(solid, size, quality.cast_shadows);
  begin_picture(size);
  draw_picture(solid, palette, size);
  image_.begin_within(size);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled_);
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);

  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glEnable(GL_SCISSOR_TEST);
  glViewport(area.x + corner.x, area.bottom() - corner.y - shown.y, shown.x, shown.y);
  image_program_.use();
  image_program_.set_whole("image", ImageUnit);
  image_program_.set("size", {size.x, size.y});
  image_program_.set("opacity", {solid.opacity});
  fill_viewport();
  glViewport(area.x, area.y, area.width, area.height);

  paper_->clear();
  for (Geometry* thing : things_) thing->clear();
  things_.clear();
}

void SolidRenderer::gather(const Solid& solid, const Palette& palette) {
  const Camera& camera = solid.camera;
  const Mesh& mesh = *solid.mesh;
  paper_ = &meshes_.get(solid.mesh, [&](Geometry& fresh) { fresh.load(mesh); });

  // Flat paper, and whatever stands on it, lies within this ball.
  const Point3 middle = mesh.sheets.front().place(mesh.paper.centre());
  const float radius = length(mesh.paper.centre()) + 1;
  const int copies = std::max<int>(solid.copies.size(), 1);
  for (int copy = 0; copy < copies; ++copy) {
    const Transform motion = solid.copies.empty() ? Transform{} : solid.copies[copy];
    const float opacity = copy == 0 ? 1 : solid.copy_opacity;
    if (copy > 0 && (opacity <= 0 || !camera.sees(moved(motion, middle), radius, solid.rect)))
      continue;
    paper_->add({.axes = {{motion.right.x, motion.right.y}, {motion.down.x, motion.down.y}},
                 .origin = moved(motion, {}),
                 .opacity = opacity});
    gather_tokens(solid, palette, copy, opacity);
  }
  paper_->send();
  for (Geometry* thing : things_) thing->send();
}

void SolidRenderer::gather_tokens(const Solid& solid, const Palette& palette, int copy,
                                  float opacity) {
  const Model* model = nullptr;
  Geometry* thing = nullptr;
  const Token* beacon = nullptr;
  for (const Token& token : solid.tokens) {
    const Token placed = solid.in_copy(token, copy);
    // Twice its size allows for its shadow.
    if (!solid.camera.sees(placed.middle(), 2 * token.radius(), solid.rect)) continue;
    if (std::exchange(model, token.model.get()) != token.model.get()) {
      thing = &models_.get({token.model, palette},
                           [&](Geometry& fresh) { fresh.load(*model, palette); });
    }
    Geometry::Part part = Geometry::Scenery;
    if (token.beacon && copy == 0) {
      beacon = &token;
      part = Geometry::Beacon;
    } else if (beacon != nullptr && length(token.origin - beacon->origin) < beacon->scale / 2) {
      part = Geometry::Limb;
    }
    if (thing->empty()) things_.push_back(thing);
    thing->add(instance_of(placed, solid.camera, opacity), part);
  }
}

void SolidRenderer::draw_shadows(const Solid& solid, Point picture, bool cast) {
  // Glass needs the depths too, and pixel for pixel.
  const Point size = shadow_size(solid);
  const Point depths = solid.glassy > 0 ? picture : size;
  depths_.begin_within(depths);
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  aim(depth_program_, solid);
  paper_->draw();
  glDisable(GL_DEPTH_TEST);

  hard_shadows_.begin_within(size);
  glClear(GL_COLOR_BUFFER_BIT);
  aim(shadow_program_, solid);
  shadow_program_.set("to_depths", {depths.x / size.x, depths.y / size.y});
  glBlendEquation(GL_MAX);
  for (const Geometry* thing : things_) thing->draw_shadows(cast);
  glBlendEquation(GL_FUNC_ADD);

  shadows_.begin_within(size);
  glClear(GL_COLOR_BUFFER_BIT);
  blur_program_.use();
  blur_program_.set_whole("image", HardShadowsUnit);
  blur_program_.set("radius", {std::clamp(solid.camera.scale / 40, 1.3F, 2.4F)});
  fill_viewport();
}

/// Like a Target, it only grows, so that solids of two sizes do not remake it in turn.
void SolidRenderer::begin_picture(Point size) {
  glBindFramebuffer(GL_FRAMEBUFFER, multisampled_);
  if (size.x > size_.x || size.y > size_.y) {
    size_ = {std::max(size.x, size_.x), std::max(size.y, size_.y)};
    const auto attach = [&](GLuint renderbuffer, GLenum format, GLenum attachment) {
      glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
      glRenderbufferStorageMultisample(GL_RENDERBUFFER, kSamples, format, size_.x, size_.y);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    };
    attach(renderbuffers_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(renderbuffers_[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  }
  glViewport(0, 0, size.x, size.y);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void SolidRenderer::draw_picture(const Solid& solid, const Palette& palette, Point size) {
  const Program& program = solid_program_;
  const Fog fog = solid.camera.fog;
  const Point3 haze = channels(palette, Role::Paper);
  const Point shadows = shadow_size(solid);
  aim(program, solid);
  program.set("haze", {haze.x, haze.y, haze.z});
  program.set("fog", {fog.from, fog.on() ? 1 / (fog.to - fog.from) : 0});
  program.set("sheen", {sheen_on(palette)});
  program.set("mono", {palette.is_mono() ? 1.0F : 0.0F});
  program.set("glassy", {solid.glassy});
  program.set("to_shadows",
              {shadows.x / size.x / shadows_.size().x, shadows.y / size.y / shadows_.size().y});
  program.set_whole("front", FrontUnit);
  program.set_whole("back", BackUnit);
  program.set_whole("shadows", ShadowsUnit);

  const auto begin = [&](Layer layer) {
    const bool translucent = layer == GlassLayer || layer >= GhostLayer;
    program.set_whole("layer", layer);
    translucent ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
    glDepthMask(translucent ? GL_FALSE : GL_TRUE);
    glDepthFunc(layer == GhostLayer ? GL_GREATER : GL_LEQUAL);
  };
  const auto draw_things = [&](bool scenery) {
    begin(ThingLayer);
    for (const Geometry* thing : things_) {
      if (thing->is_scenery() == scenery) thing->draw();
    }
  };
  glEnable(GL_DEPTH_TEST);
  draw_things(true);
  begin(solid.glassy > 0 ? InsideLayer : PaperLayer);
  paper_->draw();
  begin(GhostLayer);
  for (const Geometry* thing : things_) thing->draw_beacons();
  draw_things(false);
  begin(GlassLayer);
  if (solid.glassy > 0) paper_->draw();
  if (!solid.glass.facets.empty()) {
    begin(PaneLayer);
    glass_.load(solid.glass, palette);
    glass_.add({});
    glass_.send();
    glass_.draw();
    glass_.clear();
  }
  glDepthMask(GL_TRUE);
  glDisable(GL_DEPTH_TEST);
}

}  // namespace halftwist::shell
