#include "web/shell/solid_renderer.h"

#include <cmath>
#include <numeric>
#include <vector>

#include "halftwist/scene/flatten.h"
#include "shaders.h"

namespace halftwist::shell {
namespace {

constexpr int kSamples = 4;  // The most that every WebGL 2 has.
constexpr int kShadowTexels = 512;
constexpr float kLampZoom =
    0.85F;  // The lamp sees the camera's ball, and the tokens that stand out of it.

/// As in shaders/solid.frag.
enum Layer : std::uint8_t { SolidLayer, HiddenTokenLayer, HiddenPaperLayer };

struct Vertex {
  Point3 at;
  Point3 normal;
  Point share;  ///< Of the paper's width and height.
  Rgba paint{};
};

struct Instance {
  Axes axes;
  Point3 origin;
  float scale = 1;
};

/// Along the camera's axes.
Axes lamp_axes() {
  const Point3 right = unit(cross({0, 1, 0}, kLamp));
  return {right, cross(kLamp, right), kLamp};
}

void set_axes(const Program& program, const char* name, const Axes& axes) {
  const auto& [x, y, z] = axes;
  program.set(name, {x.x, x.y, x.z, y.x, y.y, y.z, z.x, z.y, z.z});
}

void aim(const Program& program, const Camera& camera, const Axes& axes) {
  program.use();
  program.set("ball", {camera.target.x, camera.target.y, camera.target.z, camera.reach});
  set_axes(program, "camera", axes);
}

void add_triangles(const Model::Facet& facet, const Palette& palette,
                   std::vector<Vertex>& vertices) {
  const std::vector<Point3>& corners = facet.corners;
  const Point3 middle = mix(corners.front(), corners[corners.size() / 2], 0.5F);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    for (const Point3 at : {middle, corners[i], corners[(i + 1) % corners.size()]}) {
      vertices.push_back({at, facet.normal, {}, rgba(palette, facet.paint)});
    }
  }
}

}  // namespace

SolidRenderer::SolidRenderer()
    : solid_program_(shaders::solid_vert, shaders::solid_frag),
      depth_program_(shaders::solid_vert, shaders::depth_frag),
      image_program_(shaders::viewport_vert, shaders::image_frag),
      shadows_(ShadowsUnit, GL_DEPTH_COMPONENT24, GL_LINEAR),
      image_(ImageUnit, GL_RGBA8, GL_LINEAR) {
  glGenFramebuffers(1, &multisampled_);
  glGenRenderbuffers(2, renderbuffers_.data());
}

void SolidRenderer::draw(const Solid& solid, const Palette& palette, Rect area, float ratio) {
  const int left = std::round(ratio * solid.rect.x);
  const int top = std::round(ratio * solid.rect.y);
  const int width = std::round(ratio * solid.rect.width);
  const int height = std::round(ratio * solid.rect.height);
  if (width <= 0 || height <= 0) return;

  glDisable(GL_SCISSOR_TEST);
  const Loaded& paper = meshes_.get(solid.mesh, [&](Loaded& loaded) { load(*solid.mesh, loaded); });
  glEnable(GL_DEPTH_TEST);
  draw_shadows(solid, palette, paper);
  begin_picture(width, height);
  draw_picture(solid, palette, paper);
  glDisable(GL_DEPTH_TEST);

  image_.begin(width, height);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled_);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);

  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glEnable(GL_SCISSOR_TEST);
  glViewport(area.x + left, area.bottom() - top - height, width, height);
  image_program_.use();
  image_program_.set_whole("image", ImageUnit);
  image_program_.set("opacity", {solid.opacity});
  glBindVertexArray(0);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glViewport(area.x, area.y, area.width, area.height);
}

void SolidRenderer::Loaded::draw(int first, int count) const {
  array.bind();
  array.draw(first, count);
}

void SolidRenderer::load(const Mesh& mesh, Loaded& loaded) {
  std::vector<Vertex> vertices;
  std::vector<int> indices;
  for (const Sheet& sheet : mesh.sheets) {
    for (int row = 0; row <= sheet.rows; ++row) {
      for (int col = 0; col <= sheet.cols; ++col) {
        const int here = static_cast<int>(vertices.size());
        const int below = here + sheet.cols + 1;
        const Point at = sheet.patch.at(static_cast<float>(col) / sheet.cols,
                                        static_cast<float>(row) / sheet.rows);
        vertices.push_back({sheet.vertex(row, col).at,
                            sheet.vertex(row, col).normal,
                            {at.x / mesh.paper.width, 1 - at.y / mesh.paper.height}});
        if (row == sheet.rows || col == sheet.cols) continue;
        for (const int corner : {here, below, here + 1, here + 1, below, below + 1})
          indices.push_back(corner);
      }
    }
  }
  const Instance in_place;
  loaded.array.set_vertices(vertices.data(), vertices.size());
  loaded.array.set_indices(indices.data(), indices.size());
  loaded.array.set_instances(&in_place, 1);
  loaded.body = static_cast<int>(indices.size());
}

void SolidRenderer::load(const Model& model, const Palette& palette, Loaded& loaded) {
  std::vector<Vertex> vertices;
  for (const Model::Facet& facet : model.facets) add_triangles(facet, palette, vertices);
  loaded.body = static_cast<int>(vertices.size());
  loaded.top = static_cast<int>(vertices.size()) - loaded.body;
  std::vector<int> indices(vertices.size());
  std::iota(indices.begin(), indices.end(), 0);
  loaded.array.set_vertices(vertices.data(), vertices.size());
  loaded.array.set_indices(indices.data(), indices.size());
}

template <class Draw>
void SolidRenderer::for_each_model(const Solid& solid, const Palette& palette, Draw draw) {
  std::vector<Instance> instances;
  for (auto token = solid.tokens.begin(); token != solid.tokens.end(); ++token) {
    instances.push_back({token->axes, token->origin, token->scale});
    const auto next = token + 1;
    if (next != solid.tokens.end() && next->model == token->model &&
        next->mirrored == token->mirrored) {
      continue;
    }
    const Palette colours = token->colours(palette);
    Loaded& model = models_.get({token->model, colours},
                                [&](Loaded& loaded) { load(*token->model, colours, loaded); });
    model.array.set_instances(instances.data(), instances.size());
    draw(model);
    instances.clear();
  }
}

void SolidRenderer::draw_shadows(const Solid& solid, const Palette& palette, const Loaded& paper) {
  const Camera& camera = solid.camera;
  const Axes lamp = lamp_axes();
  shadows_.begin(kShadowTexels, kShadowTexels);
  glClear(GL_DEPTH_BUFFER_BIT);
  aim(depth_program_, camera,
      {camera.axes.outward(lamp.x), camera.axes.outward(lamp.y), camera.axes.outward(lamp.z)});
  depth_program_.set("frame", {0, 0, kLampZoom, kLampZoom});
  paper.draw(0, paper.body);
  for_each_model(solid, palette,
                 [](const Loaded& model) { model.draw(0, model.body + model.top); });
}

void SolidRenderer::begin_picture(int width, int height) {
  glBindFramebuffer(GL_FRAMEBUFFER, multisampled_);
  if (size_ != point(width, height)) {
    size_ = point(width, height);
    const auto attach = [&](GLuint renderbuffer, GLenum format, GLenum attachment) {
      glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
      glRenderbufferStorageMultisample(GL_RENDERBUFFER, kSamples, format, width, height);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    };
    attach(renderbuffers_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(renderbuffers_[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  }
  glViewport(0, 0, width, height);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void SolidRenderer::draw_picture(const Solid& solid, const Palette& palette, const Loaded& paper) {
  const Rect rect = solid.rect;
  const Camera& camera = solid.camera;
  const Point off_centre = camera.centre - rect.centre();
  const float radius = camera.scale * camera.reach;
  const Program& program = solid_program_;
  aim(program, camera, camera.axes);
  program.set("frame", {2 * off_centre.x / rect.width, -2 * off_centre.y / rect.height,
                        2 * radius / rect.width, 2 * radius / rect.height});
  program.set("perspective", {camera.perspective * camera.reach});
  set_axes(program, "lamp", lamp_axes());
  program.set("lamp_zoom", {kLampZoom});
  program.set("sheen", {sheen_on(palette)});
  program.set("hidden_opacity", {kHiddenOpacity});
  program.set_whole("front", FrontUnit);
  program.set_whole("back", BackUnit);
  program.set_whole("shadows", ShadowsUnit);

  const auto begin = [&](Layer layer, bool writes_depth) {
    program.set_whole("layer", layer);
    glDepthFunc(layer == SolidLayer ? GL_LESS : GL_GREATER);
    glDepthMask(writes_depth ? GL_TRUE : GL_FALSE);
  };
  begin(SolidLayer, true);
  paper.draw(0, paper.body);
  begin(HiddenPaperLayer, false);
  if (solid.glassy) paper.draw(0, paper.body);
  begin(SolidLayer, true);
  for_each_model(solid, palette, [](const Loaded& model) { model.draw(0, model.body); });
  for_each_model(solid, palette, [&](const Loaded& model) {
    begin(HiddenTokenLayer, false);
    model.draw(model.body, model.top);
    begin(SolidLayer, false);  // The facets of a top lie in one plane.
    model.draw(model.body, model.top);
  });
  glDepthMask(GL_TRUE);
}

}  // namespace halftwist::shell
