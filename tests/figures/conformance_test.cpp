// What every figure in the registry must do. A new figure inherits all of it.
#include <algorithm>
#include <cmath>
#include <set>

#include "halftwist/base/text.h"
#include "halftwist/math/random.h"
#include "halftwist/player/stage.h"
#include "tests/figures/exercise.h"

using namespace halftwist;

namespace {

std::string picture(const Session& session) {
  return session.svg(700, Palette::light());
}

std::optional<Rect> extent_of(const Shape& shape) {
  if (const auto* box = std::get_if<Box>(&shape)) return box->rect;
  if (const auto* path = std::get_if<Path>(&shape)) return bounds_of(path->points);
  if (const auto* label = std::get_if<Label>(&shape)) return label_extent(*label);
  if (const auto* raster = std::get_if<Raster>(&shape)) return raster->rect;
  return std::nullopt;
}

void check_fits(const Scene& scene) {
  constexpr float kOverhang = 4;  // Into the host's margin.
  for (const Scene::Item& item : scene.items()) {
    const auto* label = std::get_if<Label>(&item.shape);
    const std::optional<Rect> rect = extent_of(item.shape);
    if (!rect) continue;
    const bool clipped = item.clip != scene.bounds();
    if (!std::isfinite(rect->right() + rect->bottom()) ||
        !(clipped || lies_within(*rect, scene.bounds().inset(-kOverhang)))) {
      FAIL_CHECK("a shape at ", rect->x, ", ", rect->y, ", ", rect->width, " by ", rect->height,
                 " leaves the picture: ", label != nullptr ? label->words : "");
      return;
    }
    for (std::string_view rest = label != nullptr ? label->words : std::string_view();
         !rest.empty();) {
      if (!has_glyph(take_character(rest))) FAIL_CHECK("the font cannot show ", label->words);
    }
  }
  std::set<int> ids;
  for (const Spot& spot : scene.spots()) {
    CHECK(ids.insert(spot.id).second);
    CHECK_FALSE(spot.label({spot.id, 0, 0, spot.cursor_point(0, 0)}).empty());
  }
}

}  // namespace

TEST_CASE("every figure and parameter is described") {
  const std::set<std::string_view> reserved{"figure", "link",  "step",  "autoplay", "controls",
                                            "theme",  "alt",   "width", "height",   "title",
                                            "id",     "style", "class", "help",     "hidden",
                                            "only",   "hide",  "allow", "remember", "scale"};
  for (const FigureType* type : all_figures()) {
    INFO(std::string(type->id));
    CHECK_FALSE(type->title.empty());
    CHECK(type->summary.ends_with('.'));
    for (const Param& param : type->schema) {
      INFO(std::string(param.name));
      CHECK_FALSE(reserved.contains(param.name));
      CHECK(param.name == lowered(param.name));
      CHECK_FALSE(param.help.empty());
      CHECK((param.place == Place::Nowhere || !param.label.empty()));
    }
  }
}

TEST_CASE("every scene fits, in the font, with a caption, from the first step to the last") {
  for_each_example([](Session& session) {
    work_a_little(session);
    for (const int step : std::set{0, session.steps() / 2, session.steps()}) {
      CAPTURE(step);
      session.seek(step);
      CHECK_FALSE(session.caption().lead.empty());
      CHECK_FALSE(session.table().header.empty());
      for (const float width : {296, 560, 1200}) {
        CAPTURE(width);
        check_fits(session.scene(width));
      }
    }
    for (const Mark& mark : session.figure().marks()) CHECK(mark.step <= session.steps());
  });
}

TEST_CASE("every control has a name of its own") {
  for_each_example([](Session& session) {
    std::set<std::string> names;
    for (const Control& control : session.controls()) {
      CHECK_FALSE(control.label.empty());
      CHECK_MESSAGE(names.insert(control.label).second, control.label);
    }
  });
}

TEST_CASE("every part has a name of its own, and every control, job and timeline is a part") {
  for_each_example([](Session& session) {
    std::set<std::string_view> controls;
    std::set<std::string_view> panels;
    for (const Part& part : session.parts()) {
      CHECK(part.name == lowered(part.name));
      CHECK_FALSE(part.label.empty());
      (part.kind == Part::Kind::Panel ? panels : controls).insert(part.name);
    }
    CHECK_FALSE(panels.empty());
    for (const char* shared : {"caption", "undo", "share", "more"})
      CHECK(controls.contains(shared));
    for (const Control& control : session.controls()) {
      CHECK_MESSAGE(controls.contains(control.part), control.label);
    }
    work_a_little(session);
    CHECK((session.figure().work().tasks == 0 || controls.contains("run")));
    CHECK((session.steps() == 0 || controls.contains("scrubber")));
  });
}

TEST_CASE("every part can be hidden, and every panel shown alone") {
  for (const FigureType* type : all_figures()) {
    Session session = opened(type->id);
    work_a_little(session);
    session.seek(session.steps() / 2);
    const std::vector<Part> parts = session.parts();
    const bool has_many = std::ranges::count(parts, Part::Kind::Panel, &Part::kind) > 1;
    for (const Part& part : parts) {
      INFO(text(type->id, ": ", part.name));
      const bool is_panel = part.kind == Part::Kind::Panel;
      for (const std::string_view choice : {"hide", "only"}) {
        const bool leaves_a_panel = choice == "only" ? is_panel : has_many || !is_panel;
        CHECK(session.act(set_action(choice, part.name)).has_value() != leaves_a_panel);
        if (!leaves_a_panel) continue;
        for (const Control& control : session.controls()) {
          CHECK((choice == "hide" && control.part != part.name));
        }
        if (is_panel) {
          for (const float width : {296, 1200}) {
            const Scene scene = session.scene(width);
            CHECK_FALSE(scene.items().empty());
            check_fits(scene);
          }
          const Session copy = *Session::open_link(all_figures(), session.link());
          CHECK(copy.params().text(choice) == part.name);
        }
        perform(session, set_action(choice));
      }
    }
  }
}

TEST_CASE("brief facts are some of the facts") {
  for_each_example([](Session& session) {
    session.seek(session.steps() / 2);
    const Json all = session.facts();
    const Json brief = session.figure().brief_facts(session.step());
    for (const Json::Entry& fact : brief.entries()) CHECK(fact.value == all[fact.key]);
  });
}

TEST_CASE("every text field has an example") {
  for_each_example([](Session& session) {
    for (const Control& control : session.controls()) {
      if (control.kind != Control::Kind::Text && control.kind != Control::Kind::Lines) continue;
      CHECK_MESSAGE(!control.example.empty(), control.label);
    }
  });
}

TEST_CASE("links bring back the same figure") {
  for_each_example([](Session& session) {
    session.seek(session.steps() / 3);
    const Result<Session> copy = Session::open_link(all_figures(), session.link());
    REQUIRE_MESSAGE(static_cast<bool>(copy), copy.error().message);
    CHECK(copy->link() == session.link());
    CHECK(copy->facts().text() == session.facts().text());
    CHECK((picture(*copy) == picture(session)));
  });
}

TEST_CASE("every scene fits between two steps too") {
  for_each_example([](Session& session) {
    work_a_little(session);
    if (session.steps() == 0) return;
    std::set steps{1, (session.steps() + 1) / 2, session.steps()};
    // The moves that are marked are those with a motion of their own.
    for (const Mark& mark : session.figure().marks()) {
      if (mark.step > 0 && steps.size() < 6) steps.insert(mark.step);
    }
    for (const int step : steps) {
      for (const auto& [progress, width] : {std::pair(0.0F, 296), {0.3F, 760}, {0.7F, 296}}) {
        CAPTURE(step);
        CAPTURE(progress);
        Scene scene(width, session.type().height(width));
        session.figure().draw(scene,
                              {.bounds = scene.bounds(), .step = step, .progress = progress});
        check_fits(scene);
      }
    }
  });
}

TEST_CASE("seeking equals stepping") {
  for_each_example([](Session& stepped) {
    work_a_little(stepped);
    Session sought = opened(stepped.type().id, stepped.values());
    work_a_little(sought);
    const int target = std::min(stepped.steps() / 2, 20);
    for (int step = 0; step <= target; ++step) {
      stepped.seek(step);
      stepped.scene(700);
    }
    sought.seek(sought.steps());
    sought.scene(700);
    sought.seek(target);
    CHECK(sought.facts().text() == stepped.facts().text());
    CHECK((picture(sought) == picture(stepped)));
  });
}

TEST_CASE("whatever a reader does is refused whole, or is saved and can be undone") {
  Random random(5);
  for_each_example([&](Session& session) {
    const FigureType* type = &session.type();
    Stage stage(session);
    for (int round = 0; round < 12; ++round) {
      const std::string action = random_action(session, stage, random);
      if (is_the_hosts(action)) continue;
      INFO(action);
      const std::string link = session.link();
      const Params before = session.params();
      if (const std::optional<Error> error = session.act(action)) {
        CHECK_FALSE(error->message.empty());
        CHECK(session.link() == link);
        continue;
      }
      stage.playback().advance(0);
      stage.playback().advance(0.1);
      check_fits(stage.draw(700, type->wide_height));
      CHECK(static_cast<bool>(Session::open_link(all_figures(), session.link())));
      const auto differs = [&](const Param& param) {
        return !param.display && !param.picks_job &&
               session.params().text(param.name) != before.text(param.name);
      };
      if (std::ranges::none_of(type->schema, differs)) continue;
      if (action == "undo" || action == "redo") continue;

      CHECK(session.undo());
      CHECK(std::ranges::none_of(type->schema, differs));
      CHECK(session.redo());
    }
  });
}

TEST_CASE("nonsense is refused, and names its parameter") {
  for_each_example([](Session& session) {
    CHECK(session.act("<b>\xFF nonsense").has_value());
    for (const Param& param : session.type().schema) {
      INFO(std::string(param.name));
      const std::optional<Error> error = session.act(text("set ", param.name, " <b>\xFF?"));
      CHECK(error.value_or(Error{}).param == param.name);
    }
  });
}

TEST_CASE("a link that is cut short or altered is refused") {
  for_each_example([](Session& session) {
    const std::string link = session.link();
    for (std::size_t at = 0; at < link.size(); at += 1 + link.size() / 20) {
      std::string altered = link;
      altered[at] = altered[at] == 'A' ? 'B' : 'A';
      CHECK(Session::open_link(all_figures(), altered).error().param == "link");
      CHECK(Session::open_link(all_figures(), link.substr(0, at)).error().param == "link");
    }
  });
}
