#pragma once

#include "core/formats/python/python_text.h"
#include "core/resampling/folds.h"

namespace fitlab {

/// For rows in groups or in time, which scikit-learn's own folds would mix: says how the test rows were held out, and
/// leaves Fitlab's folds in `folds`, if the rows allow any.
void writeFolds(PythonText& python, const FoldPlan& plan, const Dataset& data);

} // namespace fitlab
