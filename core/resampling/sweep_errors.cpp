#include "core/resampling/sweep_errors.h"

#include "core/support/parallel.h"

namespace fitlab {

SweepFits::SweepFits(const Sweep& sweep, const TrainingInputs& inputs, const MatrixView& targets, Monitor& monitor)
    : m_stepCount(sweep.size()), m_targetCount(targets.cols()) {
    if (sweep.over == Swept::Lambda) {
        m_solved.push_back({0, fitModel(sweep.model, inputs, targets, {.lambdas = sweep.values}, monitor)});
        return;
    }
    const bool plainLeastSquares = sweep.model.strength() == 0 && sweep.model.loss == Loss::Squared;
    if (sweep.over == Swept::Degree && plainLeastSquares && inputs.x.cols() == 1) {
        const auto wanted = std::min(static_cast<Index>(std::ranges::max(sweep.values)), inputs.x.rows() - 1);
        m_nested.emplace(inputs.x.col(0), targets, static_cast<int>(wanted), monitor);
        m_stepOfDegree.assign(m_nested->degree() + 1, -1);
    }
    std::vector<Index> unsolved;
    for (Index step = 0; step < m_stepCount; ++step) {
        if (m_nested && sweep.values[step] <= m_nested->degree())
            m_stepOfDegree[static_cast<Index>(sweep.values[step])] = step;
        else
            unsolved.push_back(step);
    }
    computeInParallel(0, std::ssize(unsolved), cellsOfFit(inputs.x), monitor, [&](Index place, Monitor& own) {
        const Index step = unsolved[place];
        return [this, solved = Solved{step, fitModel(sweep.modelAt(step), inputs, targets, {}, own)}] {
            m_solved.push_back(solved);
        };
    });
}

Matrix SweepFits::predict(const MatrixView& x, Monitor& monitor) const {
    monitor.checkpoint();
    Matrix predictions(x.rows(), m_stepCount * m_targetCount);
    if (m_nested) {
        m_nested->predict(x.col(0), [&](int degree, const Matrix& values) {
            if (const Index step = m_stepOfDegree[degree]; step >= 0)
                predictions.middleCols(step * m_targetCount, m_targetCount) = values;
        });
    }
    for (const auto& [firstStep, fits] : m_solved)
        predictions.middleCols(firstStep * m_targetCount, fits.count()) = fits.predict(x, monitor);
    return predictions;
}

Vector SweepFits::meanSquaredErrors(const Sample& sample, Monitor& monitor) const {
    return meanSquaredErrorsOf(*this, m_stepCount * m_targetCount, sample, monitor);
}

std::optional<Index> simplestWithin(const Sweep& sweep, const std::vector<double>& errors, double bound) {
    std::optional<Index> simplest;
    for (Index step = 0; step < sweep.size(); ++step) {
        if (errors[step] <= bound &&
            (!simplest || (sweep.values[step] < sweep.values[*simplest]) == growsMoreFlexible(sweep.over)))
            simplest = step;
    }
    return simplest;
}

std::optional<Index> bestStep(const Sweep& sweep, const std::vector<double>& errors, double roundingLevel) {
    const Interval finite = Interval::around(errors);
    if (finite.empty())
        return std::nullopt;
    return simplestWithin(sweep, errors, finite.low * (1 + 1e-12) + roundingLevel);
}

double roundingLevelOf(const Sample& sample) {
    return 1e-26 * sample.y.squaredNorm() / static_cast<double>(sample.size());
}

double negligibleErrorOf(const Sample& sample) {
    return 1e-3 * varianceOf(sample.y) + roundingLevelOf(sample);
}

} // namespace fitlab
