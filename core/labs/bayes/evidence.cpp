#include "core/labs/bayes/evidence.h"

#include "core/support/interval.h"

#include <Eigen/Jacobi>

#include <boost/math/tools/minima.hpp>
#include <numbers>

namespace fitlab {

namespace {

/// Rotates pairs of columns until they are orthogonal, leaving the last row out of that test. Unlike a decomposition
/// by way of a bidiagonal form, this keeps the small singular values of unscaled powers accurate.
void orthogonalizeColumns(Matrix& columns, Monitor& monitor) {
    const Index length = columns.rows() - 1;
    bool turned = true;
    for (int sweep = 0; sweep < 40 && std::exchange(turned, false); ++sweep) {
        for (Index p = 0; p < columns.cols(); ++p) {
            monitor.checkpoint();
            for (Index q = p + 1; q < columns.cols(); ++q) {
                const double first = columns.col(p).head(length).squaredNorm();
                const double second = columns.col(q).head(length).squaredNorm();
                const double shared = columns.col(p).head(length).dot(columns.col(q).head(length));
                if (!(std::abs(shared) > 1e-14 * std::sqrt(first) * std::sqrt(second)))
                    continue;
                Eigen::JacobiRotation<double> rotation;
                turned = rotation.makeJacobi(first, shared, second) || turned;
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
    m_strengths = columns.topRows(size).colwise().squaredNorm();
    m_parts = columns.row(size).array().square();
}

double Evidence::misfitAt(double lambda) const {
    return m_rest + (m_parts / (1 + m_strengths / lambda)).sum();
}

double Evidence::logAt(double alpha, double beta) const {
    const double lambda = alpha / beta;
    return (m_rows * std::log(beta / (2 * std::numbers::pi)) - (m_strengths / lambda).log1p().sum() -
            beta * misfitAt(lambda)) /
           2;
}

// With one of the two given, or with β at its best for each λ = α/β, the search is along log λ alone.
Precisions Evidence::best(std::optional<double> alpha, std::optional<double> beta) const {
    if ((alpha && beta) || m_rows == 0)
        return {.alpha = alpha.value_or(1),
                .beta = beta.value_or(1),
                .logEvidence = logAt(alpha.value_or(1), beta.value_or(1))};
    const double squares = m_rest + m_parts.sum();
    const double maxBeta = 1e24 * (squares > 0 ? m_rows / squares : 1);
    const auto at = [&](double exponent) -> Precisions {
        const double lambda = std::pow(10, exponent);
        const double noise = beta.value_or(std::min(maxBeta, alpha ? *alpha / lambda : m_rows / misfitAt(lambda)));
        return {alpha.value_or(lambda * noise), noise};
    };
    const auto loss = [&](double exponent) {
        const Precisions tried = at(exponent);
        return -logAt(tried.alpha, tried.beta);
    };
    const double middle = std::log10(alpha ? *alpha / maxBeta : m_strengths.maxCoeff());
    const Interval exponents =
        alpha ? Interval{middle, middle + 40} : Interval{std::min(middle, 0.0) - 24, middle + 12};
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
    found.logEvidence = -loss(top);
    return found;
}

} // namespace fitlab
