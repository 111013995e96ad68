#pragma once

#include <array>

#include "halftwist/figures/floor/blind/params.h"
#include "halftwist/figures/floor/blind/plane_view.h"
#include "halftwist/figures/floor/room/room_figure.h"

namespace halftwist::blind {

inline constexpr Part kFloor = panel_part("floor", "The true room", 110);
inline constexpr Part kMap = panel_part("map", "The robot’s map", 200);
inline constexpr Part kKey = thin_part("key", "The map’s key, and readings of the mat", 54);
/// The marks are on the map only with this, their legend.
inline constexpr Part kMarks = thin_part("marks", "Mirrors, glides and centres on the map", 26);
inline constexpr Part kGroup = thin_part("group", "The name of its group", 42);
inline constexpr Part kCards = panel_part("cards", "What it has learnt", 90);
inline constexpr Part kPad = control_part("pad", "Arrow buttons");
inline constexpr Part kReset = control_part("reset", "Reset");
inline constexpr std::array kParts{kFloor, kMap, kKey,   kMarks,         kGroup,
                                   kCards, kPad, kReset, kResizeControl, kRandomRoomControl};

/// A run of the blind robot: the true room, beside its own map and what it has learnt.
class BlindFigure : public RoomFigure {
 public:
  BlindFigure(const Params& params, Floor on, Replay replay, const Atlas& atlas)
      : RoomFigure(params, std::move(on)), replay_(std::move(replay)), atlas_(atlas) {}

  int steps() const override { return replay_.steps(); }
  int opening_step() const override { return given() ? steps() : 0; }
  std::vector<Mark> marks() const override;
  Timing timing(int step) const override;

  void draw(Scene& scene, const View& view) const override;
  Caption caption(int step) const override;
  Json facts(int step) const override { return facts_at(step, true); }
  Json brief_facts(int step) const override { return facts_at(step, false); }
  Table table(int step) const override;

  std::vector<Control> controls(int step) const override;
  bool shows(std::string_view param) const override;
  /// New commands go on from the step that is showing, whoever chose the earlier ones.
  Result<Edit> drive(const Request& request) const;
  Result<Edit> restart(const Request& request) const;

 private:
  bool must_unroll() const override { return true; }
  const Journey* journey_in(int /*panel*/) const override { return &replay_.journey(); }
  int commands_by(int step) const override { return replay_.moment(step).command; }

  bool given() const { return params()[kExplorer] == Driver::Given; }
  bool can_drive(int step) const;
  std::string commands_until(int step) const;
  Json facts_at(int step, bool with_commands) const;

  void bind_keys(Scene& scene, int step) const;
  void draw_key(Scene& scene, const View& view, Rect area, const PlaneView& map) const;
  /// The moment whose group is named: that before a fold, until the fold has landed.
  Replay::Moment settled(const View& view) const;
  void draw_cards(Scene& scene, const View& view, Rect area) const;
  RoomPicture picture(const View& view, const Sighting* pointed_at) const;
  void point_out(RoomPicture& picture, const Sighting& sighting, Role role) const;

  Replay replay_;
  Atlas atlas_;
};

}  // namespace halftwist::blind
