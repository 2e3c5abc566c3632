#include "core/numerics/solvers/logistic.h"

#include "core/numerics/linalg/pivoted_qr.h"
#include "core/numerics/solvers/newton.h"
#include "core/numerics/solvers/proximal_newton.h"
#include "core/numerics/solvers/ridge.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr double maxLogisticCells = 3e7;
constexpr Index maxLogisticUnknowns = 2100;

/// Helmert contrasts: orthonormal columns that sum to 0. Adding one number to all scores changes no probability, so
/// these are all the directions that matter, and the optimum under an L2 penalty lies in their span.
Matrix contrastsOf(int classCount) {
    Matrix contrasts = Matrix::Zero(classCount, classCount - 1);
    for (int k = 1; k < classCount; ++k) {
        contrasts.col(k - 1).head(k).fill(-1);
        contrasts(k, k - 1) = k;
        contrasts.col(k - 1).normalize();
    }
    return contrasts;
}

/// Weights for which the design has orthonormal columns, and which have the smallest norm that does that.
Matrix whiteningWeights(PivotedQr<double> qr, Monitor& monitor) {
    qr.setTargets(Matrix::Identity(qr.rank(), qr.rank()));
    const Matrix slopes = Ridge<double>(qr.slopeFeatures(), monitor).solve(qr.slopeTargets(), 0, monitor);
    Matrix weights(qr.size(), qr.rank());
    for (Index column = 0; column < weights.cols(); ++column)
        qr.complete(slopes.col(column).data(), column, &weights(0, column));
    return weights;
}

/// Adding one number to a feature's weights in all classes changes no probability. Σ|w| is least when 0 is a median of
/// them, which for an even number of classes leaves a choice. This takes the lower median, and centres the intercepts.
void normalizeLassoWeights(Matrix& weights) {
    weights.row(0).array() -= weights.row(0).mean();
    for (Index feature = 1; feature < weights.rows(); ++feature) {
        std::vector<double> sorted = toList(weights.row(feature));
        std::ranges::sort(sorted);
        weights.row(feature).array() -= sorted[(sorted.size() - 1) / 2];
    }
}

void requireWithinLimits(const LogisticProblem& problem, bool sparse) {
    const Index unknowns = problem.features.size() * (problem.softmax ? problem.classCount : 1);
    const Index cells = problem.x.rows() * (sparse ? problem.classCount * unknowns : problem.features.size());
    if (unknowns > maxLogisticUnknowns || static_cast<double>(cells) > maxLogisticCells)
        throw InputError(
            Tr::tr("A classifier with %1 weights on %2 rows passes the limit of %3 weights, or of %4 numbers "
                   "in its design. Lower model.degree or the number of centres, or use fewer rows.")
                .arg(unknowns)
                .arg(problem.x.rows())
                .arg(maxLogisticUnknowns)
                .arg(numberText(maxLogisticCells)));
}

} // namespace

LogisticSolver::LogisticSolver(const LogisticProblem& problem, Monitor& monitor) : m_problem(problem) {
    requireWithinLimits(problem, isSparse());
    m_design = problem.features.design(problem.x);
    if (!(m_design.cwiseAbs().maxCoeff() < 1e140))
        throw InputError(
            Tr::tr("The features of these inputs are too large to compute with. Set model.scaling to range."));
    const Matrix noTargets(problem.x.rows(), 0);
    PivotedQr<double> qr(problem.features, {problem.x, noTargets, {}}, problem.lambda > 0 ? 1e-13 : 1e-9, monitor);
    m_rank = static_cast<int>(qr.rank());
    m_fullRank = static_cast<int>(qr.fullRank());
    if (isSparse())
        return;
    // Newton's method is invariant to the basis, but rounding is not, so it runs in the orthonormal one.
    m_maxSquaredNorm = m_design.rowwise().squaredNorm().maxCoeff();
    m_basis = whiteningWeights(std::move(qr), monitor);
    m_design = m_design * m_basis;
    Matrix lower = Matrix::Zero(m_rank, m_rank);
    if (problem.lambda > 0 && m_basis.rows() > 1) {
        const Matrix slopes = m_basis.bottomRows(m_basis.rows() - 1);
        lower.selfadjointView<Eigen::Lower>().rankUpdate(slopes.transpose(), 2 * problem.lambda);
    }
    m_penaltyHessian = lower.selfadjointView<Eigen::Lower>();
}

LogisticFit LogisticSolver::fit(const LogisticTarget& target, Monitor& monitor) const {
    LogisticFit found = isSparse() ? fitSparse(target, monitor) : fitSmooth(target, monitor);
    // A warm start must not cost accuracy.
    if (!found.converged && target.startWeights.size() > 0)
        return fit({target.labels}, monitor);
    return found;
}

LogisticFit LogisticSolver::fitSmooth(const LogisticTarget& target, Monitor& monitor) const {
    const Matrix mixing = m_problem.softmax ? contrastsOf(m_problem.classCount) : Matrix(Eigen::Vector2d(0, 1));
    const Likelihood likelihood{m_design, mixing, target.labels};
    const Matrix slopes = m_basis.bottomRows(m_problem.lambda > 0 ? m_basis.rows() - 1 : 0);
    const RidgeLikelihood objective{likelihood, m_problem.lambda, slopes, m_penaltyHessian, m_maxSquaredNorm};
    LogisticFit found = minimizeByNewton(objective, target.startScores, monitor);
    found.weights = Matrix(m_basis * found.weights) * mixing.transpose();
    return found;
}

LogisticFit LogisticSolver::fitSparse(const LogisticTarget& target, Monitor& monitor) const {
    const int count = m_problem.classCount;
    const Matrix mixing = m_problem.softmax ? Matrix(Matrix::Identity(count, count)) : Matrix(Eigen::Vector2d(0, 1));
    Matrix start = Matrix::Zero(m_design.cols(), mixing.cols());
    if (const Index shared = std::min(start.rows(), target.startWeights.rows()); shared > 0)
        start.topRows(shared) = Matrix(target.startWeights.topRows(shared)) * mixing;
    LogisticFit found = minimizeByProximalNewton({m_design, mixing, target.labels}, m_problem.lambda, start, monitor);
    found.weights = found.weights * mixing.transpose();
    if (m_problem.softmax)
        normalizeLassoWeights(found.weights);
    return found;
}

} // namespace fitlab
