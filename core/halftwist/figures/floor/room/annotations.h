#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/player/figure.h"

// What an author adds to a floor in order to talk about it.
namespace halftwist {

inline constexpr Key<std::vector<Field>> kHighlight{"highlight"};
inline constexpr Key<bool> kCoordinates{"coordinates"};

struct Annotations {
  std::vector<Field> highlighted;
  bool coordinates = false;

  static Annotations of(const Params& params) { return {params[kHighlight], params[kCoordinates]}; }

  /// How much more room the numbers need round a map.
  float margin() const { return coordinates ? 18 : 0; }
  /// The sentence, if any, that a screen reader adds to what it says of a field.
  std::string remark_on(Field field) const;
  /// Gives the table a last row that lists the highlighted fields, if there are any.
  void add_to(Table& table) const;

  /// On a sheet that a map of that size covers.
  void draw_highlights(Scene& scene, Rect sheet, Size size) const;
  /// Above the map and to its left, `clear` of its edges. The rows of a map's mirror image are
  /// numbered on the `rows_side` that is free, and from the bottom if it is `upside_down`.
  void draw_coordinates(Scene& scene, const Grid& grid, float clear = 7,
                        Side rows_side = Side::Left, bool upside_down = false) const;
};

/// Every how many rows or columns to number, where each is `pitch` pixels from the next.
int numbering_stride(float pitch, int count);
/// A row's or a column's number, legible on any ground.
void draw_coordinate(Scene& scene, Point centre, int number);

/// For a schema with `room`, and for one with `size`.
Result<Clean> clean_highlight_in_room(std::string_view typed, const Params& earlier);
Result<Clean> clean_highlight_in_size(std::string_view typed, const Params& earlier);

constexpr Param highlight_param(Param::Cleaner clean) {
  return {.name = kHighlight,
          .label = "Highlight",
          .help = "Fields to point out, as row,column from 0. At most 1,000.",
          .example = "Row,column from 0 for each field: 1,5 0,2",
          .clean = clean,
          .display = true};
}

inline constexpr Param kHighlightParam = highlight_param(clean_highlight_in_room);

inline constexpr Param kCoordinatesParam{.name = kCoordinates,
                                         .label = "Number rows and columns",
                                         .help = "Numbers the rows and the columns, from 0.",
                                         .kind = Param::Kind::Flag,
                                         .default_value = "false",
                                         .display = true};

}  // namespace halftwist
