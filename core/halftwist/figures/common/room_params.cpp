#include "halftwist/figures/common/room_params.h"

#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/reading/room_reader.h"

namespace halftwist {

Result<std::string> clean_surface(std::string_view typed, const Params& /*earlier*/) {
  const Result<Gluing> gluing = parse_gluing(typed);
  if (!gluing) return gluing.error();
  return std::string(gluing->name);
}

Result<std::string> clean_rectangle_surface(std::string_view typed, const Params& earlier) {
  Result<std::string> name = clean_surface(typed, earlier);
  if (!name || *name != kBox.name) return name;
  return Error{
      "Found “box”, but this figure needs a rectangle whose copies tile the plane, and a cube's do "
      "not. The box is for drive, walk and cover."};
}

Result<std::string> clean_legend(std::string_view typed, const Params& /*earlier*/) {
  const Result<reading::Legend> legend = reading::Legend::parse(typed);
  if (!legend) return legend.error();
  return std::string(typed);
}

Result<std::string> clean_room(std::string_view typed, const Params& earlier) {
  const Gluing gluing = gluing_of(earlier);
  const Result<Room> room =
      reading::read_room(typed, reading::spaces_on(gluing), legend_of(earlier));
  if (!room) return room.error();
  const Result<Surface> surface = Surface::under(*room, gluing);
  if (!surface) return surface.error();
  return to_text(*room);
}

Result<std::string> clean_frame(std::string_view typed, const Params& /*earlier*/) {
  const Result<Frame> frame = parse_frame(typed);
  if (!frame) return frame.error();
  return to_text(*frame);
}

std::string default_room(const Params& earlier, std::string_view example) {
  constexpr std::string_view kNet = "  ../  ../...*..../......../  ../  ..";
  constexpr double kFurniture = 0.2;
  const bool box = gluing_of(earlier).folds_net;
  if (earlier.seed() == 0) return std::string(box ? kNet : example);

  Random random(earlier.seed());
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

Gluing gluing_of(const Params& params) {
  return *parse_gluing(params.text("surface"));
}

reading::Legend legend_of(const Params& params) {
  return *reading::Legend::parse(params.text("legend"));
}

Floor floor_of(const Params& params) {
  return *Floor::parse(params.text("room"), gluing_of(params));
}

Frame frame_of(const Params& params) {
  return *parse_frame(params.text("frame"));
}

}  // namespace halftwist
