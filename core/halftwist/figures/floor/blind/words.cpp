#include "halftwist/figures/floor/blind/words.h"

#include <cstdlib>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/blind/room_group.h"
#include "halftwist/floor/notation.h"
#include "halftwist/math/symmetry_elements.h"

namespace halftwist::blind {
namespace {

using Status = BlindRobot::Status;

enum class Kind : std::uint8_t { Shift, Glide, Mirror, HalfTurn, QuarterTurn };

struct KindWords {
  Words notation;
  Words manner;  ///< Of a copy of the mat.
  Words discovery;
  Words fold;
};

/// In the order of Kind.
constexpr auto kKindWords = std::to_array<KindWords>({
    {"shift {vector}"_en, {}, "It learns a shift"_en, "It folds its map by the shift."_en},
    {"glide {vector}"_en, "{offset}, flipped"_en, "It learns a glide"_en,
     "It folds its map by the glide."_en},
    {"mirror {vector}"_en, "{offset}, in a mirror"_en, "It learns a mirror"_en,
     "It folds its map by the mirror."_en},
    {"half turn {vector}"_en, "{offset}, turned"_en, "It learns a half turn"_en,
     "It folds its map by the half turn."_en},
    {"quarter turn {vector}"_en, "{offset}, on its side"_en, "It learns a quarter turn"_en,
     "It folds its map by the quarter turn."_en},
});

/// What the plane is folded into, in the order of group_names(). Each has its article, and only
/// ever says what the room is or is like, so that no language has to inflect it.
constexpr std::array<Words, 25> kSurfaces{"a flat floor"_en,
                                          "a cone"_en,
                                          "a sharp cone"_en,
                                          "a floor with a mirror"_en,
                                          "a floor with a mirror corner"_en,
                                          "a wedge between mirrors"_en,
                                          "a cylinder"_en,
                                          "a Möbius strip"_en,
                                          "a floor between two mirrors"_en,
                                          "a cylinder with a mirror"_en,
                                          "a pillowcase with an open end"_en,
                                          "a cone with a mirror"_en,
                                          "a floor with three mirrors"_en,
                                          "a torus"_en,
                                          "a pillowcase"_en,
                                          "a cylinder with two mirrors"_en,
                                          "a Klein bottle"_en,
                                          "a Möbius strip with a mirror"_en,
                                          "a floor with four mirrors"_en,
                                          "a pillowcase with a mirror"_en,
                                          "a projective plane"_en,
                                          "a cone with two mirrors"_en,
                                          "a three-cornered pillow"_en,
                                          "a sharp cone with a mirror"_en,
                                          "a triangle of mirrors"_en};

Kind kind(const Motion& symmetry) {
  if (symmetry.turn.reflects()) return symmetry * symmetry == Motion{} ? Kind::Mirror : Kind::Glide;
  if (symmetry.turn == kIdentity) return Kind::Shift;
  return symmetry.turn == kHalfTurn ? Kind::HalfTurn : Kind::QuarterTurn;
}

const KindWords& words_for(const Motion& symmetry) {
  return kKindWords[static_cast<int>(kind(symmetry))];
}

std::string surface_of(const GroupName& type) {
  return say(kSurfaces[&type - group_names().data()]);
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

/// What a command came to, when that is nothing out of the way.
std::string outcome_of(const Replay& replay, int command, bool given) {
  const Journey& journey = replay.journey();
  const std::string_view way = arrow(journey.command(command));
  if (journey.bumped(command)) {
    return say(
        "It tries {arrow} and bumps, so it marks that field as blocked. Walls and furniture feel "
        "alike.",
        way);
  }
  const int mapped = replay.standing(command).mapped;
  const bool seems_new = mapped != replay.standing(command - 1).mapped;
  const bool is_new = journey.cleaned(command) > journey.cleaned(command - 1);
  if (seems_new && is_new) {
    return say(
        "It drives {arrow} onto new floor, and now has {fields:# field|# fields} on its map.", way,
        mapped);
  }
  if (seems_new) {
    return say(
        "It drives {arrow} onto what it takes for new floor. It has really been here before, and "
        "cannot tell.",
        way);
  }
  if (is_new) {
    return say(
        "It drives {arrow} over what it takes for floor that it knows. It has really never been "
        "here before.",
        way);
  }
  return say(given
                 ? "It drives {arrow} over floor that it knows."_en
                 : "It drives {arrow} over floor that it knows, on its way to a question mark."_en,
             way);
}

Caption on_command(const Replay& replay, const Replay::Moment& moment, bool given) {
  const int command = moment.command;
  const Replay::Standing& now = replay.standing(command);
  const Journey& journey = replay.journey();
  const std::string lead = say("Command {number}.", command);

  if (moment.status == Status::Stopped)
    return {lead, say("Its map has no question mark left, but it is told to go on.")};
  if (now.brought_back) {
    return {lead, say("It drives {arrow}. Places a known shift apart are one place, so it is now "
                      "drawn nearer home.",
                      arrow(journey.command(command)))};
  }
  if (now.on_hunch && !journey.bumped(command)) {
    return {
        say("A hunch."),
        say("It seems to have been here before. If so it knows the way to the mat, and it is going "
            "to look.")};
  }
  if (now.radius > replay.standing(command - 1).radius) {
    return {
        say("It looks further afield."),
        say("Nothing near home is left to try. It looks there first, or it might miss the mat for "
            "ever.")};
  }
  return {lead, outcome_of(replay, command, given)};
}

/// One of three texts, by how it really stands beside how it stood at the start.
std::string by_true_frame(const Replay& replay, int command, Words unchanged, Words turned,
                          Words mirrored) {
  const Frame first = replay.journey().pose(0).frame;
  const Frame now = replay.journey().pose(command).frame;
  return say(now == first ? unchanged : now.mirrored == first.mirrored ? turned : mirrored);
}

/// What the mat's F tells the robot.
Words reading_of(const Motion& symmetry) {
  const bool beside = std::abs(symmetry.shift.row) + std::abs(symmetry.shift.col) == 1;
  switch (kind(symmetry)) {
    case Kind::Shift:
      return "Its F reads as before, so the map repeats by a plain shift."_en;
    case Kind::Glide:
      return "Its F is flipped, so the map repeats by a shift with a flip: a glide."_en;
    case Kind::Mirror:
      return beside ? "Its F is flipped, right beside itself: the mat lies against a mirror."_en
                    : "Its F is flipped, straight across, so there is a mirror half way."_en;
    case Kind::HalfTurn:
      return beside
                 ? "Its F is upside down, right beside itself: the mat lies at the middle of a fold."_en
                 : "Its F is upside down, so the map repeats by a half turn."_en;
    default:
      return "Its F lies on its side, so the map repeats by a quarter turn."_en;
  }
}

Caption on_return(const Replay& replay, const Replay::Moment& moment) {
  const Motion& symmetry = replay.eras()[moment.era + 1].symmetry;
  const std::string where = say("The mat again, {offset}.", in_words(symmetry.shift));
  if (replay.dock() == Dock::Round) {
    return {say("Home, somehow."),
            sentences({where, say("It looks the same, so the robot supposes no change."),
                       by_true_frame(replay, moment.command, "It is right."_en,
                                     "But it is turned."_en, "But it is mirrored."_en)})};
  }
  const Words lead = symmetry.turn == kIdentity ? "Home, as it was."_en
                     : symmetry.turn.reflects() ? "Home, mirrored."_en
                                                : "Home, turned."_en;
  return {say(lead), sentences({where, say(reading_of(symmetry))})};
}

Caption on_fold(const Replay& replay, const Replay::Moment& moment) {
  const int before = replay.eras()[moment.era - 1].map.floor_count();
  const int after = replay.mapped(moment);
  const std::string lead = say(words_for(replay.eras()[moment.era].symmetry).fold);
  if (replay.dock() == Dock::Round) {
    return {lead, sentences({say("It takes {before:# field|# fields} for {after}.", before, after),
                             by_true_frame(replay, moment.command, {},
                                           "It does not know that it came home turned."_en,
                                           "It does not know that it came home mirrored."_en)})};
  }
  return {lead, say("{before:# field|# fields} of floor {before:turns|turn} out to be {after}. "
                    "What it knows of one copy, it now knows of all.",
                    before, after)};
}

Caption on_contradiction(const Replay& replay) {
  const auto& [earlier, later] = replay.clashes().front();
  const Words clash = earlier.ground == later.ground
                          ? "Its fold makes one field both the mat and bare floor."_en
                          : "Its fold makes one field both floor and blocked."_en;
  return {say("A contradiction."),
          sentences({say(clash), say("A round mat could not say which way round it had come home."),
                     replay.unobeyed() > 0 ? say("It obeys no more commands.") : ""})};
}

/// The route that shows a map to be wrong.
std::string route_to(const Flaw& flaw) {
  constexpr int kLongestQuoted = 16;
  constexpr std::array kQuoted{
      "From the start, {commands} would end in a bump, where its map has floor."_en,
      "From the start, {commands} would end on floor that its map has as blocked."_en,
      "From the start, {commands} would end on the mat, where its map has none."_en,
      "From the start, {commands} would end off the mat, where its map has it."_en};
  constexpr std::array kCounted{
      "A route of {count:# command|# commands} would end in a bump, where its map has floor."_en,
      "A route of {count:# command|# commands} would end on floor that its map has as blocked."_en,
      "A route of {count:# command|# commands} would end on the mat, where its map has none."_en,
      "A route of {count:# command|# commands} would end off the mat, where its map has it."_en};
  const int surprise = static_cast<int>(flaw.surprise);
  if (flaw.commands.size() > kLongestQuoted) return say(kCounted[surprise], flaw.commands.size());
  return say(kQuoted[surprise], to_text(flaw.commands));
}

/// What a robot that has cleaned all makes of its room.
std::string conclusion(const GroupName& truth, const GroupName& learnt, Dock dock) {
  const bool round = dock == Dock::Round;
  if (&learnt == &truth) {
    return say(round ? "It supposes that the room is {surface}, which is true."_en
                     : "It knows that the room is {surface}, without ever having seen it."_en,
               surface_of(truth));
  }
  return say(
      round
          ? "The room is {surface}, but from what it could feel it might as well be {supposed}."_en
          : "The room is {surface}, but the floor that it can reach might as well be {supposed}."_en,
      surface_of(truth), surface_of(learnt));
}

Caption on_stopping(const Floor& floor, const Replay& replay, const Replay::Moment& moment) {
  const Journey& journey = replay.journey();
  const int cleaned = journey.cleaned(moment.command);
  const GroupName& learnt = classify(replay.map(moment).group());
  const GroupName& truth = classify(group_of(floor.surface));
  if (const std::optional<Flaw>& flaw = replay.flaw(moment)) {
    const std::string mistake = &learnt == &truth ? ""
                                                  : say("The room is {surface}, not {supposed}.",
                                                        surface_of(truth), surface_of(learnt));
    return {say("It stops, and its map is wrong."), sentences({mistake, route_to(*flaw)})};
  }
  if (cleaned != replay.reachable()) {
    return {say("It stops too soon."),
            say("Its map foretells every bump, but it has cleaned only {cleaned} of {fields:# "
                "field|# fields}. It took some for their twins.",
                cleaned, replay.reachable())};
  }
  const int moves = moment.command - journey.bumps(moment.command);
  return {say("Finished."),
          sentences({say("It cleaned {fields:# field|# fields} in {moves:# move|# moves}.", cleaned,
                         moves),
                     conclusion(truth, learnt, replay.dock())})};
}

int dirty(const Replay& replay, const Replay::Moment& moment) {
  return replay.reachable() - replay.journey().cleaned(moment.command);
}

/// For a run whose commands end while its map has a frontier.
std::string what_is_left(const Replay& replay, const Replay::Moment& moment) {
  const int marks = replay.map(moment).frontier_count();
  if (dirty(replay, moment) == 0)
    return say(
        "All is clean, but with {marks:# question mark|# question marks} left it cannot know.",
        marks);
  return say(
      "That leaves {fields:# dirty field|# dirty fields} and {marks:# question mark|# question "
      "marks}.",
      dirty(replay, moment), marks);
}

/// Its place is for where the square is.
Words words_for(const Atlas::Square& square) {
  if (square.ground == Ground::Unknown)
    return square.frontier ? "{place}: not tried yet."_en : "{place}: unknown."_en;
  if (square.dock) return square.copy() ? "{place}: a copy of the mat."_en : "{place}: the mat."_en;
  if (square.ground == Ground::Floor)
    return square.copy() ? "{place}: a copy of floor."_en : "{place}: floor."_en;
  return square.copy() ? "{place}: a copy of a blocked field."_en : "{place}: a blocked field."_en;
}

}  // namespace

std::string in_words(Vector way) {
  const int across = std::abs(way.col);
  const int rows = std::abs(way.row);
  if (way == Vector{}) return say("on the spot");
  if (rows == 0)
    return say(way.col < 0 ? "{columns} to the left"_en : "{columns} to the right"_en, across);
  if (across == 0) return say(way.row < 0 ? "{rows} up"_en : "{rows} down"_en, rows);
  const Words up =
      way.col < 0 ? "{columns} left and {rows} up"_en : "{columns} right and {rows} up"_en;
  const Words down =
      way.col < 0 ? "{columns} left and {rows} down"_en : "{columns} right and {rows} down"_en;
  return say(way.row < 0 ? up : down, across, rows);
}

std::string in_words(const Motion& symmetry) {
  const std::string offset = in_words(symmetry.shift);
  return symmetry.turn == kIdentity ? offset : say(words_for(symmetry).manner, offset);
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

std::string in_notation(const Motion& symmetry) {
  return say(words_for(symmetry).notation,
             text('(', with_sign(symmetry.shift.row), ", ", with_sign(symmetry.shift.col), ')'));
}

std::string discovery_of(const Motion& symmetry, Dock dock) {
  // A round mat never shows a turn or a flip.
  return say(dock == Dock::Round ? "It supposes a shift"_en : words_for(symmetry).discovery);
}

std::string explain(const GroupName& type) {
  return say(
      "{description}: {signature}, or {name}. In a signature, 2 and 4 are centres of turning, * is "
      "a mirror, x a glide and o two "
      "shifts. A frieze has ∞, and a rosette •.",
      translated(type.words), type.signature, type.name);
}

Verdict verdict_of(const Floor& floor, const Replay& replay, const Replay::Moment& moment) {
  const GroupName& learnt = classify(replay.map(moment).group());
  const std::string surface = surface_of(learnt);
  const int left = dirty(replay, moment);
  if (moment.status == Status::Exploring) {
    const bool over = moment.command > 0 && moment.command + moment.era == replay.steps();
    if (!over) return {say("So far {surface}", surface)};
    return {left > 0 ? say("Unfinished: {fields:# dirty field|# dirty fields}", left)
                     : say("Unfinished: clean, but not sure")};
  }
  if (moment.status == Status::Contradiction) return {say("Its map contradicts itself"), true};
  if (replay.flaw(moment)) return {say("Wrong: this is not {surface}", surface), true};
  if (left > 0) return {say("Wrong: not all is clean"), true};
  const bool right = &learnt == &classify(group_of(floor.surface));
  return {say(right ? "So this is {surface}"_en : "It feels like {surface}"_en, surface)};
}

std::string describe(const Atlas::Square& square, Vector position) {
  return say(words_for(square),
             position == Vector{} ? say("Where it started") : in_words(position));
}

Caption caption_of(const Floor& floor, const Replay& replay, int step, bool given) {
  const Replay::Moment moment = replay.moment(step);
  const bool last = step == replay.steps();
  if (step == 0) {
    return {
        say(given && last ? "You drive a robot that cannot see."_en
                          : "The robot cannot see the room."_en),
        say("It feels bumps, knows when it is on its mat, and draws a map by counting its moves.")};
  }
  if (moment.status == Status::Contradiction) return on_contradiction(replay);
  if (moment.status == Status::Stopped && (last || step == replay.step_of_completion()))
    return on_stopping(floor, replay, moment);
  if (last && !given) {
    return {say("It gives up."),
            sentences({say("After {commands:# command|# commands} its map is not complete.",
                           moment.command),
                       what_is_left(replay, moment)})};
  }
  Caption caption = moment.returns ? on_return(replay, moment)
                    : moment.folds ? on_fold(replay, moment)
                                   : on_command(replay, moment, given);
  if (last) caption.body = sentences({caption.body, what_is_left(replay, moment)});
  return caption;
}

std::vector<Mark> marks_of(const Replay& replay, bool given) {
  std::vector<Mark> marks;
  for (int era = 1; era < replay.eras().size(); ++era) {
    marks.push_back({replay.step_of_fold(era) - 1, "symmetry",
                     discovery_of(replay.eras()[era].symmetry, replay.dock())});
  }
  const int end = replay.steps();
  if (given && replay.step_of_completion() <= end)
    marks.push_back(
        {replay.step_of_completion(), "complete", say("Its map is complete"), Role::Upright});
  if (!replay.clashes().empty()) {
    marks.push_back({end, "contradiction", say("A contradiction"), Role::Alarm});
  } else if (replay.flaw(replay.moment(end))) {
    marks.push_back({end, "wrong-map", say("A wrong map"), Role::Alarm});
  }
  return marks;
}

}  // namespace halftwist::blind
