#pragma once

#include "core/models/learner.h"
#include "core/numerics/solvers/fit_summary.h"
#include "core/numerics/solvers/ladder.h"
#include "core/support/monitor.h"

#include <memory>

namespace fitlab {

struct FitOptions {
    Accuracy accuracy = Accuracy::Bulk;
    /// Positive values to use in the place of the model's own λ.
    std::span<const double> lambdas{};
    /// For a linear smoother: adds fits whose squared predictions sum to the variance under noise with σ = 1.
    bool noiseResponse = false;
    bool degreesOfFreedom = false;
    /// For the penalties that count: the best fit at each cost 0, 1, 2, … in the place of one for each λ.
    bool everyCost = false;
    /// Asks for the noise response only where it gives standard errors: for least squares with rows to spare.
    bool standardErrors = false;
};

/// One model fitted to one set of inputs: a fit for each λ and target, with the targets of one λ together.
class Fits : public Predictor {
public:
    /// The weights belong to `working`, which has the same span as the model's own `features`.
    Fits(std::shared_ptr<const Features> features, std::shared_ptr<const Features> working, PreciseWeights weights);

    Index count() const override { return m_precise->rounded.cols(); }
    const Features& features() const { return *m_features; }
    const FitSummary& summary(Index fit = 0) const { return m_precise->summaries[fit]; }

    bool hasHugeWeights(Index fit) const override {
        return m_working->isBounded() &&
               m_precise->rounded.col(fit).lpNorm<Eigen::Infinity>() > 1e5 * m_precise->targetSize;
    }

    Fits part(Index first, Index count) const;

    /// A column for each fit, intercept first.
    Matrix weights() const;
    /// The weights of features().inDataUnits(), where there are such features.
    std::optional<Matrix> coefficients() const;
    Matrix predict(const MatrixView& x, Monitor& monitor) const override {
        return m_precise->predict(*m_working, x, monitor);
    }

private:
    std::shared_ptr<const Features> m_features;
    std::shared_ptr<const Features> m_working;
    std::shared_ptr<const PreciseWeights> m_precise;
};

/// Fits the model to each column of `targets`. Throws InputError when that would pass a limit.
Fits fitModel(const Model& model, const TrainingInputs& inputs, const MatrixView& targets, const FitOptions& options,
              Monitor& monitor);

} // namespace fitlab
