#pragma once

#include "core/figure/figure.h"

namespace fitlab {

/// If two figures differ only in upright rules, such as a marker that follows a slider: the x of those, in both.
std::optional<Values> movedRules(Figure before, const Figure& after);

} // namespace fitlab
