#include "halftwist/floor/gluing.h"

#include "halftwist/base/text.h"

namespace halftwist {

Result<Gluing> parse_gluing(std::string_view typed) {
  const std::string name = lowered(trimmed(typed));
  // Some keyboards type ö as an o and a combining diaeresis.
  for (const std::string_view spelling : {"mobius", "möbius", "mo\u0308bius", "moebius"}) {
    if (name == spelling || name == text(spelling, " strip")) return kMobius;
  }

  std::vector<std::string> names;
  for (const Gluing& gluing : kGluings) {
    if (name == gluing.name || name == lowered(gluing.title)) return gluing;
    names.emplace_back(gluing.name);
  }
  return Error{text("Found ", in_quotes(typed), ", but a surface is ", listed(names, " or "), '.')};
}

}  // namespace halftwist
