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

/// Writes each kind of shape as an element.
struct Writer {
  const Palette& palette;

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

  /// There are thousands of polygons, so each is kept short: whole tenths of a pixel, and steps.
  std::string operator()(const SharedSolid& shared) const {
    const Solid& solid = *shared;
    std::string out = text("<g transform=\"scale(.1)\"", attribute("opacity", solid.opacity), '>');
    flatten(solid, palette, [&out](std::span<const Point> corners, std::uint32_t rgb, float alpha) {
      out += "<path d=\"m";
      Point pen;
      for (const Point corner : corners) {
        const Point next{std::round(10 * corner.x), std::round(10 * corner.y)};
        out += text(static_cast<int>(next.x - pen.x), ' ', static_cast<int>(next.y - pen.y), ' ');
        pen = next;
      }
      out.back() = '"';
      out += text(coloured("fill", rgb, alpha), "/>");
    });
    return out + "</g>";
  }
};

/// Neighbouring items that have the same clip.
struct Layer {
  Rect clip;
  std::string elements;
};

std::vector<Layer> layers_of(const Scene& scene, const Writer& writer) {
  std::vector<Layer> layers;
  for (const Scene::Item& item : scene.items()) {
    if (layers.empty() || layers.back().clip != item.clip) layers.push_back({item.clip, ""});
    layers.back().elements += std::visit(writer, item.shape) + '\n';
  }
  return layers;
}

/// Pictures that are inlined in one page share their ids, so each names its own by an FNV-1a hash
/// of all that it holds.
std::string id_prefix(std::string_view head, const std::vector<Layer>& layers) {
  std::uint32_t hash = 2166136261;
  const auto mix = [&hash](std::string_view bytes) {
    for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619;
  };
  mix(head);
  for (const Layer& layer : layers) {
    mix(placed(layer.clip));
    mix(layer.elements);
  }
  return text("halftwist-", static_cast<int>(hash >> 1), '-');
}

}  // namespace

std::string to_svg(const Scene& scene, const Palette& palette, std::string_view title) {
  const Writer writer{palette};
  const Rect bounds = scene.bounds();
  std::string out =
      text(R"(<svg xmlns="http://www.w3.org/2000/svg")", attribute("width", bounds.width),
           attribute("height", bounds.height), view_box(bounds),
           R"( role="img" fill="none" stroke-linecap="round" stroke-linejoin="round")"
           R"( font-family="Inter, Helvetica, Arial, sans-serif">)"
           "\n<title>",
           escaped(title), "</title>\n", writer(Box{bounds, 0, Role::Paper}), '\n');

  const std::vector<Layer> layers = layers_of(scene, writer);
  const std::string prefix = id_prefix(out, layers);
  int clips = 0;
  for (const Layer& layer : layers) {
    if (layer.clip == bounds) {
      out += layer.elements;
      continue;
    }
    const std::string id = text(prefix, ++clips);
    out += text("<clipPath id=\"", id, "\"><rect", placed(layer.clip), "/></clipPath>\n",
                "<g clip-path=\"url(#", id, ")\">\n", layer.elements, "</g>\n");
  }
  return out + "</svg>\n";
}

}  // namespace halftwist
