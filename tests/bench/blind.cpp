// Sends an explorer round random rooms, and prints its means as JSON.
//   bench_blind EXPLORER SURFACE ROOMS                     3–8 × 3–9, with 0–40% furniture
//   bench_blind EXPLORER SURFACE ROOMS SHORTEST LONGEST    the same, with other sides
//   bench_blind EXPLORER SURFACE ROOMS SIDE LEAST MOST     squares, with that share of furniture
// Or prints its µs for each command in a furnished room and in each winding one.
//   bench_blind EXPLORER SURFACE winding SIDE
#include <cstdio>
#include <ctime>
#include <map>
#include <span>
#include <string>

#include "halftwist/floor/blind/deal.h"
#include "halftwist/floor/survey.h"
#include "tests/floor/winding_rooms.h"

using namespace halftwist;

namespace {

constexpr int kSeed = 2026;  // The explorers were tuned on others.

double cpu_milliseconds() {
  return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

Trial draw(int room, const Gluing& gluing, std::span<char*> shape) {
  const auto square = [&](int word) {
    return Size{std::stoi(shape[word]), std::stoi(shape[word])};
  };
  if (shape.size() < 3) {
    const auto [floor, frame] =
        shape.empty() ? deal(gluing, kSeed, room) : deal(gluing, kSeed, room, square(0), square(1));
    return {floor, frame};
  }
  Random random(kSeed, room);
  const double least = std::stod(shape[1]);
  const double furniture = least + random.share() * (std::stod(shape[2]) - least);
  return {Floor::glue(random_room(random, square(0), furniture), gluing),
          {kSides[random.below(4)], random.below(2) == 1}};
}

void report(Explorer::Kind explorer, const Gluing& gluing, int rooms, std::span<char*> shape) {
  double moves = 0;
  double squares = 0;
  double bumps = 0;
  double fields = 0;
  int counted = 0;
  int wrong = 0;
  double milliseconds = 0;
  for (int room = 0; room < rooms; ++room) {
    const Trial trial = draw(room, gluing, shape);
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
double microseconds_a_command(Explorer::Kind explorer, const Gluing& gluing, MakeRoom next_room) {
  double milliseconds = 0;
  double commands = 0;
  for (const Side side : kSides) {
    for (const bool mirrored : {false, true}) {
      const Trial trial{Floor::glue(next_room(), gluing), {side, mirrored}};
      const double start = cpu_milliseconds();
      const Outing outing = send_out(trial, Dock::Arrow, explorer);
      milliseconds += cpu_milliseconds() - start;
      commands += outing.moves + outing.bumps;
    }
  }
  return 1e3 * milliseconds / commands;
}

void report_winding(Explorer::Kind explorer, const Gluing& gluing, int side) {
  Random random(kSeed);
  const auto furnished = [&] { return random_room(random, {side, side}, 0.2); };
  std::printf(R"({"furnished":%g)", microseconds_a_command(explorer, gluing, furnished));
  for (const WindingRoom& room : kWindingRooms) {
    std::printf(R"(,"%s":%g)", std::string(room.name).c_str(),
                microseconds_a_command(explorer, gluing, [&] { return room.of_side(side); }));
  }
  std::puts("}");
}

}  // namespace

int main(int count, char** words) {
  const std::map<std::string, Explorer::Kind> explorers{{"doubling", Explorer::Kind::Doubling},
                                                        {"thrifty", Explorer::Kind::Thrifty},
                                                        {"canny", Explorer::Kind::Canny}};
  const bool winding = count == 5 && std::string(words[3]) == "winding";
  if (count != 4 && count != 6 && count != 7 && !winding) return 2;
  const auto explorer = explorers.find(words[1]);
  const Result<Gluing> gluing = parse_gluing(words[2]);
  if (explorer == explorers.end() || !gluing) return 2;
  if (winding) {
    report_winding(explorer->second, *gluing, std::stoi(words[4]));
  } else {
    report(explorer->second, *gluing, std::stoi(words[3]), {words + 4, words + count});
  }
}
