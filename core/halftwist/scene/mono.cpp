#include "halftwist/scene/mono.h"

#include <algorithm>
#include <array>
#include <utility>

#include "halftwist/scene/hatching.h"
#include "halftwist/scene/marks.h"

namespace halftwist {
namespace {

constexpr float kHairline = 0.6F;

/// What becomes of a role.
struct Pen {
  Hatch hatch;
  /// How much of its width a line keeps. At 0 it is white, and a fill needs no outline.
  float weight;
};

// In the order of Role.
constexpr std::array<Pen, kRoles> kPens{{
    {Hatch::Blank, 0},      // Paper
    {Hatch::Blank, 0},      // Surface
    {Hatch::Blank, 0.5F},   // Line
    {Hatch::Solid, 1},      // Ink
    {Hatch::Solid, 0.75F},  // Muted
    {Hatch::Mesh, 1},       // Furniture
    {Hatch::Solid, 1},      // Upright
    {Hatch::Dots, 0.5F},    // UprightWash
    {Hatch::Stripes, 1},    // Mirrored
    {Hatch::Rising, 0.5F},  // MirroredWash
    {Hatch::Solid, 1},      // Seam
    {Hatch::Solid, 1.2F},   // Alarm
    {Hatch::Solid, 1},      // Good
    {Hatch::Level, 1},      // Highlight
    {Hatch::Blank, 0},      // OnStrong
    {Hatch::Solid, 1},      // OnHue
    {Hatch::Blank, 0.5F},   // Dust
    {Hatch::Blank, 0.5F},   // Swept
    {Hatch::Blank, 1},      // Wood
    {Hatch::Blank, 1},      // Leaf
    {Hatch::Blank, 1},      // Cloth
    {Hatch::Blank, 1},      // Clay
    {Hatch::Blank, 1},      // Straw
    {Hatch::Blank, 0.5F},   // Linen
    {Hatch::Solid, 1},      // Slate
    {Hatch::Clear, 0},      // Shadow
    {Hatch::Falling, 1},    // hue(0)
    {Hatch::Dots, 1},       // hue(1)
    {Hatch::Squares, 1},    // hue(2)
    {Hatch::Level, 1},      // hue(3)
    {Hatch::Spots, 1},      // hue(4)
    {Hatch::Stripes, 1},    // hue(5)
    {Hatch::Plumb, 1},      // hue(6)
    {Hatch::Diamonds, 1},   // hue(7)
}};

const Pen& pen_of(Role role) {
  return kPens[static_cast<int>(role)];
}

Role greater_part(Paint paint) {
  return paint.blend > 0.5F && paint.other != Role::Shadow ? paint.other : paint.role;
}

/// Redraws the shapes of one scene.
class Inker {
 public:
  /// `pixel` is the length in the scene that shows as one pixel.
  Inker(const Scene& scene, bool mirrored, float pixel)
      : inked_(scene.blank()), mirrored_(mirrored), pixel_(pixel) {
    for (const Scene::Item& item : scene.items()) {
      clip_ = item.clip;
      std::visit(*this, item.shape);
    }
    put_waiting();
  }

  const std::shared_ptr<Scene>& inked() const { return inked_; }

  void operator()(const Box& box) { redraw(path_of(box), &box); }
  void operator()(const Path& path) { path.closed ? redraw(path, nullptr) : redraw_line(path); }

  void operator()(Label label) {
    TextStyle& style = label.style;
    const float width = text_width(label.words, style);
    const Point centre = label.at + Point{(1 - static_cast<int>(style.align)) * width / 2, 0};
    const Rect plate = Rect::around(centre, width + 3, 1.1F * style.em());
    const Hatch ground = ground_at(centre).hatch;
    // Where it was light, it may lie on a broad line.
    const bool needs_plate = is_ruled(ground) || pen_of(style.paint.role).weight == 0;
    if (ground != Hatch::Solid && needs_plate) put(Box{plate, 3, {Role::Paper, style.paint.alpha}});
    style.paint = {ground == Hatch::Solid ? Role::Paper : Role::Ink, style.paint.alpha};
    put(std::move(label));
  }

  void operator()(Raster raster) {
    constexpr float kSmallestOutlined = 3;
    unsigned hatches = 0;
    for (Paint& paint : raster.paints) {
      const Hatch hatch = hatch_seen(paint);
      paint = flat(hatch, paint.alpha).in_mono(hatch);
      hatches |= 1U << static_cast<int>(hatch);
    }
    put(raster);
    for (int number = 0; hatches >> number != 0; ++number) {
      const auto hatch = static_cast<Hatch>(number);
      if (is_ruled(hatch) && (hatches >> number & 1) != 0)
        put_lines(hatching(hatch, raster, pixel_));
    }
    if (raster.rect.width >= kSmallestOutlined * pixel_ * raster.cols) {
      put_lines({borders(raster), false, {}, {Role::Ink, kHairline * pixel_}, true});
    }
    grounds_.push_back({corners_of(raster.rect), raster.rect, Hatch::Dots});
  }

  void operator()(Group group) {
    const Transform& first = group.placements.front();
    const Inker inner(*group.model, mirrored_ != first.mirrors(), pixel_ / first.scale());
    group.model = inner.inked_;
    // It is enough to know that a text there needs a plate.
    if (std::ranges::any_of(inner.grounds_, is_ruled, &Ground::hatch)) {
      std::vector<Point> corners;
      for (const Ground& ground : inner.grounds_) {
        corners.push_back(ground.bounds.at(0, 0));
        corners.push_back(ground.bounds.at(1, 1));
      }
      for (const Transform& placement : group.placements) {
        const Rect covered = placement(bounds_of(corners)).intersection(clip_);
        grounds_.push_back({corners_of(covered), covered, Hatch::Dots});
      }
    }
    put(std::move(group));
  }

  /// Where it has copies its back is never seen, and serves as the front of those that mirror.
  void operator()(const SharedSolid& shared) {
    constexpr float kCoarser = 1.5F;  // Bent paper is seen at a slant.
    Solid solid = *shared;
    const bool copied = !solid.copies.empty();
    solid.faces = {Inker(*solid.faces[0], false, kCoarser).inked_,
                   Inker(*solid.faces[copied ? 0 : 1], copied, kCoarser).inked_};
    put(std::make_shared<const Solid>(std::move(solid)));
  }

 private:
  /// A fill that later shapes may lie on.
  struct Ground {
    std::vector<Point> outline;
    Rect bounds;
    Hatch hatch = Hatch::Blank;
  };

  static Paint flat(Hatch hatch, float alpha) {
    if (hatch == Hatch::Solid) return Role::Ink;
    return {Role::Paper, hatch == Hatch::Clear ? 0 : alpha};
  }

  Paint seen(Paint paint) const {
    if (!mirrored_) return paint;
    paint.role = reflected(paint.role);
    paint.other = reflected(paint.other);
    return paint;
  }

  const Ground& ground_at(Point at) const {
    static const Ground kBare;
    for (auto ground = grounds_.rbegin(); ground != grounds_.rend(); ++ground) {
      if (ground->bounds.contains(at) && polygon_contains(ground->outline, at)) return *ground;
    }
    return kBare;
  }

  bool lies_on_black(Rect bounds) const {
    const Ground& ground = ground_at(bounds.centre());
    return ground.hatch == Hatch::Solid && ground.bounds.contains(bounds.at(0, 0)) &&
           ground.bounds.contains(bounds.at(1, 1));
  }

  Hatch hatch_seen(Paint paint) const {
    const Hatch hatch = paint.visible() ? hatch_of(seen(paint)) : Hatch::Clear;
    if (!mirrored_) return hatch;
    // The placement will turn its slant over, and it must still match its key.
    return hatch == Hatch::Rising    ? Hatch::Falling
           : hatch == Hatch::Falling ? Hatch::Rising
                                     : hatch;
  }

  /// A line that is only lightened keeps its role.
  Role role_of(Stroke stroke) const {
    const Paint paint = seen(stroke.paint);
    return pen_of(paint.other).weight == 0 ? paint.role : greater_part(paint);
  }

  Stroke redrawn(Stroke stroke, Rect bounds) const {
    constexpr float kBroadest = 4;
    constexpr float kHaloOpacity = 0.25F;
    const Paint paint = stroke.paint;
    const Role role = role_of(stroke);
    const Pen& pen = pen_of(role);
    const Hatch hatch = paint.hatch != Hatch::ByRole ? paint.hatch : pen.hatch;
    if (!paint.visible() || hatch == Hatch::Clear) return {};
    const bool on_black = lies_on_black(bounds.inset(-stroke.width / 2));
    const bool light = pen.weight == 0 || role == Role::Linen;
    if (light && (on_black || (role != Role::OnStrong && role != Role::Linen))) {
      return {{Role::Paper, paint.alpha}, stroke.width, stroke.dash};
    }

    const Role ink = on_black ? Role::Paper : Role::Ink;
    // A broad, pale line is a track or a halo, and in black it would hide what lies on it.
    const bool pale = paint.alpha < 0.8F || pen.weight <= 0.5F || role == Role::Highlight;
    if (pale && !light && stroke.width > kBroadest * pixel_) {
      return {{ink, std::min(paint.alpha, kHaloOpacity)}, stroke.width, stroke.dash};
    }
    // Dashes would break up a small ring.
    if (stroke.dash <= 0 && is_ruled(hatch) && bounds.width + bounds.height > 16 * stroke.width) {
      stroke.dash = std::max(dash_of(hatch) * pixel_, 1.8F * stroke.width);
    }
    // A faint line is made finer, and not grey.
    const float strength = paint.alpha * (pen_of(paint.other).weight == 0 ? 1 - paint.blend : 1);
    return {ink, stroke.width * strength * (on_black || light ? 1 : pen.weight), stroke.dash};
  }

  void redraw_line(Path line) {
    // Dashes would fill each other's gaps where a trail comes back on itself.
    const bool hollow = role_of(line.stroke) == Role::Mirrored && line.stroke.dash <= 0 &&
                        line.stroke.paint.hatch == Hatch::ByRole;
    const Rect bounds = bounds_of(line.points);
    const Stroke stroke = line.stroke = redrawn(line.stroke, bounds);
    if (!stroke.paint.visible()) return;
    const Hatch ground = ground_at(line.points.front()).hatch;
    // A broad white line clears the way for a black one, which needs more room than a colour does.
    if (stroke.paint == Role::Paper && stroke.width > 5 * pixel_ && is_ruled(ground)) {
      line.stroke.width += 4 * pixel_;
    }
    if (stroke.paint != Role::Ink) return put(std::move(line));
    if (hollow) {
      const float core = std::max(0.6F * stroke.width, 1.2F * pixel_);
      put(Path{line.points, false, {}, {Role::Ink, core + std::min(2 * pixel_, stroke.width)}});
      return put(Path{std::move(line.points), false, {}, {Role::Paper, core}});
    }
    if (is_ruled(ground) && stroke.width >= pixel_) {
      inked_->put(
          {Path{line.points, false, {}, {Role::Paper, stroke.width + 2.5F * pixel_}}, clip_});
    }
    waiting_.put({std::move(line), clip_});
  }

  /// `box` is the one that the path runs round, if any.
  void redraw(Path path, const Box* box) {
    const auto put_shape = [&](Paint fill, Stroke stroke) {
      box != nullptr ? put(Box{box->rect, box->radius, fill, stroke})
                     : put(Path{path.points, true, fill, stroke});
    };
    const Rect bounds = bounds_of(path.points);
    Stroke edge = redrawn(path.stroke, bounds);
    const Paint fill = seen(path.fill);
    const Role role = greater_part(fill);
    Hatch hatch = hatch_seen(path.fill);
    if (role == Role::OnStrong && !lies_on_black(bounds)) hatch = Hatch::Solid;
    // A mirrored robot is hollow, so that its F can be read.
    const bool hollow = box == nullptr && role == Role::Mirrored && hatch == Hatch::Stripes;
    if (hollow) hatch = Hatch::Blank;

    const bool has_outline = hatch != Hatch::Clear && pen_of(role).weight > 0;
    if (has_outline && hatch != Hatch::Solid) {
      const bool has_own = edge.paint.visible() && edge.paint.role == Role::Ink;
      if (!has_own) edge = {Role::Ink, (hollow ? 2 : 1) * kHairline * pixel_ * fill.alpha};
    } else if (has_outline && ground_at(bounds.centre()).hatch > Hatch::Blank) {
      put_shape({}, {Role::Paper, 2 * pixel_});
    }
    if (is_ruled(hatch)) {
      put_shape(flat(hatch, fill.alpha), {});
      Path lines = hatching(hatch, path.points, pixel_);
      lines.stroke.width *= std::min(2 * fill.alpha, 1.0F);
      put_lines(std::move(lines));
      if (edge.paint.visible()) put_shape({}, edge);
    } else if (hatch != Hatch::Clear || edge.paint.visible()) {
      put_shape(flat(hatch, fill.alpha), edge);
    }
    if (hatch > Hatch::Blank || (hatch == Hatch::Blank && fill.alpha > 0.6F)) {
      grounds_.push_back({std::move(path.points), bounds.intersection(clip_), hatch});
    }
  }

  void put_lines(Path lines) {
    if (!lines.points.empty()) put(std::move(lines));
  }

  void put(Shape shape) {
    put_waiting();
    inked_->put({std::move(shape), clip_});
  }

  void put_waiting() {
    for (const Scene::Item& line : waiting_.items()) inked_->put(line);
    waiting_ = {};
  }

  std::shared_ptr<Scene> inked_;
  Scene waiting_;  ///< A run of black lines, which must lie over all of their white rims.
  bool mirrored_;
  float pixel_;
  std::vector<Ground> grounds_;
  Rect clip_;  ///< Of the item in hand.
};

}  // namespace

Hatch hatch_of(Paint paint) {
  if (paint.hatch != Hatch::ByRole) return paint.hatch;
  const Hatch hatch = pen_of(greater_part(paint)).hatch;
  if (hatch != Hatch::Solid) return hatch;
  const float strength =
      paint.alpha * (pen_of(paint.other).hatch == Hatch::Blank ? 1 - paint.blend : 1);
  return strength > 0.62F ? hatch : strength > 0.5F ? Hatch::Mesh : Hatch::Dots;
}

Scene in_mono(const Scene& scene) {
  return std::move(*Inker(scene, false, 1).inked());
}

}  // namespace halftwist
