#include "core/models/knots.h"

#include "core/numerics/solvers/cuts.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

constexpr double maxSearchSteps = 2e8;

std::vector<double> searchedCuts(const Model& model, const TrainingInputs& inputs) {
    Matrix targets = Eigen::Map<const Vector>(inputs.targets.data(), std::ssize(inputs.targets));
    if (inputs.areClasses) {
        const Vector classes = targets;
        targets.resize(classes.size(), static_cast<Index>(classes.maxCoeff()) + 1);
        for (Index k = 0; k < targets.cols(); ++k)
            targets.col(k) = (classes.array() == static_cast<double>(k)).cast<double>();
    }
    const Cuts cuts(inputs.x.col(0), targets);
    if (model.knots == Knots::Greedy)
        return cuts.greedy(model.knotCount);
    const auto distinct = static_cast<double>(cuts.distinctInputs());
    if (model.knotCount * distinct * distinct > maxSearchSteps)
        throw InputError(
            Tr::tr("The best %1 cuts among %2 different inputs pass the limit on cuts × inputs², which is "
                   "%3. Set model.knots to greedy, or use fewer points.")
                .arg(QString::number(model.knotCount), numberText(distinct, 7), numberText(maxSearchSteps)));
    return cuts.best(model.knotCount);
}

} // namespace

std::vector<double> knotsFor(const Model& model, const TrainingInputs& inputs) {
    if (model.searches())
        return searchedCuts(model, inputs);
    std::vector<double> knots;
    if (model.knots == Knots::Manual) {
        knots = model.manualKnots;
        std::ranges::sort(knots);
    } else if (model.knots == Knots::Even) {
        const Interval range = inputs.rangeOf(0);
        for (int j = 1; j <= model.knotCount; ++j)
            knots.push_back(range.low + range.width() * j / (model.knotCount + 1));
    } else {
        std::vector<double> sorted = toList(inputs.x.col(0));
        std::ranges::sort(sorted);
        // In whole numbers, so that a knot that belongs on an input lands exactly there.
        const Index last = std::ssize(sorted) - 1;
        for (Index j = 1; j <= model.knotCount; ++j) {
            const auto [below, rest] = std::div(j * last, Index{model.knotCount} + 1);
            knots.push_back(std::lerp(sorted[below], sorted[std::min(below + 1, last)],
                                      static_cast<double>(rest) / (model.knotCount + 1)));
        }
    }
    return knots;
}

} // namespace fitlab
