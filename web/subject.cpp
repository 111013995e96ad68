// What the shell knows of the module that it is linked into. This is compiled once for each.
#include "web/shell/renderer.h"

const bool halftwist::shell::kDrawsSolids = HALFTWIST_SOLIDS;
