#pragma once

#include "core/lessons/lesson.h"

namespace fitlab {

/// A look at a sealed test set shows every model's test error, so a step that leaves `best_test_error` out of its
/// scores allows none. Throws InputError if going from `before` to `after` is such a look, or leads to another lab,
/// where nothing is sealed.
void requireNoForbiddenLook(const Step& step, const Scene& before, const Scene& after);

} // namespace fitlab
