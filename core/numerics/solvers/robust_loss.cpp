#include "core/numerics/solvers/robust_loss.h"

#include "core/numerics/solvers/simplex_tableau.h"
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

/// A tableau stays accurate through pivots down to this relative size.
constexpr double safePivot = 1e-4;

/// The first of the values that tie for the largest. None may be negative.
Index firstLargest(const Vector& values) {
    const double bound = values.maxCoeff() * (1 - tieTolerance);
    return std::ranges::find_if(values, [bound](double value) { return !(value < bound); }) - values.begin();
}

Index simplexStepLimit(const Matrix& q) {
    return 1000 + 200 * q.cols();
}

/// The rows of a problem: those in the basis, and the others in the order of the tableau.
struct RowPartition {
    std::vector<Index> basic;
    std::vector<Index> others;
};

Matrix rowsAt(const Matrix& q, std::span<const Index> rows) {
    return q(rows, Eigen::indexing::all);
}

Vector entriesAt(const Vector& values, std::span<const Index> rows) {
    return values(rows);
}

/// A basis by pivoted Gram–Schmidt: each of its rows is as far as possible from the span of those before it.
RowPartition startingRows(const Matrix& q, Monitor& monitor) {
    std::vector<Index> rows(q.cols());
    Matrix directions(q.cols(), q.cols());
    Vector distances = q.rowwise().squaredNorm();
    for (Index k = 0; k < q.cols(); ++k) {
        monitor.checkpoint();
        rows[k] = firstLargest(distances);
        Vector direction = q.row(rows[k]);
        direction -= directions.leftCols(k) * Vector(directions.leftCols(k).transpose() * direction);
        directions.col(k) = direction.normalized();
        distances = (distances - Vector(q * directions.col(k)).cwiseAbs2()).cwiseMax(0);
    }
    std::vector<Index> others = counting(q.rows());
    for (const Index row : rows)
        others[row] = -1;
    std::erase(others, -1);
    return {rows, others};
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

/// The Barrodale–Roberts simplex method. An optimum passes through as many points as there are weights, the basis. The
/// signs of the other residuals give each basic point a multiplier. One whose multiplier exceeds 1 in size leaves, and
/// an exact line search along that edge finds the point that enters.
class LeastAbsoluteSearch {
public:
    LeastAbsoluteSearch(const Matrix& q, Monitor& monitor)
        : m_q(q), m_monitor(monitor), m_perturbations(perturbations(q.rows())), m_start(startingRows(q, monitor)),
          m_startBasis(rowsAt(q, m_start.basic)), m_startTableau(rowsAt(q, m_start.others), m_startBasis) {}

    RobustSolution solve(const Vector& y) const {
        const Vector centred = y - m_q * Vector(m_q.transpose() * y);
        const Vector perturbed = centred + centred.lpNorm<Eigen::Infinity>() * m_perturbations;
        RowPartition rows = m_start;
        Eigen::PartialPivLU<Matrix> basis = m_startBasis;
        // Each round tests for the optimum with fresh factors, and then pivots while the tableau is accurate.
        for (Index steps = 0;;) {
            Vector residuals = perturbed - m_q * Vector(basis.solve(entriesAt(perturbed, rows.basic)));
            residuals(std::span(rows.basic)).setZero();
            const Vector multipliers = basis.transpose().solve(Vector(m_q.transpose() * Vector(residuals.cwiseSign())));
            const bool optimal = multipliers.lpNorm<Eigen::Infinity>() <= 1 + tieTolerance;
            const Index before = steps;
            if (!optimal && steps < simplexStepLimit(m_q))
                steps += descend(steps == 0 ? m_startTableau : SimplexTableau(rowsAt(m_q, rows.others), basis),
                                 entriesAt(residuals, rows.others), rows);
            if (steps == before)
                return {basis.solve(entriesAt(y, rows.basic)), optimal};
            basis.compute(rowsAt(m_q, rows.basic));
        }
    }

private:
    /// Returns the number of pivots.
    Index descend(SimplexTableau tableau, Vector residuals, RowPartition& rows) const {
        const Matrix& coefficients = tableau.coefficients();
        Index pivots = 0;
        for (; tableau.isAccurate(safePivot); ++pivots) {
            m_monitor.checkpoint();
            const Vector signs = residuals.cwiseSign();
            const Vector multipliers = toVector(dotEach(coefficients, 0, coefficients.cols(), signs.data()));
            const Index leaving = firstLargest(multipliers.cwiseAbs());
            const double largest = std::abs(multipliers(leaving));
            const double sign = std::copysign(1.0, multipliers(leaving));
            const Vector changes = sign * coefficients.col(leaving);
            const Index place = largest > 1 + tieTolerance ? lineSearchRow(residuals, changes, 1 - largest) : -1;
            if (place < 0)
                break;
            const double distance = residuals(place) / changes(place);
            residuals -= distance * changes;
            residuals(place) = -sign * distance;
            std::swap(rows.basic[leaving], rows.others[place]);
            const Vector entering = coefficients.row(place);
            tableau.replace(place, Vector::Unit(entering.size(), leaving));
            tableau.pivot(leaving, entering);
        }
        return pivots;
    }

    const Matrix& m_q;
    Monitor& m_monitor;
    Vector m_perturbations;
    RowPartition m_start;
    Eigen::PartialPivLU<Matrix> m_startBasis;
    SimplexTableau m_startTableau;
};

/// Minimizes t subject to ±(yᵢ − qᵢw) ≤ t by Stiefel's exchange method, which is the dual simplex method: one
/// constraint more than there are weights holds with equality, and a violated one replaces the one whose multiplier
/// reaches 0 first.
///
/// A constraint is the row ±(qᵢ, 0) + (0, 1). So the tableau holds (qᵢ, 0) for each row outside the basis, then (0, 1),
/// and last the objective, whose coefficients are the multipliers.
class LeastWorstSearch {
public:
    LeastWorstSearch(const Matrix& q, Monitor& monitor)
        : m_q(q), m_monitor(monitor), m_start(startingVertex()), m_startBasis(constraintsAt(m_start)),
          m_objective(Vector::Unit(q.cols() + 1, q.cols()) +
                      constraintsAt(m_start).transpose() * perturbations(q.cols() + 1)),
          m_startTableau(tableauAt(m_start, m_startBasis)) {}

    /// Narrow features give many small pivots, most of which do no harm. So the first try seldom refactorizes, and is
    /// given up if rounding has made a multiplier negative.
    RobustSolution solve(const Vector& y) const {
        RobustSolution quick = search(y, 1e-7);
        if (quick.converged)
            return quick;
        return search(y, safePivot);
    }

private:
    struct Vertex {
        RowPartition rows;
        /// The side of each basic row's constraint.
        Vector signs;
    };

    RobustSolution search(const Vector& y, double minPivot) const {
        const double tolerance = 1e-13 * y.lpNorm<Eigen::Infinity>();
        Vertex vertex = m_start;
        Eigen::PartialPivLU<Matrix> basis = m_startBasis;
        // Each round tests for the optimum with fresh factors, and then pivots while the tableau is accurate.
        for (Index steps = 0;;) {
            const Vector solution = basis.solve(Vector(vertex.signs.cwiseProduct(entriesAt(y, vertex.rows.basic))));
            const Vector weights = solution.head(m_q.cols());
            const Vector multipliers = basis.transpose().solve(m_objective);
            if (minPivot < safePivot && !(multipliers.array() > -1e-10).all())
                return {weights, false};
            const double level = solution(m_q.cols());
            const Vector residuals = y - m_q * weights;
            const bool optimal = residuals.lpNorm<Eigen::Infinity>() <= level + tolerance;
            const Index before = steps;
            if (!optimal && steps < simplexStepLimit(m_q))
                steps += exchange(steps == 0 ? m_startTableau : tableauAt(vertex, basis),
                                  entriesAt(residuals, vertex.rows.others), level, tolerance, minPivot, vertex);
            if (steps == before)
                return {weights, optimal && multipliers.minCoeff() > -1e-6};
            basis.compute(constraintsAt(vertex));
        }
    }

    /// The start passes through some points, one of them held from both sides with multipliers of ½.
    Vertex startingVertex() const {
        Vertex vertex{startingRows(m_q, m_monitor), Vector::Ones(m_q.cols() + 1)};
        vertex.rows.basic.push_back(vertex.rows.basic.front());
        vertex.signs(m_q.cols()) = -1;
        return vertex;
    }

    Matrix constraintsAt(const Vertex& vertex) const {
        Matrix constraints = Matrix::Ones(m_q.cols() + 1, m_q.cols() + 1);
        constraints.leftCols(m_q.cols()) = vertex.signs.asDiagonal() * rowsAt(m_q, vertex.rows.basic);
        return constraints;
    }

    SimplexTableau tableauAt(const Vertex& vertex, const Eigen::PartialPivLU<Matrix>& basis) const {
        const Index count = std::ssize(vertex.rows.others);
        Matrix vectors = Matrix::Zero(count + 2, m_q.cols() + 1);
        vectors.topLeftCorner(count, m_q.cols()) = rowsAt(m_q, vertex.rows.others);
        vectors(count, m_q.cols()) = 1;
        vectors.row(count + 1) = m_objective;
        return {vectors, basis};
    }

    /// Returns the number of pivots.
    Index exchange(SimplexTableau tableau, Vector residuals, double level, double tolerance, double minPivot,
                   Vertex& vertex) const {
        const Matrix& coefficients = tableau.coefficients();
        const Index count = residuals.size();
        Index pivots = 0;
        for (; tableau.isAccurate(minPivot); ++pivots) {
            m_monitor.checkpoint();
            Index worst = 0;
            const double violation = residuals.cwiseAbs().maxCoeff(&worst) - level;
            if (!(violation > tolerance))
                break;
            const double sign = std::copysign(1.0, residuals(worst));
            const Vector ofLevel = coefficients.row(count);
            const Vector entering = sign * coefficients.row(worst).transpose() + ofLevel;
            const Vector multipliers = coefficients.row(count + 1);
            Index leaving = 0;
            (entering.array() > 1e-9).select(multipliers.cwiseQuotient(entering), infinity).minCoeff(&leaving);
            tableau.replace(worst, vertex.signs(leaving) * (Vector::Unit(entering.size(), leaving) - ofLevel));
            residuals(worst) = vertex.signs(leaving) * level;
            std::swap(vertex.rows.basic[leaving], vertex.rows.others[worst]);
            vertex.signs(leaving) = sign;
            tableau.pivot(leaving, entering);
            residuals -= violation * coefficients.col(leaving).head(count);
            level += violation * coefficients(count, leaving);
        }
        return pivots;
    }

    const Matrix& m_q;
    Monitor& m_monitor;
    Vertex m_start;
    Eigen::PartialPivLU<Matrix> m_startBasis;
    Vector m_objective;
    SimplexTableau m_startTableau;
};

template <class Search>
std::vector<RobustSolution> solveEachTarget(const Search& search, const MatrixView& targets) {
    std::vector<RobustSolution> solutions;
    for (const auto& y : targets.colwise())
        solutions.push_back(search.solve(y));
    return solutions;
}

} // namespace

std::vector<RobustSolution> leastAbsoluteError(const Matrix& q, const MatrixView& targets, Monitor& monitor) {
    return solveEachTarget(LeastAbsoluteSearch(q, monitor), targets);
}

std::vector<RobustSolution> leastWorstError(const Matrix& q, const MatrixView& targets, Monitor& monitor) {
    return solveEachTarget(LeastWorstSearch(q, monitor), targets);
}

} // namespace fitlab
