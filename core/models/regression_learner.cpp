#include "core/models/regression_learner.h"

#include "core/models/basis.h"
#include "core/models/fits.h"
#include "core/numerics/solvers/growing_interpolant.h"
#include "core/numerics/solvers/nested_polynomials.h"
#include "core/support/parallel.h"

namespace fitlab {

namespace {

/// Some of the degrees that one recurrence gives.
class NestedFits : public Predictor {
public:
    NestedFits(NestedPolynomials polynomials, std::vector<int> degrees, Index targets)
        : m_polynomials(std::move(polynomials)), m_degrees(std::move(degrees)), m_targets(targets) {}

    Index count() const override { return std::ssize(m_degrees) * m_targets; }

    Matrix predict(const MatrixView& x, Monitor& monitor) const override {
        monitor.checkpoint();
        return m_polynomials.predict(x.col(0), m_degrees);
    }

private:
    NestedPolynomials m_polynomials;
    std::vector<int> m_degrees;
    Index m_targets;
};

/// Degrees with more weights than there are points, of polynomials that grow huge.
class InterpolatingFits : public Predictor {
public:
    InterpolatingFits(std::shared_ptr<const Features> features, GrowingInterpolant interpolant, Matrix targets,
                      std::vector<double> degrees)
        : m_features(std::move(features)), m_interpolant(std::move(interpolant)), m_targets(std::move(targets)),
          m_degrees(std::move(degrees)) {}

    Index count() const override { return std::ssize(m_degrees) * m_targets.cols(); }

    Matrix predict(const MatrixView& x, Monitor& monitor) const override {
        Matrix predictions(x.rows(), count());
        static constexpr Index batch = 20;
        computeInParallel(0, (x.rows() + batch - 1) / batch, 0, monitor, [&](Index piece, Monitor& own) {
            const MatrixView rows = x.middleRows(piece * batch, std::min(batch, x.rows() - piece * batch));
            Matrix part(rows.rows(), count());
            m_interpolant.along(*m_features, rows, own, [&](Index degree, const Matrix& shares) {
                if (const auto found = std::ranges::find(m_degrees, degree); found != m_degrees.end())
                    part.middleCols((found - m_degrees.begin()) * m_targets.cols(), m_targets.cols()) =
                        shares.transpose() * m_targets;
            });
            return [&predictions, piece, part] { predictions.middleRows(piece * batch, part.rows()) = part; };
        });
        return predictions;
    }

private:
    std::shared_ptr<const Features> m_features;
    GrowingInterpolant m_interpolant;
    Matrix m_targets;
    std::vector<double> m_degrees;
};

} // namespace

SharedPredictor RegressionLearner::learn(const Model& model, const TrainingInputs& inputs, const MatrixView& targets,
                                         Monitor& monitor) const {
    return std::make_shared<Fits>(fitModel(model, inputs, targets, {}, monitor));
}

bool RegressionLearner::hasFastPath(const Sweep& sweep, Index inputs) const {
    const Model& model = sweep.model;
    return sweep.turns(&Model::lambda) ||
           (model.basis->spansPolynomials && inputs == 1 && model.strength() == 0 && model.loss == Loss::Squared);
}

std::vector<Learner::Part> RegressionLearner::learnAtOnce(const Sweep& sweep, const TrainingInputs& inputs,
                                                          const MatrixView& targets, Monitor& monitor) const {
    Part part{counting(sweep.size()), {}};
    if (sweep.turns(&Model::lambda)) {
        part.predictor =
            std::make_shared<Fits>(fitModel(sweep.model, inputs, targets, {.lambdas = sweep.values}, monitor));
        return {part};
    }
    const std::vector<double> degrees = sweep.over ? sweep.values : std::vector{1.0 * sweep.model.degree};
    const auto wanted = std::min(static_cast<Index>(std::ranges::max(degrees)), inputs.x.rows() - 1);
    if (!sweep.over && wanted < sweep.model.degree)
        return {};
    NestedPolynomials polynomials(inputs.x.col(0), targets, static_cast<int>(wanted), monitor);
    std::erase_if(part.steps, [&](Index step) { return degrees[step] > polynomials.degree(); });
    std::vector<int> reached(part.steps.size());
    std::ranges::transform(part.steps, reached.begin(), [&degrees](Index step) { return qRound(degrees[step]); });
    part.predictor = std::make_shared<NestedFits>(std::move(polynomials), std::move(reached), targets.cols());

    Part beyond;
    std::vector<double> beyondDegrees;
    for (Index step = 0; step < sweep.size(); ++step) {
        if (degrees[step] >= static_cast<double>(inputs.x.rows())) {
            beyond.steps.push_back(step);
            beyondDegrees.push_back(degrees[step]);
        }
    }
    // One recurrence costs about as much as a few fits on their own.
    if (beyond.steps.size() < 8)
        return {part};
    const auto features = featuresOf(sweep.over->withValue(std::ranges::max(degrees), sweep.model), inputs);
    auto interpolant =
        hasHugeFeatures(*features, inputs.x) && features->size() == std::llround(std::ranges::max(degrees)) + 1
            ? GrowingInterpolant::of(*features, inputs.x, monitor)
            : std::nullopt;
    if (!interpolant)
        return {part};
    beyond.predictor = std::make_shared<InterpolatingFits>(features, std::move(*interpolant), targets, beyondDegrees);
    return {part, beyond};
}

} // namespace fitlab
