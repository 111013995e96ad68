#include "halftwist/scene/svg.h"

#include <cmath>
#include <cstdint>
#include <vector>

#include "halftwist/base/text.h"
#include "halftwist/scene/flatten.h"

namespace halftwist {
namespace {

std::string number(float value) {
  return short_decimal(value, 2);
}

std::string escaped(std::string_view words) {
  std::string out;
  while (!words.empty()) {
    const char32_t character = take_character(words);
    if (character == U'<' || character == U'>' || character == U'&') {
      out += text("&#", static_cast<int>(character), ';');
    } else {
      const bool legal_in_xml = character >= U' ' && character != 0xFFFE && character != 0xFFFF;
      append_character(out, legal_in_xml ? character : U' ');
    }
  }
  return out;
}

std::string attribute(std::string_view name, float value) {
  return text(' ', name, "=\"", number(value), '"');
}

std::string placed(Rect rect) {
  return attribute("x", rect.x) + attribute("y", rect.y) + attribute("width", rect.width) +
         attribute("height", rect.height);
}

std::string view_box(Rect rect) {
  return text(" viewBox=\"", number(rect.x), ' ', number(rect.y), ' ', number(rect.width), ' ',
              number(rect.height), '"');
}

std::string coloured(std::string_view property, std::uint32_t rgb, float alpha) {
  std::string colour = "#";
  for (int shift = 20; shift >= 0; shift -= 4) colour += "0123456789abcdef"[rgb >> shift & 0xF];
  return text(' ', property, "=\"", colour, '"',
              alpha < 1 ? attribute(text(property, "-opacity"), alpha) : "");
}

std::string transformed(const Transform& transform) {
  const auto& [right, down, origin] = transform;
  std::string out = " transform=\"matrix(";
  for (const float entry : {right.x, right.y, down.x, down.y}) out += short_decimal(entry, 4) + ' ';
  return text(out, number(origin.x), ' ', number(origin.y), ")\"");
}

/// Stands for the start of every id until the whole document is known. No escaped text holds it.
constexpr char kIdPrefix = '\1';

/// Writes each kind of shape as an element.
struct Writer {
  const Palette& palette;
  int& ids;
  const Group* group = nullptr;  ///< Whose model is being written, less what cannot show
  Rect group_clip;               ///< in this.
  Rect clip;                     ///< Of the item in hand.

  std::string new_id() const { return text(kIdPrefix, ++ids); }

  std::string elements(const Scene& scene) {
    std::string out;
    clip = scene.bounds();
    const auto end_clip = [&] { out += clip != scene.bounds() ? "</g>\n" : ""; };
    for (const Scene::Item& item : scene.items()) {
      const auto* box = std::get_if<Box>(&item.shape);
      if (group != nullptr && box != nullptr && !group->shows(*box, group_clip)) continue;
      if (item.clip != clip) {
        end_clip();
        clip = item.clip;
        if (clip != scene.bounds()) out += begin_clip();
      }
      out += std::visit(*this, item.shape) + '\n';
    }
    end_clip();
    return out;
  }

  std::string begin_clip() const {
    const std::string id = new_id();
    return text("<clipPath id=\"", id, "\"><rect", placed(clip), "/></clipPath>\n",
                "<g clip-path=\"url(#", id, ")\">\n");
  }

  std::string painted(std::string_view property, Paint paint) const {
    return coloured(property, palette.rgb(paint), paint.alpha);
  }

  std::string styled(Paint fill, Stroke stroke) const {
    std::string out = fill.visible() ? painted("fill", fill) : "";
    if (!stroke.paint.visible()) return out;
    out += painted("stroke", stroke.paint) + attribute("stroke-width", stroke.width);
    return stroke.dash > 0 ? out + attribute("stroke-dasharray", stroke.dash) : out;
  }

  std::string operator()(const Box& box) const {
    return text("<rect", placed(box.rect), box.radius > 0 ? attribute("rx", box.radius) : "",
                styled(box.fill, box.stroke), "/>");
  }

  std::string operator()(const Path& path) const {
    std::string out = "<path d=\"M";
    for (const Point p : path.points) out += text(number(p.x), ' ', number(p.y), ' ');
    out.pop_back();
    return text(out, path.closed ? "Z" : "", '"', styled(path.fill, path.stroke), "/>");
  }

  std::string operator()(const Label& label) const {
    const TextStyle& style = label.style;
    const char* anchor = std::array{"start", "middle", "end"}[static_cast<int>(style.align)];
    return text("<text", attribute("x", label.at.x),
                attribute("y", label.at.y + style.drop_to_baseline()),
                attribute("font-size", style.em()), style.bold ? " font-weight=\"600\"" : "",
                " text-anchor=\"", anchor, '"', painted("fill", style.paint), '>',
                escaped(label.words), "</text>");
  }

  /// One path for each paint, made of the horizontal runs that have it.
  std::string operator()(const Raster& raster) const {
    std::vector<std::string> runs(raster.paints.size());
    for (int row = 0; row < raster.rows; ++row) {
      const std::uint8_t* cells = raster.cells->data() + row * raster.cols;
      for (int begin = 0, end = 0; begin < raster.cols; begin = end) {
        while (end < raster.cols && cells[end] == cells[begin]) ++end;
        const Rect first = raster.rect.cell(row, begin, raster.rows, raster.cols);
        const Rect run{first.x, first.y, first.width * (end - begin), first.height};
        if (group != nullptr && !group->shows(run, group_clip)) continue;
        runs[cells[begin]] += text('M', begin, ' ', row, 'h', end - begin, "v1H", begin, 'z');
      }
    }
    constexpr int kPlaces = 6;  // An error in a cell's size adds up over thousands of them.
    const Rect rect = raster.rect;
    std::string out = text("<g transform=\"translate(", number(rect.x), ' ', number(rect.y),
                           ") scale(", short_decimal(rect.width / raster.cols, kPlaces), ' ',
                           short_decimal(rect.height / raster.rows, kPlaces),
                           R"svg()" shape-rendering="crispEdges">)svg");
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (runs[i].empty() || !raster.paints[i].visible()) continue;
      out += text("<path d=\"", runs[i], '"', painted("fill", raster.paints[i]), "/>");
    }
    return out + "</g>";
  }

  std::string operator()(const Group& inner) const {
    const Palette colours = inner.colours(palette);
    const std::string id = new_id();
    std::string out =
        text("<defs><g id=\"", id, "\">\n",
             Writer{colours, ids, &inner, clip}.elements(*inner.model), "</g></defs>");
    for (const Transform& placement : inner.placements) {
      out += text("\n<use href=\"#", id, '"', transformed(placement),
                  inner.opacity < 1 ? attribute("opacity", inner.opacity) : "", "/>");
    }
    return out;
  }

  /// There are thousands of polygons, so each is kept short: whole tenths of a pixel, and steps.
  std::string operator()(const SharedSolid& shared) const {
    const Solid& solid = *shared;
    std::string out = text("<g transform=\"scale(.1)\"", attribute("opacity", solid.opacity), '>');
    const auto polygon = [&out](std::span<const Point> corners, std::uint32_t rgb, float alpha) {
      out += "<path d=\"m";
      Point pen;
      for (const Point corner : corners) {
        const Point next{std::round(10 * corner.x), std::round(10 * corner.y)};
        out += text(static_cast<int>(next.x - pen.x), ' ', static_cast<int>(next.y - pen.y), ' ');
        pen = next;
      }
      out.back() = '"';
      out += text(coloured("fill", rgb, alpha), "/>");
    };
    flatten(solid, palette, polygon, [&](const Label& label, const Transform& placement) {
      out +=
          text("<g", transformed(Transform::scaling(10) * placement), '>', (*this)(label), "</g>");
    });
    return out + "</g>";
  }
};

/// Pictures that are inlined in one page share their ids, so each names its own by an FNV-1a hash
/// of all that it holds.
std::string with_own_ids(std::string_view svg) {
  std::uint32_t hash = 2166136261;
  for (const char byte : svg) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619;
  const std::string prefix = text("halftwist-", static_cast<int>(hash >> 1), '-');
  std::string out;
  for (std::size_t at = 0; (at = svg.find(kIdPrefix)) != std::string_view::npos;) {
    out.append(svg.substr(0, at)).append(prefix);
    svg.remove_prefix(at + 1);
  }
  return out.append(svg);
}

}  // namespace

std::string to_svg(const Scene& scene, const Palette& palette, std::string_view title) {
  int ids = 0;
  Writer writer{palette, ids};
  const Rect bounds = scene.bounds();
  std::string out =
      text(R"(<svg xmlns="http://www.w3.org/2000/svg")", attribute("width", bounds.width),
           attribute("height", bounds.height), view_box(bounds),
           R"( role="img" fill="none" stroke-linecap="round" stroke-linejoin="round")"
           R"( font-family="Inter, Helvetica, Arial, sans-serif">)"
           "\n<title>",
           escaped(title), "</title>\n", writer(Box{bounds, 0, Role::Paper}), '\n');
  out += writer.elements(scene);
  return with_own_ids(out += "</svg>\n");
}

}  // namespace halftwist
