#include "halftwist/figures/floor/room/view_params.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/room/embedding.h"

namespace halftwist {

bool surface_has_view(std::string_view view, const Params& earlier) {
  const Gluing gluing = earlier[kSurface];
  if (view == "plane" || view == "robot" || view == "eye") return gluing.unrolls();
  if (view == "3d") return has_embedding(gluing);
  return true;
}

Result<Clean> clean_view(const Param& choice, std::string_view typed, const Params& earlier) {
  const Result<Params> read = resolve({&choice, 1}, {{choice.name, std::string(typed)}});
  if (!read) return read.error();
  const std::string& view = read->text(choice.name);
  if (surface_has_view(view, earlier)) return read->at(choice.name);
  return Error{text("Found ", in_quotes(typed), ", but a ", earlier[kSurface].title,
                    view == "3d" ? " has no other shape in space" : " does not unroll into a plane",
                    ", so ", choice.name, " cannot be that here.")};
}

}  // namespace halftwist
