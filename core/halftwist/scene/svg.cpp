#include "halftwist/scene/svg.h"

#include <cmath>
#include <cstdint>
#include <vector>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/scene/flatten.h"
#include "halftwist/scene/mono.h"

namespace halftwist {
namespace {

constexpr std::string_view kInEnglish = R"( lang="en" xml:lang="en")";

std::string number(float value) {
  return short_decimal(value, 2);
}

std::string escaped(std::string_view words) {
  std::string out;
  while (!words.empty()) {
    const char32_t character = take_character(words);
    if (character == U'<' || character == U'>' || character == U'&') {
      out += text("&#", static_cast<int>(character), ';');
    } else if (character != kEnglishBegins && character != kEnglishEnds) {
      const bool legal_in_xml = character >= U' ' && character != 0xFFFE && character != 0xFFFF;
      append_character(out, legal_in_xml ? character : U' ');
    }
  }
  return out;
}

/// With what a language lacks marked as English. A line that was cut may have lost its last mark.
std::string with_english(std::string_view words) {
  std::string out;
  int depth = 0;
  while (!words.empty()) {
    const std::string_view rest = words;
    const char32_t character = take_character(words);
    if (character == kEnglishBegins) {
      if (depth++ == 0) out += text("<tspan", kInEnglish, '>');
    } else if (character != kEnglishEnds) {
      out += escaped(rest.substr(0, rest.size() - words.size()));
    } else if (depth > 0) {
      if (--depth == 0) out += "</tspan>";
    }
  }
  return depth > 0 ? out + "</tspan>" : out;
}

/// A title can hold no elements, so it is marked as English only if all its letters are.
std::string title_element(std::string_view words) {
  int depth = 0;
  bool any_english = false;
  bool any_other = false;
  for (std::string_view rest = words; !rest.empty();) {
    const char32_t character = take_character(rest);
    depth += (character == kEnglishBegins ? 1 : 0) - (character == kEnglishEnds ? 1 : 0);
    if (character >= U'A' && character != kEnglishEnds)
      (depth > 0 ? any_english : any_other) = true;
  }
  return text("<title", any_english && !any_other ? kInEnglish : "", '>', escaped(words),
              "</title>");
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

std::string opacity(float share) {
  return share < 1 ? attribute("opacity", share) : "";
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
    std::string out = "<path d=\"";
    for (int i = 0; const Point p : path.points) {
      if (i == 0 || (path.in_pairs && i % 2 == 0)) out += 'M';
      out += text(number(p.x), ' ', number(p.y), ' ');
      ++i;
    }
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
                with_english(label.words), "</text>");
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
      out += text("\n<use href=\"#", id, '"', transformed(placement), opacity(inner.opacity), "/>");
    }
    return out;
  }

  std::string operator()(const SharedSolid& solid) const { return solid->svg(*solid, palette); }
};

/// A solid is written in whole numbers, with this many to a pixel.
constexpr float kSteps = 5;

/// With std::to_string, numbers would take a quarter of a solid's time.
void add_digits(std::string& out, int number) {
  if (number >= 10) add_digits(out, number / 10);
  out += static_cast<char>('0' + number % 10);
}

/// As steps from the pen, which it moves.
void add_outline(std::string& out, Point& pen, const Blot& blot) {
  const auto rounded = [](Point at) {
    return Point{std::round(kSteps * at.x), std::round(kSteps * at.y)};
  };
  out += 'm';
  for (const Point corner : blot.corners) {
    const Point step = rounded(corner) - pen;
    for (const float along : {step.x, step.y}) {
      if (along < 0 || out.back() != 'm') out += along < 0 ? '-' : ' ';
      add_digits(out, static_cast<int>(std::abs(along)));
    }
    pen = pen + step;
  }
  if (!blot.sealed) return;
  out += 'z';
  pen = rounded(blot.corners.front());
}

std::string placed_label(const Blot& blot) {
  const std::vector<Point>& at = blot.corners;
  Transform placement{at[1] - at[0], at[2] - at[0]};
  placement.origin = at[0] - placement(blot.label->at);
  int ids = 0;
  Palette lit_ink;
  lit_ink.colours.fill(blot.rgb);
  return text("<g", transformed(Transform::scaling(kSteps) * placement), '>',
              Writer{lit_ink, ids}(*blot.label), "</g>");
}

/// There are thousands of blots, so those that are alike share a path.
std::string paths(const Film& film) {
  std::string out;
  const Blot* const end = film.blots.data() + film.blots.size();
  for (const Blot* blot = film.blots.data(); blot != end;) {
    const Blot& first = *blot;
    if (first.label != nullptr) {
      out += placed_label(*blot++);
      continue;
    }
    out += "<path d=\"";
    Point pen;
    for (; blot != end && blot->label == nullptr && blot->rgb == first.rgb &&
           blot->alpha == first.alpha && blot->sealed == first.sealed;
         ++blot) {
      add_outline(out, pen, *blot);
    }
    out += text('"', coloured("fill", first.rgb, first.alpha),
                first.sealed ? coloured("stroke", first.rgb, 1) : "", "/>");
  }
  return out;
}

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

std::string solid_svg(const Solid& solid, const Palette& palette) {
  std::string out = text("<g transform=\"scale(", number(1 / kSteps), ")\" stroke-width=\"3\"",
                         opacity(solid.opacity), '>');
  for (const Film& film : flatten(solid, palette)) {
    if (!film.blots.empty()) out += text("<g", opacity(film.opacity), '>', paths(film), "</g>");
  }
  return out + "</g>";
}

std::string to_svg(const Scene& scene, const Palette& palette, std::string_view title) {
  int ids = 0;
  Writer writer{palette, ids};
  const Rect bounds = scene.bounds();
  std::string out =
      text(R"(<svg xmlns="http://www.w3.org/2000/svg")", attribute("width", bounds.width),
           attribute("height", bounds.height), view_box(bounds),
           R"( role="img" fill="none" stroke-linecap="round" stroke-linejoin="round")"
           R"( font-family="Inter, Helvetica, Arial, sans-serif">)"
           "\n",
           title_element(title), '\n', writer(Box{bounds, 0, Role::Paper}), '\n');
  out += palette.is_mono() ? writer.elements(in_mono(scene)) : writer.elements(scene);
  return with_own_ids(out += "</svg>\n");
}

}  // namespace halftwist
