#include "core/diagnosis/alternatives.h"
#include "core/diagnosis/candidates.h"
#include "core/diagnosis/tested_trials.h"
#include "core/models/penalty.h"
#include "core/resampling/learning_curve.h"

namespace fitlab {

namespace {

/// A few points cannot bring even the right model within `nearFloor`, so this ratio is enough where the model finds
/// nearly all of the signal, or where no other does better.
constexpr double fairlyNearFloor = 1.6;
constexpr double missableSignal = 0.04;
/// Shares of the excess error that the model would have without noise.
constexpr double underfittingShare = 0.6;
constexpr double bothShare = 0.3;
/// The same for a model that explains less than half of the training points' spread, and so does not follow them.
constexpr double underfittingShareOfLooseFit = 0.2;
/// Advice takes the simplest value whose test error is within this ratio of the lowest.
constexpr double advisedRatio = 1.02;
/// Nothing simpler than a cubic is worth calling too flexible, unless it does better.
constexpr double maxPlainWeights = 4;

bool isNearFloor(double error, const Reference& truth, double slack) {
    // Under heavy noise every model is near the floor, so a good one must also find half of what there is to find.
    const double signal = std::max(0.0, truth.baseline - truth.onTest);
    const double excess = error - truth.onTest;
    return (error <= nearFloor * truth.floor + slack && excess <= signal / 2 + slack) ||
           (error <= fairlyNearFloor * truth.floor && excess <= missableSignal * signal);
}

Diagnosis diagnosisByFloor(const Assessment& fit, const Dataset& data, double slack) {
    const Reference& truth = fit.reference;
    if (!truth.hasSignal && fit.testError > truth.baseline / 2)
        return fit.testError <= nearFloor * std::max(truth.baseline, truth.onTest) + slack ? Diagnosis::NoSignal
                                                                                           : Diagnosis::Overfitting;
    if (isNearFloor(fit.testError, truth, slack))
        return Diagnosis::Good;
    const double share = fit.missed / std::max(fit.excess(), slack);
    const bool isLoose = !data.classes && fit.trainError > varianceOf(data.train.y) / 2;
    if (share > (isLoose ? underfittingShareOfLooseFit : underfittingShare))
        return Diagnosis::Underfitting;
    return share > bothShare ? Diagnosis::Both : Diagnosis::Overfitting;
}

/// The training and the test error of the model when both sets lie on the true function.
std::pair<double, double> errorsWithoutNoise(const Model& model, const Dataset& data, Monitor& monitor) {
    const Sample train{data.train.x, data.truth(data.train.x)};
    const SharedPredictor ideal = data.learn({model}, train, monitor);
    return {ideal->meanLosses(train, monitor)(0),
            ideal->meanLosses({data.test.x, data.truth(data.test.x)}, monitor)(0)};
}

/// Whether the features hold the true function exactly, and no longer do with one step less.
bool hasTrueFeatures(Model model, const Dataset& data, const Reference& truth, Monitor& monitor) {
    const auto isExact = [&](const Model& tried) {
        return errorsWithoutNoise(tried, data, monitor).second <= 1e-16 * truth.baseline;
    };
    model.penalty = noPenalty();
    model.loss = Loss::Squared;
    const Hyperparameter& size = *model.hyperparameters().front();
    const double value = size.valueIn(model);
    return size.isCounted() && isExact(model) &&
           (value <= size.limits.low || !isExact(size.withValue(value - 1, model)));
}

/// The fault that alternatives on the same points bear out, if any.
std::optional<Diagnosis> faultBorneOut(Diagnosis byFloor, const Alternatives& alternatives) {
    const bool closer = alternatives.helps(Direction::Closer);
    const bool looser = alternatives.helps(Direction::Looser);
    if (closer && looser)
        return byFloor;
    if (closer)
        return Diagnosis::Underfitting;
    return looser ? std::optional(Diagnosis::Overfitting) : std::nullopt;
}

/// The judgement of one model whose test error is not near the floor.
class TruthRule {
public:
    TruthRule(const Trial& own, Assessment& fit, TestedTrials& trials, Monitor& monitor)
        : m_own(own), m_fit(fit), m_trials(trials), m_monitor(monitor), m_alternatives(own, trials, monitor) {}

    void apply() {
        const Diagnosis byFloor = m_fit.diagnosis;
        const auto reachesFloor = [this](const Trial& trial) { return isAtFloor(trial.error); };
        const auto isCured = [&](Direction direction) {
            return m_alternatives.any(direction, reachesFloor) && m_alternatives.helps(direction);
        };
        if (byFloor == Diagnosis::Both || !isCured(directionFor(byFloor)))
            m_alternatives.addCandidates(candidatesFor(m_own.model, m_trials, m_monitor));

        if (const auto found = m_alternatives.causeBesideFlexibility()) {
            m_fit.diagnosis = Diagnosis::Unknown;
            std::tie(m_fit.cause, m_fit.remedies) = *found;
        } else if (isTrueModel()) {
            concludeNoFault(Finding::TrueModel);
        } else if (const auto fault = faultBorneOut(byFloor, m_alternatives)) {
            concludeFault(*fault);
        } else if (m_fit.reference.hasSignal && !isFairlyNearFloor() &&
                   m_trials.isClearlyWorse(m_own, {m_own.model, m_fit.reference.onTest}) &&
                   (byFloor == Diagnosis::Underfitting || weightCountOf(m_own.model, data()) > maxPlainWeights)) {
            // No model does clearly better on these points, but the truth itself does.
            m_fit.finding = Finding::NothingBetter;
            tryMorePoints();
        } else {
            concludeNoFault(Finding::NothingBetter);
        }
    }

private:
    const Dataset& data() const { return m_trials.data(); }
    bool isAtFloor(double error) const { return isNearFloor(error, m_fit.reference, m_trials.negligibleError()); }
    bool isFairlyNearFloor() const {
        return m_own.error <= fairlyNearFloor * m_fit.reference.floor + m_trials.negligibleError() &&
               m_fit.excess() <= (m_fit.reference.baseline - m_fit.reference.onTest) / 2;
    }
    bool isTrueModel() const {
        return m_fit.noiselessTestError <= m_trials.negligibleError() &&
               hasTrueFeatures(m_own.model, data(), m_fit.reference, m_monitor);
    }
    static Direction directionFor(Diagnosis fault) {
        return fault == Diagnosis::Underfitting ? Direction::Closer : Direction::Looser;
    }

    void concludeNoFault(Finding finding) {
        m_fit.finding = finding;
        if (!m_fit.reference.hasSignal) {
            m_fit.diagnosis = Diagnosis::NoSignal;
        } else if (isFairlyNearFloor()) {
            m_fit.diagnosis = Diagnosis::Good;
        } else {
            m_fit.diagnosis = Diagnosis::Unknown;
            tryMorePoints();
        }
    }

    void concludeFault(Diagnosis fault) {
        m_fit.diagnosis = fault;
        std::optional<Direction> direction;
        if (fault != Diagnosis::Both) {
            direction = directionFor(fault);
            m_fit.cause = m_alternatives.causeOf(*direction);
        }
        const Trial best = m_alternatives.best();
        const auto isGood = [&](const Trial& trial) {
            return trial.error < 0.95 * m_own.error &&
                   (isAtFloor(trial.error) || !m_trials.isClearlyWorse(trial, best));
        };
        m_fit.remedies = m_alternatives.remedies(direction, m_fit.cause, isGood, advisedRatio);
        if (const auto more = fault == Diagnosis::Underfitting ? std::nullopt : withMorePoints(m_own.model);
            more && isAtFloor(more->error))
            m_fit.remedies.push_back(*more);
    }

    void tryMorePoints() {
        // More points alone do not cure a model that is too stiff.
        std::optional<Remedy> more =
            m_fit.diagnosis == Diagnosis::Underfitting ? std::nullopt : withMorePoints(m_own.model);
        if (more && more->error <= (m_own.error + m_fit.reference.onTest) / 2)
            m_fit.cause = Cause::FewPoints;
        else if (const auto other = otherModelWithMorePoints())
            more = other;
        if (more)
            m_fit.remedies = {*more};
    }

    /// The first of about 2, 5 and 10 times the points that reaches the floor, or else the best, if it clearly helps.
    std::optional<Remedy> withMorePoints(const Model& model) const {
        std::optional<Remedy> best;
        for (const double factor : {2, 5, 10}) {
            const auto rows = static_cast<Index>(
                roundedToDigits(std::max(10.0, factor * static_cast<double>(data().train.size())), 1));
            if (data().isEdited || rows > maxRowsToTry(model, data()) || (best && isAtFloor(best->error)))
                break;
            const Trial tried = m_trials.on(data().draw(rows, 0), model, m_monitor);
            if (m_trials.isClearlyWorse(m_own, tried) && !tried.hasHugeWeights && (!best || tried.error < best->error))
                best = {model, tried.error, rows};
        }
        return best;
    }

    std::optional<Remedy> otherModelWithMorePoints() const {
        constexpr Index plenty = 200;
        if (data().isEdited || data().train.size() >= plenty)
            return std::nullopt;
        Dataset larger = data();
        larger.train = data().draw(plenty, 0);
        FitCache fits(larger);
        TestedTrials trials(fits, m_fit.reference);
        // The simplest come first, so a later one must do clearly better.
        const Trial* best = &m_own;
        for (const Trial& candidate : trials.candidates(m_monitor))
            best = trials.isClearlyWorse(*best, candidate) && !candidate.hasHugeWeights ? &candidate : best;
        if (best == &m_own)
            return std::nullopt;
        return Remedy{candidateFrom(m_own.model, best->model), best->error, plenty};
    }

    const Trial& m_own;
    Assessment& m_fit;
    TestedTrials& m_trials;
    Monitor& m_monitor;
    Alternatives m_alternatives;
};

} // namespace

Assessment assessByTruth(const Model& model, const Reference& reference, TestedTrials& trials, Monitor& monitor) {
    const Dataset& data = trials.data();
    const Trial own = trials.of(model, monitor);
    Assessment fit{.reference = reference,
                   .trainError = own.trainError,
                   .testError = own.error,
                   .missed = std::max(0.0, own.trainError - reference.onTrain),
                   .outliers = trials.outliers(monitor)};
    if (data.classes && data.train.y.minCoeff() == data.train.y.maxCoeff())
        fit.finding = Finding::OneClass;
    else if (!std::isfinite(reference.onTest) || (data.classes && std::isinf(own.error)))
        fit.finding = Finding::NoValue;
    if (fit.finding != Finding::None)
        return fit;
    if (data.truth)
        std::tie(fit.missed, fit.noiselessTestError) = errorsWithoutNoise(model, data, monitor);
    fit.diagnosis = diagnosisByFloor(fit, data, trials.negligibleError());
    if (hasFault(fit.diagnosis))
        TruthRule(own, fit, trials, monitor).apply();
    return fit;
}

} // namespace fitlab
