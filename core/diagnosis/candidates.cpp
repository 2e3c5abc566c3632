#include "core/diagnosis/candidates.h"

#include "core/models/bases/polynomial.h"
#include "core/models/bases/rbf.h"
#include "core/models/penalty.h"

#include <array>
#include <map>

namespace fitlab {

namespace {

/// A candidate may have this many weights however few the rows are.
constexpr double weightsForAnyRows = 16;
/// Beyond the products of two inputs, and with them.
constexpr double maxCandidateWeights = 130;
constexpr double maxPairwiseWeights = 600;
/// For classes, over all of them.
constexpr double maxCandidateClassWeights = 60;
constexpr double maxPairwiseClassWeights = 250;

Sweep penalized(Model model, const Penalty* penalty, std::vector<double> lambdas) {
    model.penalty = penalty;
    model.lambda = lambdas.front();
    return {model, &*penalty->lambda, std::move(lambdas)};
}

Model polynomialOfDegree(int degree) {
    Model model;
    model.basis = polynomialBasis();
    model.degree = degree;
    return model;
}

/// Half as many weights as rows, or twice as many for the products of two inputs, which a penalty can sort out.
bool isSupported(const Model& model, const Dataset& data) {
    const auto rows = static_cast<double>(data.train.size());
    const double weights = weightCountOf(model, data);
    const double scores = data.classes ? std::max(1.0, static_cast<double>(data.classes->names.size() - 1)) : 1;
    if (model.basis->spansPolynomials && model.degree <= 2)
        return model.degree <= 1 || (weights <= std::max(weightsForAnyRows, 2 * rows) &&
                                     scores * weights <= (data.classes ? maxPairwiseClassWeights : maxPairwiseWeights));
    return weights <= std::max(weightsForAnyRows, rows / 2) &&
           scores * weights <= (data.classes ? maxCandidateClassWeights : maxCandidateWeights);
}

std::vector<Sweep> polynomialCandidates(const Dataset& data) {
    const auto rows = static_cast<double>(data.train.size());
    const int highest = data.classes ? 7 : 15;
    Sweep unpenalized{polynomialOfDegree(0), &polynomialBasis()->hyperparameters.front(), {0}};
    std::vector<Sweep> sweeps;
    for (int degree = 1; degree <= highest && isSupported(polynomialOfDegree(degree), data); ++degree) {
        const Model model = polynomialOfDegree(degree);
        const double weights = weightCountOf(model, data);
        if (data.classes) {
            // Without a penalty, classes that can be separated have no finite optimum.
            sweeps.push_back(penalized(model, ridgePenalty(), {1, 0.01}));
            continue;
        }
        if (weights < rows)
            unpenalized.values.push_back(degree);
        if (data.inputCount() > 1 || degree % 3 == 0)
            sweeps.push_back(penalized(model, ridgePenalty(), {10, 1, 0.1, 0.01}));
        // Around 3σ√n, the λ at which the lasso drops inputs that hold only noise of deviation σ.
        const double lambda = std::sqrt(varianceOf(data.train.y) * rows);
        if (data.inputCount() > 2 && degree <= 2 && 5 * weights > rows && weights <= 2 * maxCandidateWeights &&
            lassoPenalty()->lambda->limits.contains(3 * lambda) && lassoPenalty()->lambda->limits.contains(lambda / 3))
            sweeps.push_back(penalized(
                model, lassoPenalty(),
                {roundedToDigits(3 * lambda, 1), roundedToDigits(lambda, 1), roundedToDigits(lambda / 3, 1)}));
    }
    sweeps.insert(sweeps.begin(), unpenalized);
    return sweeps;
}

std::vector<Sweep> rbfCandidates(const Dataset& data) {
    // Each γ with as many centres along an input as put neighbours about one standard deviation apart.
    constexpr std::array<std::pair<double, int>, 6> grids{{{1, 5}, {3, 7}, {10, 11}, {30, 18}, {100, 31}, {300, 52}}};
    std::vector<Sweep> sweeps;
    for (const auto& [gamma, centres] : grids) {
        Model model;
        model.basis = rbfBasis();
        model.centres = Centres::Grid;
        model.gamma = gamma;
        model.centreCount = centres;
        if (data.inputCount() <= 2 && isSupported(model, data))
            sweeps.push_back(penalized(model, ridgePenalty(),
                                       data.classes ? std::vector{1.0, 0.01} : std::vector{1.0, 0.1, 0.01, 1e-4}));
    }
    return sweeps;
}

} // namespace

std::vector<Trial> tryCandidates(Trials& trials, Monitor& monitor) {
    std::vector<Sweep> sweeps = polynomialCandidates(trials.data());
    std::ranges::move(rbfCandidates(trials.data()), std::back_inserter(sweeps));
    // Equal keys keep their order, which puts no penalty before ridge, and a larger λ before a smaller one.
    std::multimap<double, Trial> byWeights;
    for (const Sweep& sweep : sweeps) {
        for (const Trial& trial : trials.along(sweep, monitor))
            byWeights.emplace(weightCountOf(trial.model, trials.data()), trial);
    }
    std::vector<Trial> candidates;
    std::ranges::move(byWeights | std::views::values, std::back_inserter(candidates));
    return candidates;
}

Model candidateFrom(const Model& own, const Model& candidate) {
    Model model = own;
    model.loss = candidate.loss;
    model.penalty = candidate.penalty;
    if (candidate.hasPenalty())
        model.lambda = candidate.lambda;
    // Least squares depends only on the span of the features.
    const bool sameSpan = own.basis->spansPolynomials && candidate.basis->spansPolynomials && !candidate.hasPenalty();
    if (!sameSpan) {
        model.basis = candidate.basis;
        model.scaling = candidate.scaling;
    }
    if (candidate.basis->hasCentres) {
        model.gamma = candidate.gamma;
        model.centres = candidate.centres;
        model.centreCount = candidate.centreCount;
    } else {
        model.degree = candidate.degree;
    }
    return model;
}

std::vector<Trial> candidatesFor(const Model& own, Trials& trials, Monitor& monitor) {
    std::vector<Trial> candidates = trials.candidates(monitor);
    for (Trial& candidate : candidates)
        candidate.model = candidateFrom(own, candidate.model);
    return candidates;
}

double weightCountOf(const Model& model, const Dataset& data) {
    try {
        return static_cast<double>(featuresOf(model, data.inputsOf(data.train))->size());
    } catch (const InputError&) {
        return infinity;
    }
}

double fittingWorkOf(const Sweep& sweep, const Dataset& data) {
    // Newton's method, the simplex method and the active-set searches each cost many factorizations.
    constexpr double iterations = 20;
    const Model& model = sweep.model;
    const auto rows = static_cast<double>(data.train.size());
    const double weights =
        std::max(weightCountOf(sweep.modelAt(0), data), weightCountOf(sweep.modelAt(sweep.size() - 1), data)) *
        (data.classes ? static_cast<double>(data.classes->names.size() - 1) : 1);
    const bool isDirect = !data.classes && model.isLinearSmoother();
    const double fits = isDirect && data.learner->hasFastPath(sweep, data.inputCount())
                            ? 2
                            : static_cast<double>(sweep.size()) * (isDirect ? 1 : iterations);
    // Making a feature costs about as much as 20 multiplications, and a search for cuts one pass for each row.
    return fits * rows * weights * (std::min(rows, weights) + (model.searches() ? rows / iterations : 20));
}

} // namespace fitlab
