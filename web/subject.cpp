// What the shell knows of the module that it is linked into. This is compiled once for each.
#include "web/shell/renderer.h"

#ifndef HALFTWIST_SOLIDS
#define HALFTWIST_SOLIDS 1
#endif

bool halftwist::shell::draws_solids() {
  return HALFTWIST_SOLIDS != 0;
}
