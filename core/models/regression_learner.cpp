#include "core/models/regression_learner.h"

#include "core/models/basis.h"
#include "core/models/fits.h"
#include "core/numerics/nested_polynomials.h"

namespace fitlab {

namespace {

/// Some of the degrees that one recurrence gives.
class NestedFits : public Predictor {
public:
    NestedFits(NestedPolynomials polynomials, std::vector<Index> placeOfDegree, Index count, Index targets)
        : m_polynomials(std::move(polynomials)), m_placeOfDegree(std::move(placeOfDegree)), m_count(count),
          m_targets(targets) {}

    Index count() const override { return m_count * m_targets; }
    Matrix predict(const MatrixView& x, Monitor& monitor) const override {
        monitor.checkpoint();
        Matrix predictions(x.rows(), count());
        m_polynomials.predict(x.col(0), [&](int degree, const Matrix& values) {
            if (const Index place = m_placeOfDegree[degree]; place >= 0)
                predictions.middleCols(place * m_targets, m_targets) = values;
        });
        return predictions;
    }

private:
    NestedPolynomials m_polynomials;
    /// −1 for a degree that is not wanted.
    std::vector<Index> m_placeOfDegree;
    Index m_count;
    Index m_targets;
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

Learner::Part RegressionLearner::learnAtOnce(const Sweep& sweep, const TrainingInputs& inputs,
                                             const MatrixView& targets, Monitor& monitor) const {
    Part part{std::vector<Index>(sweep.size()), {}};
    std::iota(part.steps.begin(), part.steps.end(), 0);
    if (sweep.turns(&Model::lambda)) {
        part.predictor =
            std::make_shared<Fits>(fitModel(sweep.model, inputs, targets, {.lambdas = sweep.values}, monitor));
        return part;
    }
    const std::vector<double> degrees = sweep.over ? sweep.values : std::vector{1.0 * sweep.model.degree};
    const auto wanted = std::min(static_cast<Index>(std::ranges::max(degrees)), inputs.x.rows() - 1);
    NestedPolynomials polynomials(inputs.x.col(0), targets, static_cast<int>(wanted), monitor);
    std::erase_if(part.steps, [&](Index step) { return degrees[step] > polynomials.degree(); });
    std::vector<Index> placeOfDegree(polynomials.degree() + 1, -1);
    for (Index place = 0; place < std::ssize(part.steps); ++place)
        placeOfDegree[static_cast<Index>(degrees[part.steps[place]])] = place;
    part.predictor = std::make_shared<NestedFits>(std::move(polynomials), std::move(placeOfDegree),
                                                  std::ssize(part.steps), targets.cols());
    return part;
}

} // namespace fitlab
