#pragma once

#include <vector>

#include "halftwist/polyform/cell.h"

namespace halftwist::polyform {

/// The centres of pennies that do not overlap. Each after the first touches an earlier one.
using Pennies = std::vector<Position>;

/// One arrangement for each pattern of contacts that so many connected pennies can make, since
/// sliding them about changes nothing else. For sizes from 1 to 5.
std::vector<Pennies> polypennies(int size);

}  // namespace halftwist::polyform
