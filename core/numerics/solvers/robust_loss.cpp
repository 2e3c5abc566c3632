#include "core/numerics/solvers/robust_loss.h"

#include "core/numerics/solvers/simplex_basis.h"
#include "core/numerics/stats/random_stream.h"
#include "core/support/interval.h"

#include <queue>

namespace fitlab {
namespace {

/// The simplex method can cycle at a degenerate vertex. Charnes's perturbation, of this relative size, prevents that
/// while the basis is sought; the answer is then computed from the problem as given.
constexpr double perturbationSize = 1e-11;

Vector perturbations(Index count) {
    RandomStream random(0, Purpose::TieBreaking);
    return Vector::NullaryExpr(count, [&random] { return perturbationSize * (1 + random.uniform()); });
}

/// Where several fits are equally good, rounding must not choose among them: a sweep and a single fit work in different
/// arithmetics, and have to agree. Values closer than this count as equal.
constexpr double tieTolerance = 1e-9;

/// The first of the values that tie for the largest. None may be negative.
Index firstLargest(const Vector& values) {
    const double bound = values.maxCoeff() * (1 - tieTolerance);
    return std::ranges::find_if(values, [bound](double value) { return !(value < bound); }) - values.begin();
}

Index simplexStepLimit(const Matrix& q) {
    return 1000 + 200 * q.cols();
}

/// By pivoted Gram–Schmidt: as many rows as columns, each as far as possible from the span of those before it.
std::vector<Index> independentRows(Matrix q, Monitor& monitor) {
    std::vector<Index> rows(q.cols());
    for (Index& row : rows) {
        monitor.checkpoint();
        row = firstLargest(q.rowwise().squaredNorm());
        const Vector direction = q.row(row).normalized();
        const Vector overlap = q * direction;
        q.noalias() -= overlap * direction.transpose();
    }
    return rows;
}

/// Along a line the total absolute error is convex and piecewise linear. Its slope, negative at the start, rises by
/// 2·|change| wherever a residual passes 0. Returns the row at which it stops falling.
Index lineSearchRow(const Vector& residuals, const Vector& changes, double slope) {
    std::vector<std::pair<double, Index>> kinks;
    for (Index row = 0; row < residuals.size(); ++row) {
        if (residuals(row) * changes(row) > 0)
            kinks.emplace_back(residuals(row) / changes(row), row);
    }
    for (std::priority_queue nearest(std::greater<>(), std::move(kinks)); !nearest.empty(); nearest.pop()) {
        slope += 2 * std::abs(changes(nearest.top().second));
        if (slope >= -tieTolerance)
            return nearest.top().second;
    }
    return -1;
}

} // namespace

// The Barrodale–Roberts simplex method. An optimum passes through as many points as there are weights, the basis. The
// signs of the other residuals give each basic point a multiplier. One whose multiplier exceeds 1 in size leaves, and
// an exact line search along that edge finds the point that enters.
RobustSolution leastAbsoluteError(const Matrix& q, const Vector& y, Monitor& monitor) {
    const Vector centred = y - q * (q.transpose() * y);
    const Vector perturbed = centred + centred.lpNorm<Eigen::Infinity>() * perturbations(y.size());
    std::vector<Index> basicRows = independentRows(q, monitor);
    SimplexBasis basis(q(basicRows, Eigen::indexing::all));
    for (Index step = 0;; ++step) {
        monitor.checkpoint();
        Vector residuals = perturbed - q * basis.solve(perturbed(basicRows));
        residuals(basicRows).setZero();
        const Vector multipliers = basis.solveTransposed(q.transpose() * residuals.cwiseSign());
        const Index leaving = firstLargest(multipliers.cwiseAbs());
        const double largest = std::abs(multipliers(leaving));
        const bool optimal = largest <= 1 + tieTolerance;
        Index entering = -1;
        if (!optimal && step < simplexStepLimit(q)) {
            const Vector edge = basis.solve(Vector::Unit(q.cols(), leaving) * (multipliers(leaving) / largest));
            entering = lineSearchRow(residuals, q * edge, 1 - largest);
        }
        if (entering >= 0) {
            basicRows[leaving] = entering;
            basis.replaceRow(leaving, q.row(entering));
        } else if (!basis.refresh()) {
            return {basis.solve(y(basicRows)), optimal};
        }
    }
}

// Minimizes t subject to ±(yᵢ − qᵢw) ≤ t by the exchange method, which is the dual simplex method: one constraint more
// than there are weights holds with equality, and the worst point replaces the one whose multiplier reaches 0 first.
RobustSolution leastWorstError(const Matrix& q, const Vector& y, Monitor& monitor) {
    const Index size = q.cols() + 1;
    Matrix constraints(size, size);
    Vector bounds(size);
    const auto constraintAt = [&](Index row, double sign) {
        Vector constraint = Vector::Ones(size);
        constraint.head(q.cols()) = sign * q.row(row);
        return constraint;
    };
    // The start passes through some points, one of them held from both sides with multipliers of ½.
    const std::vector<Index> start = independentRows(q, monitor);
    for (Index place = 0; place < size; ++place) {
        const Index row = start[place % q.cols()];
        const double sign = place < q.cols() ? 1 : -1;
        constraints.row(place) = constraintAt(row, sign);
        bounds(place) = sign * y(row);
    }
    const Vector objective = Vector::Unit(size, q.cols()) + constraints.transpose() * perturbations(size);
    const double tolerance = 1e-13 * y.lpNorm<Eigen::Infinity>();

    SimplexBasis basis(constraints);
    for (Index step = 0;; ++step) {
        monitor.checkpoint();
        const Vector solution = basis.solve(bounds);
        const Vector residuals = y - q * solution.head(q.cols());
        Index worst = 0;
        const bool optimal = residuals.cwiseAbs().maxCoeff(&worst) <= solution(q.cols()) + tolerance;
        if (optimal || step >= simplexStepLimit(q)) {
            if (basis.refresh())
                continue;
            return {solution.head(q.cols()), optimal};
        }

        const double sign = residuals(worst) > 0 ? 1 : -1;
        const Vector entering = constraintAt(worst, sign);
        const Vector multipliers = basis.solveTransposed(objective);
        const Vector coefficients = basis.solveTransposed(entering);
        Index leaving = 0;
        (coefficients.array() > 1e-9).select(multipliers.cwiseQuotient(coefficients), infinity).minCoeff(&leaving);
        basis.replaceRow(leaving, entering);
        bounds(leaving) = sign * y(worst);
    }
}

} // namespace fitlab
