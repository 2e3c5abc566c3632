#include "core/labs/descent/descent.h"

#include "core/models/classifier.h"
#include "core/numerics/solvers/solver.h"
#include "core/resampling/ensemble.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <Eigen/Eigenvalues>

namespace fitlab {
namespace {

constexpr Purpose descentRowsStream{14};

constexpr double maxDescentCells = 2e7;
constexpr double maxDescentWork = 2e10;

Model requireGradient(const Model& model, const Dataset& data) {
    if (model.penalty->counts())
        throw InputError(Tr::tr("A count has no gradient, so for descent model.penalty must be none, l2 or l1."));
    if (model.loss != Loss::Squared && !data.classes)
        throw InputError(
            Tr::tr("For descent model.loss must be squared, or task must be classification for logistic loss."));
    if (data.classes && data.classes->names.size() != 2)
        throw InputError(Tr::tr("Descent on logistic loss needs two classes, but “%1” has %2.")
                             .arg(data.targetName)
                             .arg(data.classes->names.size()));
    return model;
}

/// The lower half of AᵀA, where A has the intercept's column first. With far more slopes S than rows, the slopes are
/// first rotated so that all but as many as there are rows vanish: S becomes a square root of SSᵀ. That changes no
/// eigenvalue that the rows give rise to, with or without an L2 penalty on the slopes.
Matrix compactGram(const MatrixView& design, Monitor& monitor) {
    if (3 * design.rows() < design.cols()) {
        const auto slopes = design.rightCols(design.cols() - 1);
        const Eigen::SelfAdjointEigenSolver<Matrix> square(Matrix(slopes * slopes.transpose()));
        Matrix rotated(design.rows(), design.rows() + 1);
        rotated << design.col(0), square.eigenvectors() * square.eigenvalues().cwiseMax(0).cwiseSqrt().asDiagonal();
        return rotated.transpose() * rotated;
    }
    Matrix gram = Matrix::Zero(design.cols(), design.cols());
    for (const auto [first, count] : blocksOf(design.rows())) {
        monitor.checkpoint();
        gram.selfadjointView<Eigen::Lower>().rankUpdate(design.middleRows(first, count).transpose());
    }
    return gram;
}

Index batchSizeOf(const DescentPlan& plan, Index rows) {
    if (plan.method == DescentMethod::Full)
        return rows;
    return plan.method == DescentMethod::Batched ? std::min<Index>(plan.batch, rows) : 1;
}

} // namespace

DescentObjective::DescentObjective(const Model& model, const Dataset& data)
    : m_features(featuresOf(requireGradient(model, data), data.inputsOf(data.train))), m_targets(data.train.y),
      m_testTargets(data.test.y), m_logistic(data.classes.has_value()), m_penalty(model.penalty),
      m_lambdaPerRow(model.strength() / static_cast<double>(data.train.size())) {
    if (static_cast<double>((data.train.size() + data.test.size()) * m_features->size()) > maxDescentCells)
        throw InputError(Tr::tr("Descent is limited to %1 points × weights. Lower data.n or model.degree.")
                             .arg(numberText(maxDescentCells)));
    m_design = m_features->design(data.train.x);
    m_testDesign = m_features->design(data.test.x);
    if (!(m_design.lpNorm<Eigen::Infinity>() < 1e50))
        throw InputError(
            Tr::tr("The features of these inputs are too large to descend on. Set model.scaling to range."));
}

double DescentObjective::penaltyAt(const Vector& weights) const {
    return m_lambdaPerRow * m_penalty->of(weights, *m_features);
}

double DescentObjective::meanLoss(const Vector& scores, const Vector& targets) const {
    const auto rows = static_cast<double>(targets.size());
    if (!m_logistic)
        return (scores - targets).squaredNorm() / rows;
    // log(1 + eˢ) for the score s against the true class, in a form that cannot overflow.
    const Eigen::ArrayXd against = scores.array() * (1 - 2 * targets.array());
    return (against.max(0) + (-against.abs().min(700)).exp().log1p()).sum() / rows;
}

Vector DescentObjective::slopesAt(const Vector& weights, Batch batch) const {
    const Vector scores = m_design.middleRows(batch.first, batch.size) * weights;
    const auto targets = m_targets.segment(batch.first, batch.size);
    if (m_logistic)
        return scores.unaryExpr([](double score) { return 1 / (1 + std::exp(-score)); }) - targets;
    return 2 * (scores - targets);
}

Vector DescentObjective::gradientAt(const Vector& weights, Batch batch) const {
    Vector gradient = m_design.middleRows(batch.first, batch.size).transpose() * slopesAt(weights, batch) /
                      static_cast<double>(batch.size);
    const auto slopes = weights.tail(weights.size() - 1);
    gradient.tail(slopes.size()) += m_lambdaPerRow * m_penalty->gradient(slopes);
    return gradient;
}

double DescentObjective::stableRate(Index batchSize, Monitor& monitor) const {
    const double curvature = m_logistic ? 0.25 : 2;
    const double penaltyCurvature = m_penalty->secondDerivative * m_lambdaPerRow;
    if (batchSize == 1 && m_design.rows() > 1)
        return 2 / (curvature * m_design.rowwise().squaredNorm().maxCoeff() + penaltyCurvature);
    double largestEigenvalue = 0;
    for (const auto [first, rows] : blocksOf(m_design.rows(), batchSize)) {
        monitor.checkpoint();
        Matrix hessian = curvature / static_cast<double>(rows) * compactGram(m_design.middleRows(first, rows), monitor);
        hessian.diagonal().tail(hessian.rows() - 1).array() += penaltyCurvature;
        largestEigenvalue =
            std::max(largestEigenvalue,
                     Eigen::SelfAdjointEigenSolver<Matrix>(hessian, Eigen::EigenvaluesOnly).eigenvalues().maxCoeff());
    }
    return 2 / largestEigenvalue;
}

DescentRun descend(const DescentObjective& objective, const DescentPlan& plan, std::int64_t seed, Monitor& monitor) {
    const Index rows = objective.design().rows();
    const Index size = objective.design().cols();
    const auto cells = static_cast<double>(plan.steps * size);
    if (cells > maxDescentCells || cells * static_cast<double>(rows) > maxDescentWork)
        throw InputError(
            Tr::tr("Descent is limited to %1 steps × weights, and %2 steps × weights × points. Lower descent.steps.")
                .arg(numberText(maxDescentCells), numberText(maxDescentWork)));
    const Index batchSize = batchSizeOf(plan, rows);
    DescentRun run{plan.method, Matrix(size, plan.steps + 1), {}, {0}, objective.stableRate(batchSize, monitor)};
    std::vector<double> start = plan.start;
    start.resize(size);
    Vector weights = toVector(start);
    run.weights.col(0) = weights;

    RandomStream random(seed, descentRowsStream);
    Index next = 0;
    for (int step = 1; step <= plan.steps; ++step) {
        monitor.advance(step, plan.steps);
        if (plan.method == DescentMethod::Stochastic)
            next = static_cast<Index>(random.uniform() * static_cast<double>(rows));
        const Batch batch{next, std::min(batchSize, rows - next)};
        next = (next + batch.size) % rows;
        weights -= plan.rate * objective.gradientAt(weights, batch);
        run.diverged = !weights.allFinite() || weights.lpNorm<Eigen::Infinity>() > maxMagnitude;
        if (run.diverged)
            break;
        run.weights.col(step) = weights;
        run.batches.push_back(batch);
        run.examples.push_back(run.examples.back() + static_cast<double>(batch.size));
    }
    run.weights.conservativeResize(Eigen::NoChange, std::ssize(run.examples));

    // Past the stable rate, full steps on a quadratic diverge as soon as the loss rises. Other runs are noisy, and
    // count as diverged only once they are far above their start.
    if (!run.diverged && plan.rate > run.stableRate && run.lastStep() > 0) {
        const auto valueAt = [&](Index step) { return objective.valueAt(run.weights.col(step)); };
        const bool exact = batchSize == rows && !objective.isLogistic();
        run.diverged = valueAt(run.lastStep()) > (exact ? valueAt(run.lastStep() - 1) * (1 + 1e-9) : 100 * valueAt(0));
    }
    return run;
}

DescentOptimum optimumOf(const Model& model, const Dataset& data, const DescentObjective& objective, Monitor& monitor) {
    const TrainingInputs inputs = data.inputsOf(data.train);
    if (data.classes) {
        const Classifier classifier(model, *data.classes, inputs, data.train.y, monitor);
        const bool bothClasses = classifier.missingClasses().empty();
        const Vector weights = classifier.binaryWeights();
        return {weights, bothClasses ? objective.valueAt(weights) : 0, bothClasses && classifier.hasFiniteOptimum()};
    }
    const Fits fits = fitModel(model, inputs, data.train.y, {.accuracy = Accuracy::Full}, monitor);
    DescentOptimum optimum{fits.weights()};
    optimum.value =
        objective.meanLoss(fits.predict(data.train.x, monitor), data.train.y) + objective.penaltyAt(optimum.weights);
    if (data.noiseFloor) {
        const Matrix grid = Ensemble::averagingGrid(data);
        const Vector truth = data.process->truth(grid);
        optimum.representationBias = leastSquaredError(objective.features(), grid, truth, monitor);
    }
    return optimum;
}

} // namespace fitlab
