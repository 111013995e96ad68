#include "halftwist/figures/common/room_params.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/edge_word.h"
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
      say("Found “box”, but this figure needs a rectangle whose copies tile the plane, and a "
          "cube's do not. The box is for drive, walk and cover.")};
}

Result<Clean> clean_unrolling_surface(std::string_view typed, const Params& earlier) {
  Result<Clean> surface = clean_rectangle_surface(typed, earlier);
  if (!surface || surface->as<Gluing>().unrolls()) return surface;
  return Error{sentences(
      {say("Found {typed}, but this figure needs a floor that unrolls.", in_quotes(typed)),
       why_not_unrolled(surface->as<Gluing>())})};
}

Result<Clean> clean_shift(std::string_view typed, const Params& earlier) {
  std::string_view digits = typed;
  int sign = 1;
  for (const std::string_view minus : {"-", "−"}) {
    if (!typed.starts_with(minus)) continue;
    digits = trimmed(typed.substr(minus.size()));
    sign = -1;
  }
  const std::optional<std::uint64_t> rows = parse_whole(digits);
  if (!rows || *rows > kLongestShift) {
    return Error{
        say("Found {typed}, but shift must be a whole number of rows, at most {most} either way.",
            typed.empty() ? say("nothing") : in_quotes(typed), text(kLongestShift))};
  }
  if (*rows != 0 && earlier[kSurface] != kTorus) {
    return Error{
        say("Found {typed}, but only the torus takes a shift, and the surface is {surface}.",
            in_quotes(typed), earlier.text(kSurface))};
  }
  return Clean(text(sign * static_cast<int>(*rows)));
}

Gluing gluing_of(const Params& params) {
  const int shift = params.has(kShift) ? params[kShift] : 0;
  return shift == 0 ? params[kSurface] : shifted_torus(shift);
}

Result<Clean> clean_legend(std::string_view typed, const Params& /*earlier*/) {
  const Result<reading::Legend> legend = reading::Legend::parse(typed);
  if (!legend) return legend.error();
  return Clean(std::string(typed), *legend);
}

Result<Clean> clean_room(std::string_view typed, const Params& earlier) {
  const Gluing gluing = gluing_of(earlier);
  const Result<Room> room = reading::read_room(typed, reading::spaces_on(gluing), earlier[kLegend]);
  if (!room) return room.error();
  const Result<Surface> surface = Surface::under(*room, gluing);
  if (!surface) return surface.error();
  return Clean(to_text(*room), Floor{*room, *surface});
}

Result<Clean> clean_frame(std::string_view typed, const Params& /*earlier*/) {
  return cleaned(parse_frame(typed));
}

Room made_square(const Room& room) {
  const int side = std::max(room.size.rows, room.size.cols);
  Room square = Room::empty({side, side});
  square.start = room.start;
  for (int index = 0; index < room.size.area(); ++index) {
    square.put(room.size.field(index), room.tiles[index]);
  }
  return square;
}

std::string default_room(const Params& earlier, std::string_view example) {
  constexpr std::string_view kNet = "  ../  ../...*..../......../  ../  ..";
  constexpr double kFurniture = 0.2;
  const bool box = earlier[kSurface].folds_net;
  const bool square = earlier[kSurface].needs_square();
  if (earlier[kSeed] == 0) {
    return square ? to_text(made_square(*parse_room(example))) : std::string(box ? kNet : example);
  }

  Random random(earlier[kSeed]);
  if (!box) {
    const int rows = random.between(4, 7);
    return to_text(random_room(random, {rows, square ? rows : random.between(5, 9)}, kFurniture));
  }
  std::string net(kNet);
  for (char& field : net) {
    if (field == '.' && random.share() < kFurniture) field = '#';
  }
  return net;
}

}  // namespace halftwist
