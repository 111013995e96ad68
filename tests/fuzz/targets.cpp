#include "tests/fuzz/targets.h"

#include "halftwist/figures/registry.h"
#include "halftwist/floor/floor.h"
#include "halftwist/floor/journey.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/walk.h"
#include "halftwist/player/bits.h"

namespace halftwist::fuzz {

std::string_view room(std::string_view bytes) {
  for (const Gluing& gluing : {kKlein, kBox}) {
    const Result<Floor> floor = Floor::parse(bytes, gluing);
    if (!floor) {
      if (floor.error().message.empty()) return "a refusal gives its reason";
      continue;
    }
    const Result<Room> again = parse_room(to_text(floor->room), gluing);
    if (!again || *again != floor->room) return "a room survives its text";
    const Journey journey(*floor, {}, depth_first_walk(*floor).commands);
    if (journey.pose(journey.steps()) != journey.pose(0)) return "the walk comes home";
  }
  return {};
}

std::string_view commands(std::string_view bytes) {
  const Result<std::vector<Command>> parsed = parse_commands(bytes);
  if (!parsed) return parsed.error().column > 0 ? "" : "a refusal gives its place";
  return *parse_commands(to_text(*parsed)) == *parsed ? "" : "commands survive their text";
}

std::string signed_link(std::string_view body) {
  std::uint32_t hash = 2166136261;
  for (const unsigned char character : body) hash = (hash ^ character) * 16777619;
  BitWriter checksum;
  checksum.bits(hash, 30);
  return (body.find('.') == std::string_view::npos ? "1." : "2.") + std::string(body) +
         checksum.characters();
}

std::string_view link(std::string_view bytes) {
  for (const std::string& typed : {std::string(bytes), signed_link(bytes)}) {
    Result<Session> session = Session::open_link(all_figures(), typed);
    if (!session) {
      if (session.error().param != "link") return "a refusal blames the link";
      continue;
    }
    do {
      session->scene(400);
      if (session->caption().lead.empty()) return "what opens has a caption";
      const Result<Session> again = Session::open_link(all_figures(), session->link());
      if (!again || again->facts().text() != session->facts().text())
        return "what opens has a link";
    } while (session->undo());
  }
  return {};
}

}  // namespace halftwist::fuzz
