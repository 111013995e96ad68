// Sends both explorers round the same random rooms, and prints their means as JSON.
//   bench_blind SURFACE ROOMS                      rooms of 3–8 × 3–9 with 0–40% furniture
//   bench_blind SURFACE ROOMS SIDE LEAST MOST      square rooms, with that share of furniture
// Or prints the thrifty explorer's µs for each command in a furnished room and in each winding one.
//   bench_blind SURFACE winding SIDE
#include <cstdio>
#include <ctime>
#include <string>

#include "halftwist/floor/survey.h"
#include "tests/floor/winding_rooms.h"

using namespace halftwist;

namespace {

constexpr int kSeed = 2026;  // The thrifty explorer was tuned on others.

double cpu_milliseconds() {
  return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

Trial draw(int room, const Gluing& gluing, char** square) {
  Random random(kSeed, room);
  if (*square == nullptr) return small_trial(random, gluing);
  const int side = std::stoi(square[0]);
  const double least = std::stod(square[1]);
  const double furniture = least + random.share() * (std::stod(square[2]) - least);
  return {Floor::glue(random_room(random, {side, side}, furniture), gluing),
          {kSides[random.below(4)], random.below(2) == 1}};
}

void report(Explorer::Kind explorer, const Gluing& gluing, int rooms, char** square) {
  double moves = 0;
  double squares = 0;
  double bumps = 0;
  double fields = 0;
  int counted = 0;
  int wrong = 0;
  double milliseconds = 0;
  for (int room = 0; room < rooms; ++room) {
    const Trial trial = draw(room, gluing, square);
    const double start = cpu_milliseconds();
    const Outing outing = send_out(trial, Dock::Arrow, explorer);
    milliseconds += cpu_milliseconds() - start;
    fields += outing.reachable;
    if (!outing.right()) ++wrong;
    if (outing.reachable == 1) continue;
    ++counted;
    moves += outing.a_field(outing.moves);
    squares += outing.a_field(outing.moves) * outing.a_field(outing.moves);
    bumps += outing.a_field(outing.bumps);
  }
  std::printf(R"({"moves":%g,"variance":%g,"bumps":%g,"ms":%g,"fields":%g,"wrong":%d})",
              moves / counted, (squares - moves * moves / counted) / counted / counted,
              bumps / counted, milliseconds / rooms, fields / rooms, wrong);
}

/// From each of the eight frames in turn, in a room that `next_room` makes afresh.
template <class MakeRoom>
double microseconds_a_command(const Gluing& gluing, MakeRoom next_room) {
  double milliseconds = 0;
  double commands = 0;
  for (const Side side : kSides) {
    for (const bool mirrored : {false, true}) {
      const Trial trial{Floor::glue(next_room(), gluing), {side, mirrored}};
      const double start = cpu_milliseconds();
      const Outing outing = send_out(trial, Dock::Arrow, Explorer::Kind::Thrifty);
      milliseconds += cpu_milliseconds() - start;
      commands += outing.moves + outing.bumps;
    }
  }
  return 1e3 * milliseconds / commands;
}

void report_winding(const Gluing& gluing, int side) {
  Random random(kSeed);
  const auto furnished = [&] { return random_room(random, {side, side}, 0.2); };
  std::printf(R"({"furnished":%g)", microseconds_a_command(gluing, furnished));
  for (const WindingRoom& room : kWindingRooms) {
    std::printf(R"(,"%s":%g)", std::string(room.name).c_str(),
                microseconds_a_command(gluing, [&] { return room.of_side(side); }));
  }
  std::puts("}");
}

}  // namespace

int main(int count, char** words) {
  const bool winding = count == 4 && std::string(words[2]) == "winding";
  if (count != 3 && count != 6 && !winding) return 2;
  const Result<Gluing> gluing = parse_gluing(words[1]);
  if (!gluing) return 2;
  if (winding) {
    report_winding(*gluing, std::stoi(words[3]));
    return 0;
  }
  std::printf(R"({"doubling":)");
  report(Explorer::Kind::Doubling, *gluing, std::stoi(words[2]), words + 3);
  std::printf(R"(,"thrifty":)");
  report(Explorer::Kind::Thrifty, *gluing, std::stoi(words[2]), words + 3);
  std::puts("}");
}
