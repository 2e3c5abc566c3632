#include "core/labs/bayes/evidence.h"

#include <Eigen/Jacobi>

#include <boost/math/tools/minima.hpp>
#include <numbers>

namespace fitlab {

namespace {

/// With this many residual degrees of freedom the noise is known to about ±22%, and needs no prior.
constexpr double ampleDegrees = 10;

/// One-sided Jacobi SVD: rotates pairs of columns until they are orthogonal, leaving the last row out of that test.
/// Unlike bidiagonalization, this keeps the small singular values of unscaled powers accurate.
void orthogonalizeColumns(Matrix& columns, Monitor& monitor) {
    const Index length = columns.rows() - 1;
    bool rotated = true;
    for (int sweep = 0; sweep < 40 && rotated; ++sweep) {
        rotated = false;
        for (Index p = 0; p < columns.cols(); ++p) {
            monitor.checkpoint();
            for (Index q = p + 1; q < columns.cols(); ++q) {
                const double first = columns.col(p).head(length).squaredNorm();
                const double second = columns.col(q).head(length).squaredNorm();
                const double shared = columns.col(p).head(length).dot(columns.col(q).head(length));
                if (!(std::abs(shared) > 1e-14 * std::sqrt(first) * std::sqrt(second)))
                    continue;
                Eigen::JacobiRotation<double> rotation;
                rotated = rotation.makeJacobi(first, shared, second) || rotated;
                columns.applyOnTheRight(p, q, rotation);
            }
        }
    }
}

} // namespace

Evidence::Evidence(const RowTriangle& rows, Monitor& monitor) : m_rows(static_cast<double>(rows.rows)) {
    const Matrix triangle = rounded(rows.values);
    const Index size = triangle.cols() - 1;
    const Eigen::RowVectorXd negligible = 1e-26 * triangle.leftCols(size).colwise().norm();
    std::vector<Index> kept;
    for (Index row = 0; row <= size; ++row) {
        if ((triangle.row(row).head(size).array().abs() > negligible.array()).any())
            kept.push_back(row);
        else
            m_rest += std::pow(triangle(row, size), 2);
    }
    if (kept.empty())
        return;
    Matrix columns = triangle(kept, Eigen::indexing::all).transpose();
    orthogonalizeColumns(columns, monitor);
    m_eigenvalues = columns.topRows(size).colwise().squaredNorm();
    m_projections = columns.row(size).array().square();
}

double Evidence::ridgeObjective(double lambda) const {
    return m_rest + (m_projections / (1 + m_eigenvalues / lambda)).sum();
}

double Evidence::logAt(double alpha, double beta) const {
    const double lambda = alpha / beta;
    return (m_rows * std::log(beta / (2 * std::numbers::pi)) - (m_eigenvalues / lambda).log1p().sum() -
            beta * ridgeObjective(lambda)) /
           2;
}

double Evidence::residualDegrees(const Precisions& precisions) const {
    return m_rows - (m_eigenvalues / (m_eigenvalues + precisions.alpha / precisions.beta)).sum();
}

Precisions Evidence::estimate(std::optional<double> alpha, std::optional<double> beta, Hyperprior prior) const {
    if (alpha && beta)
        return {.alpha = *alpha, .beta = *beta, .logEvidence = logAt(*alpha, *beta)};
    Precisions found{alpha.value_or(1 / prior.weightVariance), beta.value_or(1 / prior.noiseVariance)};
    if (m_rows > 0) {
        found = mode(alpha, beta, {});
        prior.count *= std::max(0.0, 1 - residualDegrees(found) / ampleDegrees);
        if (prior.count > 0)
            found = mode(alpha, beta, prior);
    }
    found.priorCount = prior.count;
    if (!beta)
        found.degreesOfFreedom = residualDegrees(found) + prior.count;
    return found;
}

// The best β for each λ = α/β has a closed form, so the search is along log λ alone: a grid, then Brent's method.
Precisions Evidence::mode(std::optional<double> alpha, std::optional<double> beta, const Hyperprior& prior) const {
    const double squares = m_rest + m_projections.sum() + prior.count * prior.noiseVariance;
    const double maxBeta = 1e24 * (squares > 0 ? m_rows / squares : 1);
    const auto bestBeta = [&](double lambda) {
        return (m_rows + 2 * prior.count) /
               (ridgeObjective(lambda) + prior.count * (prior.noiseVariance + lambda * prior.weightVariance));
    };
    const auto at = [&](double exponent) -> Precisions {
        const double lambda = std::pow(10, exponent);
        const double noise = beta.value_or(std::min(maxBeta, alpha ? *alpha / lambda : bestBeta(lambda)));
        return {alpha.value_or(lambda * noise), noise};
    };
    const auto logPrior = [&prior](double precision, double variance) {
        return prior.count / 2 * (std::log(precision) - precision * variance);
    };
    const auto loss = [&](double exponent) {
        const Precisions tried = at(exponent);
        return -logAt(tried.alpha, tried.beta) - (alpha ? 0 : logPrior(tried.alpha, prior.weightVariance)) -
               (beta ? 0 : logPrior(tried.beta, prior.noiseVariance));
    };
    const double priorLambda = prior.count > 0 ? (beta ? 1 / *beta : prior.noiseVariance) / prior.weightVariance : 1;
    const double middle = std::log10(alpha ? *alpha / maxBeta : std::max(m_eigenvalues.maxCoeff(), priorLambda));
    const Interval exponents =
        alpha ? Interval{middle, middle + 40} : Interval{std::min(std::log10(priorLambda), 0.0) - 24, middle + 12};
    constexpr double step = 0.25;
    double top = exponents.low;
    for (int index = 1; index * step <= exponents.width(); ++index) {
        if (const double exponent = exponents.low + index * step; loss(exponent) < loss(top) - 1e-12)
            top = exponent;
    }
    const auto offsetLoss = [&](double offset) { return loss(top + offset); };
    top += boost::math::tools::brent_find_minima(offsetLoss, -step, step, std::numeric_limits<double>::digits).first;
    Precisions found = at(top);
    found.weightsVanish = !alpha && loss(exponents.high) <= loss(top) + 1e-9;
    found.noiseVanishes =
        !beta && (found.beta >= maxBeta || (!found.weightsVanish && loss(exponents.low) <= loss(top) + 1e-9));
    found.logEvidence = logAt(found.alpha, found.beta);
    return found;
}

} // namespace fitlab
