#pragma once

#include "core/data/dataset.h"
#include "core/resampling/sweep_range.h"
#include "core/support/monitor.h"

namespace fitlab {

enum class EnsembleInputs { Fixed, Redrawn };

inline constexpr int maxEnsembleSize = 10'000;

struct EnsembleOptions {
    int size = 100;
    EnsembleInputs inputs = EnsembleInputs::Fixed;

    bool operator==(const EnsembleOptions&) const = default;
};

/// bias² and variance for each step of a sweep, averaged over the grid.
struct Decomposition {
    std::vector<double> bias2;
    std::vector<double> variance;

    std::vector<double> total(double noise) const {
        return toList((toVector(bias2) + toVector(variance)).array() + noise);
    }
};

/// Every model of a sweep, fitted to many data sets from one process, and watched on a grid of inputs.
/// It grows a batch at a time and adds up in a fixed order, so a partial ensemble is a prefix of the final one.
///
/// A table has no process, so its data sets are bootstrap resamples of the training units. The targets of held-out rows
/// then stand in for the truth, which makes "bias²" the sum of bias² and noise, and the noise on its own 0.
class Ensemble {
public:
    /// `grid` begins with the rows of averagingGrid(). The data must outlive the ensemble.
    Ensemble(const EnsembleOptions& options, const Dataset& data, Sweep sweep, Matrix grid);
    Ensemble(const EnsembleOptions& options, const Dataset& data, Sweep sweep)
        : Ensemble(options, data, std::move(sweep), averagingGrid(data)) {}

    /// The midpoints of equal steps over the input range, so that their mean stands for a random test input.
    /// For a table: held-out rows, or training rows when none are held out.
    static Matrix averagingGrid(const Dataset& data);

    /// Keeps the predictions of the first members at the first step, and of all members at the grid's last row.
    void keepMembers(Index count) { m_keptCount = count; }
    /// Grows to its full size, or by whole batches until it has at least `enough` members.
    void grow(Monitor& monitor, Index enough = maxEnsembleSize);

    Index size() const { return m_size; }
    const Sweep& sweep() const { return m_sweep; }
    const Matrix& grid() const { return m_grid; }
    const Vector& truth() const { return m_truth; }
    const Vector& truthAtInputs() const { return m_truthAtInputs; }
    bool isBootstrap() const { return !m_data.process; }
    double noise() const { return m_data.noiseFloor.value_or(0); }
    /// A row for each grid point, and a column for each step.
    const Matrix& mean() const { return m_mean; }
    Matrix bias2() const { return (m_mean.colwise() - m_truth).array().square(); }
    /// With the divisor `size`, so that bias² + variance is exactly the members' mean squared distance from the truth.
    Matrix variance() const { return m_squares / static_cast<double>(m_size); }
    const std::vector<Vector>& keptMembers() const { return m_kept; }
    const std::vector<double>& atLastRow() const { return m_atLastRow; }

    /// The data set of one member.
    Sample dataOf(Index member) const;
    Decomposition sampled() const;

private:
    void add(const Matrix& predictions, Index members);

    EnsembleOptions m_options;
    const Dataset& m_data;
    Sweep m_sweep;
    Matrix m_grid;
    Vector m_truth;
    Vector m_truthAtInputs;
    Index m_size = 0;
    Matrix m_mean;
    Matrix m_squares;
    Index m_keptCount = 0;
    std::vector<Vector> m_kept;
    std::vector<double> m_atLastRow;
};

/// What an infinite ensemble with fixed inputs would give, where the truth is known and the fit is linear in y.
std::optional<Decomposition> exactDecomposition(const Sweep& sweep, const Dataset& data, Monitor& monitor);

} // namespace fitlab
