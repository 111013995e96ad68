#include "halftwist/figures/play/atlas/params.h"

#include "halftwist/figures/play/atlas/words.h"
#include "halftwist/floor/edge_word.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/reading/room_reader.h"

namespace halftwist::atlas {

Result<Clean> clean_pattern(std::string_view typed, const Params& earlier) {
  if (const std::optional<Gluing> gluing = gluing_called(typed)) {
    return Clean(std::string(gluing->name), *gluing);
  }
  if (!looks_like_edge_word(typed) && !parse_gluing(typed)) return unknown_pattern(typed);
  return clean_unrolling_surface(typed, earlier);
}

Result<Clean> clean_square_room(std::string_view typed, const Params& earlier) {
  const Result<Room> room = reading::read_room(typed, reading::spaces_on(kFlat), earlier[kLegend]);
  if (!room) return room.error();
  if (std::max(room->size.rows, room->size.cols) > kLongestSide) {
    return room_too_large(room->size, kLongestSide);
  }
  const Room square = made_square(*room);
  return Clean(to_text(square), square);
}

Result<Clean> clean_drive(std::string_view typed, const Params& /*earlier*/) {
  const Result<std::vector<Command>> commands = parse_commands(typed);
  if (commands && commands->size() > kLongestDrive) return drive_too_long(kLongestDrive);
  return cleaned(commands);
}

}  // namespace halftwist::atlas
