#include "halftwist/figures/ring/moves.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/ring/notation.h"

namespace halftwist::ring {

std::string_view numeral(int quadrant) {
  return std::array{"I", "II", "III", "IV"}[quadrant];
}

std::string description(Move move) {
  const int own = quadrant_of(move);
  const int next = quadrant_along(move, 1);
  if (is_swap(move)) {
    return say("swap {first} and {second}", numeral(std::min(own, next)),
               numeral(std::max(own, next)));
  }
  return say(direction_of(move) > 0 ? "expand {quadrant} anticlockwise"_en
                                    : "expand {quadrant} clockwise"_en,
             numeral(own));
}

std::string_view key_of(Move move) {
  return std::string_view("12345678DWAS").substr(number(move), 1);
}

void bind_moves(Scene& scene, Game game) {
  for (int n = 0; n < move_count(game); ++n) scene.bind(key_of(nth_move(n)), to_text(nth_move(n)));
  scene.bind("Backspace", "undo");
}

Result<Edit> extended(Key<Word> param, Word word, int step, std::string_view typed, Game game) {
  const Result<Word> more = parse_word(typed, game);
  if (!more) {
    Error error = more.error();
    error.param = param.name;
    return error;
  }
  if (more->empty()) return Edit{};
  word.resize(step);
  return Edit{
      .values = {{param, text(to_text(word), to_text(*more))}}, .step = Edit::kEnd, .glide = true};
}

void draw_word(Scene& scene, Rect area, const Word& word, int own, const View& view) {
  constexpr float kPitch = 28;
  const int count = static_cast<int>(word.size());
  const int slots = std::clamp(static_cast<int>(area.width / kPitch), 0, count);
  const Rect tape = Rect::around(area.centre(), slots * kPitch, kWordHeight);
  const float time = view.step - 1 + ease(view.progress);
  const float scrolled = std::clamp<float>(time - 0.65F * slots, 0, count - slots);
  const auto box_at = [&](float step) {
    return Rect{tape.x + kPitch * (step - 1 - scrolled), tape.y, kPitch, kWordHeight};
  };

  const auto write = [&](Rect window, bool reversed) {
    const auto clip = scene.clipped(window.intersection(tape));
    if (reversed) scene.box(window, 6, view.step > own ? Role::Good : Role::Ink);
    for (int step = 1; step <= count; ++step) {
      if (!window.inset(1 - kPitch / 2).contains(box_at(step).centre())) continue;
      const Role role = step > own ? Role::Good : step > view.step ? Role::Muted : Role::Ink;
      scene.label(box_at(step).centre(), to_text(word[step - 1]),
                  {reversed ? Role::OnStrong : role, TextSize::Body, Align::Centre, step > own});
    }
  };
  write(tape, false);
  if (view.step > 0) write(box_at(time), true);
}

}  // namespace halftwist::ring
