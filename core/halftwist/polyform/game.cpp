#include "halftwist/polyform/game.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/polyform/sorted.h"

namespace halftwist::polyform {
namespace {

Error refusal(const Layout& layout, int piece, Layout::Clash clash) {
  // In the order of Apart.
  constexpr std::array kBrokenRules{
      Words{}, "Piece {piece} would touch a piece of its own set."_en,
      "Piece {piece} would meet a piece of its own set, if only at a corner."_en,
      "Piece {piece} would touch a piece of another set."_en};
  Words why = "Piece {piece} does not fit there."_en;
  if (clash == Layout::Clash::UsedUp) why = "Piece {piece} is on the board already."_en;
  if (clash == Layout::Clash::Touches) why = kBrokenRules[static_cast<int>(layout.puzzle().apart)];
  return {say(why, piece + 1)};
}

struct Entry {
  Placement placement;
  int way = 0;
};

/// The numbers of `3:0,1,2` or `3:0,1,2:2`, unchecked. Anything else among them becomes a number
/// out of range.
Entry read_entry(std::string_view typed) {
  const auto number_in = [](std::string_view digits) {
    constexpr std::uint64_t kNoSuch = 1'000'000;
    return static_cast<int>(std::min(parse_whole(digits).value_or(kNoSuch), kNoSuch));
  };
  const std::size_t colon = typed.find(':');
  Entry entry{{number_in(typed.substr(0, colon)) - 1}};
  const std::string_view rest = typed.substr(colon + 1);
  const std::size_t second_colon = rest.find(':');
  for (const std::string_view digits : split(rest.substr(0, second_colon), ",")) {
    entry.placement.seats.push_back({number_in(digits)});
  }
  if (second_colon != rest.npos) entry.way = number_in(rest.substr(second_colon + 1)) - 1;
  return entry;
}

/// The cells of a body, nearest to a point first.
std::vector<int> outwards_from(const Board& body, Position from) {
  std::vector<int> keyed;  // Distances are rounded, so that every platform breaks ties alike.
  for (int cell = 0; cell < body.size(); ++cell) {
    const double distance = (body.slots[cell].centre - from).length();
    insert_sorted(keyed, static_cast<int>(std::lround(distance / kTolerance)) * body.size() + cell);
  }
  for (int& key : keyed) key %= body.size();
  return keyed;
}

}  // namespace

Pausable<Result<Game>> Game::of(Puzzle puzzle) {
  Result<std::vector<Placement>> placements = co_await placements_of(puzzle);
  if (!placements) co_return placements.error();
  Game game;
  game.puzzle_ = std::make_shared<const Puzzle>(std::move(puzzle));
  game.placements_ = *std::move(placements);
  co_return std::move(game);
}

Layout Game::layout(const std::vector<int>& placed) const {
  Layout laid(puzzle());
  for (const int number : placed) laid.add(placements_[number]);
  return laid;
}

/// Each wedge of a fan has its own idea of up. This turns the picture's up into the slot's.
Turn Game::upright_at(int slot) const {
  const Board& board = puzzle().board;
  if (!board.bent) return {};
  const auto& corners = board.slots[slot].corners;
  const int sides = directions(board.cell);
  const auto steepness = [&](int side) {
    const Position way =
        0.5 * (corners[side] + corners[(side + 1) % sides]) - board.slots[slot].centre;
    return -way.y / way.length();
  };
  int up = 0;
  for (int side = 1; side < sides; ++side) {
    if (steepness(side) > steepness(up) + kTolerance) up = side;
  }
  return {up};
}

Game::Held Game::hold(int piece, Turn turn) const {
  const Board& body = puzzle().pieces[piece].body;
  return {piece, turn, outwards_from(body, body.middle()).front()};
}

Game::Held Game::take(int placement, int slot) const {
  const auto& [piece, seats] = placements_[placement];
  const auto seat = std::ranges::find(seats, slot, &Seat::slot);
  const Dihedral group(puzzle().board.cell);
  return {piece, group.product(group.inverse(upright_at(slot)), seat->turn),
          static_cast<int>(seat - seats.begin())};
}

std::vector<int> Game::ways_like(const Placement& placement) const {
  std::vector<int> ways;
  const std::vector<int> slots = slots_of(placement);
  for (int number = 0; number < placements_.size(); ++number) {
    const Placement& listed = placements_[number];
    if (listed.piece != placement.piece ||
        !std::ranges::binary_search(slots, listed.seats[0].slot)) {
      continue;
    }
    if (slots_of(listed) == slots &&
        marked_slots(puzzle(), listed) == marked_slots(puzzle(), placement)) {
      ways.push_back(number);
    }
  }
  return ways;
}

std::optional<int> Game::number_of(const Placement& placement) const {
  const std::vector<int> footprint = footprint_of(puzzle(), placement);
  for (const int number : ways_like(placement)) {
    if (footprint_of(puzzle(), placements_[number]) == footprint) return number;
  }
  return std::nullopt;
}

std::optional<int> Game::slide(const Layout& layout, int piece, int slot) const {
  const std::vector<Slot>& slots = puzzle().board.slots;
  std::optional<int> nearest;
  double least = 0;
  for (const int number : covering(layout, piece, {slot})) {
    double reach = 0;
    for (const Seat seat : placements_[number].seats) {
      reach += (slots[seat.slot].centre - slots[slot].centre).length();
    }
    if (nearest && reach > least - kTolerance) continue;
    nearest = number;
    least = reach;
  }
  return nearest;
}

Result<int> Game::drop(const Layout& layout, const Held& held, int slot) const {
  const Board& board = puzzle().board;
  if (layout.copies_left(held.piece) == 0) {
    return refusal(layout, held.piece, Layout::Clash::UsedUp);
  }
  Layout::Clash worst = Layout::Clash::Overlaps;
  if (board.cell == Cell::Penny) {
    if (const std::optional<int> number = slide(layout, held.piece, slot)) return *number;
    return refusal(layout, held.piece, worst);
  }

  const Board& body = puzzle().pieces[held.piece].body;
  const Turn turn = Dihedral(board.cell).product(upright_at(slot), held.turn);
  for (const int cell : outwards_from(body, body.slots[held.grip].centre)) {
    const auto seats = unroll(body, cell, board, {slot, turn});
    const std::optional<int> number = seats ? number_of({held.piece, *seats}) : std::nullopt;
    if (!number) continue;
    const Layout::Clash clash = layout.clash(placements_[*number]);
    if (clash == Layout::Clash::None) return *number;
    worst = std::max(worst, clash);
  }
  return refusal(layout, held.piece, worst);
}

std::vector<int> Game::covering(const Layout& layout, int piece,
                                const std::vector<int>& slots) const {
  std::vector<int> numbers;
  for (int number = 0; number < placements_.size(); ++number) {
    const Placement& placement = placements_[number];
    const auto covers = [&](int slot) {
      return std::ranges::count(placement.seats, slot, &Seat::slot) > 0;
    };
    if (placement.piece == piece && std::ranges::all_of(slots, covers) &&
        layout.clash(placement) == Layout::Clash::None) {
      numbers.push_back(number);
    }
  }
  return numbers;
}

std::string Game::to_text(const std::vector<int>& placed) const {
  std::string out;
  for (const int number : placed) {
    out += text(out.empty() ? "" : " ", placements_[number].piece + 1, ':');
    for (const Seat seat : placements_[number].seats) out += text(seat.slot, ',');
    out.pop_back();
    if (!puzzle().board.gluing.has_seams()) continue;
    const std::vector<int> ways = ways_like(placements_[number]);
    const int way = static_cast<int>(std::ranges::find(ways, number) - ways.begin());
    if (way > 0) out += text(':', way + 1);
  }
  return out;
}

Result<std::vector<int>> Game::parse(std::string_view typed) const {
  std::vector<int> placed;
  Layout laid(puzzle());
  for (const std::string_view entry : split(typed)) {
    const auto [placement, way] = read_entry(entry);
    const bool whole = placement.piece >= 0 && placement.piece < puzzle().pieces.size() &&
                       placement.seats.size() == puzzle().pieces[placement.piece].size();
    const std::vector<int> ways = whole ? ways_like(placement) : std::vector<int>();
    if (way < 0 || way >= ways.size()) {
      return Error{
          say("Found {typed}, but expected a piece and cells that it can cover, such as 3:0,1,2.",
              in_quotes(entry))};
    }
    const Layout::Clash clash = laid.clash(placements_[ways[way]]);
    if (clash != Layout::Clash::None) return refusal(laid, placement.piece, clash);
    laid.add(placements_[ways[way]]);
    placed.push_back(ways[way]);
  }
  return placed;
}

}  // namespace halftwist::polyform
