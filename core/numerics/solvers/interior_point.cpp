#include "core/numerics/solvers/interior_point.h"

#include "core/support/interval.h"

namespace fitlab {
namespace {

constexpr int maxInteriorSteps = 100;

/// How much of a change keeps positive values well clear of 0.
double safeShare(const Eigen::ArrayXXd& values, const Eigen::ArrayXXd& change) {
    return 1 / std::max(1.0, (-change / values).maxCoeff() / 0.95);
}

} // namespace

Matrix nearOptimum(const Likelihood& likelihood, const Matrix& stiffness, Monitor& monitor) {
    using Cells = Eigen::ArrayXXd;
    struct Move {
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
        // How readily q follows the scores. It takes the place that the probabilities have in Newton's method.
        const Cells yields = q / (1 + z);
        const Eigen::ArrayXd sums = yields.rowwise().sum();
        const Curvature curvature(likelihood, (yields.colwise() / sums.sqrt()).matrix(), stiffness, monitor);
        const auto changeOfQ = [&](const Cells& pull) -> Cells {
            return yields * (pull.colwise() - (pull * yields).rowwise().sum() / sums);
        };
        const Cells gaps = likelihood.scoresAt(unknowns).array() - q.log();
        const auto moveToward = [&](const Cells& products) -> Move {
            const Cells pull = gaps + products / q;
            const Matrix misses = likelihood.misses((q + changeOfQ(pull)).matrix());
            const Matrix change = curvature.stepAgainst(likelihood.design.transpose() * (misses * likelihood.mixing) +
                                                        stiffness * unknowns);
            const Cells ofQ = changeOfQ(pull + likelihood.scoresAt(change).array());
            const Cells ofZ = (products - z * ofQ) / q - z;
            return {change, ofQ, ofZ};
        };
        // A trial move toward q·z = 0 tells how far the products can fall, and what the linear model leaves out.
        const Move trial = moveToward(Cells::Zero(q.rows(), classes));
        const double reached = ((q + safeShare(q, trial.q) * trial.q) * (z + safeShare(z, trial.z) * trial.z)).mean();
        const Move move = moveToward(reached * reached / (q * z).mean() - trial.q * trial.z);
        const double share = safeShare(z, move.z);
        unknowns += share * move.unknowns;
        z += share * move.z;
        q += safeShare(q, move.q) * move.q;
        const double value = likelihood.lossAt(unknowns) + unknowns.cwiseProduct(stiffness * unknowns).sum() / 2;
        if (value < lowest) {
            lowest = value;
            best = unknowns;
        }
    }
    return best;
}

} // namespace fitlab
