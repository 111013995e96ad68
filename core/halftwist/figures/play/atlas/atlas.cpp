// The reader draws in one room, and sees it unrolled into every pattern that a gluing can make.
#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/room_edit.h"
#include "halftwist/figures/play/atlas/page.h"
#include "halftwist/figures/play/atlas/params.h"
#include "halftwist/figures/play/atlas/words.h"
#include "halftwist/floor/notation.h"

namespace halftwist::atlas {
namespace {

Drawing drawing_of(const Params& params) {
  return {params[kDrawnRoom], params[kCommandList]};
}

class AtlasFigure : public Figure {
 public:
  explicit AtlasFigure(const Params& params)
      : Figure(params),
        patterns_(patterns_of(drawing_of(params))),
        chosen_(drawing_of(params), params[kSurface]) {}

  void redisplay(Params params) override {
    chosen_ = Pattern(drawing_of(params), params[kSurface]);
    Figure::redisplay(std::move(params));
  }

  int steps() const override { return chosen_.journey.steps(); }
  int opening_step() const override { return steps(); }
  Timing timing(int /*step*/) const override {
    return {std::min(0.4, 30.0 / std::max(steps(), 1))};
  }

  void draw(Scene& scene, const View& view) const override {
    draw_page(scene, view, *this, patterns_, chosen_);
  }

  Caption caption(int /*step*/) const override {
    return params()[kPage] == Page::Sheet ? sheet_caption(rank()) : pattern_caption(chosen_);
  }

  std::vector<Control> controls(int /*step*/) const override {
    std::vector<Control> controls = pad_buttons();
    controls.push_back(chooser());
    controls.push_back({.kind = Control::Kind::Slider,
                        .label = translated(kResize.label),
                        .action = "resize",
                        .value = text(chosen_.floor.size().rows),
                        .min = 1,
                        .max = kLongestSide,
                        .stride = 1,
                        .place = Place::More,
                        .part = kResize.name});
    controls.push_back(button_of(kWipe, steps() > 0));
    controls.back().place = Place::More;
    return controls;
  }

  Json facts(int step) const override {
    Json shown = Json::array();
    for (const Pattern* pattern : on_show()) shown.add(pattern->name.signature);
    const Pose pose = chosen_.journey.pose(step);
    return Json::object({{"word", chosen_.gluing().word()},
                         {"signature", chosen_.name.signature},
                         {"name", chosen_.name.name},
                         {"learnable", chosen_.learnable().signature},
                         {"shown", shown},
                         {"row", pose.field.row},
                         {"col", pose.field.col},
                         {"mirrored", pose.frame.mirrored},
                         {"bumps", chosen_.journey.bumps(step)}});
  }

  Table table(int step) const override {
    Table table{{say("signature"), say("name"), say("pattern"), say("edge word"), say("robot"),
                 say("bumps")},
                {}};
    for (const Pattern* pattern : on_show()) {
      const GroupName& name = pattern->name;
      table.rows.push_back({text(name.signature), text(name.name), translated(name.words),
                            pattern->gluing().word(), to_text(pattern->journey.pose(step).field),
                            text(pattern->journey.bumps(step))});
    }
    return table;
  }

  template <RoomEditor Editor>
  Result<Edit> edit(const Request& request) const {
    const Result<Room> room = Editor(chosen_.floor, request.rest);
    if (!room) return room.error();
    return Edit{.values = {{kDrawnRoom, to_text(*room)}}, .step = Edit::kEnd};
  }

  Result<Edit> drive(const Request& request) const {
    const Result<std::vector<Command>> more = parse_commands(request.rest);
    if (!more) return Error{.message = more.error().message, .param = text(kCommandList.name)};
    return Edit{.values = {{kCommandList, params().text(kCommandList) + to_text(*more)}},
                .step = Edit::kEnd,
                // A drag has shown its moves already.
                .glide = more->size() == 1 && request.step == steps()};
  }

  Result<Edit> wipe(const Request& /*request*/) const {
    return Edit{.values = {{kCommandList, ""}}};
  }

  Result<Edit> open(const Request& request) const {
    return Edit{.values = {{kSurface, std::string(request.rest)},
                           {kPage, params()[kPage] == Page::Alone ? "alone" : "large"}}};
  }

 private:
  std::optional<int> rank() const {
    const Family family = params()[kFamily];
    return family == Family::All ? std::nullopt : std::optional(static_cast<int>(family));
  }

  std::vector<const Pattern*> on_show() const {
    if (params()[kPage] != Page::Sheet) return {&chosen_};
    std::vector<const Pattern*> shown;
    for (const Pattern& pattern : patterns_) {
      if (!rank() || pattern.name.rank == rank()) shown.push_back(&pattern);
    }
    return shown;
  }

  Control chooser() const {
    Control control{.kind = Control::Kind::Choice,
                    .label = translated(kChooser.label),
                    .action = "open",
                    .value = params().text(kSurface),
                    .place = Place::More,
                    .part = kChooser.name};
    for (const Pattern& pattern : patterns_) {
      const Pattern& listed = pattern.name == chosen_.name ? chosen_ : pattern;
      control.options.push_back({text(listed.gluing().name), short_name(listed.name)});
    }
    return control;
  }

  std::vector<Pattern> patterns_;
  Pattern chosen_;
};

constexpr auto kPresets = std::to_array<Preset>({
    {"sprig", "A sprig", "room=...##/.*.##/...../#..../##..#;commands=^<v>v>v>^>"},
    {"garland", "A garland",
     "room=#...##/..*..#/....../....../#...../##...#;commands=^<v<v>v>v>^>v>"},
    {"lace", "Lace", "room=..../.*../..../....;commands=>v>v<v<<^<^^>^>>v>v>"},
    {"bare", "A bare room", "room=..../.*../..../....;commands="},
});

constexpr auto kActions = std::to_array<Action>({
    {"furnish", "<fields>", "puts furniture on fields, as in `furnish 0,1 2,3`",
     handled_by<&AtlasFigure::edit<furnished>>},
    {"clear", "<fields>", "makes fields floor", handled_by<&AtlasFigure::edit<cleared>>},
    {"start", "<field>", "moves the dock", handled_by<&AtlasFigure::edit<restarted>>},
    {"resize", "<size>", "cuts the room down, or adds floor",
     handled_by<&AtlasFigure::edit<resized>>},
    {"wipe", "", "takes the trail away", handled_by<&AtlasFigure::wipe>, Rights::Drive},
    {"open", "<pattern>", "shows one pattern large, as in `open p4g`",
     handled_by<&AtlasFigure::open>, Rights::Seek},
    {"", "<commands>", "drives on after the last command, as in `>>^`",
     handled_by<&AtlasFigure::drive>, Rights::Drive},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"word", "string", "The edge word of the chosen pattern."},
    {"signature", "string", "Conway's signature of that gluing's group."},
    {"name", "string", "The crystallographers' name for it."},
    {"learnable", "string", "The signature of the subgroup that the furniture lets a robot find."},
    {"shown", "string[]", "The signatures of the patterns that the view has."},
    {"row", "number", "The robot's row, on the chosen gluing."},
    {"col", "number", "Its column."},
    {"mirrored", "boolean", "Whether it is mirrored."},
    {"bumps", "number", "Commands so far that did not move it."},
});

}  // namespace
}  // namespace halftwist::atlas

namespace halftwist {

extern constexpr FigureType kAtlasFigure{
    .id = "atlas",
    .title = "An atlas of patterns",
    .summary = "Draw in one room, and see it unrolled into 23 rosettes, friezes and wallpapers.",
    .kind = FigureType::Kind::Toy,
    .wide_height = 540,
    .narrow_height = 476,
    .schema = atlas::kSchema,
    .parts = atlas::kParts,
    .presets = atlas::kPresets,
    .actions = atlas::kActions,
    .facts = atlas::kFacts,
    .open = open_as<atlas::AtlasFigure>};

}  // namespace halftwist
