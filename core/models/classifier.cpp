#include "core/models/classifier.h"

#include "core/models/basis.h"
#include "core/models/penalty.h"
#include "core/numerics/solvers/logistic.h"
#include "core/numerics/stats/softmax.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {

Vector classLosses(const Matrix& scores, const Vector& labels, ClassMeasure measure) {
    Vector result(labels.size());
    if (measure == ClassMeasure::Mistakes) {
        const std::vector<int> winners = winnersOf(scores);
        for (Index row = 0; row < labels.size(); ++row)
            result(row) = winners[row] == labels(row) ? 0 : 1;
    } else {
        const Matrix logs = logProbabilities(scores);
        for (Index row = 0; row < labels.size(); ++row)
            result(row) = -logs(row, static_cast<Index>(labels(row)));
    }
    return result;
}

Classifier::Classifier(const Model& model, const Classifying& classes, const TrainingInputs& inputs,
                       const Vector& labels, Monitor& monitor, const Classifier* neighbour)
    : m_features(featuresOf(model, inputs)), m_kind(classes.kind), m_measure(classes.measure),
      m_binary(classes.names.size() <= 2 && (m_kind == ClassifierKind::Sign || m_kind == ClassifierKind::Logistic)),
      m_weights(Matrix::Zero(m_features->size(), classes.names.size())) {
    if (model.penalty->counts())
        throw InputError(Tr::tr("For a classifier, model.penalty must be none, l2 or l1."));
    for (int k = 0; k < classes.names.size(); ++k)
        ((labels.array() == k).any() ? m_present : m_missing).push_back(k);
    if (m_present.size() > 1)
        m_kind == ClassifierKind::Sign ? fitSigns(model, inputs, labels, monitor)
                                       : fitLikelihood(model, inputs, labels, neighbour, monitor);
    for (const int k : m_missing)
        m_weights(0, k) = -infinity;
}

// With more than two classes, each is fitted against the rest.
void Classifier::fitSigns(const Model& model, const TrainingInputs& inputs, const Vector& labels, Monitor& monitor) {
    if (m_binary)
        m_present.erase(m_present.begin());
    Matrix targets(labels.size(), m_present.size());
    for (Index column = 0; column < targets.cols(); ++column)
        targets.col(column) = 2 * (labels.array() == m_present[column]).cast<double>() - 1;
    Model squared = model;
    squared.loss = Loss::Squared;
    m_signFits = fitModel(squared, inputs, targets, {.accuracy = Accuracy::Full}, monitor);
    m_weights(Eigen::indexing::all, std::span(m_present)) = m_signFits->weights();
    m_summary = m_signFits->summary();
}

void Classifier::fitLikelihood(const Model& model, const TrainingInputs& inputs, const Vector& labels,
                               const Classifier* neighbour, Monitor& monitor) {
    const bool separate = m_kind == ClassifierKind::Separate;
    const LogisticSolver solver({*m_features, inputs.x, separate ? 2 : static_cast<int>(m_present.size()),
                                 m_kind == ClassifierKind::Softmax, model.penalty->method, model.strength()},
                                monitor);
    m_summary = {.rank = solver.rank(), .fullRank = solver.fullRank()};
    const bool isWarm = neighbour != nullptr && neighbour->m_present == m_present;
    const Matrix startScores = isWarm ? neighbour->scores(inputs.x, monitor) : Matrix();
    // `classes` has the class in each column of the solver's weights.
    const auto solve = [&](std::span<const int> classes, const auto& columnOf) {
        LogisticTarget target;
        for (const double label : labels)
            target.labels.push_back(columnOf(static_cast<int>(label)));
        if (isWarm) {
            target.startWeights = neighbour->m_weights(Eigen::indexing::all, classes);
            target.startScores = startScores(Eigen::indexing::all, classes);
        }
        const LogisticFit fit = solver.fit(target, monitor);
        m_summary.converged = m_summary.converged && fit.converged;
        m_finiteOptimum = m_finiteOptimum && fit.finiteOptimum;
        return fit.weights;
    };
    if (separate) {
        // Logistic regression reads only the second column.
        for (const int k : m_present)
            m_weights.col(k) = solve(std::array{k, k}, [k](int label) { return label == k ? 1 : 0; }).col(1);
    } else {
        const auto placeOf = [this](int label) {
            return static_cast<int>(std::ranges::find(m_present, label) - m_present.begin());
        };
        m_weights(Eigen::indexing::all, std::span(m_present)) = solve(m_present, placeOf);
    }
}

Matrix Classifier::scores(const MatrixView& x, Monitor& monitor) const {
    Matrix result = m_weights.row(0).replicate(x.rows(), 1);
    if (m_signFits) {
        result(Eigen::indexing::all, std::span(m_present)) = m_signFits->predict(x, monitor);
        return result;
    }
    for (const auto [first, rows] : blocksOf(x.rows())) {
        monitor.checkpoint();
        result.middleRows(first, rows) += m_features->slopePart(x.middleRows(first, rows), m_weights);
    }
    return result;
}

Matrix Classifier::predict(const MatrixView& x, Monitor& monitor) const {
    const std::vector<int> winners = winnersOf(scores(x, monitor));
    return toVector({winners.begin(), winners.end()});
}

Matrix Classifier::losses(const Sample& sample, Monitor& monitor) const {
    return classLosses(scores(sample.x, monitor), sample.y, m_measure);
}

Vector Classifier::meanLosses(const Sample& sample, Monitor& monitor) const {
    return losses(sample, monitor).colwise().sum() / static_cast<double>(sample.size());
}

ClassScores Classifier::assess(const Sample& sample, Monitor& monitor) const {
    if (sample.size() == 0)
        return {};
    const Matrix all = scores(sample.x, monitor);
    return {classLosses(all, sample.y, ClassMeasure::Mistakes).mean(),
            hasProbabilities() ? -classLosses(all, sample.y, ClassMeasure::LogLoss).sum() : undefined, sample.size()};
}

std::vector<int> winnersOf(const Matrix& scores) {
    std::vector<int> winners(scores.rows());
    for (Index row = 0; row < scores.rows(); ++row)
        scores.row(row).maxCoeff(&winners[row]);
    return winners;
}

std::optional<bool> isSeparable(Model model, const Classifying& classes, const TrainingInputs& inputs,
                                const Sample& train, Monitor& monitor) {
    model.penalty = Model().penalty;
    const Classifying joint{classes.names, classes.jointKind()};
    try {
        const Classifier classifier(model, joint, inputs, train.y, monitor);
        return classifier.assess(train, monitor).showsSeparation();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace fitlab
