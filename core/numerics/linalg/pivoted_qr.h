#pragma once

#include "core/numerics/linalg/feature_map.h"
#include "core/numerics/linalg/orthogonal.h"
#include "core/support/interval.h"
#include "core/support/monitor.h"
#include "core/support/parallel.h"

namespace fitlab {

/// The rows of a least-squares problem. Equal inputs may be merged into one row with their mean target and a weight
/// of their count, which changes the sum of squares only by a constant.
struct WeightedRows {
    MatrixView x;
    MatrixView targets;
    /// Empty when every weight is 1.
    Vector weights;
};

/// Shrinks a problem to the size of its rank by Householder QR with column pivoting: for every w,
/// ‖Φw − y‖² = ‖Rw − c‖² + constant. Every solver starts from here, so none of them sees the data's size.
/// The intercept stays in column 0. It is never penalized, so it meets the first equation exactly, and the solvers
/// work on the other rows and columns alone.
template <class Real>
class PivotedQr {
public:
    /// A column counts as dependent once less than `cutoff` of its length is left.
    PivotedQr(const FeatureMap& features, const WeightedRows& rows, double cutoff, Monitor& monitor)
        : m_order(counting(features.size())), m_cutoff(cutoff) {
        m_system = compressed(features, rows, monitor);
        m_fullRank = std::min(rows.x.rows(), size());
        for (Index column = 0; column < size(); ++column) {
            // Bounded features share the intercept's scale, so one that is tiny at all the data is negligible.
            const Index measured = features.isBounded() ? 0 : column;
            m_lengths.push_back(root(squaredLength(columnFrom(m_system, measured, 0))));
        }
        factorize(monitor);
    }

    Index size() const { return std::ssize(m_order); }
    Index rank() const { return m_system.rows(); }
    /// The rank that the numbers of rows and columns allow.
    Index fullRank() const { return m_fullRank; }
    /// The feature in each column.
    const std::vector<Index>& order() const { return m_order; }
    /// [R c], with a column of c for each target.
    const MatrixOf<Real>& system() const { return m_system; }
    Index targetCount() const { return m_system.cols() - size(); }

    /// R and c without the intercept's row and column.
    MatrixOf<Real> slopeFeatures() const { return m_system.block(1, 1, rank() - 1, size() - 1); }
    MatrixOf<Real> slopeTargets() const { return m_system.bottomRightCorner(rank() - 1, targetCount()); }
    /// The original length of each of slopeFeatures(), which sets the scale of its rounding errors.
    std::vector<Real> slopeLengths() const { return {m_lengths.begin() + 1, m_lengths.end()}; }

    void setTargets(const MatrixOf<Real>& targets) {
        m_system.conservativeResize(rank(), size() + targets.cols());
        m_system.rightCols(targets.cols()) = targets;
    }

    /// Adds the intercept that goes with these slopes, and restores the order of the features.
    void complete(const Real* slopes, Index target, Real* weights) const {
        Real rest = m_system(0, size() + target);
        for (Index column = 1; column < size(); ++column) {
            weights[m_order[column]] = slopes[column - 1];
            rest -= m_system(0, column) * slopes[column - 1];
        }
        weights[0] = rest / m_system(0, 0);
    }

    /// An estimate of the relative error of a ridge solution: the worst ratio of a column's length to the part of it
    /// that is new, times the rounding error. A dropped column counts as having `cutoff` of its length left.
    double error(double lambda) const {
        double worst = roundoff<Real>;
        for (Index column = 1; column < (rank() < m_fullRank ? size() : rank()); ++column) {
            const bool kept = column < rank();
            const Real remaining = kept ? m_system(column, column) : Real(m_cutoff * m_lengths[column]);
            const Real ratio = m_lengths[column] / root<Real>(remaining * remaining + lambda);
            const double error = toDouble(Real(ratio * (kept ? roundoff<Real> : m_cutoff)));
            worst = std::isnan(error) ? infinity : std::max(worst, error);
        }
        return worst;
    }

private:
    /// [D y] for some of the rows, where `design` gives D.
    template <class Design>
    static MatrixOf<Real> block(Design design, Index width, const WeightedRows& rows, Index first, Index count) {
        MatrixOf<Real> system(count, width + rows.targets.cols());
        system.leftCols(width) = design(rows.x.middleRows(first, count));
        if (rows.targets.cols() > 0)
            system.rightCols(rows.targets.cols()) = widened<Real>(rows.targets.middleRows(first, count));
        for (Index row = 0; row < count && rows.weights.size() > 0; ++row)
            system.row(row) *= root(Real(rows.weights(first + row)));
        return system;
    }

    /// The triangle of [D y] by TSQR: each chunk of rows is factorized on its own, a block at a time, and the chunks'
    /// triangles are then merged in order.
    template <class Design>
    static MatrixOf<Real> tallSkinnyQr(Design design, Index width, const WeightedRows& rows, Monitor& monitor) {
        MatrixOf<Real> all;
        const auto chunkOf = [&](Index start, Index count, Monitor& own) -> std::function<void()> {
            prepareBigFloat();
            MatrixOf<Real> triangle = MatrixOf<Real>::Constant(width, width + rows.targets.cols(), Real(0.0));
            for (const auto [first, height] : blocksOf(count))
                qrAppendRows(triangle, block(design, width, rows, start + first, height), false, own);
            return [&, start, triangle = std::move(triangle)] {
                if (start == 0)
                    all = triangle;
                else
                    qrAppendRows(all, triangle, true, monitor);
            };
        };
        computeInChunks(rows.x.rows(), width * (2 * width + blockRows), monitor, chunkOf);
        return all;
    }

    /// [Φ y] itself or, when it is tall or an InterpolatedDesign, an equivalent system with fewer rows.
    static MatrixOf<Real> compressed(const FeatureMap& features, const WeightedRows& rows, Monitor& monitor) {
        if constexpr (std::is_same_v<Real, double>) {
            if (const auto interpolated = features.interpolatedOver(rows.x)) {
                const Index nodes = interpolated->atNodes.rows();
                const Matrix triangle = tallSkinnyQr(
                    [&interpolated](const MatrixView& x) { return interpolated->lagrangeAt(x); }, nodes, rows, monitor);
                Matrix system(nodes, features.size() + rows.targets.cols());
                system.leftCols(features.size()) = triangle.leftCols(nodes) * interpolated->atNodes;
                system.rightCols(rows.targets.cols()) = triangle.rightCols(rows.targets.cols());
                return system;
            }
        }
        const auto design = [&features](const MatrixView& x) { return features.design<Real>(x); };
        if (rows.x.rows() <= std::max(blockRows, 4 * features.size()))
            return block(design, features.size(), rows, 0, rows.x.rows());
        return tallSkinnyQr(design, features.size(), rows, monitor);
    }

    /// The squared norm of a column from the present row on.
    struct RemainingNorm {
        /// Downdated from row to row, and a bound on the error that this leaves.
        Real estimate = 0.0;
        Real error = infinity;
    };

    /// The column with the largest norm from row k on, or −1. Sets that part of the dependent columns to 0. As in
    /// LAPACK's xGEQP3 the norms are downdated, and one is computed again only where its error could change the
    /// outcome.
    Index pivot(Index k, std::vector<RemainingNorm>& norms) {
        const auto isSurelyIndependent = [&](Index column) {
            const Real negligible = m_cutoff * m_lengths[column];
            return norms[column].estimate - norms[column].error > negligible * negligible;
        };
        Real lowerBound = 0.0;
        for (Index column = k; column < size(); ++column) {
            auto& [estimate, error] = norms[column];
            estimate -= m_system(k - 1, column) * m_system(k - 1, column);
            if (estimate - error > lowerBound && isSurelyIndependent(column))
                lowerBound = estimate - error;
        }
        Index best = -1;
        for (Index column = k; column < size(); ++column) {
            auto& [estimate, error] = norms[column];
            if (estimate + error < lowerBound && isSurelyIndependent(column))
                continue;
            const std::span<Real> rest = columnFrom(m_system, column, k);
            estimate = squaredLength(rest);
            error = 1e5 * roundoff<Real> * estimate;
            if (const Real negligible = m_cutoff * m_lengths[column]; estimate <= negligible * negligible)
                std::ranges::fill(rest, Real(0.0));
            else if (estimate > (best < 0 ? Real(0.0) : norms[best].estimate))
                best = column;
        }
        return best;
    }

    void factorize(Monitor& monitor) {
        std::vector<RemainingNorm> norms(size());
        Index k = 0;
        for (; k < std::min(m_fullRank, m_system.rows()); ++k) {
            monitor.checkpoint();
            const Index best = k == 0 ? 0 : pivot(k, norms);
            if (best < 0)
                break;
            m_system.col(k).swap(m_system.col(best));
            std::swap(m_order[k], m_order[best]);
            std::swap(m_lengths[k], m_lengths[best]);
            std::swap(norms[k], norms[best]);
            clearBelowDiagonal(m_system, k);
        }
        m_system.conservativeResize(k, Eigen::NoChange);
    }

    MatrixOf<Real> m_system;
    std::vector<Index> m_order;
    std::vector<Real> m_lengths;
    Index m_fullRank = 0;
    double m_cutoff;
};

} // namespace fitlab
