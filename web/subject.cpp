// What the shell knows of the module that it is linked into. This is compiled once for each.
#include "web/shell/renderer.h"

bool halftwist::shell::draws_solids() {
  return HALFTWIST_SOLIDS != 0;
}
