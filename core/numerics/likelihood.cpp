#include "core/numerics/likelihood.h"

#include "core/numerics/vector_operations.h"
#include "core/support/parallel.h"

#include <Eigen/Cholesky>

namespace fitlab {
namespace {

/// Σ weight · φφᵀ over the rows whose weight is not negligible.
Matrix weightedSquares(const Matrix& design, const Vector& weights, double negligible, Monitor& monitor) {
    std::vector<Index> rows;
    for (Index row = 0; row < weights.size(); ++row) {
        if (weights(row) > negligible)
            rows.push_back(row);
    }
    const Index size = design.cols();
    Matrix sum = Matrix::Zero(size, size);
    for (const auto [first, count] : blocksOf(std::ssize(rows))) {
        monitor.checkpoint();
        const auto some = std::span(rows).subspan(first, count);
        const Vector roots = weights(some).cwiseSqrt();
        const Matrix rooted = roots.asDiagonal() * design(some, Eigen::indexing::all);
        const Matrix transposed = rooted.transpose();
        // The sum is symmetric, so strips of it are worked out only as far as the diagonal.
        for (Index top = 0; top < size; top += 8) {
            const Index end = std::min(size, top + 8);
            addProduct(sum.block(top, 0, end - top, end), transposed.middleRows(top, end - top), rooted.leftCols(end));
        }
    }
    return sum.selfadjointView<Eigen::Lower>();
}

/// Only the blocks on and below the diagonal are set. A pair of classes counts the rows that are in doubt between the
/// two. The other rows are most, and their tiny products would be subnormal numbers, which are many times slower.
Matrix hessianOf(const Likelihood& likelihood, const Matrix& probabilities, Monitor& monitor) {
    const Matrix& mixing = likelihood.mixing;
    std::vector<std::pair<Index, Index>> pairs;
    double negligible = 1e-200;
    for (Index k = 0; k < mixing.rows(); ++k) {
        for (Index l = 0; l < k; ++l) {
            pairs.emplace_back(k, l);
            negligible =
                std::max(negligible, 1e-20 * probabilities.col(k).cwiseProduct(probabilities.col(l)).maxCoeff());
        }
    }
    const Index size = likelihood.design.cols();
    Matrix hessian = Matrix::Zero(size * mixing.cols(), size * mixing.cols());
    computeInParallel(0, std::ssize(pairs), size * (size + 2 * blockRows), monitor, [&](Index pair, Monitor& own) {
        const auto [k, l] = pairs[pair];
        const Vector doubts = probabilities.col(k).cwiseProduct(probabilities.col(l));
        return [&, d = Vector(mixing.row(k) - mixing.row(l)),
                squares = weightedSquares(likelihood.design, doubts, negligible, own)] {
            for (Index m = 0; m < d.size(); ++m) {
                for (Index n = 0; n <= m && d(m) != 0; ++n)
                    hessian.block(m * size, n * size, size, size) += d(m) * d(n) * squares;
            }
        };
    });
    return hessian;
}

} // namespace

Matrix logProbabilities(const Matrix& scores) {
    Matrix logs(scores.rows(), scores.cols());
    for (Index row = 0; row < scores.rows(); ++row) {
        Index top = 0;
        const double highest = scores.row(row).maxCoeff(&top);
        double others = 0;
        for (Index k = 0; k < scores.cols(); ++k)
            others += k == top ? 0 : std::exp(scores(row, k) - highest);
        logs.row(row) = (scores.row(row).array() - highest) - std::log1p(others);
    }
    return logs;
}

Matrix probabilitiesOf(const Matrix& scores) {
    Matrix shares = -(scores.colwise() - scores.rowwise().maxCoeff().eval());
    kernels::decay(shares.data(), shares.size());
    return shares.array().colwise() / shares.array().rowwise().sum().eval();
}

Matrix Likelihood::scoresAt(const Matrix& unknowns) const {
    return productOf(design, unknowns * mixing.transpose());
}

double Likelihood::lossAt(const Matrix& unknowns) const {
    const Matrix logs = logProbabilities(scoresAt(unknowns));
    double loss = 0;
    for (Index row = 0; row < logs.rows(); ++row)
        loss -= logs(row, labels[row]);
    return loss;
}

Matrix Likelihood::misses(Matrix probabilities) const {
    for (Index row = 0; row < probabilities.rows(); ++row) {
        probabilities(row, labels[row]) = 0;
        probabilities(row, labels[row]) = -probabilities.row(row).sum();
    }
    return probabilities;
}

Curvature::Curvature(const Likelihood& likelihood, const Matrix& probabilities, const Matrix& stiffness,
                     Monitor& monitor) {
    Matrix hessian = hessianOf(likelihood, probabilities, monitor);
    for (Index first = 0; first < hessian.rows(); first += stiffness.rows())
        hessian.block(first, first, stiffness.rows(), stiffness.rows()) += stiffness;
    hessian.diagonal() *= 1 + 1e-13;
    // Cholesky's blocked factorization is several times faster than the pivoted one, but needs positive curvature.
    const auto solverOf = [](auto factors) {
        return [factors = std::move(factors)](const Vector& values) { return Vector(factors.solve(values)); };
    };
    if (Eigen::LLT<Matrix> quick(hessian); quick.info() == Eigen::Success)
        m_solve = solverOf(std::move(quick));
    else
        m_solve = solverOf(Eigen::LDLT<Matrix>(hessian));
}

} // namespace fitlab
