#include "core/numerics/solvers/likelihood.h"

#include "core/numerics/linalg/kernels.h"
#include "core/support/parallel.h"

#include <Eigen/Cholesky>

namespace fitlab {
namespace {

/// Σ weight · φφᵀ over the rows whose weight is not negligible.
Matrix weightedGram(const Matrix& design, const Vector& weights, double negligible, Monitor& monitor) {
    std::vector<Index> rows(weights.size());
    Index kept = 0;
    for (Index row = 0; row < weights.size(); ++row) {
        rows[kept] = row;
        kept += weights(row) > negligible ? 1 : 0;
    }
    Matrix gram = Matrix::Zero(design.cols(), design.cols());
    for (const auto [first, count] : blocksOf(kept, 256)) {
        monitor.checkpoint();
        const auto some = std::span(rows).subspan(first, count);
        const Vector roots = Vector(weights(some)).cwiseSqrt();
        Matrix scaled(count, design.cols());
        for (Index column = 0; column < design.cols(); ++column) {
            const double* from = &design(0, column);
            double* to = &scaled(0, column);
            for (Index i = 0; i < count; ++i)
                to[i] = roots(i) * from[some[i]];
        }
        gram.selfadjointView<Eigen::Lower>().rankUpdate(scaled.transpose());
    }
    return gram.selfadjointView<Eigen::Lower>();
}

/// Only the blocks on and below the diagonal are set. Terms far below the largest are always left out: they are most,
/// and their products would be subnormal numbers, which are many times slower.
Matrix hessianOf(const Likelihood& likelihood, const Matrix& probabilities, double negligible, Monitor& monitor) {
    const Matrix& mixing = likelihood.mixing;
    std::vector<std::pair<Index, Index>> pairs;
    for (Index k = 0; k < mixing.rows(); ++k) {
        for (Index l = 0; l < k; ++l) {
            pairs.emplace_back(k, l);
            negligible = std::max(
                {negligible, 1e-200, 1e-20 * probabilities.col(k).cwiseProduct(probabilities.col(l)).maxCoeff()});
        }
    }
    const Index size = likelihood.design.cols();
    Matrix hessian = Matrix::Zero(size * mixing.cols(), size * mixing.cols());
    computeInParallel(0, std::ssize(pairs), size * (size + 2 * blockRows), monitor, [&](Index pair, Monitor& own) {
        const auto [k, l] = pairs[pair];
        const Vector rowWeights = probabilities.col(k).cwiseProduct(probabilities.col(l));
        return [&, d = Vector(mixing.row(k) - mixing.row(l)),
                gram = weightedGram(likelihood.design, rowWeights, negligible, own)] {
            for (Index m = 0; m < d.size(); ++m) {
                for (Index n = 0; n <= m; ++n) {
                    if (d(m) * d(n) != 0)
                        hessian.block(m * size, n * size, size, size) += d(m) * d(n) * gram;
                }
            }
        };
    });
    return hessian;
}

} // namespace

Matrix Likelihood::scoresAt(const Matrix& unknowns) const {
    return Matrix(design * unknowns) * mixing.transpose();
}

// Scores are taken relative to each row's highest, and its term 1 is kept out of the sum, so that log1p keeps the
// digits of a tiny loss.
Iterate Likelihood::at(Matrix unknowns) const {
    Matrix scores = scoresAt(unknowns);
    double loss = 0;
    for (Index row = 0; row < scores.rows(); ++row) {
        auto values = scores.row(row);
        Index top = 0;
        const double highest = values.maxCoeff(&top);
        const double margin = highest - values(labels[row]);
        double others = 0;
        for (Index k = 0; k < values.size(); ++k) {
            const double gap = highest - values(k);
            values(k) = k == top || gap >= kernels::maxNegativeExponent ? 0 : std::exp(-gap);
            others += values(k);
        }
        values(top) = 1;
        values *= 1 / (1 + others);
        loss += margin + std::log1p(others);
    }
    return {std::move(unknowns), std::move(scores), loss};
}

// The residuals are p − [label]. The label's own is summed from the others, which keeps its digits when p is near 1.
Matrix Likelihood::gradient(Matrix probabilities) const {
    for (Index row = 0; row < probabilities.rows(); ++row) {
        probabilities(row, labels[row]) = 0;
        probabilities(row, labels[row]) = -probabilities.row(row).sum();
    }
    return design.transpose() * Matrix(probabilities * mixing);
}

Hessian::Hessian(const Likelihood& likelihood, const Matrix& probabilities, const Matrix& penaltyHessian,
                 double negligible, Monitor& monitor) {
    Matrix hessian = hessianOf(likelihood, probabilities, negligible, monitor);
    for (Index first = 0; first < hessian.rows(); first += penaltyHessian.rows())
        hessian.block(first, first, penaltyHessian.rows(), penaltyHessian.rows()) += penaltyHessian;
    hessian.diagonal() *= 1 + 1e-13;
    monitor.checkpoint();
    if (Eigen::LLT<Matrix> cholesky(hessian); cholesky.info() == Eigen::Success) {
        m_solve = [factors = std::move(cholesky)](const Vector& values) -> Vector { return factors.solve(values); };
    } else {
        // The pivoted factorization is several times slower.
        m_solve = [factors = Eigen::LDLT<Matrix>(hessian)](const Vector& values) -> Vector {
            return factors.solve(values);
        };
    }
}

// The two-loop recursion of L-BFGS, with the factorization as its initial matrix.
Matrix Hessian::newtonStep(const Matrix& gradient) const {
    Vector values = -gradient.reshaped();
    Vector multiples(updateCount());
    for (Index k = updateCount() - 1; k >= 0; --k) {
        multiples(k) = m_updates[k].scale * m_updates[k].step.dot(values);
        values -= multiples(k) * m_updates[k].gradientChange;
    }
    values = m_solve(values);
    for (Index k = 0; k < updateCount(); ++k)
        values += (multiples(k) - m_updates[k].scale * m_updates[k].gradientChange.dot(values)) * m_updates[k].step;
    return values.reshaped(gradient.rows(), gradient.cols());
}

void Hessian::update(const Matrix& step, const Matrix& gradientChange) {
    const double product = step.cwiseProduct(gradientChange).sum();
    m_updates.push_back({step.reshaped(), gradientChange.reshaped(), product > 0 ? 1 / product : 0});
}

} // namespace fitlab
