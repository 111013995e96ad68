#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/player/figure.h"

namespace halftwist {
namespace {

constexpr Key<int> kTurns{"turns"};

class Spin : public Figure {
 public:
  using Figure::Figure;

  int steps() const override { return params()[kTurns]; }

  void draw(Scene& scene, const View& view) const override {
    const Rect card = view.bounds.fitted(1);
    scene.box(card, 12, view.hovering(0) ? Role::Highlight : Role::Surface);
    draw_robot(scene, card.centre(), card.width / 4, kSquareSymmetries[view.step % 4]);
    scene.add({.area = card,
               .label = [](const Hit& /*hit*/) { return "One more turn"; },
               .act = [](const Gesture& /*gesture*/) { return "turn"; }});
  }

  Caption caption(int step) const override {
    return {text(counted(step, "quarter turn"), '.'), step % 4 == 0 ? "It is as it was." : ""};
  }

  Json facts(int step) const override { return Json::object({{"up", step % 4}}); }

  Result<Edit> turn(const Request& request) const {
    return Edit{.values = {{kTurns, text(request.step + 1)}}, .step = Edit::kEnd};
  }
};

constexpr std::array kSchema{Param{.name = kTurns,
                                   .label = "Turns",
                                   .help = "How many quarter turns the robot makes.",
                                   .kind = Param::Kind::Whole,
                                   .default_value = "4",
                                   .max = 40}};

constexpr std::array kActions{Action{"turn", "", "adds a quarter turn", handled_by<&Spin::turn>}};
constexpr std::array kFacts{Fact{"up", "number", "The side that the robot faces, from 0 to 3."}};

}  // namespace

extern constexpr FigureType kSpinFigure{.id = "spin",
                                        .title = "Four quarter turns",
                                        .summary = "A robot turns on the spot.",
                                        .schema = kSchema,
                                        .actions = kActions,
                                        .facts = kFacts,
                                        .open = open_as<Spin>};

}  // namespace halftwist
