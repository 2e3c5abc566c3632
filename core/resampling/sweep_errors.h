#pragma once

#include "core/resampling/sweep_range.h"
#include "core/models/fits.h"
#include "core/numerics/nested_polynomials.h"

namespace fitlab {

/// Every model of a sweep, fitted to one set of inputs and any number of targets. One factorization serves all values
/// of λ, and one recurrence all unpenalized degrees.
class SweepFits {
public:
    SweepFits(const Sweep& sweep, const TrainingInputs& inputs, const MatrixView& targets, Monitor& monitor);

    /// A row for each row of x. Column `step × targets + target` is one fit.
    Matrix predict(const MatrixView& x, Monitor& monitor) const;

    /// The mean squared error of each fit on a sample; undefined when the sample is empty.
    Vector meanSquaredErrors(const Sample& sample, Monitor& monitor) const;

private:
    struct Solved {
        Index firstStep;
        Fits fits;
    };

    Index m_stepCount;
    Index m_targetCount;
    std::optional<NestedPolynomials> m_nested;
    /// The step of the sweep that each of the nested degrees serves, or −1.
    std::vector<Index> m_stepOfDegree;
    std::vector<Solved> m_solved;
};

/// The mean squared error of each column of `fits.predict` on a sample.
template <class Predictor>
Vector meanSquaredErrorsOf(const Predictor& fits, Index count, const Sample& sample, Monitor& monitor) {
    Vector sums = Vector::Zero(count);
    for (Index first = 0; first < sample.size(); first += 2 * blockRows) {
        const Index rows = std::min(2 * blockRows, sample.size() - first);
        const Matrix predictions = fits.predict(sample.x.middleRows(first, rows), monitor);
        for (Index fit = 0; fit < count; ++fit)
            sums(fit) += (predictions.col(fit) - sample.y.segment(first, rows)).squaredNorm();
    }
    return sums / static_cast<double>(sample.size());
}

/// Training and test error along a sweep.
struct SweepErrors {
    std::vector<double> train;
    std::vector<double> test;
};

SweepErrors sweepErrors(const Sweep& sweep, const Dataset& data, Monitor& monitor);

/// The step with the lowest error. Errors equal to within rounding count as a tie, which the least flexible model
/// wins. Nothing when no error is finite.
std::optional<Index> bestStep(const Sweep& sweep, const std::vector<double>& errors, double roundingLevel = 0);

/// The least flexible step whose error is at most `bound`.
std::optional<Index> simplestWithin(const Sweep& sweep, const std::vector<double>& errors, double bound);

/// Mean squared errors below this are 0 for all that double precision can tell.
double roundingLevelOf(const Sample& sample);

/// Without noise the best error is 0, and a fit is as good as that once it leaves only this of y's variance.
double negligibleErrorOf(const Sample& sample);

} // namespace fitlab
