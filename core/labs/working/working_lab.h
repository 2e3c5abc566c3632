#pragma once

#include "core/labs/shared_steps.h"
#include "core/labs/working/own_points.h"

namespace fitlab {

namespace measures {
inline constexpr Measure intercept{"intercept"};
inline constexpr Measure slope{"slope"};
inline constexpr Measure leverage{"leverage"};
inline constexpr Measure outlierEffect{"outlier_effect"};
} // namespace measures

enum class WorkingPage { Equations, Coefficients, Residuals, Leverage };

struct WorkingView {
    WorkingPage page = WorkingPage::Equations;
    /// In the units of y. Automatic is the height of the data.
    std::optional<double> outlier;
    bool operator==(const WorkingView&) const = default;
};

/// The normal equations of one fit, and what they leave over.
struct Working {
    Working(const FitResult& fit, const Dataset& data, Monitor& monitor);

    /// ΦᵀΦ, without λ.
    Matrix products;
    /// What ridge adds to its diagonal, but for the intercept.
    double lambda = 0;
    Vector moment;
    Vector residuals;
    /// Empty unless the fit solves normal equations.
    Vector leverage;
};

struct WorkingResult {
    WorkingResult(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    SharedDataset data;
    std::shared_ptr<const FitResult> fit;
    std::shared_ptr<const Working> working;
};

/// Whether the model is least squares, with or without ridge.
bool solvesNormalEquations(const Model& model);

/// A button that leads from another lab to the tables of coefficients and statistics.
LabAction summaryAction();

Lab workingLab();
Presentation workingPresentation();

} // namespace fitlab
