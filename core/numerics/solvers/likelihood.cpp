#include "core/numerics/solvers/likelihood.h"

#include "core/support/parallel.h"

#include <Eigen/Cholesky>

namespace fitlab {
namespace {

/// Σ weight · φφᵀ over the rows whose weight is not negligible.
Matrix weightedGram(const Matrix& design, const Vector& weights, double negligible, Monitor& monitor) {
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
        const Matrix kept = count == design.rows() ? design : Matrix(design(some, Eigen::indexing::all));
        sum.triangularView<Eigen::Lower>() += kept.transpose() * Matrix(Vector(weights(some)).asDiagonal() * kept);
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
        const Vector rowWeights = probabilities.col(k).cwiseProduct(probabilities.col(l));
        return [&, d = Vector(mixing.row(k) - mixing.row(l)),
                gram = weightedGram(likelihood.design, rowWeights, negligible, own)] {
            for (Index m = 0; m < d.size(); ++m) {
                for (Index n = 0; n <= m && d(m) != 0; ++n)
                    hessian.block(m * size, n * size, size, size) += d(m) * d(n) * gram;
            }
        };
    });
    return hessian;
}

} // namespace

Matrix Likelihood::scoresAt(const Matrix& unknowns) const {
    return design * (unknowns * mixing.transpose());
}

double Likelihood::lossAt(const Matrix& unknowns) const {
    const Matrix logs = logProbabilities(scoresAt(unknowns));
    double loss = 0;
    for (Index row = 0; row < logs.rows(); ++row)
        loss -= logs(row, labels[row]);
    return loss;
}

Matrix Likelihood::residuals(Matrix probabilities) const {
    for (Index row = 0; row < probabilities.rows(); ++row) {
        probabilities(row, labels[row]) = 0;
        probabilities(row, labels[row]) = -probabilities.row(row).sum();
    }
    return probabilities;
}

Hessian::Hessian(const Likelihood& likelihood, const Matrix& probabilities, const Matrix& penaltyHessian,
                 Monitor& monitor) {
    Matrix hessian = hessianOf(likelihood, probabilities, monitor);
    for (Index first = 0; first < hessian.rows(); first += penaltyHessian.rows())
        hessian.block(first, first, penaltyHessian.rows(), penaltyHessian.rows()) += penaltyHessian;
    hessian.diagonal() *= 1 + 1e-13;
    if (Eigen::LLT<Matrix> cholesky(hessian); cholesky.info() == Eigen::Success) {
        m_solve = [factors = std::move(cholesky)](const Vector& values) -> Vector { return factors.solve(values); };
    } else {
        // The pivoted factorization is several times slower.
        m_solve = [factors = Eigen::LDLT<Matrix>(hessian)](const Vector& values) -> Vector {
            return factors.solve(values);
        };
    }
}

} // namespace fitlab
