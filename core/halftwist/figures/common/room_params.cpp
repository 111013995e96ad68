#include "halftwist/figures/common/room_params.h"

#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/reading/room_reader.h"

namespace halftwist {

Result<Clean> clean_surface(std::string_view typed, const Params& /*earlier*/) {
  const Result<Gluing> gluing = parse_gluing(typed);
  if (!gluing) return gluing.error();
  return Clean(std::string(gluing->name), *gluing);
}

Result<Clean> clean_rectangle_surface(std::string_view typed, const Params& earlier) {
  Result<Clean> surface = clean_surface(typed, earlier);
  if (!surface || !surface->as<Gluing>().folds_net) return surface;
  return Error{
      "Found “box”, but this figure needs a rectangle whose copies tile the plane, and a cube's do "
      "not. The box is for drive, walk and cover."};
}

Result<Clean> clean_legend(std::string_view typed, const Params& /*earlier*/) {
  const Result<reading::Legend> legend = reading::Legend::parse(typed);
  if (!legend) return legend.error();
  return Clean(std::string(typed), *legend);
}

Result<Clean> clean_room(std::string_view typed, const Params& earlier) {
  const Gluing gluing = earlier[kSurface];
  const Result<Room> room = reading::read_room(typed, reading::spaces_on(gluing), earlier[kLegend]);
  if (!room) return room.error();
  const Result<Surface> surface = Surface::under(*room, gluing);
  if (!surface) return surface.error();
  return Clean(to_text(*room), Floor{*room, *surface});
}

Result<Clean> clean_frame(std::string_view typed, const Params& /*earlier*/) {
  return cleaned(parse_frame(typed));
}

std::string default_room(const Params& earlier, std::string_view example) {
  constexpr std::string_view kNet = "  ../  ../...*..../......../  ../  ..";
  constexpr double kFurniture = 0.2;
  const bool box = earlier[kSurface].folds_net;
  if (earlier[kSeed] == 0) return std::string(box ? kNet : example);

  Random random(earlier[kSeed]);
  if (!box) {
    const int rows = random.between(4, 7);
    return to_text(random_room(random, {rows, random.between(5, 9)}, kFurniture));
  }
  std::string net(kNet);
  for (char& field : net) {
    if (field == '.' && random.share() < kFurniture) field = '#';
  }
  return net;
}

}  // namespace halftwist
