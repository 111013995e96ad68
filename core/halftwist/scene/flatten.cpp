#include "halftwist/scene/flatten.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "halftwist/scene/light.h"
#include "halftwist/scene/marks.h"
#include "halftwist/scene/shards.h"

namespace halftwist {
namespace {

constexpr float kGlassOpacity = 0.42F;  // Of what lies behind glass.

// In pixels. Opaque paint laps over the edges of its scrap, or the joins would show.
constexpr float kGroundLap = 0.6F;
constexpr float kMarkLap = 1.1F;
constexpr float kSheetLap = 0.3F;  // The most at a sheet's edge, which may be glued or free.

// In square pixels.
constexpr float kLeastBlot = 0.3F;
constexpr float kLeastCorner = 0.15F;  // What a corner must add to a blot.
constexpr float kSpeck = 12;           // Nobody can tell the exact colour of less than this.

// The order of painting within a layer. The coats of marks come before these.
constexpr int kShadowCoat = 0xFFF0;
constexpr int kFacetCoat = 0xFFFF;

/// A soft shadow is three faint ones, each inside the next.
constexpr int kShadowRings = 3;
constexpr std::uint32_t kShadowRgb = 0x0C1020;
using Shadow = std::array<std::vector<Point>, kShadowRings>;

std::vector<Point> flat(const std::vector<Point3>& corners) {
  std::vector<Point> points;
  points.reserve(corners.size());
  for (const Point3 corner : corners) points.push_back({corner.x, corner.y});
  return points;
}

/// In the picture: roughly the hull of what the lamp throws on the plane that a token stands on.
Shadow shadow_of(const Token& token, const Solid& solid) {
  constexpr int kCorners = 12;
  const Point3 lamp = token.axes.inward(solid.camera.axes.outward(kLamp));
  const Point lean = -0.9F * length(token.axes.z) * Point{lamp.x, lamp.y};

  std::array<std::vector<Point3>, kShadowRings> rings;
  for (int i = 0; i < kCorners; ++i) {
    const Point way = polar({}, 1, 2 * kPi * (i + 0.5F) / kCorners);
    Point farthest = -1 * way;
    for (const Model::Facet& facet : token.model->facets) {
      for (const Point3 corner : facet.corners) {
        const Point thrown = Point{corner.x, corner.y} + corner.z * lean;
        if (dot(thrown - farthest, way) > 0) farthest = thrown;
      }
    }
    for (int ring = 0; ring < kShadowRings; ++ring) {
      const Point at = (0.86F + 0.07F * ring) * farthest + 0.02F * ring * way;
      rings[ring].push_back(token.place({at.x, at.y}));
    }
  }
  Shadow shadow;
  for (int ring = 0; ring < kShadowRings; ++ring) shadow[ring] = flat(in_view(solid, rings[ring]));
  return shadow;
}

/// Without the corners that make no difference.
std::vector<Point> simplified(const std::vector<Point>& corners) {
  std::vector<Point> kept;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const std::array corner{
        kept.empty() ? corners.back() : kept.back(), corners[i],
        i + 1 < corners.size() || kept.empty() ? corners[(i + 1) % corners.size()] : kept.front()};
    if (std::abs(signed_area(corner)) > kLeastCorner) kept.push_back(corners[i]);
  }
  return kept;
}

/// Makes films of a solid's shards.
class Painter {
 public:
  Painter(const Solid& solid, const Palette& palette, const std::vector<Token>& tokens)
      : solid_(solid), palette_(palette), tokens_(tokens) {
    for (const int face : {0, 1}) {
      marks_[face] = marks_on(*solid.faces[face], solid.mesh->paper, palette);
    }
    for (const Token& token : tokens) shadows_.push_back(shadow_of(token, solid));
  }

  Film film_of(const std::vector<Pane*>& panes, float opacity) {
    stack(panes);
    faint_ = opacity < 1;
    for (const Pane* pane : panes) {
      shard_ = static_cast<const Shard*>(pane);
      if (pane->layer == Pane::kHidden) continue;
      if (pane->sheer) {
        add({flat(pane->corners), shard_->rgb, std::round(50 * shard_->alpha) / 50}, kFacetCoat);
      } else if (pane->owner == Pane::kPaper) {
        paint_scrap();
        if (!faint_) paint_shadows();
      } else {
        add({flat(pane->corners), shaded(shard_->rgb), 1, true}, kFacetCoat);
      }
    }

    // A heap is a fraction of std::sort's code.
    std::make_heap(order_.begin(), order_.end());
    std::sort_heap(order_.begin(), order_.end());
    Film film{{}, opacity};
    for (const Turn turn : order_) film.blots.push_back(std::move(blots_[turn.blot]));
    order_.clear();
    blots_.clear();
    return film;
  }

 private:
  /// When a blot is painted: by layer, then by coat, and then with the others of its colour.
  struct Turn {
    std::uint64_t rank = 0;
    std::size_t blot = 0;

    bool operator<(Turn other) const {
      return rank != other.rank ? rank < other.rank : blot < other.blot;
    }
  };

  std::uint32_t shaded(std::uint32_t rgb) const { return shade(rgb, *shard_, solid_, palette_); }

  void add(Blot blot, int coat) {
    if (blot.label == nullptr) {
      const float area = signed_area(blot.corners);
      if (std::abs(area) < (faint_ && !blot.sealed && coat > 0 ? kSpeck / 3 : kLeastBlot)) return;
      if (area < 0) std::reverse(blot.corners.begin(), blot.corners.end());
      // Like colours make one path.
      if (blot.alpha < 1 || (std::abs(area) < kSpeck && coat > 0)) {
        blot.rgb = (blot.rgb & 0xF8F8F8) | 0x040404;
      }
      blot.corners = simplified(blot.corners);
      if (blot.corners.size() < 3) return;
    }
    const std::uint64_t layer = shard_->layer;
    order_.push_back({(layer << 16 | coat) << 24 | blot.rgb, blots_.size()});
    blots_.push_back(std::move(blot));
  }

  std::vector<Point> shown(const std::vector<Point>& on_paper) const {
    std::vector<Point3> corners;
    corners.reserve(on_paper.size());
    for (const Point at : on_paper)
      corners.push_back(moved(*shard_->copy, shard_->sheet->place(at)));
    return flat(in_view(solid_, std::move(corners)));
  }

  Rect lapped(Rect patch, float pixels) const {
    return patch.inset(-pixels * shard_->pixel_on_paper.x, -pixels * shard_->pixel_on_paper.y);
  }

  /// Those that may reach into a window. One scrap is mostly near the last, so the list is kept.
  const std::vector<const PaperMark*>& marks_near(Rect window) {
    if (face_ != shard_->face || !near_.contains(window.at(0, 0)) ||
        !near_.contains(window.at(1, 1))) {
      face_ = shard_->face;
      near_ = window.inset(-solid_.mesh->paper.width / 16, -solid_.mesh->paper.height / 8);
      marks_near_.clear();
      for (const PaperMark& mark : marks_[face_]) {
        if (mark.bounds.overlaps(near_)) marks_near_.push_back(&mark);
      }
    }
    return marks_near_;
  }

  void paint_scrap() {
    const Rect patch = shard_->patch;
    const Rect sheet = lapped(shard_->sheet->patch, kSheetLap);
    const Rect window = lapped(patch, kMarkLap).intersection(sheet);
    const std::size_t first = blots_.size();
    add({shown(corners_of(lapped(patch, kGroundLap).intersection(sheet))), shard_->rgb}, 0);

    for (const PaperMark* mark : marks_near(window)) {
      if (!mark->bounds.overlaps(window)) continue;
      const std::uint32_t rgb = shaded(mark->rgb[shard_->copy->mirrors() ? 1 : 0]);
      const int coat = std::min(mark->coat, kShadowCoat - 1);
      if (mark->label != nullptr) {
        // It is too small to bend, and goes with the scrap that it is centred on.
        Blot label{shown(mark->corners), rgb, mark->alpha, false, mark->label};
        if (patch.contains(mark->corners[0]) && label.corners.size() == 3) add(label, coat);
        continue;
      }
      // Translucent paint would be darker where it lapped.
      const bool opaque = mark->alpha == 1;
      const std::vector<Point> part = clipped(mark->corners, corners_of(opaque ? window : patch));
      const bool covers_all =
          opaque && std::abs(signed_area(part)) > 0.999F * window.width * window.height;
      if (covers_all) {
        blots_.resize(first);
        order_.resize(first);
      }
      add({shown(part), rgb, mark->alpha}, covers_all ? 0 : coat);
    }
  }

  void paint_shadows() {
    constexpr float kSmallestCaster = 9;  // Pixels a unit.
    const Shard& scrap = *shard_;
    const float size = length(Point{scrap.patch.width, scrap.patch.height});
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const Token& token = tokens_[i];
      const Point3 away = token.origin - scrap.middle;
      if (length(away) > 2 * token.radius() + size || dot(token.up(), scrap.normal) < 0.5F ||
          std::abs(dot(away, token.up())) > 0.4F * token.scale ||
          token.scale * solid_.camera.scale * scrap.pixel < kSmallestCaster) {
        continue;
      }
      for (int ring = 0; ring < kShadowRings; ++ring) {
        const float alpha = std::round((1 - scrap.haze) * (13 - 3 * ring)) / 100;
        add({clipped(shadows_[i][ring], flat(scrap.corners)), palette_.is_mono() ? 0 : kShadowRgb,
             alpha},
            kShadowCoat + ring);
      }
    }
  }

  const Solid& solid_;
  const Palette& palette_;
  const std::vector<Token>& tokens_;
  std::vector<Shadow> shadows_;  ///< Of each token.
  std::array<std::vector<PaperMark>, 2> marks_;

  int face_ = -1;
  Rect near_;
  std::vector<const PaperMark*> marks_near_;

  // The film in hand, and the shard.
  bool faint_ = false;
  std::vector<Blot> blots_;
  std::vector<Turn> order_;
  const Shard* shard_ = nullptr;
};

}  // namespace

std::vector<Film> flatten(const Solid& solid, const Palette& palette) {
  Shards shards = shards_of(solid, palette);
  Painter painter(solid, palette, shards.tokens);
  std::vector<Pane*> all;
  all.reserve(shards.all.size());
  for (Shard& shard : shards.all) all.push_back(&shard);
  std::vector<Film> films(3);
  films[0] = painter.film_of(all, 1);

  // What shows through is the picture again, less what hid it. Where nothing did, it adds nothing.
  std::vector<int> veiled_facets(shards.tokens.size());
  for (const Pane* pane : all) {
    if (pane->owner != Pane::kPaper && pane->veiled) ++veiled_facets[pane->owner];
  }
  std::vector<Pane*> behind_glass;
  std::vector<Pane*> beacons;
  for (Pane* pane : all) {
    const bool paper = pane->owner == Pane::kPaper;
    if (solid.glassy > 0 && (!paper || pane->veiled)) behind_glass.push_back(pane);
    if (!paper && shards.tokens[pane->owner].beacon && veiled_facets[pane->owner] > 0) {
      beacons.push_back(pane);
    }
  }
  films[1] = painter.film_of(behind_glass, kGlassOpacity * solid.glassy);
  films[2] = painter.film_of(beacons, kHiddenOpacity);
  return films;
}

}  // namespace halftwist
