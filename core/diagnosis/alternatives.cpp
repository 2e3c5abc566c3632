#include "core/diagnosis/alternatives.h"

#include "core/models/penalty.h"

namespace fitlab {

namespace {

/// The share of the excess error that a cause must account for. An outlier or a loss replaces the diagnosis, and so
/// must account for more.
constexpr double shareOfCause = 0.5;
constexpr double shareOfSoleCause = 0.8;
/// A change that only helps takes the simplest value within this ratio of its lowest error.
constexpr double partialCureRatio = 1.05;
/// Among the many candidates, luck alone makes a difference of this ratio.
constexpr double candidateRatio = 1.1;

Model withLoss(Model model, Loss loss) {
    model.loss = loss;
    model.penalty = loss == Loss::Squared ? model.penalty : noPenalty();
    return model;
}

/// A lower degree with a weaker penalty may follow the points more closely, but as advice it would puzzle.
bool movesDegreeAgainst(Direction direction, const Model& model, const Model& other) {
    return model.basis->spansPolynomials && other.basis->spansPolynomials &&
           (direction == Direction::Closer ? other.degree < model.degree : other.degree > model.degree);
}

} // namespace

Alternatives::Alternatives(Trial own, Trials& trials, Monitor& monitor)
    : m_own(std::move(own)), m_trials(trials), m_monitor(monitor), m_leastSquares(m_own) {
    const Model& model = m_own.model;
    if (model.loss != Loss::Squared && !trials.data().classes)
        m_leastSquares = trials.of(withLoss(model, Loss::Squared), monitor);
    for (const Hyperparameter* hyperparameter : model.hyperparameters())
        addSweep(*hyperparameter, model);
    if (!model.hasPenalty() && model.loss == Loss::Squared) {
        Model ridge = model;
        ridge.penalty = ridgePenalty();
        addSweep(*ridge.penalty->lambda, ridge);
    }
}

void Alternatives::addSweep(const Hyperparameter& hyperparameter, const Model& start) {
    Sweep sweep = m_trials.sweeps().over(hyperparameter, start, m_monitor);
    if (!m_trials.canAfford(sweep))
        sweep = m_trials.sweeps().over(hyperparameter, start, m_monitor, {}, 1);
    if (!m_trials.canAfford(sweep))
        return;
    std::vector<Trial> steps = m_trials.along(sweep, m_monitor);
    if (!hyperparameter.largerIsMoreFlexible)
        std::ranges::reverse(steps);

    const bool isLambda = sweep.turns(&Model::lambda);
    const double present = isLambda ? m_own.model.strength() : hyperparameter.valueIn(m_own.model);
    // Neither narrow nor wide features are the simpler, so the smallest change of their width comes first.
    if (hyperparameter.width)
        std::ranges::stable_sort(steps, {}, [&](const Trial& step) {
            return std::abs(std::log(hyperparameter.valueIn(step.model) / present));
        });
    Change closer{isLambda ? Cause::Penalty : Cause::Features, Direction::Closer, &hyperparameter};
    Change looser{Cause::Flexibility, Direction::Looser, &hyperparameter};
    for (Trial& step : steps) {
        const double value = hyperparameter.valueIn(step.model);
        if (step.hasHugeWeights || value == present)
            continue;
        // Features on a grid follow the points worse when they are too narrow as well as too wide.
        const bool differs = std::abs(step.trainError - m_own.trainError) > m_trials.negligibleError();
        const bool isCloser = hyperparameter.width && differs
                                  ? step.trainError < m_own.trainError
                                  : (value > present) == hyperparameter.largerIsMoreFlexible;
        // Nothing follows the points more closely than a model that passes through them.
        if (!isCloser || m_own.trainError > 1e-6 * m_trials.negligibleError())
            (isCloser ? closer : looser).steps.push_back(std::move(step));
    }
    m_changes.push_back(std::move(closer));
    m_changes.push_back(std::move(looser));
}

void Alternatives::addCandidates(const std::vector<Trial>& candidates) {
    Change closer{Cause::Features, Direction::Closer};
    Change looser{Cause::Flexibility, Direction::Looser};
    for (const Trial& candidate : candidates) {
        if (!candidate.hasHugeWeights)
            (directionOf(candidate) == Direction::Closer ? closer : looser).steps.push_back(candidate);
    }
    m_changes.push_back(std::move(closer));
    m_changes.push_back(std::move(looser));
}

const Trial& Alternatives::best() const {
    const Trial* best = m_leastSquares.error < m_own.error ? &m_leastSquares : &m_own;
    for (const Change& change : m_changes) {
        for (const Trial& step : change.steps)
            best = step.error < best->error ? &step : best;
    }
    return *best;
}

bool Alternatives::any(Direction direction, const Test& test) const {
    return std::ranges::any_of(m_changes, [&](const Change& change) {
        return change.direction == direction && std::ranges::any_of(change.steps, test);
    });
}

bool Alternatives::helps(Direction direction) const {
    return any(direction, [this](const Trial& trial) { return m_trials.isClearlyWorse(m_own, trial); });
}

Direction Alternatives::directionOf(const Trial& trial) const {
    return trial.trainError < m_leastSquares.trainError - m_trials.negligibleError() ? Direction::Closer
                                                                                     : Direction::Looser;
}

double Alternatives::curedShare(const Trial& trial) const {
    if (!m_trials.isClearlyWorse(m_own, trial))
        return 0;
    const auto logOf = [this](double error) {
        return std::log(std::min(error, 1e300) + m_trials.negligibleError() + 1e-300);
    };
    return (logOf(m_own.error) - logOf(trial.error)) /
           (logOf(m_own.error) - logOf(std::min(trial.error, best().error)));
}

std::optional<std::pair<Cause, std::vector<Remedy>>> Alternatives::causeBesideFlexibility() {
    if (!m_trials.outliers(m_monitor).empty()) {
        if (const Trial without = m_trials.withoutOutliers(m_own.model, m_monitor);
            curedShare(without) >= shareOfSoleCause) {
            std::vector<Remedy> cures{{without.model, without.error, 0, true}};
            const Trial robust = m_trials.of(withLoss(m_own.model, Loss::Absolute), m_monitor);
            if (curedShare(robust) >= shareOfCause && !robust.hasHugeWeights)
                cures.insert(cures.begin(), {robust.model, robust.error});
            return {{Cause::Outlier, cures}};
        }
    }
    if (curedShare(m_leastSquares) >= shareOfSoleCause)
        return {{Cause::Loss, {{m_leastSquares.model, m_leastSquares.error}}}};
    return std::nullopt;
}

std::optional<Cause> Alternatives::causeOf(Direction direction) {
    std::optional<Cause> cause;
    double largest = shareOfCause;
    for (const Change& change : m_changes) {
        if (change.direction != direction || change.steps.empty() || (cause && !change.hyperparameter))
            continue;
        Trial lowest = std::ranges::min(change.steps, {}, &Trial::error);
        // A candidate differs in its penalty too, so its features are tried alone.
        if (!change.hyperparameter && direction == Direction::Closer && m_own.model.strength() > 0)
            lowest = withOwnPenalty(lowest);
        if (const double share = curedShare(lowest); share >= largest) {
            cause = change.cause;
            largest = share;
        }
    }
    return cause;
}

std::optional<Trial> Alternatives::simplestOf(const Change& change, const Test& isGood, double tolerance) {
    const auto isAdvisable = [&](const Trial& step) {
        return !movesDegreeAgainst(change.direction, m_own.model, step.model);
    };
    double lowest = infinity;
    for (const Trial& step : change.steps)
        lowest = isAdvisable(step) ? std::min(lowest, step.error) : lowest;
    const auto isFit = [&](const Trial& step) {
        return !step.hasHugeWeights && !(step.error > tolerance * lowest + 0.01 * m_trials.negligibleError()) &&
               step.error < m_own.error && isGood(step);
    };
    for (const Trial& step : change.steps) {
        if (!isAdvisable(step) || !isFit(step))
            continue;
        const Hyperparameter* over = change.hyperparameter;
        if (!over || over->isCounted())
            return step;
        // The button shows two digits, so that very value is tried.
        const Model shown = over->withValue(roundedToDigits(over->valueIn(step.model), 2), step.model);
        if (Trial tried = shown == step.model ? step : m_trials.of(shown, m_monitor); isFit(tried))
            return tried;
    }
    return std::nullopt;
}

Trial Alternatives::withOwnPenalty(const Trial& candidate) {
    Model model = candidate.model;
    model.penalty = m_own.model.penalty;
    model.lambda = m_own.model.lambda;
    return model.objection().isEmpty() ? m_trials.of(model, m_monitor) : Trial{model};
}

std::vector<Remedy> Alternatives::remedies(std::optional<Direction> direction, std::optional<Cause> cause,
                                           const Test& isGood, double tolerance) {
    const Test isBetter = [this](const Trial& trial) { return m_trials.isClearlyWorse(m_own, trial); };
    const auto keepLower = [](std::optional<Trial>& kept, const std::optional<Trial>& other) {
        if (other && (!kept || other->error < kept->error))
            kept = other;
    };
    std::vector<Remedy> cures;
    std::optional<Trial> candidate;
    std::optional<Trial> ofCause;
    std::optional<Trial> helpful;
    for (const Change& change : m_changes) {
        if (direction.value_or(change.direction) != change.direction)
            continue;
        if (!change.hyperparameter)
            keepLower(candidate, simplestOf(change, isGood, std::max(tolerance, candidateRatio)));
        else if (const auto good = simplestOf(change, isGood, tolerance))
            cures.push_back({good->model, good->error});
        keepLower(change.hyperparameter && change.cause == cause ? ofCause : helpful,
                  cures.empty() ? simplestOf(change, isBetter, partialCureRatio) : std::nullopt);
    }
    if (!cures.empty())
        return cures;

    if (candidate && candidate->model.strength() != m_own.model.strength() && direction == Direction::Closer) {
        // One change is better than two.
        if (const Trial kept = withOwnPenalty(*candidate); isGood(kept) && !kept.hasHugeWeights)
            candidate = kept;
    }
    // A weaker penalty leaves a fault of another cause. Other settings that only help leave the same one.
    const bool causeFirst = cause == Cause::Penalty;
    if (ofCause && (causeFirst || !candidate))
        cures.push_back({ofCause->model, ofCause->error});
    if (candidate || (helpful && !ofCause)) {
        const Trial& other = candidate ? *candidate : *helpful;
        cures.push_back({other.model, other.error});
    }
    return cures;
}

} // namespace fitlab
