#include "core/diagnosis/alternatives.h"
#include "core/diagnosis/candidates.h"
#include "core/diagnosis/validated_trials.h"

namespace fitlab {

namespace {

/// A model that is about as good as the best has at most this many times its error.
constexpr double goodRatio = 1.1;
/// Two models fit the training rows about equally well up to this ratio of their errors.
constexpr double equalFitRatio = 1.25;

/// The best of the models that were tried, and the simplest candidate that validation cannot tell from it.
class Comparison {
public:
    Comparison(const ValidatedTrials& trials, const std::vector<Trial>& candidates, const Trial& best)
        : m_trials(trials), m_best(best), m_simplest(best) {
        const auto simplest = std::ranges::find_if(candidates, [&](const Trial& candidate) {
            return isNearBest(candidate) && !candidate.hasHugeWeights &&
                   candidate.error - best.error <=
                       std::max(trials.standardError(candidate, best), trials.negligibleError());
        });
        if (simplest != candidates.end())
            m_simplest = *simplest;
    }

    const Trial& best() const { return m_best; }
    bool isNearBest(const Trial& trial) const {
        return trial.error <= goodRatio * m_best.error + m_trials.negligibleError();
    }
    /// The one of the two that the trial is clearly worse than, or null.
    const Trial* winnerOver(const Trial& trial) const {
        if (m_trials.isClearlyWorse(trial, m_simplest))
            return &m_simplest;
        return m_trials.isClearlyWorse(trial, m_best) ? &m_best : nullptr;
    }
    bool isGood(const Trial& trial) const { return isNearBest(trial) && !winnerOver(trial); }

private:
    const ValidatedTrials& m_trials;
    Trial m_best;
    Trial m_simplest;
};

/// Among the many values of a model's own settings, one is often the lowest by luck. So these count only where they
/// clearly beat the model and every candidate.
Trial bestOf(const Trial& own, const std::vector<Trial>& candidates, const Alternatives& alternatives,
             const Trials& trials) {
    const Trial& candidate = *std::ranges::min_element(candidates, {}, &Trial::error);
    const Trial& best = own.error < candidate.error ? own : candidate;
    return trials.isClearlyWorse(best, alternatives.best()) ? alternatives.best() : best;
}

Diagnosis faultOf(const Trial& own, const Trial& winner, const Alternatives& alternatives, const Trials& trials) {
    if (alternatives.directionOf(winner) == Direction::Looser)
        return Diagnosis::Overfitting;
    if (!alternatives.helps(Direction::Looser))
        return Diagnosis::Underfitting;
    // Extrapolation inflates the errors of a forecast far beyond the training errors, so their ratios are compared.
    if (trials.data().unit() == Unit::Time) {
        if (own.trainError > std::pow(own.error / winner.error, 0.25) * winner.trainError)
            return Diagnosis::Underfitting;
        const auto equalsWinner = [&](const Trial& looser) { return !trials.isClearlyWorse(looser, winner); };
        return alternatives.any(Direction::Looser, equalsWinner) ? Diagnosis::Overfitting : Diagnosis::Both;
    }
    // Alternatives help in both directions. The fault is the one that accounts for the excess error: a worse fit to the
    // training rows, or a wider gap from there to validation.
    const double missed = own.trainError - winner.trainError;
    if (missed > 0.6 * (own.error - winner.error))
        return Diagnosis::Underfitting;
    return own.trainError > equalFitRatio * winner.trainError ? Diagnosis::Both : Diagnosis::Overfitting;
}

} // namespace

Assessment assessByValidation(const Model& model, ValidatedTrials& trials, Monitor& monitor) {
    const Sample& rows = trials.data().train;
    Assessment fit{.reference = {}, .validatedRows = rows.size()};
    if (trials.data().classes && rows.y.minCoeff() == rows.y.maxCoeff())
        fit.finding = Finding::OneClass;
    else if (!canValidate(trials.data()))
        fit.finding = Finding::TooFewRows;
    if (fit.finding != Finding::None)
        return fit;

    const std::vector<Trial> candidates = candidatesFor(model, trials, monitor);
    const Trial own = trials.of(model, monitor);
    if (own.rowErrors.size() == 0 || candidates.empty() || !std::isfinite(candidates.front().error)) {
        fit.finding = Finding::NoValue;
        return fit;
    }
    Alternatives alternatives(own, trials, monitor);
    alternatives.addCandidates(candidates);
    const Comparison comparison(trials, candidates, bestOf(own, candidates, alternatives, trials));
    const Trial& best = comparison.best();
    const Trial& constant = candidates.front();
    const Trial* winner = comparison.winnerOver(own);
    fit.reference = {best.error, best.error, best.trainError, constant.error,
                     comparison.winnerOver(constant) != nullptr};
    fit.trainError = own.trainError;
    fit.testError = own.error;
    fit.rival = winner ? *winner : best;
    fit.missed = std::max(0.0, own.trainError - fit.rival.trainError);
    fit.outliers = trials.outliers(monitor);

    if (const auto found = alternatives.causeBesideFlexibility()) {
        std::tie(fit.cause, fit.remedies) = *found;
    } else if (winner) {
        fit.diagnosis = faultOf(own, *winner, alternatives, trials);
        std::optional<Direction> direction;
        if (fit.diagnosis != Diagnosis::Both) {
            direction = fit.diagnosis == Diagnosis::Underfitting ? Direction::Closer : Direction::Looser;
            fit.cause = alternatives.causeOf(*direction);
        }
        fit.remedies = alternatives.remedies(
            direction, fit.cause, [&comparison](const Trial& trial) { return comparison.isGood(trial); }, infinity);
    } else if (!fit.reference.hasSignal && comparison.isNearBest(constant)) {
        fit.diagnosis = Diagnosis::NoSignal;
    } else if (comparison.isNearBest(own) && fit.reference.hasSignal) {
        fit.diagnosis = Diagnosis::Good;
    } else {
        fit.finding = Finding::TooCloseToCall;
        fit.rival = comparison.isNearBest(own) ? constant : best;
    }
    return fit;
}

} // namespace fitlab
