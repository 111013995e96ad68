#include "halftwist/ring/solver.h"

#include <algorithm>
#include <cstdlib>

namespace halftwist::ring {

Solver::Solver(const Puzzle& puzzle, Limits limits) : game_(puzzle.game), limits_(limits) {
  std::vector<Position> goals;
  for (const Ring& goal : puzzle.goals()) goals.push_back(forest_.plant(goal));
  if (goals.empty()) {
    verdict_ = Verdict::Impossible;
  } else {
    begin(forest_.plant(puzzle.start), goals);
  }
}

Solver::Solver(const Word& word, Game game, Limits limits)
    : game_(game), limits_(limits), solution_(word) {
  const Position blank = forest_.plant_blank();
  begin(blank, {forest_.after(word, blank)});
}

Verdict Solver::advance(int positions) {
  for (; positions > 0 && verdict_ == Verdict::Searching; --positions) {
    expand_next();
    review();
  }
  return verdict_;
}

int Solver::lower_bound() const {
  // A solution that has not been seen costs at least the two fronts' prices together.
  const int unseen = (fronts_[Start].price + fronts_[Goal].price + discount_ + 1) / 2;
  return solution_ ? std::min(unseen, static_cast<int>(solution_->size())) : unseen;
}

void Solver::begin(const Position& start, const std::vector<Position>& goals) {
  // Where there are several goals none has a bracket, so the first can stand for them all.
  tally_ends({start, goals.front()});
  discount_ = potential(start) - potential(goals.front());
  reach(Start, start, 0, kNoMove);
  for (const Position& goal : goals) reach(Goal, goal, 0, kNoMove);
  review();
}

void Solver::tally_ends(const std::array<Position, 2>& ends) {
  std::vector<std::array<bool, 2>> occurs(forest_.size());
  for (const End end : {Start, Goal}) {
    for (const Tree tree : ends[end]) occurs[tree][end] = true;
    for (Tree tree = forest_.size(); tree-- > 0;) {
      if (!occurs[tree][end] || !forest_.is_bracket(tree)) continue;
      for (const Tree half : forest_.halves(tree)) occurs[half][end] = true;
    }
  }
  for (const std::array<bool, 2> is_shared : occurs) tally_new_tree(is_shared);
  for (const End end : {Start, Goal}) {
    for (const Tree tree : ends[end]) fronts_[end].brackets += tallies_[tree].brackets;
  }
}

void Solver::tally_new_tree(std::array<bool, 2> is_shared) {
  const auto tree = static_cast<Tree>(tallies_.size());
  BracketCount tally;
  if (forest_.is_bracket(tree)) {
    tally = {1, {is_shared[Start], is_shared[Goal]}};
    for (const Tree half : forest_.halves(tree)) {
      tally.brackets += tallies_[half].brackets;
      for (const End end : {Start, Goal}) tally.shared[end] += tallies_[half].shared[end];
    }
  }
  tallies_.push_back(tally);
}

int Solver::potential(const Position& position) {
  while (tallies_.size() < forest_.size()) tally_new_tree({false, false});

  // Each of the three counts is 0 at that end, and no move changes it by more than 1.
  const auto bound = [&](End end) {
    int brackets = 0;
    int shared = 0;
    for (const Tree tree : position) {
      brackets += tallies_[tree].brackets;
      shared += tallies_[tree].shared[end];
    }
    const int wanted = fronts_[end].brackets;
    return std::max({brackets - shared, std::abs(wanted - shared), std::abs(wanted - brackets)});
  };
  return bound(Goal) - bound(Start);
}

void Solver::reach(End end, const Position& position, int price, Move way_back) {
  const std::uint32_t number = visits_.find_or_add(position);
  Visit& visit = visits_[number];
  if (price >= visit.price[end]) return;
  visit.price[end] = price;
  visit.way_back[end] = way_back;
  fronts_[end].bucket(price).push_back(number);
  ++fronts_[end].reached;

  if (visit.price[Start] == kUnreached || visit.price[Goal] == kUnreached) return;
  const int length = (visit.price[Start] + visit.price[Goal] + discount_) / 2;
  if (solution_ && solution_->size() <= length) return;
  Word word = inverse(way_to(Start, position));
  for (const Move move : way_to(Goal, position)) word.push_back(move);
  solution_ = std::move(word);
}

void Solver::expand_next() {
  // Last in, first out: a run of free moves is followed to its end before anything else.
  Front& front = fronts_[active_];
  const Visit visit = visits_[front.bucket(front.price).back()];
  front.bucket(front.price).pop_back();
  if (visit.price[active_] < front.price) return;  // It was since reached more cheaply.

  const int here = potential(visit.key);
  for (int n = 0; n < move_count(game_); ++n) {
    const Move move = nth_move(n);
    if (move == visit.way_back[active_]) continue;
    const Position next = forest_.after(move, visit.key);
    const int rise = potential(next) - here;
    reach(active_, next, front.price + 2 + (active_ == Start ? rise : -rise), inverse(move));
  }
}

void Solver::review() {
  // Only a finished price raises the bound, so the ends take turns a whole price at a time. A front
  // never runs dry: only a ring of one colour has finitely many positions, and it starts solved.
  Front& front = fronts_[active_];
  if (front.bucket(front.price).empty()) {
    while (front.bucket(front.price).empty()) ++front.price;
    active_ = fronts_[Start].reached <= fronts_[Goal].reached ? Start : Goal;
  }

  if (solution_ && solution_->size() == lower_bound()) {
    verdict_ = Verdict::Solved;
  } else if (lower_bound() > limits_.moves || positions() + move_count(game_) > limits_.positions) {
    verdict_ = Verdict::GaveUp;
  }
}

Word Solver::way_to(End end, Position position) {
  Word word;
  while (true) {
    const Move move = visits_[visits_.find_or_add(position)].way_back[end];
    if (move == kNoMove) return word;
    word.push_back(move);
    position = forest_.after(move, position);
  }
}

}  // namespace halftwist::ring
