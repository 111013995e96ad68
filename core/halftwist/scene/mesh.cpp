#include "halftwist/scene/mesh.h"

#include <algorithm>

namespace halftwist {
namespace {

Sheet::Vertex between(const Sheet::Vertex& from, const Sheet::Vertex& to, float share) {
  return {mix(from.at, to.at, share), mix(from.normal, to.normal, share)};
}

Sheet::Vertex interpolated(const Sheet& sheet, Point on_paper) {
  const float across = (on_paper.x - sheet.patch.x) / sheet.patch.width * sheet.cols;
  const float down = (on_paper.y - sheet.patch.y) / sheet.patch.height * sheet.rows;
  const int col = std::clamp(static_cast<int>(across), 0, sheet.cols - 1);
  const int row = std::clamp(static_cast<int>(down), 0, sheet.rows - 1);
  return between(between(sheet.vertex(row, col), sheet.vertex(row, col + 1), across - col),
                 between(sheet.vertex(row + 1, col), sheet.vertex(row + 1, col + 1), across - col),
                 down - row);
}

}  // namespace

Sheet Sheet::bent(Rect patch, int rows, int cols,
                  const std::function<Point3(int row, int col)>& shape) {
  Sheet sheet{patch, rows, cols,
              std::vector<Vertex>(static_cast<std::size_t>(rows + 1) * (cols + 1))};
  for (int index = 0; Vertex & vertex : sheet.vertices) {
    vertex.at = shape(index / (cols + 1), index % (cols + 1));
    ++index;
  }
  Vertex* vertex = sheet.vertices.data();
  for (int row = 0; row <= rows; ++row) {
    for (int col = 0; col <= cols; ++col, ++vertex) {
      const Point3 right = vertex[col < cols ? 1 : 0].at - vertex[col > 0 ? -1 : 0].at;
      const Point3 up = vertex[row > 0 ? -cols - 1 : 0].at - vertex[row < rows ? cols + 1 : 0].at;
      vertex->normal = unit(cross(right, up));
    }
  }
  return sheet;
}

Point3 Sheet::place(Point on_paper) const {
  return interpolated(*this, on_paper).at;
}

Axes Sheet::axes(Point on_paper) const {
  const Point step{patch.width / cols, 0};
  const Point3 out = unit(interpolated(*this, on_paper).normal);
  const Point3 up = unit(cross(out, place(on_paper + step) - place(on_paper - step)));
  return {cross(up, out), up, out};
}

const Sheet& Mesh::sheet_at(Point on_paper) const {
  for (const Sheet& sheet : sheets) {
    if (sheet.patch.contains(on_paper)) return sheet;
  }
  return sheets.front();
}

}  // namespace halftwist
