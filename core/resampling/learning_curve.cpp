#include "core/resampling/learning_curve.h"

#include "core/models/penalty.h"
#include "core/numerics/random_stream.h"
#include "core/resampling/sweep_errors.h"
#include "core/support/parallel.h"

namespace fitlab {
namespace {

/// Even in the logarithm as far as whole numbers allow, and ending at all rows.
std::vector<Index> trainingSizes(Index rows, Index wanted) {
    const Index count = std::min(wanted, rows);
    std::vector<Index> sizes{count == 1 ? rows : std::min(std::clamp<Index>(rows / 40, 2, 10), rows - count + 1)};
    for (Index left = count - 1; left > 0; --left) {
        const auto last = static_cast<double>(sizes.back());
        const double next = last * std::pow(static_cast<double>(rows) / last, 1 / static_cast<double>(left));
        sizes.push_back(std::clamp<Index>(std::llround(next), sizes.back() + 1, rows - left + 1));
    }
    return sizes;
}

} // namespace

std::vector<Index> learningOrder(std::int64_t seed, Index repeat, Index rows) {
    return RandomStream(seed, Purpose::LearningSubset, repeat).permutation(rows);
}

LearningCurve::LearningCurve(Model model, const Dataset& data, int sizeCount, int repeats)
    : m_model(std::move(model)), m_data(data), m_sizes(trainingSizes(data.train.size(), sizeCount)),
      m_train(m_sizes.size(), repeats), m_test(m_train.rows(), m_train.cols()) {}

Eigen::MatrixX2d LearningCurve::errorsOfRepeat(Index repeat, Monitor& monitor) const {
    const Sweep single{m_model};
    const std::vector<Index> order = learningOrder(m_data.seed, repeat, m_data.train.size());
    // There is only one subset with all the rows, and the first repeat fits it.
    Eigen::MatrixX2d errors(m_train.rows() - (repeat > 0 ? 1 : 0), 2);
    for (Index step = 0; step < errors.rows(); ++step) {
        const Sample subset =
            step + 1 == m_train.rows() ? m_data.train : m_data.train.subset(std::span(order).first(m_sizes[step]));
        const SharedPredictor fit = m_data.learn(single, subset, monitor);
        errors(step, 0) = fit->meanLosses(subset, monitor)(0);
        errors(step, 1) = m_condensedTest ? m_condensedTest->meanOf(fit->losses(m_condensedTest->nodes, monitor))
                                          : fit->meanLosses(m_data.test, monitor)(0);
    }
    return errors;
}

void LearningCurve::grow(Monitor& monitor) {
    if (m_repeats == 0 && !m_data.classes && m_model.basis->spansPolynomials)
        m_condensedTest = CondensedSample::of(m_data.test, m_model.degree, monitor);
    computeInParallel(m_repeats, m_train.cols(), cellsOfFit(m_data.train.x), monitor, [&](Index repeat, Monitor& own) {
        return [&, repeat, errors = errorsOfRepeat(repeat, own)] {
            m_train.col(repeat) = m_train.col(0);
            m_test.col(repeat) = m_test.col(0);
            m_train.col(repeat).head(errors.rows()) = errors.col(0);
            m_test.col(repeat).head(errors.rows()) = errors.col(1);
            ++m_repeats;
            monitor.advance(static_cast<double>(m_repeats), static_cast<double>(m_train.cols()));
        };
    });
}

double errorFloor(const Model& model, const Dataset& data, Monitor& monitor) {
    if (data.noiseFloor)
        return *data.noiseFloor;
    if (data.test.size() == 0)
        return undefined;
    Scoreboard board(data);
    Interval errors = Interval::around(board.along(sweepOver(*model.dials().front(), model, data), monitor).test);
    if (model.strength() > 0)
        errors.include(Interval::around(board.along(sweepOver(*model.penalty->lambda, model, data), monitor).test));
    // A point or two among the test rows is chance.
    return errors.low + (data.classes ? 0.015 : 0);
}

std::optional<Diagnosis> diagnose(double trainError, double testError, double floor, const Sample& train) {
    if (std::isnan(testError))
        return std::nullopt;
    if (testError <= 1.25 * floor + negligibleErrorOf(train))
        return Diagnosis::Good;
    return trainError - floor > testError - trainError ? Diagnosis::Underfitting : Diagnosis::Overfitting;
}

} // namespace fitlab
