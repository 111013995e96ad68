#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/panels.h"

namespace halftwist {
namespace {

constexpr Key<int> kTurns{"turns"};

constexpr Part kRobot = panel_part("robot", "The robot", 240);
constexpr Part kCount = panel_part("count", "The count of turns", 28);
constexpr std::array kParts{kRobot, kCount};

class Spin : public Figure {
 public:
  using Figure::Figure;

  int steps() const override { return params()[kTurns]; }

  void draw(Scene& scene, const View& view) const override {
    Panels rest(*this, kParts, view.bounds);
    if (const Panels count = rest.bottom({kCount}, 20, 8)) {
      scene.label(count.area, say("{count:# turn|# turns}", view.step), kNoteText.centred());
    }
    if (!rest) return;

    const Rect card = rest.area.fitted(1);
    scene.box(card, 12, view.hovering(0) ? Role::Highlight : Role::Surface);
    draw_robot(scene, card.centre(), card.width / 4, kSquareSymmetries[view.step % 4]);
    scene.add({.area = card,
               .label = [](const Hit& /*hit*/) { return say("One more turn"); },
               .act = [](const Gesture& /*gesture*/) { return "turn"; },
               .needs = Rights::Drive});
  }

  Caption caption(int step) const override {
    return {say("{count:# quarter turn|# quarter turns}.", step),
            step % 4 == 0 ? say("It is as it was.") : ""};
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

constexpr std::array kActions{
    Action{"turn", "", "adds a quarter turn", handled_by<&Spin::turn>, Rights::Drive}};
constexpr std::array kFacts{Fact{"up", "number", "The side that the robot faces, from 0 to 3."}};

}  // namespace

extern constexpr FigureType kSpinFigure{.id = "spin",
                                        .title = "Four quarter turns",
                                        .summary = "A robot turns on the spot.",
                                        .schema = kSchema,
                                        .parts = kParts,
                                        .actions = kActions,
                                        .facts = kFacts,
                                        .open = open_as<Spin>};

}  // namespace halftwist
