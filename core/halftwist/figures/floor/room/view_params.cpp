#include "halftwist/figures/floor/room/view_params.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/room/embedding.h"
#include "halftwist/floor/edge_word.h"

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
  // These are also the notice when an edit takes a view away, so they do not begin with “Found”.
  const Gluing gluing = earlier[kSurface];
  if (view != "3d") {
    return Error{sentences(
        {say("This floor does not unroll into a plane, so it has no view {view}.", in_quotes(view)),
         why_not_unrolled(gluing)})};
  }
  if (gluing == kFlat)
    return Error{say("A flat floor has no other shape in space, so it has no 3D view.")};
  return Error{say("This gluing has no shape in space here, so it has no 3D view.")};
}

}  // namespace halftwist
