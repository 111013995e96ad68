#include "halftwist/player/limits.h"

#include "halftwist/base/text.h"

namespace halftwist {

Error too_long(std::string_view what) {
  return {text("Found more than ", grouped(kLongestInput), " bytes of ", what,
               ", but that is the limit.")};
}

}  // namespace halftwist
