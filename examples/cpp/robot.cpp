#include <halftwist/floor/blind/bot.h>

#include <iostream>

using namespace halftwist;

/// Always tries the nearest unknown field.
void robot(Bot bot) {
  for (auto leads = bot.frontier(1); !leads.empty(); leads = bot.frontier(1)) {
    for (const Command command : leads.front().route) bot.move(command);
  }
}

int main() {
  int cleaned = 0;
  int cut_off = 0;
  for (int index = 0; index < 200; ++index) {
    Arena arena = Arena::dealt(kKlein, 1, index);
    robot(arena.bot());
    if (arena.report().cleaned()) ++cleaned;
    if (arena.report().cut_off) ++cut_off;
  }
  std::cout << cleaned << " cleaned, " << cut_off << " cut off\n";
}
