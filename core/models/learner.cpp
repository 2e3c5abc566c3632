#include "core/models/learner.h"

#include "core/support/parallel.h"

namespace fitlab {

Matrix Predictor::losses(const Sample& sample, Monitor& monitor) const {
    return (predict(sample.x, monitor).colwise() - sample.y).array().square();
}

Vector Predictor::meanLosses(const Sample& sample, Monitor& monitor) const {
    Vector sums = Vector::Zero(count());
    for (const auto [first, rows] : blocksOf(sample.size(), 2 * blockRows)) {
        const Matrix predictions = predict(sample.x.middleRows(first, rows), monitor);
        for (Index model = 0; model < sums.size(); ++model)
            sums(model) += (predictions.col(model) - sample.y.segment(first, rows)).squaredNorm();
    }
    return sums / static_cast<double>(sample.size());
}

/// The parts of a sweep as one predictor.
class Learner::Joined : public Predictor {
public:
    Joined(std::vector<Part> parts, Index steps, Index targets)
        : m_parts(std::move(parts)), m_steps(steps), m_targets(targets) {}

    Index count() const override { return m_steps * m_targets; }
    Matrix predict(const MatrixView& x, Monitor& monitor) const override {
        return gathered(x.rows(), [&](const Predictor& part) { return part.predict(x, monitor); });
    }
    Matrix losses(const Sample& sample, Monitor& monitor) const override {
        return gathered(sample.size(), [&](const Predictor& part) { return part.losses(sample, monitor); });
    }
    Vector meanLosses(const Sample& sample, Monitor& monitor) const override {
        return gathered(1,
                        [&](const Predictor& part) -> Matrix { return part.meanLosses(sample, monitor).transpose(); })
            .transpose();
    }

private:
    Matrix gathered(Index rows, const std::function<Matrix(const Predictor&)>& columnsOf) const {
        Matrix all(rows, count());
        for (const auto& [steps, predictor] : m_parts) {
            const Matrix columns = columnsOf(*predictor);
            for (Index place = 0; place < std::ssize(steps); ++place)
                all.middleCols(steps[place] * m_targets, m_targets) = columns.middleCols(place * m_targets, m_targets);
        }
        return all;
    }

    std::vector<Part> m_parts;
    Index m_steps;
    Index m_targets;
};

SharedPredictor Learner::learnAlong(const Sweep& sweep, const TrainingInputs& inputs, const MatrixView& targets,
                                    Monitor& monitor) const {
    std::vector<Part> parts;
    std::vector<Index> rest = counting(sweep.size());
    if (hasFastPath(sweep, inputs.x.cols()))
        parts = learnAtOnce(sweep, inputs, targets, monitor);
    std::erase_if(parts, [](const Part& fast) { return fast.steps.empty(); });
    for (const Part& fast : parts)
        std::erase_if(rest, [&fast](Index step) { return std::ranges::binary_search(fast.steps, step); });
    if (sweep.over && hasWarmStart(sweep.model)) {
        // From the least flexible model on, each starts from the one before it.
        const double direction = sweep.over->largerIsMoreFlexible ? 1 : -1;
        std::ranges::stable_sort(rest, {}, [&](Index step) { return direction * sweep.values[step]; });
        for (const Index step : rest) {
            const Model model = sweep.modelAt(step);
            parts.push_back({{step},
                             parts.empty() ? learn(model, inputs, targets, monitor)
                                           : learnFrom(*parts.back().predictor, model, inputs, targets, monitor)});
        }
    } else {
        computeInParallel(0, std::ssize(rest), cellsOfFit(inputs.x), monitor, [&](Index place, Monitor& own) {
            return [&parts, part = Part{{rest[place]}, learn(sweep.modelAt(rest[place]), inputs, targets, own)}] {
                parts.push_back(part);
            };
        });
    }
    return parts.size() == 1 ? parts.front().predictor
                             : std::make_shared<Joined>(std::move(parts), sweep.size(), targets.cols());
}

} // namespace fitlab
