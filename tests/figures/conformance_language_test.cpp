// Every figure in a made-up language, beside itself in English. For one figure: -sc=drive.
#include <algorithm>
#include <array>
#include <set>

#include "halftwist/base/text.h"
#include "halftwist/floor/gluing.h"
#include "tests/figures/exercise.h"
#include "tests/figures/made_up_language.h"

using namespace halftwist;

namespace {

/// The picture of a figure that is 320 px wide, and about what a row of controls takes from it.
constexpr float kPhoneWidth = 296;
constexpr float kBarHeight = 50;
constexpr float kWideWidth = 700;

template <class Question>
auto abroad(const Question& question) {
  const Speaking speaking(&made_up_language());
  return question();
}

void add_texts(std::vector<std::string>& texts, const Scene& scene) {
  for (const Scene::Item& item : scene.items()) {
    if (const auto* label = std::get_if<Label>(&item.shape)) texts.push_back(label->words);
    if (const auto* group = std::get_if<Group>(&item.shape)) add_texts(texts, *group->model);
    if (const auto* solid = std::get_if<SharedSolid>(&item.shape)) {
      for (const auto& face : (*solid)->faces) {
        if (face) add_texts(texts, *face);
      }
    }
  }
}

/// A few cells of a few spots, from the first to the last.
std::vector<Hit> some_hits(const Scene& scene, std::size_t most_spots) {
  std::vector<Hit> hits;
  const std::vector<Spot>& spots = scene.spots();
  for (std::size_t i = 0; i < spots.size(); i += 1 + spots.size() / most_spots) {
    const Spot& spot = spots[i];
    for (const auto& [row, col] : std::set<std::pair<int, int>>{
             {0, 0}, {spot.rows / 2, spot.cols / 2}, {spot.rows - 1, spot.cols - 1}}) {
      hits.push_back({spot.id, row, col, spot.cursor_point(row, col)});
    }
  }
  return hits;
}

/// What is amiss with the words of a picture.
struct Flaws {
  static constexpr std::array kNames{"is cut short", "leaves the picture", "overlaps"};

  std::array<std::vector<std::string>, kNames.size()> texts;
  int full_stops = 0;  ///< A paragraph that runs out of room loses its last.
  std::string all;

  explicit Flaws(const Scene& scene) {
    constexpr float kOverhang = 4;  // Into the host's margin.
    auto& [cut, outside, overlapping] = texts;
    const std::vector<Scene::Item>& items = scene.items();
    for (const Scene::Item& item : items) {
      const auto* label = std::get_if<Label>(&item.shape);
      if (label == nullptr || !has_words(*label)) continue;
      all += label->words + " / ";
      for (const std::string_view word : split(label->words)) full_stops += word.ends_with('.');
      if (label->words.find("…") != std::string::npos) cut.push_back(label->words);
      const Rect own = label_extent(*label);
      if (!lies_within(own, item.clip.inset(-kOverhang))) outside.push_back(label->words);
      for (const Scene::Item& other_item : items) {
        const auto* other = std::get_if<Label>(&other_item.shape);
        if (other == nullptr || other->words == label->words) continue;
        if (!label->style.paint.visible() || !other->style.paint.visible()) continue;
        const Rect shared = own.intersection(label_extent(*other)).intersection(other_item.clip);
        if (shared.width > 1 && shared.height > 1) {
          overlapping.push_back(text(label->words, "” and “", other->words));
        }
      }
    }
  }

  static bool has_words(const Label& label) {
    return label.words.find_first_of("aeiouyé") != std::string::npos;
  }
};

/// All that must not change with the language.
std::string machine_text(const Session& session) {
  std::string all = text(session.link(), '\n', session.facts().text(), '\n', session.steps(), '\n',
                         session.figure().work().action, '\n');
  for (const Control& control : session.controls()) {
    all += text(control.action, '=', control.value);
    for (const Control::Option& option : control.options) all += ' ' + option.value;
    all += '\n';
  }
  for (const Mark& mark : session.figure().marks()) all += text(mark.id, '@', mark.step, ' ');
  return all;
}

std::string actions_in(const Scene& scene) {
  std::string all;
  for (const KeyBinding& key : scene.keys()) all += text(key.key, '=', key.action, '\n');
  for (const Hit& hit : some_hits(scene, 8)) {
    const Spot& spot = *scene.spot(hit.spot);
    if (spot.act) all += spot.act({hit, {hit.at}}) + '\n';
  }
  return all;
}

/// The names and values that an error may tell a reader to type.
std::string vocabulary_of(const Session& session) {
  const FigureType& type = session.type();
  std::string all = "only hide step true false ";
  for (const FigureType* other : all_figures()) all += text(other->id, ' ');
  for (const Gluing& gluing : kGluings) all += text(gluing.name, ' ');
  for (const Param& param : type.schema) {
    all += text(param.name, ' ', session.params().text(param.name), ' ');
    for (const Param::Choice& choice : param.choices) all += text(choice.value, ' ');
  }
  for (const Action& action : type.actions) all += action.usage() + ' ';
  for (const Action* action : common_actions()) all += action->usage() + ' ';
  for (const Preset& preset : type.presets) all += text(preset.label, ' ');
  for (const Part& part : session.parts()) all += text(part.name, ' ');
  return all;
}

/// What the reader has written, which a figure may show as it is.
std::string own_text(const Session& session) {
  std::string all;
  for (const Param& param : session.type().schema) {
    const bool is_text = param.kind == Param::Kind::Text || param.kind == Param::Kind::Lines ||
                         param.kind == Param::Kind::Block;
    if (is_text) all += session.params().text(param.name) + ' ';
  }
  return all;
}

/// A table whose columns are named for a program, such as `mean` and `p=0.5`, is never translated.
bool is_for_programs(const Table& table) {
  return std::ranges::all_of(table.header, [](const std::string& name) {
    return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_=.") == std::string::npos;
  });
}

/// Of any figure, since a survey shows the one that it has opened.
bool is_a_fact(std::string_view name) {
  return std::ranges::any_of(all_figures(), [&](const FigureType* type) {
    return std::ranges::count(type->facts, name, &Fact::name) > 0;
  });
}

/// One figure, open in both languages. Each fault is told once.
class Twins {
 public:
  Twins(std::string_view figure, std::set<std::string>& told)
      : english_(opened(figure)), foreign_(abroad([&] { return opened(figure); })), told_(told) {}

  Session& english() { return english_; }

  /// Returns whether it was accepted.
  bool act(const std::string& action) {
    story_ += action.substr(0, 60) + "; ";
    const bool refused = english_.act(action).has_value();
    const std::optional<Error> error = abroad([&] { return foreign_.act(action); });
    if (error.has_value() != refused) fault("only one language refuses", action);
    const std::string typed = vocabulary_of(english_) + action;
    check_text("an error", error ? error->message : "", typed);
    check_text("a notice", foreign_.notice(), typed);
    return !refused;
  }

  void work() {
    story_ += "work; ";
    work_a_little(english_);
    abroad([&] { work_a_little(foreign_); });
  }

  void check_at(int step) {
    english_.seek(step);
    foreign_.seek(step);
    check_same(machine_text(english_), abroad([&] { return machine_text(foreign_); }));
    abroad([&] { check_words(); });
    check_picture(kPhoneWidth, english_.type().narrow_height);
  }

  /// All that is too slow to check everywhere.
  void check_closely() {
    check_picture(kWideWidth, english_.type().wide_height);
    check_same(actions_in(english_.scene(kWideWidth)),
               abroad([&] { return actions_in(foreign_.scene(kWideWidth)); }));
    const float height = english_.type().narrow_height - kBarHeight;
    for (const Hit& hit : some_hits(check_picture(kPhoneWidth, height), 2)) {
      check_picture(kPhoneWidth, height, hit);
    }
  }

  void check_svg() {
    const std::string svg = abroad([&] { return foreign_.svg(kWideWidth, Palette::light()); });
    const std::size_t title = svg.find("<title>") + 7;
    std::string words = svg.substr(title, svg.find("</title>") - title);
    // The writer spells é as a number.
    for (std::size_t at; (at = words.find("&#233;")) != std::string::npos;)
      words.replace(at, 6, "é");
    check_text("the SVG's title", words, own_text(english_));
  }

 private:
  void fault(std::string_view what, const std::string& shown, const std::string& gist = {}) {
    std::string key = text(what, gist.empty() ? shown : gist);
    std::erase_if(key, [](char letter) { return letter >= '0' && letter <= '9'; });
    if (!told_.insert(key).second) return;
    FAIL_CHECK(
        text(what, ": “", shown.substr(0, 400), "” (", story_, "step ", english_.step(), ')'));
  }

  void check_text(std::string_view where, const std::string& shown, std::string_view typed) {
    const std::string word = english_word_in(shown, typed);
    if (!word.empty()) fault(text("English “", word, "” in ", where), shown, word);
  }

  void check_same(const std::string& english, const std::string& foreign) {
    const auto at = std::ranges::mismatch(english, foreign).in2 - foreign.begin();
    if (english != foreign)
      fault("a fact, value or action differs", foreign.substr(std::max<int>(at - 40, 0), 80));
  }

  void check_words() {
    const std::string own = own_text(foreign_);
    check_text("the caption", foreign_.caption().text(), own);
    check_text("the job's button", foreign_.figure().work().verb, own);
    for (const Mark& mark : foreign_.figure().marks()) check_text("a mark", mark.label, own);
    for (const Control& control : foreign_.controls()) {
      for (const std::string& words :
           {control.label, control.symbol, control.help, control.example}) {
        check_text("a control", words, own);
      }
      for (const Control::Option& option : control.options)
        check_text("an option", option.label, own);
    }
    constexpr std::size_t kMostRows = 30;
    Table table = foreign_.table();
    if (is_for_programs(table)) return;
    table.rows.resize(std::min(table.rows.size(), kMostRows));
    table.rows.push_back(table.header);
    for (const std::vector<std::string>& row : table.rows) {
      if (is_a_fact(row.front())) continue;
      for (const std::string& cell : row) check_text("the table", cell, own);
    }
  }

  /// Returns the foreign picture.
  Scene check_picture(float width, float height, std::optional<Hit> hover = {}) {
    const auto draw = [&](const Session& session) {
      Scene scene(width, height);
      session.figure().draw(scene,
                            {.bounds = scene.bounds(), .step = session.step(), .hover = hover});
      return scene;
    };
    const Flaws before(draw(english_));
    const Speaking speaking(&made_up_language());
    const Scene scene = draw(foreign_);
    const std::string own = own_text(foreign_);
    std::vector<std::string> texts;
    add_texts(texts, scene);
    for (const std::string& words : texts) check_text("the picture", words, own);
    for (const Hit& hit : some_hits(scene, 12))
      check_text("a spot", scene.spot(hit.spot)->label(hit), own);

    const Flaws now(scene);
    const std::string size =
        text("at ", static_cast<int>(width), "×", static_cast<int>(height), " a text ");
    for (std::size_t kind = 0; kind < Flaws::kNames.size(); ++kind) {
      if (now.texts[kind].size() <= before.texts[kind].size()) continue;
      for (const std::string& words : now.texts[kind]) fault(size + Flaws::kNames[kind], words);
    }
    if (now.full_stops < before.full_stops && now.texts.front().empty())
      fault(size + "loses its end", now.all);
    return scene;
  }

  Session english_;
  Session foreign_;
  std::set<std::string>& told_;
  std::string story_;
};

void check_examples(const FigureType& type, std::set<std::string>& told) {
  Random random(19);
  for (int preset = -1; preset < std::ssize(type.presets); ++preset) {
    Twins twins(type.id, told);
    if (preset >= 0) CHECK(twins.act(text("preset ", type.presets[preset].id)));
    Session& session = twins.english();
    twins.check_at(session.step());
    twins.work();
    for (const int step : std::set{0, session.steps() / 2, session.steps()}) twins.check_at(step);
    twins.check_closely();
    if (preset < 0) twins.check_svg();

    Stage stage(session);
    for (int round = 0; round < (preset < 0 ? 12 : 3); ++round) {
      const std::string action = random_action(session, stage, random);
      if (!is_the_hosts(action) && twins.act(action)) twins.check_at(session.step());
    }
  }
}

void check_choices(const FigureType& type, std::set<std::string>& told) {
  for (const Param& param : type.schema) {
    std::vector<std::string_view> values;
    for (const Param::Choice& choice : param.choices) values.push_back(choice.value);
    if (param.kind == Param::Kind::Flag) values = {"true", "false"};
    if (values.empty()) continue;
    Twins twins(type.id, told);
    for (const std::string_view value : values) {
      if (twins.act(set_action(param.name, value))) twins.check_at(twins.english().steps());
    }
  }
}

void check_refusals(const FigureType& type, std::set<std::string>& told) {
  for (const char* nonsense : {"", "<?", "99999999999"}) {
    Twins twins(type.id, told);
    twins.act(nonsense);
    for (const Action& action : type.actions) twins.act(text(action.verb, ' ', nonsense));
    for (const Action* action : common_actions()) twins.act(text(action->verb, ' ', nonsense));
    for (const Param& param : type.schema) twins.act(set_action(param.name, nonsense));
  }
}

}  // namespace

TEST_CASE("the made-up language is two fifths wider, and can be told from English") {
  const auto sentence = [] {
    return say("The robot has cleaned {count:# field|# fields} of the room, and is home.", 1);
  };
  const std::string foreign = abroad(sentence);
  CHECK(text_width(foreign, kBodyText) / text_width(sentence(), kBodyText) ==
        doctest::Approx(1.4).epsilon(0.03));
  CHECK(english_word_in(foreign + " mamA pmg", "").empty());
  CHECK(english_word_in(foreign + " Torus", "") == "Torus");
  CHECK(english_word_in(sentence(), "The") == "robot");
}

TEST_CASE("in another language, a figure has no English, fits a phone, and does just the same") {
  for (const FigureType* type : all_figures()) {
    SUBCASE(std::string(type->id).c_str()) {
      std::set<std::string> told;
      check_examples(*type, told);
      check_choices(*type, told);
      check_refusals(*type, told);
      CHECK(told.size() == 0);
    }
  }
}
