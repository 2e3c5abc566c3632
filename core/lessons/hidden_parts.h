#pragma once

// The one place that hides results. Plots, tooltips, the table of rows, copies, exports and screen readers all get the
// Report that comes out of here, and have no other.

#include "core/figure/report.h"

namespace fitlab {

/// What a lesson or a lecturer keeps from sight. All but `None` hide the advice, and most the restated equation.
enum class HiddenParts {
    None,
    /// The student is to explain the plots, so the verdict and all that names the best model are hidden.
    Verdict,
    /// The same for an answer that is to be worked out, which may need the restated equation and so keeps it.
    VerdictOfWork,
    /// The same while a goal is open.
    Solution,
    /// The truth and the test set, and the points cannot be edited.
    TestSet,
    /// Also the verdict, the best model, the equation, the plots' help, and the scores that are not given, with their
    /// curves.
    Outcome,
    /// Also the other scores and all plots of results, since the student is to give a number that may be any of them.
    OutcomeAndScores,
    /// The outcome, every score, and the curves of validation and evidence: the class guesses how good the model is.
    Quality
};

Report without(HiddenParts hidden, Report report);

/// Leaves out all scores but these, which come in this order, and the series and buttons of any other result.
Report withOnlyResults(const std::vector<Measure>& kept, Report report);

/// The training points move only up and down, and none can be added or removed.
Report withLockedX(Report report);

} // namespace fitlab
