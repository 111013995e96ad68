#pragma once

#include <optional>
#include <vector>

#include "halftwist/scene/mesh.h"

namespace halftwist {

/// A mesh as a camera sees it, for asking what shows where. Making one takes time O(cells), and a
/// question then looks at only a few columns of them.
class Sight {
 public:
  struct Pick {
    Point on_paper;
    float nearness = 0;  ///< As the z of Camera::view.
  };

  /// The mesh must outlive it.
  Sight(const Mesh& mesh, const Camera& camera);

  /// The paper that shows at a point of the picture.
  std::optional<Pick> pick(Point at) const;
  /// Whether paper lies between the eye and a point, and more than `slack` nearer.
  bool hides(Point3 at, float slack) const;

 private:
  const Mesh& mesh_;
  Camera camera_;
  std::vector<Point> corners_;  ///< In the picture: sheet by sheet, and column by column.
  std::vector<Point> extents_;  ///< The least and the greatest x and y of each column of cells.
};

}  // namespace halftwist
