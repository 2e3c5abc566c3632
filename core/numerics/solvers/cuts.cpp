#include "core/numerics/solvers/cuts.h"

#include <numeric>

namespace fitlab {

Cuts::Cuts(const Vector& x, const Matrix& targets)
    : m_rowsBefore{0}, m_sumsBefore(Matrix::Zero(targets.cols(), x.size() + 1)) {
    std::vector<Index> order = counting(x.size());
    std::ranges::stable_sort(order, {}, [&x](Index row) { return x(row); });
    const Eigen::RowVectorXd mean = targets.colwise().mean();
    for (const Index row : order) {
        if (m_inputs.empty() || x(row) != m_inputs.back()) {
            m_inputs.push_back(x(row));
            m_rowsBefore.push_back(m_rowsBefore.back());
            m_sumsBefore.col(distinctInputs()) = m_sumsBefore.col(distinctInputs() - 1);
        }
        m_rowsBefore.back() += 1;
        m_sumsBefore.col(distinctInputs()) += (targets.row(row) - mean).transpose();
    }
}

double Cuts::explained(Index first, Index end) const {
    return (m_sumsBefore.col(end) - m_sumsBefore.col(first)).squaredNorm() / (m_rowsBefore[end] - m_rowsBefore[first]);
}

std::vector<double> Cuts::placesBefore(std::vector<Index> inputs) const {
    std::ranges::sort(inputs);
    std::vector<double> places;
    for (const Index input : inputs) {
        // Between neighbouring doubles the middle may round down, and a point on a cut belongs to its right.
        const double middle = std::midpoint(m_inputs[input - 1], m_inputs[input]);
        places.push_back(middle > m_inputs[input - 1] ? middle : m_inputs[input]);
    }
    return places;
}

std::vector<double> Cuts::greedy(Index count) const {
    struct Leaf {
        Index first;
        Index end;
        Index cut = 0;
        double gain = -1;
    };
    const auto leafOf = [this](Index first, Index end) {
        Leaf leaf{first, end};
        for (Index cut = first + 1; cut < end; ++cut) {
            if (const double gain = explained(first, cut) + explained(cut, end) - explained(first, end);
                leaf.cut == 0 || gain > leaf.gain)
                leaf = {first, end, cut, std::max(gain, 0.0)};
        }
        return leaf;
    };
    std::vector<Leaf> leaves{leafOf(0, distinctInputs())};
    std::vector<Index> cuts;
    while (std::ssize(cuts) < std::min(count, distinctInputs() - 1)) {
        const auto chosen = std::ranges::max_element(leaves, {}, &Leaf::gain);
        const Leaf split = *chosen;
        cuts.push_back(split.cut);
        *chosen = leafOf(split.cut, split.end);
        leaves.insert(chosen, leafOf(split.first, split.cut));
    }
    return placesBefore(cuts);
}

std::vector<double> Cuts::best(Index count) const {
    const Index inputs = distinctInputs();
    count = std::min(count, inputs - 1);
    // For k cuts among the inputs before `end`: the most that can be explained, and the last cut that does it.
    Matrix maxExplained = Matrix::Constant(count + 1, inputs + 1, -1);
    MatrixOf<Index> lastCut = MatrixOf<Index>::Zero(count + 1, inputs + 1);
    for (Index end = 1; end <= inputs && count > 0; ++end) {
        maxExplained(0, end) = explained(0, end);
        for (Index cut = 1; cut < end; ++cut) {
            const double last = explained(cut, end);
            for (Index k = 1; k <= std::min(count, cut); ++k) {
                if (maxExplained(k - 1, cut) + last > maxExplained(k, end)) {
                    maxExplained(k, end) = maxExplained(k - 1, cut) + last;
                    lastCut(k, end) = cut;
                }
            }
        }
    }
    std::vector<Index> cuts;
    for (Index k = count; k > 0; --k)
        cuts.push_back(lastCut(k, cuts.empty() ? inputs : cuts.back()));
    return placesBefore(cuts);
}

} // namespace fitlab
