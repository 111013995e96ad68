#include "halftwist/figures/floor/blind/words.h"

#include <cstdlib>

#include "halftwist/base/text.h"
#include "halftwist/floor/blind/room_group.h"
#include "halftwist/floor/notation.h"
#include "halftwist/math/symmetry_elements.h"

namespace halftwist::blind {
namespace {

using Status = BlindRobot::Status;

enum class Kind : std::uint8_t { Shift, Glide, Mirror, HalfTurn, QuarterTurn };

/// What the plane is folded into, in the order of group_names().
constexpr std::array<std::string_view, 25> kSurfaces{kFlat.title,
                                                     "cone",
                                                     "sharp cone",
                                                     "floor with a mirror",
                                                     "floor with a mirror corner",
                                                     "wedge between mirrors",
                                                     kCylinder.title,
                                                     kMobius.title,
                                                     "floor between two mirrors",
                                                     "cylinder with a mirror",
                                                     "pillowcase with an open end",
                                                     "cone with a mirror",
                                                     "floor with three mirrors",
                                                     kTorus.title,
                                                     "pillowcase",
                                                     "cylinder with two mirrors",
                                                     kKlein.title,
                                                     "Möbius strip with a mirror",
                                                     "floor with four mirrors",
                                                     "pillowcase with a mirror",
                                                     kProjective.title,
                                                     "cone with two mirrors",
                                                     "three-cornered pillow",
                                                     "sharp cone with a mirror",
                                                     "triangle of mirrors"};

Kind kind(const Motion& symmetry) {
  if (symmetry.turn.reflects()) return symmetry * symmetry == Motion{} ? Kind::Mirror : Kind::Glide;
  if (symmetry.turn == kIdentity) return Kind::Shift;
  return symmetry.turn == kHalfTurn ? Kind::HalfTurn : Kind::QuarterTurn;
}

/// Of the members that turn or flip as a representative does: the nearest mirror if there is one,
/// and otherwise one that is not far.
Motion plainest_like(const PlaneGroup& group, const Motion& representative) {
  if (representative.turn.reflects()) {
    const ParallelAxes axes(group, representative);
    const int spacing = axes.spacing();
    const int nearest =
        spacing > 0 ? floor_mod(axes.first() + spacing / 2, spacing) - spacing / 2 : axes.first();
    for (const int offset : {nearest, nearest + (nearest < 0 ? spacing : -spacing)}) {
      if (axes.mirror_at(offset)) return axes.mirror(offset);
    }
  }
  if (group.shifts().rank() < 2 || !group.shifts().slants()) return representative;
  return {representative.turn, near_origin(group.shifts(), representative.shift)};
}

std::string with_sign(int number) {
  return text(number < 0 ? "−" : "", std::abs(number));
}

Caption on_command(const Replay& replay, const Replay::Moment& moment, bool given) {
  const int command = moment.command;
  const Replay::Standing& now = replay.standing(command);
  const Replay::Standing& before = replay.standing(command - 1);
  const Journey& journey = replay.journey();
  const std::string lead = text("Command ", grouped(command), '.');
  const std::string_view way = arrow(journey.command(command));

  if (moment.status == Status::Stopped)
    return {lead, "Its map has no question mark left, but it is told to go on."};
  if (now.brought_back) {
    return {lead,
            text("It drives ", way,
                 ". Places a known shift apart are one place, so it is now drawn nearer home.")};
  }
  if (now.on_hunch && !journey.bumped(command)) {
    return {"A hunch.",
            "It seems to have been here before. If so it knows the way to the mat, and it is going "
            "to look."};
  }
  if (now.radius > before.radius) {
    return {"It looks further afield.",
            "Nothing near home is left to try. It looks there first, or it might miss the mat for "
            "ever."};
  }
  if (journey.bumped(command)) {
    return {lead,
            text("It tries ", way,
                 " and bumps, so it marks that field as blocked. Walls and furniture feel alike.")};
  }
  const bool fresh = journey.cleaned(command) > journey.cleaned(command - 1);
  if (now.mapped == before.mapped) {
    return {lead, text("It drives ", way,
                       fresh   ? " over what it takes for floor that it knows. It has really never "
                                 "been here before."
                       : given ? " over floor that it knows."
                               : " over floor that it knows, on its way to a question mark.")};
  }
  return {
      lead,
      text("It drives ", way, " onto ",
           fresh
               ? text("new floor, and now has ", counted(now.mapped, "field"), " on its map.")
               : "what it takes for new floor. It has really been here before, and cannot tell.")};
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
  const std::string where = text("The mat again, ", in_words(symmetry.shift), ". ");
  if (replay.dock() == Dock::Round) {
    const std::string_view change = unnoticed_change(replay, moment.command);
    return {"Home, somehow.",
            text(where, "It looks the same, so the robot supposes no change. ",
                 change.empty() ? "It is right." : text("But it is ", change, '.'))};
  }
  if (symmetry.turn == kIdentity) {
    return {"Home, as it was.",
            where + "Its F reads as before, so the map repeats by a plain shift."};
  }
  const bool beside = std::abs(symmetry.shift.row) + std::abs(symmetry.shift.col) == 1;
  if (kind(symmetry) == Kind::Mirror) {
    return {
        "Home, mirrored.",
        where + (beside ? "Its F is flipped, right beside itself: the mat lies against a mirror."
                        : "Its F is flipped, straight across, so there is a mirror half way.")};
  }
  if (kind(symmetry) == Kind::QuarterTurn) {
    return {"Home, turned.",
            where + "Its F lies on its side, so the map repeats by a quarter turn."};
  }
  if (symmetry.turn.reflects()) {
    return {"Home, mirrored.",
            where + "Its F is flipped, so the map repeats by a shift with a flip: a glide."};
  }
  return {
      "Home, turned.",
      where +
          (beside
               ? "Its F is upside down, right beside itself: the mat lies at the middle of a fold."
               : "Its F is upside down, so the map repeats by a half turn.")};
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
            text("It takes ", fields, " for ", grouped(after), '.',
                 change.empty() ? "" : text(" It does not know that it came home ", change, '.'))};
  }
  return {lead, text(fields, " of floor turn out to be ", grouped(after),
                     ". What it knows of one copy, it now knows of all.")};
}

Caption on_contradiction(const Replay& replay) {
  const auto& [earlier, later] = replay.clashes().front();
  const bool both_floor = earlier.ground == later.ground;
  return {"A contradiction.", text("Its fold makes one field both ",
                                   both_floor ? "the mat and bare floor" : "floor and blocked",
                                   ". A round mat could not say which way round it had come home.",
                                   replay.unobeyed() > 0 ? " It obeys no more commands." : "")};
}

Caption on_flaw(const Flaw& flaw, std::string_view learnt, std::string_view truth) {
  constexpr int kLongestQuoted = 16;
  constexpr std::array kSurprises{
      "in a bump, where its map has floor", "on floor that its map has as blocked",
      "on the mat, where its map has none", "off the mat, where its map has it"};
  const std::string commands = flaw.commands.size() > kLongestQuoted
                                   ? text("a route of ", counted(flaw.commands.size(), "command"))
                                   : halftwist::to_text(flaw.commands);
  return {"It stops, and its map is wrong.",
          text("It takes this ", truth, " for a ", learnt, ". From the start, ", commands,
               " would end ", kSurprises[static_cast<int>(flaw.surprise)], '.')};
}

Caption on_stopping(const Floor& floor, const Replay& replay, const Replay::Moment& moment) {
  const Journey& journey = replay.journey();
  const int cleaned = journey.cleaned(moment.command);
  const std::string_view learnt = surface_of(replay.map(moment).group());
  const std::string_view truth = surface_of(group_of(floor.surface));
  if (const std::optional<Flaw>& flaw = replay.flaw(moment)) return on_flaw(*flaw, learnt, truth);
  if (cleaned != replay.reachable()) {
    return {"It stops too soon.",
            text("Its map foretells every bump, but it has cleaned only ", grouped(cleaned), " of ",
                 counted(replay.reachable(), "field"), ". It took some for their twins.")};
  }
  const std::string done = text("It cleaned ", counted(cleaned, "field"), " in ",
                                counted(moment.command - journey.bumps(moment.command), "move"));
  if (learnt == truth && replay.dock() == Dock::Round) {
    return {"Finished.",
            text(done, ", and supposes that it lives on a ", truth, ", which is true.")};
  }
  if (learnt == truth)
    return {"Finished.",
            text(done, ", and knows that it lives on a ", truth, ", without ever having seen it.")};
  return {"Finished.", text(done, ". The room is a ", truth,
                            replay.dock() == Dock::Round ? ", but from what it could feel it"
                                                         : ", but the floor that it can reach",
                            " might as well be a ", learnt, '.')};
}

int dirty(const Replay& replay, const Replay::Moment& moment) {
  return replay.reachable() - replay.journey().cleaned(moment.command);
}

/// For a run whose commands end while its map has a frontier.
std::string what_is_left(const Replay& replay, const Replay::Moment& moment) {
  const std::string marks = counted(replay.map(moment).frontier_count(), "question mark");
  if (dirty(replay, moment) == 0)
    return text("All is clean, but with ", marks, " left it cannot know.");
  return text("That leaves ", counted(dirty(replay, moment), "dirty field"), " and ", marks, '.');
}

}  // namespace

std::string to_text(Vector v) {
  return text('(', with_sign(v.row), ", ", with_sign(v.col), ')');
}

std::string in_words(Vector way) {
  if (way == Vector{}) return "on the spot";
  const std::string along =
      text(std::abs(way.col), way.row == 0 ? " to the " : " ", way.col < 0 ? "left" : "right");
  const std::string across = text(std::abs(way.row), way.row < 0 ? " up" : " down");
  return way.row == 0 ? along : way.col == 0 ? across : text(along, " and ", across);
}

std::string in_words(const Motion& symmetry) {
  constexpr std::array kManners{"", ", flipped", ", in a mirror", ", turned", ", on its side"};
  return text(in_words(symmetry.shift), kManners[static_cast<int>(kind(symmetry))]);
}

std::vector<Motion> essentials_of(const PlaneGroup& group) {
  const bool quarters =
      std::ranges::count(group.representatives(), kQuarterTurn, &Motion::turn) > 0;
  std::vector<Motion> motions;
  for (const Motion& motion : group.representatives()) {
    // A quarter turn makes the other turns, and turns each flip into a second.
    const bool follows = quarters && motion.turn != kQuarterTurn && motion.turn != kFlipRows &&
                         motion.turn != kFlipFallingDiagonal;
    if (motion.turn != kIdentity && !follows) motions.push_back(plainest_like(group, motion));
  }
  for (const Vector shift : short_basis(group.shifts())) motions.push_back({kIdentity, shift});
  return motions;
}

std::string_view kind_of(const Motion& symmetry) {
  constexpr std::array kNames{"shift", "glide", "mirror", "half turn", "quarter turn"};
  return kNames[static_cast<int>(kind(symmetry))];
}

std::string_view surface_of(const PlaneGroup& group) {
  return kSurfaces[&classify(group) - group_names().data()];
}

std::string explain(const GroupName& type) {
  return text(
      type.words, ": ", type.signature, ", or ", type.name,
      ". In a signature, 2 and 4 are centres of turning, * is a mirror, x a glide and o two "
      "shifts. A frieze has ∞, and a rosette •.");
}

Verdict verdict_of(const Floor& floor, const Replay& replay, const Replay::Moment& moment) {
  const std::string_view learnt = surface_of(replay.map(moment).group());
  const std::string surface = text("a ", learnt);
  if (moment.status == Status::Exploring) {
    const bool over = moment.command > 0 && moment.command + moment.era == replay.steps();
    if (!over) return {"So far", surface};
    const int left = dirty(replay, moment);
    return {"Unfinished:", left > 0 ? counted(left, "dirty field") : "clean, but not sure"};
  }
  if (moment.status == Status::Contradiction) return {"Its map", "contradicts itself", true};
  if (replay.flaw(moment)) return {"Wrong:", text("this is not ", surface), true};
  if (dirty(replay, moment) > 0) return {"Wrong:", "not all is clean", true};
  return {learnt == surface_of(group_of(floor.surface)) ? "So this is" : "It feels like", surface};
}

std::string describe(const Atlas::Square& square, Vector position) {
  const std::string where = position == Vector{} ? "Where it started" : in_words(position);
  if (square.ground == Ground::Unknown)
    return where + (square.frontier ? ": not tried yet" : ": unknown");
  return text(where, ": ", square.copy() ? "a copy of " : "",
              square.dock                      ? "the mat"
              : square.ground == Ground::Floor ? "floor"
                                               : "a blocked field");
}

Caption caption_of(const Floor& floor, const Replay& replay, int step, bool given) {
  const Replay::Moment moment = replay.moment(step);
  const bool last = step == replay.steps();
  if (step == 0) {
    return {given && last ? "You drive a robot that cannot see." : "The robot cannot see the room.",
            "It feels bumps, knows when it is on its mat, and draws a map by counting its moves."};
  }
  if (moment.status == Status::Contradiction) return on_contradiction(replay);
  if (moment.status == Status::Stopped && (last || step == replay.step_of_completion()))
    return on_stopping(floor, replay, moment);
  if (last && !given) {
    return {"It gives up.", text("After ", counted(moment.command, "command"),
                                 " its map is not complete. ", what_is_left(replay, moment))};
  }
  Caption caption = moment.returns ? on_return(replay, moment)
                    : moment.folds ? on_fold(replay, moment)
                                   : on_command(replay, moment, given);
  if (last) caption.body += ' ' + what_is_left(replay, moment);
  return caption;
}

std::vector<Mark> marks_of(const Replay& replay, bool given) {
  std::vector<Mark> marks;
  for (int era = 1; era < replay.eras().size(); ++era) {
    marks.push_back({replay.step_of_fold(era) - 1, "symmetry",
                     text(replay.dock() == Dock::Round ? "It supposes a " : "It learns a ",
                          kind_of(replay.eras()[era].symmetry))});
  }
  const int end = replay.steps();
  if (given && replay.step_of_completion() <= end)
    marks.push_back(
        {replay.step_of_completion(), "complete", "Its map is complete", Role::Upright});
  if (!replay.clashes().empty()) {
    marks.push_back({end, "contradiction", "A contradiction", Role::Alarm});
  } else if (replay.flaw(replay.moment(end))) {
    marks.push_back({end, "wrong-map", "A wrong map", Role::Alarm});
  }
  return marks;
}

}  // namespace halftwist::blind
