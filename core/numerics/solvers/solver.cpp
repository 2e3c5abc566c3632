#include "core/numerics/solvers/solver.h"

#include "core/numerics/solvers/lasso.h"
#include "core/numerics/solvers/ridge.h"
#include "core/numerics/solvers/robust_loss.h"
#include "core/numerics/solvers/subset_search.h"

namespace fitlab {
namespace {

template <class Real>
class Solver {
public:
    Solver(const Problem& problem, double cutoff, const Matrix& warmStart, Monitor& monitor)
        : m_problem(problem), m_warmStart(warmStart), m_monitor(monitor),
          m_qr(problem.features, problem.merged, cutoff, monitor) {}

    /// Without a penalty on size, no answer is more accurate than the QR factorization.
    bool cannotReach(double tolerance) const {
        return m_problem.method != Method::Ridge && m_problem.method != Method::Lasso && m_qr.error(0) > tolerance;
    }

    Solution<Real> solve() {
        if (m_problem.wantsNoiseResponse)
            appendUnitTargets();
        m_solution.weights.resize(m_qr.size(), stepCount() * m_qr.targetCount());
        m_solution.summaries.assign(m_solution.weights.cols(), {.rank = static_cast<int>(m_qr.rank()),
                                                                .fullRank = static_cast<int>(m_qr.fullRank())});
        // A fit through every point is the best under any loss.
        if (m_problem.loss != Loss::Squared && m_qr.rank() < m_problem.rows.x.rows())
            replaceTargetsByRobustFits();
        if (m_problem.method == Method::Unpenalized || m_problem.method == Method::Ridge) {
            solveRidge();
        } else {
            const MatrixOf<Real> features = m_qr.slopeFeatures();
            const MatrixOf<Real> targets = m_qr.slopeTargets();
            for (Index target = 0; target < targets.cols(); ++target) {
                const ActiveSet<Real> set(features, targets.col(target), m_qr.slopeLengths());
                m_problem.method == Method::Lasso ? solveLasso(set, target) : solveCounting(set, target);
            }
        }
        return std::move(m_solution);
    }

private:
    Index stepCount() const {
        if (!m_problem.wantsEveryCost)
            return std::ssize(m_problem.lambdas);
        return m_problem.method == Method::BestDegree ? m_problem.features.degreeOf(m_qr.size() - 1) + 1 : m_qr.size();
    }

    FitSummary& store(std::size_t step, Index target, const Eigen::Ref<const VectorOf<Real>>& slopes, double error) {
        const Index column = static_cast<Index>(step) * m_qr.targetCount() + target;
        m_qr.complete(slopes.data(), target, &m_solution.weights(0, column));
        FitSummary& summary = m_solution.summaries[column];
        summary.error = error;
        const auto inUse = std::ranges::count_if(slopes, [](const Real& weight) { return weight != 0.0; });
        summary.degreesOfFreedom = static_cast<double>(inUse + 1);
        return summary;
    }

    /// White noise on y is white noise on c, so the fits to the unit vectors are its independent effects.
    void appendUnitTargets() {
        const Index rank = m_qr.rank();
        MatrixOf<Real> targets(rank, m_qr.targetCount() + rank);
        targets.leftCols(m_qr.targetCount()) = m_qr.system().rightCols(m_qr.targetCount());
        targets.rightCols(rank) = widened<Real>(Matrix::Identity(rank, rank));
        m_qr.setTargets(targets);
    }

    /// Q = Φ·R⁻¹: an orthonormal basis of all that the model can predict at the training rows.
    Matrix orthonormalDesign() const {
        const MatrixView& x = m_problem.rows.x;
        Matrix q(x.rows(), m_qr.rank());
        std::vector<Real> values(q.cols());
        for (const auto [first, count] : blocksOf(x.rows())) {
            const MatrixOf<Real> design = m_problem.features.template design<Real>(x.middleRows(first, count));
            for (Index row = 0; row < design.rows(); ++row) {
                m_monitor.checkpoint();
                for (Index k = 0; k < q.cols(); ++k)
                    values[k] = design(row, m_qr.order()[k]);
                forwardSubstitute(m_qr.system(), std::span(values));
                for (Index k = 0; k < q.cols(); ++k)
                    q(first + row, k) = toDouble(values[k]);
            }
        }
        return q;
    }

    /// The optimum in the basis Q is well conditioned, and as the new c it leads least squares to the same predictions.
    void replaceTargetsByRobustFits() {
        const Matrix q = orthonormalDesign();
        if (!q.allFinite())
            return;
        const auto minimize = m_problem.loss == Loss::Absolute ? leastAbsoluteError : leastWorstError;
        const std::vector<RobustSolution> optima = minimize(q, m_problem.rows.targets, m_monitor);
        Matrix targets(q.cols(), m_qr.targetCount());
        for (Index target = 0; target < targets.cols(); ++target) {
            targets.col(target) = optima[target].weights;
            m_solution.summaries[target].converged = optima[target].converged;
        }
        m_qr.setTargets(widened<Real>(targets));
    }

    void solveRidge() {
        Ridge<Real> ridge(m_qr.slopeFeatures(), m_monitor);
        const MatrixOf<Real> targets = m_qr.slopeTargets();
        for (std::size_t step = 0; step < m_problem.lambdas.size(); ++step) {
            const double lambda = m_problem.lambdas[step];
            const MatrixOf<Real> slopes = ridge.solve(targets, lambda, m_monitor);
            const double error = m_qr.error(lambda);
            const double freedom = m_problem.wantsDegreesOfFreedom ? 1 + ridge.degreesOfFreedom(m_monitor) : undefined;
            for (Index target = 0; target < targets.cols(); ++target)
                store(step, target, slopes.col(target), error).degreesOfFreedom = freedom;
        }
    }

    void solveLasso(ActiveSet<Real> set, Index target) {
        // A column's correlation with the residual errs by this times the residual's norm, which must stay far below λ.
        Real longest = 0.0;
        for (Index column = 0; column < set.columnCount(); ++column)
            longest = set.lengthAt(column) <= longest ? longest : set.lengthAt(column);
        const double roundoffBound = toDouble(Real(roundoff<Real> * longest));

        auto strongestFirst = counting<std::size_t>(std::ssize(m_problem.lambdas));
        std::ranges::stable_sort(strongestFirst, std::greater(), [this](auto step) { return m_problem.lambdas[step]; });
        Lasso<Real> lasso(std::move(set));
        if (m_warmStart.size() > 0)
            lasso.startAt(m_warmStart(std::span(m_qr.order()).subspan(1),
                                      static_cast<Index>(strongestFirst.front()) * m_qr.targetCount() + target));
        for (const std::size_t step : strongestFirst) {
            const double lambda = m_problem.lambdas[step];
            const bool converged = lasso.solve(lambda, m_monitor);
            const double error = std::max(0.1 * roundoffBound * lasso.residualLength() / lambda, lasso.error());
            store(step, target, lasso.weights(), error).converged = converged;
        }
    }

    void solveCounting(const ActiveSet<Real>& empty, Index target) {
        const bool everyCost = m_problem.wantsEveryCost;
        CostTable table(empty.columnCount(), everyCost ? std::span<const double>() : m_problem.lambdas);
        const bool exhaustive = m_problem.method == Method::BestDegree || empty.columnCount() <= maxExactSubsetFeatures;
        if (m_problem.method == Method::BestDegree) {
            std::vector<int> degrees;
            for (Index column = 1; column < m_qr.size(); ++column)
                degrees.push_back(m_problem.features.degreeOf(m_qr.order()[column]));
            searchDegrees(empty, degrees, table, m_monitor);
        } else {
            ActiveSet<Real> ordered = empty;
            searchGreedily(ordered, table, m_monitor);
            if (exhaustive)
                BestSubsets<Real>(ordered, table, m_monitor).search();
        }
        for (Index step = 0; step < stepCount(); ++step) {
            m_monitor.checkpoint();
            ActiveSet<Real> set = empty;
            for (const Index feature : everyCost ? table.bestWithin(step) : table.winner(m_problem.lambdas[step])) {
                m_monitor.checkpoint();
                set.activate(set.columnOf(feature));
            }
            // A model that lost may have lost to rounding, so the whole design's conditioning counts.
            const double error = std::max(set.error(), m_qr.error(0));
            store(step, target, set.scattered(set.leastSquares(set.target())), error).exhaustive = exhaustive;
        }
    }

    const Problem& m_problem;
    const Matrix& m_warmStart;
    Monitor& m_monitor;
    PivotedQr<Real> m_qr;
    Solution<Real> m_solution;
};

} // namespace

template <class Real>
std::optional<Solution<Real>> solveIn(const Problem& problem, double cutoff, double tolerance, const Matrix& warmStart,
                                      Monitor& monitor) {
    Solver<Real> solver(problem, cutoff, warmStart, monitor);
    return solver.cannotReach(tolerance) ? std::nullopt : std::optional(solver.solve());
}

template std::optional<Solution<double>> solveIn(const Problem&, double, double, const Matrix&, Monitor&);
template std::optional<Solution<DoubleDouble>> solveIn(const Problem&, double, double, const Matrix&, Monitor&);
template std::optional<Solution<BigFloat>> solveIn(const Problem&, double, double, const Matrix&, Monitor&);

// The QR factorization keeps the part of the targets that the features can express, so the rest is the error.
double leastSquaredError(const FeatureMap& features, const MatrixView& x, const Vector& targets, Monitor& monitor) {
    const Vector centred = targets.array() - targets.mean();
    const PivotedQr<double> qr(features, {x, centred, {}}, noiseLevel<double>, monitor);
    const double rest = centred.squaredNorm() - qr.system().rightCols(1).squaredNorm();
    return rest > 1e-14 * centred.squaredNorm() ? rest / static_cast<double>(targets.size()) : 0;
}

} // namespace fitlab
