#include "core/diagnosis/validated_trials.h"

#include "core/diagnosis/candidates.h"
#include "core/models/classifier.h"
#include "core/numerics/stats/distributions.h"
#include "core/resampling/sweep_errors.h"
#include "core/support/input_error.h"
#include "core/support/parallel.h"

namespace fitlab {

namespace {

constexpr int validationFolds = 10;
/// In time, where a short fold would test no forecast, and for many rows in groups.
constexpr int fewValidationFolds = 5;
/// Below this many rows, the folds are drawn three times.
constexpr Index rowsForOneRepeat = 500;
/// Of a larger table a random sample is taken, and only as many of its folds as hold enough rows are validated.
constexpr Index maxSampledRows = 20'000;
constexpr Index maxSampledClassRows = 4000;
constexpr double enoughValidatedRows = 4000;
constexpr double enoughValidatedClassRows = 1200;
constexpr double affordableValidationWork = 3e9;
constexpr std::size_t maxKeptSweeps = 48;

double negligibleValidatedError(const Dataset& data) {
    if (!data.classes)
        return 1e-6 * varianceOf(data.train.y) + 1e6 * roundingLevelOf(data.train);
    // Two mistakes, or what probabilities that are 2% too low cost.
    return data.classes->measure == ClassMeasure::Mistakes ? 2 / static_cast<double>(data.train.size()) : 0.02;
}

/// The places of one or two squared errors that are over 5 robust standard deviations out, a third of the total, and
/// four times any other.
std::vector<Index> outlyingPlaces(const Vector& errors, double negligible) {
    std::vector<Index> order = counting(errors.size());
    std::ranges::sort(order, std::greater(), [&errors](Index place) { return errors(place); });
    constexpr double medianOfChiSquared = 0.455;
    const double limit = 25 * (errors(order[order.size() / 2]) / medianOfChiSquared + negligible);
    for (Index count = maxOutliers; count > 0; --count) {
        const std::vector<Index> places(order.begin(), order.begin() + count);
        const double lowest = errors(places.back());
        if (errors.size() >= 4 * count + 4 && lowest > limit && lowest > 4 * errors(order[count]) &&
            3 * errors(places).sum() > errors.sum())
            return places;
    }
    return {};
}

std::vector<Index> sampledRowsOf(const Dataset& data) {
    const Index most = data.classes ? maxSampledClassRows : maxSampledRows;
    if (data.train.size() <= most)
        return counting(data.train.size());
    std::vector<Index> rows = RandomStream(data.seed, Purpose::Folds, -1).permutation(data.train.size());
    rows.resize(most);
    return rows;
}

/// The folds of a verdict, and how many of them are validated how often.
struct VerdictFolds {
    FoldPlan plan;
    int used = 0;
    int repeats = 1;
};

VerdictFolds verdictFoldsOf(const Dataset& data) {
    const RowUnits units = data.units();
    const auto rows = static_cast<double>(units.rowCount());
    const double enough = data.classes ? enoughValidatedClassRows : enoughValidatedRows;
    if (units.unit() == Unit::Time) {
        const int count = static_cast<int>(std::min<Index>(fewValidationFolds, units.count() / 2));
        return {{.folds = count, .validatesLaterHalf = true}, count};
    }
    // Some of the folds stand for all only where the rows are independent.
    const int wanted = units.unit() == Unit::Group && rows > enough ? fewValidationFolds : validationFolds;
    const int count = std::min(wanted, maxFoldCount(units));
    const int used = units.unit() == Unit::Row ? static_cast<int>(std::ceil(count * enough / rows)) : count;
    return {{.folds = count},
            std::min(count, used),
            units.count() > validationFolds && units.rowCount() < rowsForOneRepeat ? 3 : 1};
}

} // namespace

bool canValidate(const Dataset& data) {
    return data.train.size() >= minValidatedRows &&
           data.units().count() >= (data.unit() == Unit::Group ? minValidatedGroups : minValidatedRows);
}

ValidatedTrials::ValidatedTrials(const Dataset& data) : m_sampled(sampledRowsOf(data)), m_data(data.subset(m_sampled)) {
    m_data.test = data.test.head(0);
    // More rows of the same groups or times would not close the gap between validation and training.
    if (data.unit() == Unit::Row)
        m_sampledShare = static_cast<double>(m_sampled.size()) / static_cast<double>(data.train.size());
    // Luck moves the log loss far less than a count of mistakes. The sign of least squares gives no probabilities.
    if (data.classes && data.classes->kind != ClassifierKind::Sign) {
        m_data.classes->measure = ClassMeasure::LogLoss;
        m_data.learner = std::make_shared<ClassLearner>(*m_data.classes);
    }
    m_negligibleError = negligibleValidatedError(m_data);
    if (canValidate(m_data))
        drawSplits();
}

void ValidatedTrials::drawSplits() {
    const auto [plan, used, repeats] = verdictFoldsOf(m_data);
    m_repeats = repeats;
    std::vector<Index> placeOf(m_data.train.size(), -1);
    std::vector<double> foldOfPlace;
    for (int repeat = 0; repeat < m_repeats; ++repeat) {
        const Folds folds = Folds::of(plan, m_data, repeat);
        for (int fold = 0; fold < used; ++fold) {
            Split split{folds.training(fold), folds.validating(fold)};
            for (Index& row : split.validating) {
                if (placeOf[row] < 0) {
                    placeOf[row] = std::ssize(m_scored);
                    m_scored.push_back(row);
                    foldOfPlace.push_back(fold);
                }
                row = placeOf[row];
            }
            m_splits.push_back(std::move(split));
        }
    }
    m_clusters = m_data.units().subset(m_scored);
    m_independentCount = m_clusters.blocks().count();
    // All the rows of a fold in time share the error of one extrapolation.
    if (m_data.unit() == Unit::Time)
        m_clusters = RowUnits(Unit::Time, foldOfPlace);
}

std::vector<Trial> ValidatedTrials::validate(const Sweep& sweep, bool trainsOnOutliers, Monitor& monitor) const {
    const auto learnFrom = [&](std::vector<Index> rows, Monitor& own) {
        std::erase_if(rows, [&](Index row) { return !trainsOnOutliers && std::ranges::count(m_unscored, row) > 0; });
        return m_data.learn(sweep, m_data.train.subset(rows), own);
    };
    const Sample scored = m_data.train.subset(m_scored);
    Matrix losses = Matrix::Zero(scored.size(), sweep.size());
    computeInParallel(0, std::ssize(m_splits), cellsOfFit(m_data.train.x), monitor, [&](Index index, Monitor& own) {
        const Split& split = m_splits[index];
        Matrix ofFold = learnFrom(split.training, own)->losses(scored.subset(split.validating), own);
        // A class that the fold's training rows lack gets probability 0 from every model, and tells none apart.
        if (m_data.classes)
            ofFold = ofFold.unaryExpr([](double loss) { return std::isinf(loss) ? 0 : loss; });
        return [&, index, ofFold] {
            losses(m_splits[index].validating, Eigen::indexing::all) += ofFold / m_repeats;
            monitor.advance(static_cast<double>(index + 1), static_cast<double>(m_splits.size()));
        };
    });
    for (const Index row : m_unscored)
        losses.row(std::ranges::find(m_scored, row) - m_scored.begin()).setZero();

    const SharedPredictor whole = learnFrom(counting(m_data.train.size()), monitor);
    const Vector trainErrors = whole->meanLosses(m_data.unit() == Unit::Time ? m_data.train : scored, monitor);
    std::vector<Trial> trials;
    for (Index step = 0; step < sweep.size(); ++step) {
        Trial trial{sweep.modelAt(step), infinity, trainErrors(step), whole->hasHugeWeights(step), losses.col(step)};
        const double validated = trial.rowErrors.sum() / static_cast<double>(m_scored.size() - m_unscored.size());
        if (std::isfinite(validated)) {
            // Half of the gap between validation and training error falls as 1/n (Mallows), so all the rows of a table
            // would leave less of it than its sample does.
            trial.error = validated - std::max(0.0, validated - trial.trainError) / 2 * (1 - m_sampledShare);
            trial.rowErrors *= validated > 0 ? trial.error / validated : 1;
        }
        trials.push_back(std::move(trial));
    }
    return trials;
}

std::vector<Trial> ValidatedTrials::along(const Sweep& sweep, Monitor& monitor) {
    const auto found = std::ranges::find(m_kept, sweep, [](const auto& kept) { return kept.first; });
    if (found != m_kept.end()) {
        std::rotate(m_kept.begin(), found, found + 1);
        return m_kept.front().second;
    }
    try {
        m_kept.emplace_front(sweep, validate(sweep, true, monitor));
    } catch (const InputError&) {
        return {};
    }
    if (m_kept.size() > maxKeptSweeps)
        m_kept.pop_back();
    return m_kept.front().second;
}

bool ValidatedTrials::canAfford(const Sweep& sweep) const {
    return static_cast<double>(m_splits.size() + 1) * fittingWorkOf(sweep, m_data) <= affordableValidationWork;
}

const std::vector<Trial>& ValidatedTrials::candidates(Monitor& monitor) {
    outliers(monitor);
    if (!m_candidates)
        m_candidates = tryCandidates(*this, monitor);
    return *m_candidates;
}

const std::vector<Index>& ValidatedTrials::outliers(Monitor& monitor) {
    if (m_outliers)
        return *m_outliers;
    const std::vector<Trial> tried = tryCandidates(*this, monitor);
    m_outliers.emplace();
    if (const auto best = std::ranges::min_element(tried, {}, &Trial::error);
        !m_data.classes && best != tried.end() && std::isfinite(best->error))
        leaveOutOfErrors(outlyingPlaces(best->rowErrors, m_negligibleError));
    return *m_outliers;
}

void ValidatedTrials::leaveOutOfErrors(const std::vector<Index>& places) {
    for (const Index place : places) {
        m_unscored.push_back(m_scored[place]);
        m_outliers->push_back(m_sampled[m_scored[place]]);
        m_kept.clear();
    }
}

Trial ValidatedTrials::withoutOutliers(const Model& model, Monitor& monitor) {
    try {
        return validate({model}, false, monitor).front();
    } catch (const InputError&) {
        return {model};
    }
}

// The cluster-robust standard error (Liang and Zeger), which for single rows is the usual one.
double ValidatedTrials::standardError(const Trial& trial, const Trial& other) const {
    const Vector differences = trial.rowErrors - other.rowErrors;
    const double mean = differences.mean();
    const std::vector<Index> clusterOf = m_clusters.unitOfEachRow();
    Vector sums = Vector::Zero(m_clusters.count());
    for (Index place = 0; place < differences.size(); ++place)
        sums(clusterOf[place]) += differences(place) - mean;
    const auto clusters = static_cast<double>(sums.size());
    return std::sqrt(sums.squaredNorm() * clusters / (clusters - 1)) / static_cast<double>(differences.size());
}

bool ValidatedTrials::isClearlyWorse(const Trial& trial, const Trial& other) const {
    const auto units = static_cast<double>(m_independentCount);
    const double difference = trial.error - other.error;
    // A weight that is estimated as 0 raises every row's loss a little, by 2/n in all, which a t-test finds. So a model
    // that follows the rows more closely must lose more than three such weights cost.
    const double minShare =
        trial.trainError <= other.trainError ? std::max(0.03, 6 / static_cast<double>(m_scored.size())) : 0.01;
    if (!(difference > std::max(m_negligibleError, minShare * other.error)))
        return false;
    // One wild prediction makes the standard error as large as the mean, so a ratio is enough as well. On a few units
    // luck alone gives large ones.
    return trial.error > std::max(1.5, 30 / units) * other.error ||
           difference > tCriticalValue(0.95, static_cast<double>(m_clusters.count() - 1)) * standardError(trial, other);
}

} // namespace fitlab
