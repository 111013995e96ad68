#pragma once

#include <vector>

#include "halftwist/figures/polyform/cells.h"
#include "halftwist/player/params.h"
#include "halftwist/polyform/family.h"

namespace halftwist::polyform {

inline constexpr Key<int> kShow{"show"};

/// All the pieces of one type, laid out in pages. The pieces of a family share a colour.
class Catalogue {
 public:
  /// The families must outlive it.
  Catalogue(const std::vector<Family>& families, const PieceType& type);

  int size() const { return static_cast<int>(entries_.size()); }

  /// Draws the page that has the piece numbered `shown`, from 0. Its spots have ids from
  /// `first_id`.
  void draw(Scene& scene, Rect area, int shown, int first_id) const;

  /// Draws the pieces on their way from their places in another type's catalogue: splitting,
  /// merging or both.
  void draw_change(Scene& scene, Rect area, int shown, const Catalogue& before, int shown_before,
                   float share) const;

 private:
  struct Entry {
    int family = 0;
    Turn turn;
  };
  struct Page;

  const Board& body_of(int entry) const;
  Page page(Rect area, int shown) const;
  Camera camera(const Page& page, int entry) const;
  int entry_like(const Entry& other) const;
  void draw_entry(Scene& scene, int entry, const Camera& camera) const;
  void draw_pager(Scene& scene, const Page& page, int first_id) const;
  void draw_flights(Scene& scene, const Page& page, const Catalogue& other, const Page& other_page,
                    float away) const;

  const std::vector<Family>* families_;
  PieceType type_;
  Motif motif_;
  std::vector<Entry> entries_;
  std::vector<int> first_entry_;       ///< Of each family, and then the end.
  float widest_ = 0;                   ///< The longest side of a piece, in any turn.
  mutable std::vector<Board> bodies_;  ///< Of each family, once it has been drawn.
};

}  // namespace halftwist::polyform
