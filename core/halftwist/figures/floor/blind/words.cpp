#include "halftwist/figures/floor/blind/words.h"

#include <cstdlib>

#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"

namespace halftwist::blind {
namespace {

using Status = BlindRobot::Status;

std::string with_sign(int number) {
  return text(number < 0 ? "−" : "", std::abs(number));
}

Caption on_command(const Replay& replay, const Replay::Moment& moment) {
  const int command = moment.command;
  const Replay::Standing& now = replay.standing(command);
  const Replay::Standing& before = replay.standing(command - 1);
  const Journey& journey = replay.journey();
  const std::string lead = text("Command ", grouped(command), '.');
  const std::string_view way = arrow(journey.command(command));

  if (now.brought_back) {
    return {lead, text("It drives ", way,
                       ". Places a known shift apart are one place, so it is now drawn a shift "
                       "nearer home, at ",
                       to_text(now.position), '.')};
  }
  if (now.on_hunch && !journey.bumped(command)) {
    return {"A hunch.",
            "This looks like a part of its map that it has seen before. If so it knows the way to "
            "the dock from here, and it is going to look."};
  }
  if (now.radius > before.radius) {
    return {text("Radius ", now.radius, '.'),
            "Nothing unknown was left within the old radius, so it doubles. Without one, the robot "
            "could walk away for ever and miss the dock."};
  }
  if (journey.bumped(command)) {
    return {lead, text("It tries ", way, " and bumps, so it marks ",
                       to_text(now.position + offset(journey.command(command))),
                       " as blocked. A wall and furniture feel the same.")};
  }
  const bool fresh = journey.cleaned(command) > journey.cleaned(command - 1);
  if (now.mapped == before.mapped) {
    return {lead, text("It drives ", way,
                       fresh ? " over what it takes for floor that it knows. It has really never "
                               "been here before."
                             : " over floor that it knows, on its way to the frontier.")};
  }
  return {lead, text("It drives ", way, " to ", to_text(now.position),
                     fresh ? text(", and now has ", counted(now.mapped, "field"), " on its map.")
                           : ", which it takes for new floor. It has really been here before, and "
                             "cannot tell.")};
}

/// How it really stands, beside how it stood at the start: "mirrored", "turned", or nothing.
std::string_view unnoticed_change(const Replay& replay, int command) {
  const Frame first = replay.journey().pose(0).frame;
  const Frame now = replay.journey().pose(command).frame;
  if (now == first) return {};
  return now.mirrored == first.mirrored ? "turned" : "mirrored";
}

Caption on_return(const Replay& replay, const Replay::Moment& moment) {
  const Motion& symmetry = replay.eras()[moment.era + 1].symmetry;
  const std::string where = text("The dock again, at ", to_text(symmetry.shift), ". ");
  if (replay.dock() == Dock::Round) {
    const std::string_view change = unnoticed_change(replay, moment.command);
    return {"Home, somehow.", text(where,
                                   "A circle looks the same every way round, so it supposes that "
                                   "it is as it was at the start. ",
                                   change.empty() ? "This time that is true."
                                                  : text("That is false: it is ", change, '.'))};
  }
  if (symmetry.turn == kIdentity) {
    return {"Home, as it was.", where +
                                    "The F reads as it did at the start, so that shift carries the "
                                    "whole plane onto itself."};
  }
  return {symmetry.turn.reflects() ? "Home, mirrored." : "Home, turned.",
          text(where, "The F now reads ", symmetry.turn.reflects() ? "with its " : "",
               name_of(symmetry.turn), ", so the symmetry that carries the plane onto itself is a ",
               kind_of(symmetry), '.')};
}

Caption on_fold(const Replay& replay, const Replay::Moment& moment) {
  const Replay::Era& era = replay.eras()[moment.era];
  const int before = replay.eras()[moment.era - 1].map.floor_count();
  const int after = replay.mapped(moment);
  const std::string lead = text("It folds its map by the ", kind_of(era.symmetry), '.');
  const std::string fields = counted(before, "field");
  if (replay.dock() == Dock::Round) {
    const std::string_view change = unnoticed_change(replay, moment.command);
    return {lead,
            text("It takes ", fields, " of floor for ", grouped(after),
                 ", and supposes that all the copies are alike.",
                 change.empty() ? "" : text(" It does not know that it came home ", change, '.'))};
  }
  return {lead, text(fields, " of floor turn out to be ", grouped(after),
                     ". What it knows of one copy it now knows of all",
                     era.symmetry.turn.reflects() ? ", and the glide done twice is a plain shift."
                                                  : ".")};
}

Caption on_contradiction(const Replay& replay) {
  const auto& [earlier, later] = replay.clashes().front();
  const bool both_floor = earlier.ground == later.ground;
  const auto what = [](const Sighting& sighting) {
    return sighting.ground == Ground::Floor ? "floor" : "blocked";
  };
  return {
      "A contradiction.",
      text("Its shifts make ", to_text(earlier.at), " and ", to_text(later.at), " one field, but ",
           both_floor ? "only the first has the dock"
                      : text("the first is ", what(earlier), " and the second ", what(later)),
           ". It had come home mirrored or turned, and a round dock could not say so.")};
}

Caption on_flaw(const Flaw& flaw, std::string_view learnt, std::string_view truth) {
  constexpr int kLongestQuoted = 16;
  constexpr std::array kSurprises{
      "in a bump, where its map has floor", "on floor that its map has as blocked",
      "on the dock, where its map has none", "off the dock, where its map has it"};
  const std::string commands = flaw.commands.size() > kLongestQuoted
                                   ? text("a route of ", counted(flaw.commands.size(), "command"))
                                   : halftwist::to_text(flaw.commands);
  return {"It stops, and its map is wrong.",
          text("It takes this ", truth, " for a ", learnt, ". From the start, ", commands,
               " would end ", kSurprises[static_cast<int>(flaw.surprise)], '.')};
}

Caption on_stopping(const Floor& floor, const Replay& replay, const Replay::Moment& moment) {
  const Journey& journey = replay.journey();
  const int mapped = replay.mapped(moment);
  const int cleaned = journey.cleaned(moment.command);
  const std::string_view learnt = surface_of(replay.map(moment).group());
  const std::string_view truth = floor.surface.gluing().title;
  if (const std::optional<Flaw>& flaw = replay.flaw()) return on_flaw(*flaw, learnt, truth);
  if (cleaned != replay.reachable()) {
    return {"It stops too soon.",
            text("Its map foretells every bump, but it has cleaned only ", grouped(cleaned), " of ",
                 counted(replay.reachable(), "field"),
                 ". The floor is symmetric, and with a round dock it took some fields for their "
                 "twins.")};
  }
  const std::string done = text("It cleaned ", counted(mapped, "field"), " in ",
                                counted(moment.command - journey.bumps(moment.command), "move"));
  if (learnt == truth && replay.dock() == Dock::Round) {
    return {"No frontier is left.",
            text(done, ", and supposes that it lives on a ", truth, ", which is true.")};
  }
  if (learnt == truth)
    return {"No frontier is left.",
            text(done, ", and knows that it lives on a ", truth, ", without ever having seen it.")};
  return {"No frontier is left.",
          text(done, ". The room is a ", truth,
               replay.dock() == Dock::Round ? ", but from what it could feel it"
                                            : ", but the floor that it can reach",
               " might as well be a ", learnt, '.')};
}

}  // namespace

std::string to_text(Vector v) {
  return text('(', with_sign(v.row), ", ", with_sign(v.col), ')');
}

// Copies of a glued rectangle are never turned by a quarter, nor flipped about a diagonal.
std::string_view name_of(SquareSymmetry turn) {
  if (turn == kIdentity) return "as it was";
  if (turn == kHalfTurn) return "half turned";
  return turn == kFlipRows ? "rows flipped" : "columns flipped";
}

std::string_view kind_of(const Motion& symmetry) {
  if (symmetry.turn == kIdentity) return "shift";
  return symmetry.turn.reflects() ? "glide" : "half turn";
}

std::string_view surface_of(const PlaneGroup& group) {
  const int rank = group.shifts().rank();
  if (group.representatives().size() > 2) return kProjective.title;
  if (group.mirrors()) return rank == 2 ? kKlein.title : kMobius.title;
  if (group.representatives().size() == 2) return rank == 0 ? "cone" : "pillowcase";
  return std::array{kFlat, kCylinder, kTorus}[rank].title;
}

Verdict verdict_of(const Floor& floor, const Replay& replay, const Replay::Moment& moment) {
  const std::string_view learnt = surface_of(replay.map(moment).group());
  const std::string surface = text("a ", learnt);
  if (moment.status == Status::Exploring) return {"So far", surface};
  if (moment.status == Status::Contradiction) return {"Its map", "contradicts itself", true};
  if (replay.flaw()) return {"Wrong:", text("this is not ", surface), true};
  if (replay.journey().cleaned(moment.command) < replay.reachable()) {
    return {"Wrong:", "not all is clean", true};
  }
  return {learnt == floor.surface.gluing().title ? "So this is" : "It feels like", surface};
}

std::string describe(const Atlas::Square& square, Vector position) {
  if (square.ground == Ground::Unknown) {
    return to_text(position) + (square.frontier ? ": on the frontier" : ": unknown");
  }
  return text(to_text(position), ": ",
              square.dock                      ? "the dock"
              : square.ground == Ground::Floor ? "floor"
                                               : "blocked",
              square.copy() ? ", the same field as " + to_text(square.to_home(position)) : "");
}

Caption caption_of(const Floor& floor, const Replay& replay, int step) {
  const Replay::Moment moment = replay.moment(step);
  if (step == 0) {
    return {"The robot cannot see the room.",
            "It feels bumps, knows when it is on its dock, and counts its own moves. From those it "
            "draws a map on an endless plane."};
  }
  if (moment.status == Status::Contradiction) return on_contradiction(replay);
  if (moment.status == Status::Stopped) return on_stopping(floor, replay, moment);
  if (step == replay.steps()) {
    return {"It gives up.", text("After ", counted(moment.command, "command"),
                                 " its map still has a frontier. It may have folded it wrongly, "
                                 "and then it need never end.")};
  }
  if (moment.returns) return on_return(replay, moment);
  return moment.folds ? on_fold(replay, moment) : on_command(replay, moment);
}

}  // namespace halftwist::blind
