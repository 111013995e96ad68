#include "halftwist/figures/floor/room/view_params.h"

#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/room/embedding.h"

namespace halftwist {

bool surface_has_view(std::string_view view, const Params& earlier) {
  const Gluing gluing = earlier[kSurface];
  if (view == "plane" || view == "robot" || view == "eye") return gluing.unrolls();
  if (view == "3d") return has_embedding(gluing);
  return true;
}

}  // namespace halftwist
