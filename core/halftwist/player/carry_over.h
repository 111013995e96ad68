#pragma once

#include <string>

#include "halftwist/player/typed.h"

namespace halftwist {

/// What becomes of the parameters that an action does not set.
class CarryOver {
 public:
  /// The arguments must outlive this.
  CarryOver(Schema schema, const Params& before, const TypedText& typed, const Arguments& changed)
      : schema_(schema), before_(before), typed_(typed), changed_(changed) {}

  /// The values that are offered again beside the changed ones. The rest take their defaults.
  Arguments kept() const;
  /// The fewer that a preset leaves alone.
  Arguments kept_by_preset() const;

  /// A sentence that names what of the reader's has been replaced, or "" if nothing has.
  std::string notice(const Params& after) const;

 private:
  bool sets_any(std::string_view names) const;
  bool is_readers_own(const Param& param) const;

  Schema schema_;
  const Params& before_;
  const TypedText& typed_;
  const Arguments& changed_;
};

}  // namespace halftwist
