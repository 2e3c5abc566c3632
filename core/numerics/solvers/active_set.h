#pragma once

#include "core/numerics/linalg/orthogonal.h"

namespace fitlab {

/// A QR factorization of the chosen columns of a least-squares system [A c], with updates. It holds Qᵀ[A c] with those
/// columns first, so they form a triangle. Below it lie the residuals of c and of every other column. A column joins by
/// a Householder reflection and leaves by Givens rotations.
template <class Real>
class ActiveSet {
public:
    /// `lengths` sets the scale below which what is left of a column is rounding noise.
    ActiveSet(const MatrixOf<Real>& features, const VectorOf<Real>& target, std::vector<Real> lengths)
        : m_system(features.rows(), features.cols() + 1), m_features(counting(features.cols())),
          m_lengths(std::move(lengths)) {
        m_system.leftCols(features.cols()) = features;
        m_system.col(features.cols()) = target;
    }

    /// Columns 0 … size() − 1 are active.
    Index size() const { return m_size; }
    Index columnCount() const { return std::ssize(m_features); }
    Index featureAt(Index column) const { return m_features[column]; }
    Index columnOf(Index feature) const { return std::ranges::find(m_features, feature) - m_features.begin(); }
    const Real& lengthAt(Index column) const { return m_lengths[m_features[column]]; }
    const MatrixOf<Real>& system() const { return m_system; }

    std::span<Real> column(Index index) { return columnFrom(m_system, index, 0); }
    std::span<Real> target() { return column(columnCount()); }
    Real residualSquares() { return squaredLength(target().subspan(m_size)); }

    /// Whether an inactive column lies outside the span of the active ones.
    bool isIndependent(Index index) {
        const Real negligible = noiseLevel<Real> * lengthAt(index);
        return squaredLength(column(index).subspan(m_size)) > negligible * negligible;
    }

    void activate(Index index) {
        const Index k = m_size++;
        exchange(k, index);
        clearBelowDiagonal(m_system, k);
    }

    /// The later active columns each move down one place; inactive columns keep theirs.
    void deactivate(Index index) {
        --m_size;
        for (Index k = index; k < m_size; ++k) {
            exchange(k, k + 1);
            const GivensRotation rotation(m_system(k, k), m_system(k + 1, k));
            for (Index other = k; other < m_system.cols(); ++other)
                rotation.apply(m_system(k, other), m_system(k + 1, other));
            m_system(k + 1, k) = 0.0;
        }
    }

    /// The weights of the active columns that best reproduce `values`, a column of this system.
    std::vector<Real> leastSquares(std::span<Real> values) const {
        std::vector<Real> weights(values.begin(), values.begin() + m_size);
        backSubstitute(m_system, std::span(weights));
        return weights;
    }

    /// Weights of the active columns as weights of all features.
    VectorOf<Real> scattered(const std::vector<Real>& weights) const {
        VectorOf<Real> all = VectorOf<Real>::Constant(columnCount(), Real(0.0));
        for (Index k = 0; k < m_size; ++k)
            all(m_features[k]) = weights[k];
        return all;
    }

    /// An estimate of the relative rounding error of the active weights.
    double error() const {
        double worst = roundoff<Real>;
        for (Index k = 0; k < m_size; ++k)
            worst = std::max(worst, toDouble(magnitude<Real>(roundoff<Real> * lengthAt(k) / m_system(k, k))));
        return worst;
    }

private:
    void exchange(Index a, Index b) {
        m_system.col(a).swap(m_system.col(b));
        std::swap(m_features[a], m_features[b]);
    }

    MatrixOf<Real> m_system;
    std::vector<Index> m_features;
    std::vector<Real> m_lengths;
    Index m_size = 0;
};

} // namespace fitlab
