#pragma once

#include <cstdint>
#include <string>

#include "halftwist/floor/surface.h"
#include "halftwist/math/winding_forest.h"

// What percolation waits for. Each event is a loop that winds in some way, and none goes away as
// floor is added.
namespace halftwist {

enum class Event : std::uint8_t {
  Mirror,    ///< A loop mirrors the robot.
  Span,      ///< One cluster touches the top row and the bottom row.
  Wrap,      ///< A loop crosses the left and right seam more often one way than the other.
  WrapAny,   ///< That holds of either seam.
  WrapBoth,  ///< That holds of each seam, by one loop or by two.
};

/// Whether the event is asked of that gluing. If so, a full floor has it.
bool allows(const Gluing& gluing, Event event);

/// A sentence that says which surfaces an event needs, and why.
std::string surfaces_for(Event event);

/// Whether some edge is a mirror. Then the first field beside it makes a mirroring loop, so the
/// share of floor tends to 0, and not to the threshold.
bool has_mirror_edge(const Gluing& gluing);

/// What a step from a field adds to a loop. For Mirror, `across` counts the flips.
///
/// On a shifted torus, a step that the shift carries past the top or bottom row counts as crossing
/// that seam too, with the shift taken the shorter way round. Otherwise four fields round a corner
/// of the map would seem to wrap.
Winding winding_of(const Surface& surface, Event event, Field from, const Crossing& crossing);

/// Span is a loop too, through one more item that stands for all that is outside the map. A step
/// through the top or the bottom wall leads there, and only the second winds.
constexpr bool leads_out(Event event, Side wall) {
  return event == Event::Span && (wall == Side::Top || wall == Side::Bottom);
}
constexpr Winding winding_out(Side side) {
  return {.down = static_cast<std::int16_t>(side == Side::Bottom ? 1 : 0)};
}

/// Hears of loops, and says whether they make up an event. Every loop of a floor is a sum of those
/// that its forest closes, so it need hear of no others.
class EventWatch {
 public:
  explicit constexpr EventWatch(Event event) : event_(event) {}

  constexpr void hear(Winding loop) {
    // Parity would not do for a wrap: a loop can go twice across while it goes once down.
    across_ |= (event_ == Event::Mirror ? loop.across % 2 : loop.across) != 0;
    down_ |= loop.down != 0;
  }

  constexpr bool happened() const {
    if (event_ == Event::WrapBoth) return across_ && down_;
    if (event_ == Event::WrapAny) return across_ || down_;
    return event_ == Event::Span ? down_ : across_;
  }

 private:
  Event event_;
  bool across_ = false;
  bool down_ = false;
};

}  // namespace halftwist
