#include "core/resampling/ensemble.h"

#include "core/models/fits.h"
#include "core/support/input_error.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

#include <numbers>

namespace fitlab {
namespace {

constexpr Index maxScoredRows = 1000;

/// As many units as there are, drawn with replacement. Times are drawn in blocks, which run on from the latest to the
/// earliest so that each time has the same chance (the circular block bootstrap of Politis and Romano).
std::vector<Index> resampledRows(const RowUnits& units, std::int64_t seed, Index member) {
    RandomStream random(seed, Purpose::Bootstrap, member);
    const Index count = units.count();
    const Index length = units.blockLength();
    std::vector<Index> drawn(count);
    for (Index place = 0; place < count; ++place)
        drawn[place] = place % length == 0 ? static_cast<Index>(random.uniform() * static_cast<double>(count))
                                           : (drawn[place - 1] + 1) % count;
    return units.rowsOf(drawn);
}

} // namespace

Ensemble::Ensemble(const EnsembleOptions& options, const Dataset& data, Sweep sweep, Matrix grid)
    : m_options(options), m_data(data), m_sweep(std::move(sweep)), m_grid(std::move(grid)),
      m_mean(Matrix::Zero(m_grid.rows(), m_sweep.size())), m_squares(m_mean) {
    if (isBootstrap()) {
        if (data.unit() != Unit::Row && data.units().count() < 2)
            throw InputError(Tr::tr("The bootstrap needs at least 2 groups or times to draw from. %1")
                                 .arg(data.units().countSentence()));
        m_options.inputs = EnsembleInputs::Redrawn;
        const Vector heldOut = data.test.thinned(maxScoredRows).y;
        m_truth.setConstant(m_grid.rows(), std::numeric_limits<double>::quiet_NaN());
        m_truth.head(heldOut.size()) = heldOut;
        return;
    }
    m_truth = m_data.process->truth(m_grid);
    m_truthAtInputs = m_data.process->truth(m_data.train.x);
}

Matrix Ensemble::averagingGrid(const Dataset& data) {
    if (data.ranges.empty())
        return (data.test.size() > 0 ? data.test : data.train).thinned(maxScoredRows).x;
    constexpr int steps = 200;
    Matrix grid = Matrix::Zero(steps, data.inputCount());
    for (int step = 0; step < steps; ++step) {
        grid(step, 0) = data.ranges[0].at((step + 0.5) / steps);
        // Multiples of the golden ratio spread a second input evenly among the steps of the first.
        if (grid.cols() > 1)
            grid(step, 1) = data.ranges[1].at(std::fmod((step + 0.5) * std::numbers::phi, 1));
    }
    return grid;
}

Sample Ensemble::dataOf(Index member) const {
    if (isBootstrap())
        return m_data.train.subset(resampledRows(m_data.units(), m_data.seed, member));
    if (m_options.inputs == EnsembleInputs::Redrawn)
        return m_data.process->draw(m_data.train.size(), Spacing::Random, trainingStreams, member);
    return {m_data.train.x, m_truthAtInputs + m_data.process->noise(m_data.train.size(), trainingStreams, member)};
}

void Ensemble::grow(Monitor& monitor, Index enough) {
    // With fixed inputs one factorization serves a whole batch of noise draws. Where each draw still needs a search of
    // its own, the first batch is small, so that there is soon something to show.
    const bool shared = m_options.inputs == EnsembleInputs::Fixed && !m_sweep.model.searches();
    const bool linear = m_sweep.model.isLinearSmoother();
    const Index batch = shared ? std::clamp<Index>(4'000'000 / m_data.train.size(), 1, linear ? 128 : 48) : 1;
    const Index firstBatch = linear ? batch : std::min<Index>(batch, 8);
    std::vector<Index> starts{m_size};
    while (starts.back() < std::min<Index>(enough, m_options.size))
        starts.push_back(std::min<Index>(starts.back() + (starts.back() == 0 ? firstBatch : batch), m_options.size));
    const Index cells = cellsOfFit(m_data.train.x) + batch * (m_data.train.size() + m_mean.size());
    computeInParallel(0, std::ssize(starts) - 1, cells, monitor, [&](Index place, Monitor& own) {
        const Index firstMember = starts[place];
        const Sample first = dataOf(firstMember);
        Matrix targets(first.size(), starts[place + 1] - firstMember);
        targets.col(0) = first.y;
        for (Index member = 1; member < targets.cols(); ++member) {
            own.checkpoint();
            targets.col(member) = dataOf(firstMember + member).y;
        }
        const SharedPredictor fits = m_data.learner->learnAlong(m_sweep, m_data.inputsOf(first), targets, own);
        return [&, members = targets.cols(), predictions = fits->predict(m_grid, own)] {
            add(predictions, members);
            monitor.advance(static_cast<double>(m_size), m_options.size);
        };
    });
}

// Welford's update, which keeps its digits when the variance is tiny beside the mean.
void Ensemble::add(const Matrix& predictions, Index members) {
    for (Index member = 0; member < members; ++member) {
        const double share = 1 / static_cast<double>(++m_size);
        const auto values = predictions(Eigen::indexing::all, Eigen::seqN(member, m_sweep.size(), members));
        m_squares += (1 - share) * (values - m_mean).cwiseAbs2();
        m_mean += share * (values - m_mean);
        if (m_size <= m_keptCount)
            m_kept.emplace_back(predictions.col(member));
        if (m_keptCount > 0)
            m_atLastRow.push_back(predictions(predictions.rows() - 1, member));
    }
}

Decomposition Ensemble::sampled() const {
    return {toList(bias2().colwise().mean()), toList(variance().colwise().mean())};
}

// A linear fit's mean is its fit to the noiseless truth, and its variance is σ² times its summed squared responses.
std::optional<Decomposition> exactDecomposition(const Sweep& sweep, const Dataset& data, Monitor& monitor) {
    if (!data.process || !sweep.modelAt(0).isLinearSmoother())
        return std::nullopt;
    const Matrix grid = Ensemble::averagingGrid(data);
    const Vector truth = data.process->truth(grid);
    const Vector targets = data.process->truth(data.train.x);
    const auto points = static_cast<double>(grid.rows());
    Decomposition exact;
    const auto add = [&](const MatrixView& responses) {
        exact.bias2.push_back((responses.col(0) - truth).squaredNorm() / points);
        exact.variance.push_back(*data.noiseFloor * responses.rightCols(responses.cols() - 1).squaredNorm() / points);
    };
    const Index rows = data.train.size();
    if (data.learner->hasFastPath(sweep, data.inputCount()) && sweep.turns(&Model::degree) && rows <= 200) {
        // A unit of noise on each row in turn, so that the whole sweep is learned at once.
        Matrix all(rows, 1 + rows);
        all << targets, Matrix::Identity(rows, rows);
        const Matrix responses =
            data.learner->learnAlong(sweep, data.inputsOf(data.train), all, monitor)->predict(grid, monitor);
        for (Index step = 0; step < sweep.size(); ++step)
            add(responses.middleCols(step * all.cols(), all.cols()));
        return exact;
    }
    for (Index step = 0; step < sweep.size(); ++step)
        add(fitModel(sweep.modelAt(step), data.inputsOf(data.train), targets, {.noiseResponse = true}, monitor)
                .predict(grid, monitor));
    return exact;
}

} // namespace fitlab
