#pragma once

#include <array>

#include "halftwist/figures/panels.h"
#include "halftwist/player/figure.h"
#include "halftwist/player/params.h"
#include "halftwist/words/dice.h"

namespace halftwist::words {

inline constexpr Key<int> kThrow{"throw"};

inline constexpr Part kFacesPanel = panel_part("faces", "The two faces of a throw", 200);
inline constexpr Part kThrowsPanel = panel_part("table", "The table of throws", 270);
inline constexpr Part kTallyPanel = panel_part("tally", "Throws by total", 120);

/// A pair of dice on the page: the table of their 36 throws, the two faces of one throw to edit,
/// and the tally against 2d6.
class DicePicture {
 public:
  /// Throws are numbered from 0 along the table's rows.
  DicePicture(const DicePair& dice, int thrown) : dice_(dice), thrown_(thrown) {}

  void draw(Scene& scene, const View& view, Panels panels) const;
  /// The face of a die that the throw shows.
  Word face(int die) const { return dice_[die][face_number(die)]; }

 private:
  int face_number(int die) const { return die == 0 ? thrown_ / kFaces : thrown_ % kFaces; }
  /// The table's row 0 and column 0 hold the faces themselves, each laid on a blank.
  Word heading_face(int die, int line) const;
  int total_at(int row, int col) const;

  void draw_editors(Scene& scene, const View& view, Rect area, bool turnable) const;
  /// Without the table of throws, this is the way to a die's other faces.
  void add_turner(Scene& scene, const View& view, Rect area, int die) const;
  void draw_table(Scene& scene, const View& view, Rect area) const;
  void draw_tally(Scene& scene, const View& view, Rect area) const;

  DicePair dice_;
  int thrown_;
};

}  // namespace halftwist::words
