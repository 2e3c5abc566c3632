#include "core/numerics/solvers/interior_point.h"

#include "core/support/interval.h"

namespace fitlab {
namespace {

constexpr int maxInteriorSteps = 100;

/// The fraction-to-boundary rule: how much of a change keeps positive values above 5% of themselves.
double stepToBoundary(const Eigen::ArrayXXd& values, const Eigen::ArrayXXd& change) {
    return 1 / std::max(1.0, (-change / values).maxCoeff() / 0.95);
}

} // namespace

Matrix interiorPointStart(const Likelihood& likelihood, const Matrix& penaltyHessian, Monitor& monitor) {
    using Cells = Eigen::ArrayXXd;
    struct Direction {
        Matrix unknowns;
        Cells q;
        Cells z;
    };
    const Index classes = likelihood.mixing.rows();
    Matrix unknowns = Matrix::Zero(likelihood.design.cols(), likelihood.mixing.cols());
    Cells q = Cells::Constant(likelihood.design.rows(), classes, 1 / static_cast<double>(classes));
    Cells z = Cells::Constant(q.rows(), classes, 100);
    Matrix best = unknowns;
    double lowest = infinity;
    // With a loss below log 2, every row is classified rightly.
    for (int step = 0; step < maxInteriorSteps && (q * z).mean() > 1e-10 && lowest > 0.5; ++step) {
        // ∂q/∂score once z is eliminated. It takes the place that the probabilities have in Newton's method.
        const Cells sensitivities = q / (1 + z);
        const Eigen::ArrayXd sums = sensitivities.rowwise().sum();
        const Hessian hessian(likelihood, (sensitivities.colwise() / sums.sqrt()).matrix(), penaltyHessian, 0, monitor);
        const auto changeOfQ = [&](const Cells& rightSide) -> Cells {
            return sensitivities * (rightSide.colwise() - (rightSide * sensitivities).rowwise().sum() / sums);
        };
        const Cells gaps = likelihood.scoresAt(unknowns).array() - q.log();
        const auto directionTo = [&](const Cells& products) -> Direction {
            const Cells rightSide = gaps + products / q;
            const Matrix change = hessian.newtonStep(likelihood.gradient((q + changeOfQ(rightSide)).matrix()) +
                                                     penaltyHessian * unknowns);
            const Cells ofQ = changeOfQ(rightSide + likelihood.scoresAt(change).array());
            const Cells ofZ = (products - z * ofQ) / q - z;
            return {change, ofQ, ofZ};
        };
        // The predictor aims at q·z = 0. It sets the corrector's centring target, and its second-order term.
        const Direction predictor = directionTo(Cells::Zero(q.rows(), classes));
        const double reached =
            ((q + stepToBoundary(q, predictor.q) * predictor.q) * (z + stepToBoundary(z, predictor.z) * predictor.z))
                .mean();
        const Direction corrector = directionTo(reached * reached / (q * z).mean() - predictor.q * predictor.z);
        const double share = stepToBoundary(z, corrector.z);
        unknowns += share * corrector.unknowns;
        z += share * corrector.z;
        q += stepToBoundary(q, corrector.q) * corrector.q;
        const double value = likelihood.at(unknowns).value + unknowns.cwiseProduct(penaltyHessian * unknowns).sum() / 2;
        if (value < lowest) {
            lowest = value;
            best = unknowns;
        }
    }
    return best;
}

} // namespace fitlab
