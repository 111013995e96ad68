#include "halftwist/floor/blind/explorer.h"

#include "halftwist/floor/blind/canny.h"
#include "halftwist/floor/blind/doubling.h"
#include "halftwist/floor/blind/thrifty.h"

namespace halftwist {

std::unique_ptr<Explorer> Explorer::make(Kind kind) {
  if (kind == Kind::Doubling) return std::make_unique<DoublingExplorer>();
  if (kind == Kind::Thrifty) return std::make_unique<ThriftyExplorer>();
  return std::make_unique<CannyExplorer>();
}

}  // namespace halftwist
