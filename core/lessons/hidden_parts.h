#pragma once

#include "core/figure/report.h"

namespace fitlab {

/// What a lesson or a lecturer keeps from sight. All but `None` hide the advice and the restated equation.
enum class HiddenParts {
    None,
    /// The student is to explain the plots, so the verdict and the buttons that adopt a model are hidden.
    Verdict,
    /// The same while a goal is open.
    Solution,
    /// The truth and the test set.
    TestSet,
    /// Also the verdict, the equation and most scores, and the plots cannot be touched.
    Outcome,
    /// Also the other scores, since the student is to give a number that may be any of them.
    OutcomeAndScores,
    /// Also the validation errors and the evidence, since the class is to guess how good the model is.
    Quality
};

Report without(HiddenParts hidden, Report report);

} // namespace fitlab
