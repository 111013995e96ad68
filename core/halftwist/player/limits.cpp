#include "halftwist/player/limits.h"

#include "halftwist/base/say.h"

namespace halftwist {

Error too_long(std::string_view what) {
  return {say("Found more than {most:# byte|# bytes} of {parameter}, but that is the limit.",
              kLongestInput, what)};
}

}  // namespace halftwist
