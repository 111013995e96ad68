#include "halftwist/figures/floor/percolation/params.h"

#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"

namespace halftwist::percolation {
namespace {

constexpr int kLongestSide = 1024;

Clean pairs_of(const std::vector<Field>& fields) {
  return {forest::lay_text(fields), forest::LayFile{0, fields}};
}

Clean square_of(int side) {
  return {text(side), Size{side, side}};
}

}  // namespace

/// It is worth seeing that a loop on a two-sided floor never mirrors, so Mirror takes any.
bool offers_surface(std::string_view surface, const Params& earlier) {
  return earlier[kEvent] == Event::Mirror || suits_event(surface, earlier);
}

Result<Clean> clean_surface(std::string_view typed, const Params& earlier) {
  return earlier[kEvent] == Event::Mirror ? clean_rectangle_surface(typed, earlier)
                                          : clean_surface_for_event(typed, earlier);
}

Result<Clean> clean_size(std::string_view typed, const Params& earlier) {
  const Result<Size> size = parse_size(typed, kLongestSide);
  if (!size) return size.error();
  const Result<Surface> surface = Surface::of(gluing_of(earlier), *size);
  if (!surface) return Error{surface.error().message};
  return cleaned(size);
}

Result<Clean> clean_lay(std::string_view typed, const Params& earlier) {
  if (lowered(trimmed(typed)) == kRandomOrder) return Clean(text(kRandomOrder), forest::LayFile());
  const Result<forest::LayFile> file = forest::parse_lay_file(typed, earlier[kSize], kLongestSide);
  if (!file) return file.error();
  if (file->side == 0) return pairs_of(file->fields);
  return Clean(text(file->side, '\n', forest::lay_text(file->fields, 1)), *file);
}

Result<Clean> clean_highlight(std::string_view typed, const Params& earlier) {
  const int side = earlier[kLay].side;
  Params sized;
  sized.add(kSize, side > 0 ? square_of(side) : earlier.at(kSize), true);
  return clean_highlight_in_size(typed, sized);
}

Params with_file_unpacked(const Params& params) {
  const forest::LayFile& file = params[kLay];
  if (file.side == 0) return params;
  const bool spans =
      !params.given(kEvent) && (!params.given(kSurface) || allows(params[kSurface], Event::Span));
  Params unpacked;
  for (const Argument& argument : params.all()) {
    const std::string_view name = find_param(kSchema, argument.name)->name;
    Clean value = params.at(name);
    if (name == kSize.name) value = square_of(file.side);
    if (name == kLay.name) value = pairs_of(file.fields);
    if (name == kEvent.name && spans) value = {"span", static_cast<int>(Event::Span)};
    if (name == kSurface.name && spans && !params.given(name)) value = {"flat", kFlat};
    unpacked.add(name, value, params.given(name));
  }
  return unpacked;
}

}  // namespace halftwist::percolation
