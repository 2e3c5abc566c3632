#pragma once

#include "core/numerics/solvers/active_set.h"
#include "core/support/interval.h"
#include "core/support/monitor.h"

namespace fitlab {

/// For each cost (a number of features, or a degree) the features with the least squared error found so far.
/// One such table answers every λ of an objective "squared error + λ · cost". Given values of λ, it keeps only what
/// could win at one of them; given none, the best at every cost.
class CostTable {
public:
    CostTable(Index highestCost, std::span<const double> lambdas)
        : m_entries(highestCost + 1), m_lambdas(lambdas), m_bounds(highestCost + 1, infinity) {}

    /// Whether a model of at least this cost and squared error could win at any λ.
    bool couldWin(Index cost, double squares) const { return squares < m_bounds[cost]; }

    void offer(Index cost, double squares, std::span<const Index> features) {
        if (!couldWin(cost, squares))
            return;
        m_entries[cost] = {squares, {features.begin(), features.end()}};
        if (m_lambdas.empty()) {
            for (double& bound : std::span(m_bounds).subspan(cost))
                bound = std::min(bound, squares);
            return;
        }
        std::ranges::fill(m_bounds, -infinity);
        for (const double lambda : m_lambdas) {
            const Index best = bestCost(lambda);
            for (Index other = 0; other < std::ssize(m_entries); ++other) {
                const double bound = m_entries[best].squares + lambda * static_cast<double>(best - other);
                m_bounds[other] = std::max(m_bounds[other], bound);
            }
        }
    }

    const std::vector<Index>& winner(double lambda) const { return m_entries[bestCost(lambda)].features; }

    const std::vector<Index>& bestWithin(Index cost) const {
        return std::ranges::min_element(m_entries.begin(), m_entries.begin() + cost + 1, {}, &Entry::squares)->features;
    }

private:
    struct Entry {
        double squares = infinity;
        std::vector<Index> features;
    };

    Index bestCost(double lambda) const {
        Index best = 0;
        for (Index cost = 1; cost < std::ssize(m_entries); ++cost) {
            if (m_entries[cost].squares + lambda * static_cast<double>(cost - best) < m_entries[best].squares)
                best = cost;
        }
        return best;
    }

    std::vector<Entry> m_entries;
    std::span<const double> m_lambdas;
    std::vector<double> m_bounds;
};

/// Offers the models with all features up to each degree. `degrees` has the degree of each feature.
template <class Real>
void searchDegrees(ActiveSet<Real> set, const std::vector<int>& degrees, CostTable& table, Monitor& monitor) {
    std::vector<Index> chosen;
    const int highest = degrees.empty() ? 0 : std::ranges::max(degrees);
    for (int degree = 0; degree <= highest; ++degree) {
        for (Index feature = 0; feature < std::ssize(degrees); ++feature) {
            if (degrees[feature] == degree && set.isIndependent(set.columnOf(feature))) {
                monitor.checkpoint();
                set.activate(set.columnOf(feature));
                chosen.push_back(feature);
            }
        }
        table.offer(degree, toDouble(set.residualSquares()), chosen);
    }
}

/// Forward selection: adds whichever feature lowers the error most, and offers every model on the way.
template <class Real>
void searchGreedily(ActiveSet<Real>& set, CostTable& table, Monitor& monitor) {
    std::vector<Index> chosen;
    for (;;) {
        monitor.checkpoint();
        table.offer(set.size(), toDouble(set.residualSquares()), chosen);
        Index best = -1;
        Real maxGain = -1.0;
        for (Index column = set.size(); column < set.columnCount(); ++column) {
            if (!set.isIndependent(column))
                continue;
            const std::span<Real> rest = set.column(column).subspan(set.size());
            const Real overlap = dot(rest, set.target().subspan(set.size()));
            if (const Real gain = overlap * overlap / squaredLength(rest); gain > maxGain) {
                maxGain = gain;
                best = column;
            }
        }
        if (best < 0)
            return;
        chosen.push_back(set.featureAt(best));
        set.activate(best);
    }
}

/// A bound for BestSubsets: whether adding up to `depth` of some columns to `size` chosen ones could give a winner.
///
/// It tries every such subset by modified Gram–Schmidt in double precision, with a running bound on the rounding error.
/// A few columns lose few digits, however alike all of them are, so this spares most of the work in wider arithmetic.
class SubsetScreen {
public:
    static constexpr Index maxDepth = 5;

    SubsetScreen(Index rows, Index columns, const CostTable& table)
        : m_levels(maxDepth, {Matrix(rows, columns + 1), Vector(columns + 1), Vector(columns + 1)}), m_table(table) {}

    /// For the caller to fill from the top left: the columns and then the target, less their projections on the chosen.
    Matrix& columns() { return m_levels.front().values; }
    bool couldWin(Index rows, Index count, Index size, Index depth);

private:
    /// The columns, their squared norms, and bounds on the norms of their errors.
    struct Level {
        Matrix values;
        Vector squares;
        Vector errors;
    };

    bool couldWinFrom(Index level, Index first);

    std::vector<Level> m_levels;
    const CostTable& m_table;
    Index m_rows = 0;
    Index m_count = 0;
    Index m_size = 0;
    Index m_depth = 0;
};

/// The true best subsets, by branch and bound on the dropping-columns tree.
///
/// A triangular system gives the error of each of its leading sets of columns for free. A node stands for the subsets
/// that keep its first `fixed` columns; child k drops column k and fixes those before it, so every subset is the
/// leading set of one node. Dropping columns never lowers the error, so a child is skipped when even the parent's error
/// could not win at the child's smallest size, or when SubsetScreen rules out the few sizes at which it could.
template <class Real>
class BestSubsets {
public:
    /// `ordered` comes from searchGreedily, whose order puts the useful columns first and so tightens the bounds.
    BestSubsets(const ActiveSet<Real>& ordered, CostTable& table, Monitor& monitor)
        : m_nodes(ordered.columnCount() + 1, {ordered.system(), {}}), m_negligible(ordered.columnCount()),
          m_screen(ordered.system().rows(), ordered.columnCount(), table), m_table(table), m_monitor(monitor) {
        for (Index column = 0; column < ordered.columnCount(); ++column) {
            m_nodes[0].features.push_back(ordered.featureAt(column));
            m_negligible[ordered.featureAt(column)] = noiseLevel<Real> * ordered.lengthAt(column);
        }
    }

    void search(std::size_t depth = 0, Index fixed = 0) {
        m_monitor.checkpoint();
        Node& node = m_nodes[depth];
        const Index count = std::ssize(node.features);
        const Index rank = std::min(count, node.system.rows());
        const auto squaresPast = [&](Index size) {
            return toDouble(squaredLength(columnFrom(node.system, count, size)));
        };
        // A set with a dependent column never wins, and nor does any set that contains it.
        Index independent = fixed;
        while (independent < rank &&
               magnitude(node.system(independent, independent)) > m_negligible[node.features[independent]]) {
            ++independent;
            m_table.offer(independent, squaresPast(independent), std::span(node.features).first(independent));
        }
        const double bound = squaresPast(rank);
        for (Index k = std::min({count - 2, independent, rank - 1}); k >= fixed; --k) {
            if (childCouldWin(node, k, bound)) {
                drop(node, k, m_nodes[depth + 1]);
                search(depth + 1, k);
            }
        }
    }

private:
    /// The target follows the last feature.
    struct Node {
        MatrixOf<Real> system;
        std::vector<Index> features;
    };

    bool childCouldWin(const Node& node, Index dropped, double bound) {
        const Index count = std::ssize(node.features);
        Index size = dropped;
        while (size < std::min(count - 1, node.system.rows()) && m_table.couldWin(size + 1, bound))
            ++size;
        if (size == dropped || size - dropped > SubsetScreen::maxDepth)
            return size > dropped;
        const Index rows = node.system.rows() - dropped;
        Matrix& columns = m_screen.columns();
        Index kept = 0;
        for (Index column = dropped + 1; column <= count; ++column) {
            for (Index row = 0; row < rows; ++row)
                columns(row, kept) = toDouble(node.system(dropped + row, column));
            // A column that depends on the chosen ones is in no winner.
            const auto values = columns.col(kept).head(rows);
            if (column < count && !(values.template lpNorm<1>() < toDouble(m_negligible[node.features[column]])))
                ++kept;
        }
        return m_screen.couldWin(rows, kept, dropped, size - dropped);
    }

    /// Columns before `dropped` are fixed in the child and never read again.
    static void drop(const Node& parent, Index dropped, Node& child) {
        child.features = parent.features;
        child.features.erase(child.features.begin() + dropped);
        const Index count = std::ssize(child.features);
        MatrixOf<Real>& system = child.system;
        system.middleCols(dropped, count + 1 - dropped) = parent.system.middleCols(dropped + 1, count + 1 - dropped);
        for (Index k = dropped; k < std::min(count, system.rows() - 1); ++k) {
            const GivensRotation rotation(system(k, k), system(k + 1, k));
            for (Index column = k; column <= count; ++column)
                rotation.apply(system(k, column), system(k + 1, column));
        }
    }

    std::vector<Node> m_nodes;
    std::vector<Real> m_negligible;
    SubsetScreen m_screen;
    CostTable& m_table;
    Monitor& m_monitor;
};

} // namespace fitlab
