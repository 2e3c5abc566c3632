#pragma once

#include "core/numerics/feature_map.h"
#include "core/numerics/fit_summary.h"
#include "core/support/monitor.h"

#include <memory>

namespace fitlab {

/// Full is for a fit whose own numbers are shown. Bulk is for the many behind a curve or an average.
enum class Accuracy { Full, Bulk };

struct FitOptions {
    Accuracy accuracy = Accuracy::Bulk;
    /// Positive values to use in the place of the model's own λ.
    std::span<const double> lambdas{};
    /// For a linear smoother: adds fits whose squared predictions sum to the variance under noise with σ = 1.
    bool noiseResponse = false;
    bool degreesOfFreedom = false;
    /// For the penalties that count: the best fit at each cost 0, 1, 2, … in the place of one for each λ.
    bool everyCost = false;
};

/// The weights in the arithmetic that found them, which may hold more digits than a double.
struct PreciseWeights;

/// One model fitted to one set of inputs: a fit for each λ and target, with the targets of one λ together.
class Fits {
public:
    Fits(FeatureMap features, std::vector<FitSummary> summaries, std::shared_ptr<const PreciseWeights> precise);

    Index count() const { return std::ssize(m_summaries); }
    const FeatureMap& features() const { return m_features; }
    const FitSummary& summary(Index fit = 0) const { return m_summaries[fit]; }

    /// A column for each fit, intercept first.
    Matrix weights() const;
    /// For a polynomial basis: the weights of plain powers of the inputs in the data's own units.
    Matrix coefficients() const;
    /// A row for each row of x, and a column for each fit.
    Matrix predict(const MatrixView& x, Monitor& monitor) const;

private:
    FeatureMap m_features;
    std::vector<FitSummary> m_summaries;
    std::shared_ptr<const PreciseWeights> m_precise;
};

/// A generous guess at how many numbers a fit to these inputs holds while it runs.
inline Index cellsOfFit(const MatrixView& x) {
    return x.rows() * (x.cols() + std::min<Index>(x.rows(), 32));
}

/// Fits the model to each column of `targets`. Throws InputError when that would pass a limit.
Fits fitModel(const Model& model, const TrainingInputs& inputs, const MatrixView& targets, const FitOptions& options,
              Monitor& monitor);

} // namespace fitlab
