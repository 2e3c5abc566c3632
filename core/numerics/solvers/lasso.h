#pragma once

#include "core/numerics/solvers/active_set.h"
#include "core/support/monitor.h"

namespace fitlab {

/// Minimizes ‖Aw − c‖² + λ‖w‖₁ exactly, by an active-set method.
///
/// With the signs s of the non-zero weights fixed, the optimum solves Aᵀ(c − Aw) = λs/2. We walk toward it and drop
/// any weight that reaches 0 on the way. Once there, the column that breaks |aᵀ(c − Aw)| ≤ λ/2 the most joins. Every
/// step lowers the objective, so no set of signs comes twice and the method ends. Each solve starts from the last.
template <class Real>
class Lasso {
public:
    explicit Lasso(ActiveSet<Real> set) : m_set(std::move(set)) {}

    /// Before the first solve: starts from a guess at the weights, in the place of 0.
    void startAt(const Vector& guess) {
        if (!guess.allFinite())
            return;
        for (Index feature = 0; feature < guess.size(); ++feature) {
            if (guess(feature) != 0 && m_set.isIndependent(m_set.columnOf(feature))) {
                m_set.activate(m_set.columnOf(feature));
                m_weights.emplace_back(guess(feature));
                m_signs.push_back(std::copysign(1.0, guess(feature)));
            }
        }
    }

    /// Returns whether the optimality conditions hold.
    bool solve(double lambda, Monitor& monitor) {
        const Index stepLimit = 1000 + 200 * m_set.system().rows();
        for (Index step = 0; step < stepLimit; ++step) {
            monitor.checkpoint();
            // Multiplied by Qᵀ, the residual is R⁻ᵀ·λs/2 above and c below, so no digits cancel in the test.
            std::vector<Real> residual(m_set.target().begin(), m_set.target().end());
            std::vector<Real> direction(m_set.size());
            for (Index k = 0; k < m_set.size(); ++k)
                residual[k] = m_signs[k] * lambda / 2;
            forwardSubstitute(m_set.system(), std::span(residual).first(m_set.size()));
            for (Index k = 0; k < m_set.size(); ++k)
                direction[k] = m_set.target()[k] - residual[k];
            backSubstitute(m_set.system(), std::span(direction));
            for (Index k = 0; k < m_set.size(); ++k)
                direction[k] -= m_weights[k];

            const Crossing crossing = firstCrossing(direction);
            if (crossing.column >= 0 && crossing.distance <= 1.0) {
                moveAndDrop(direction, crossing);
                continue;
            }
            move(direction, Real(1.0));
            const Entering entering = worstViolation(residual, lambda);
            if (entering.column < 0)
                return true;
            if (!admit(entering))
                return false;
        }
        return false;
    }

    VectorOf<Real> weights() const { return m_set.scattered(m_weights); }
    double error() const { return m_set.error(); }
    double residualLength() const { return m_residualLength; }

private:
    struct Crossing {
        Index column = -1;
        Real distance = 0.0;
    };

    struct Entering {
        Index column = -1;
        double sign = 0;
    };

    Crossing firstCrossing(const std::vector<Real>& direction) const {
        Crossing first;
        for (Index k = 0; k < m_set.size(); ++k) {
            if (direction[k] * m_signs[k] < 0.0) {
                const Real distance = -m_weights[k] / direction[k];
                if (first.column < 0 || distance < first.distance)
                    first = {k, distance};
            }
        }
        return first;
    }

    void move(const std::vector<Real>& direction, const Real& distance) {
        for (Index k = 0; k < m_set.size(); ++k)
            m_weights[k] += distance * direction[k];
    }

    void moveAndDrop(const std::vector<Real>& direction, const Crossing& crossing) {
        move(direction, crossing.distance);
        m_set.deactivate(crossing.column);
        m_weights.erase(m_weights.begin() + crossing.column);
        m_signs.erase(m_signs.begin() + crossing.column);
    }

    /// A correlation within rounding of λ/2 is a tie, and the column stays out.
    Entering worstViolation(std::vector<Real>& residual, double lambda) {
        m_residualLength = toDouble(root(squaredLength(std::span(residual))));
        const double slack = noiseLevel<Real> * m_residualLength;
        Entering worst;
        Real maxCorrelation = lambda / 2 * (1 + 1e-13);
        const auto correlations =
            dotEach(m_set.system(), m_set.size(), m_set.columnCount() - m_set.size(), residual.data());
        for (Index column = m_set.size(); column < m_set.columnCount(); ++column) {
            const Real& correlation = correlations[column - m_set.size()];
            const Real lowerBound = magnitude(correlation) - slack * m_set.lengthAt(column);
            if (lowerBound > maxCorrelation) {
                maxCorrelation = lowerBound;
                worst = {column, correlation > 0.0 ? 1.0 : -1.0};
            }
        }
        return worst;
    }

    /// A column in the span of the active ones enters by a simplex pivot: along the null vector, the fit stays as it is
    /// and ‖w‖₁ falls, until an active weight reaches 0 and leaves.
    bool admit(const Entering& entering) {
        Real weight = 0.0;
        if (!m_set.isIndependent(entering.column)) {
            std::vector<Real> direction = m_set.leastSquares(m_set.column(entering.column));
            for (Real& value : direction)
                value *= -entering.sign;
            const Crossing crossing = firstCrossing(direction);
            if (crossing.column < 0)
                return false;
            moveAndDrop(direction, crossing);
            weight = crossing.distance * entering.sign;
        }
        m_set.activate(entering.column);
        m_weights.push_back(weight);
        m_signs.push_back(entering.sign);
        return true;
    }

    ActiveSet<Real> m_set;
    std::vector<Real> m_weights;
    std::vector<double> m_signs;
    double m_residualLength = 0;
};

} // namespace fitlab
