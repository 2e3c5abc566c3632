#include "core/resampling/cross_validation.h"

#include "core/numerics/stats/random_stream.h"
#include "core/resampling/sweep_errors.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// Every fold is refitted, so rows × folds bounds the work.
constexpr double maxFoldRows = 1e8;

std::vector<Index> rowsWhere(const std::vector<int>& ofRow, int fold, bool inFold) {
    std::vector<Index> rows;
    for (Index row = 0; row < std::ssize(ofRow); ++row) {
        if ((ofRow[row] == fold) == inFold)
            rows.push_back(row);
    }
    return rows;
}

/// The mean and deviation of several series at once, by Welford's update.
class RunningMoments {
public:
    explicit RunningMoments(Index series) : m_mean(Eigen::ArrayXd::Zero(series)), m_squares(m_mean) {}

    void add(const Eigen::ArrayXd& values) {
        const Eigen::ArrayXd deviation = values - m_mean;
        m_mean += deviation / ++m_count;
        m_squares += deviation * (values - m_mean);
    }

    /// Undefined for a single value.
    Eigen::ArrayXd standardError() const { return (m_squares / (m_count - 1) / m_count).sqrt(); }

private:
    double m_count = 0;
    Eigen::ArrayXd m_mean;
    Eigen::ArrayXd m_squares;
};

} // namespace

Folds Folds::draw(const FoldPlan& options, Index rows, std::int64_t seed, std::int64_t replicate,
                  const Vector& classes) {
    if (rows < 2)
        throw InputError(
            Tr::tr("Validation needs at least 2 training rows: one to fit and one to check. Raise data.n."));
    if (options.method == Splitting::KFold && options.folds > rows)
        throw InputError(Tr::tr("cv.folds cannot be %1. It must be from 2 to the number of training rows, %2.")
                             .arg(options.folds)
                             .arg(rows));
    Folds folds{std::vector<int>(rows, -1),
                options.method == Splitting::KFold ? options.folds : static_cast<int>(rows)};
    Index validated = rows;
    if (options.method == Splitting::HoldOut) {
        folds.count = 1;
        validated = std::clamp<Index>(std::llround(options.holdOut * static_cast<double>(rows)), 1, rows - 1);
    }
    if (static_cast<double>(rows) * folds.count > maxFoldRows)
        throw InputError(Tr::tr("%1 folds of %2 rows pass the limit on folds × rows, which is %3. Use "
                                "cv.method=k-fold with a lower cv.folds.")
                             .arg(folds.count)
                             .arg(rows)
                             .arg(numberText(maxFoldRows)));
    std::vector<Index> order = RandomStream(seed, Purpose::Folds, replicate).permutation(rows);
    if (classes.size() > 0)
        std::ranges::stable_sort(order, {}, [&classes](Index row) { return classes(row); });
    // Round-robin over the order, which stratifies by class. Hold-out takes its rows at even steps through it.
    for (Index place = 0; place < validated; ++place)
        folds.ofRow[folds.count == rows ? place : order[(2 * place + 1) * rows / (2 * validated)]] =
            static_cast<int>(place % folds.count);
    return folds;
}

Folds Folds::of(const FoldPlan& plan, const Dataset& data) {
    return draw(plan, data.train.size(), data.seed, 0, data.classes ? data.train.y : Vector());
}

std::vector<Index> Folds::validating(int fold) const {
    return rowsWhere(ofRow, fold, true);
}

std::vector<Index> Folds::training(int fold) const {
    return rowsWhere(ofRow, fold, false);
}

ValidationCurve crossValidate(const Sweep& sweep, const Dataset& data, const Folds& folds, Monitor& monitor) {
    const Sample& rows = data.train;
    Eigen::ArrayXd total = Eigen::ArrayXd::Zero(sweep.size());
    double validated = 0;
    RunningMoments moments(sweep.size());
    const auto pool = [&](const Eigen::ArrayXd& errors, Index count) {
        total += errors * static_cast<double>(count);
        validated += static_cast<double>(count);
    };
    const auto trainedWithout = [&](int fold, Monitor& own) {
        return data.learn(sweep, rows.subset(folds.training(fold)), own);
    };
    if (folds.count == 1) {
        const Sample held = rows.subset(folds.validating(0));
        const SharedPredictor predictor = trainedWithout(0, monitor);
        for (const auto [first, count] : blocksOf(held.size())) {
            const Matrix losses =
                predictor->losses({held.x.middleRows(first, count), held.y.segment(first, count)}, monitor);
            pool(losses.colwise().mean().transpose(), count);
            for (const auto& row : losses.rowwise())
                moments.add(row.transpose());
        }
    } else {
        computeInParallel(0, folds.count, cellsOfFit(rows.x), monitor, [&](Index index, Monitor& own) {
            const int fold = static_cast<int>(index);
            const Sample held = rows.subset(folds.validating(fold));
            return [&, fold, count = held.size(), errors = trainedWithout(fold, own)->meanLosses(held, own)] {
                pool(errors, count);
                moments.add(errors);
                monitor.advance(fold + 1, folds.count);
            };
        });
    }
    ValidationCurve curve{toList(total / validated), toList(moments.standardError())};
    curve.best = bestStep(sweep, curve.error, roundingLevelOf(rows)).value_or(0);
    const double bound = curve.error[curve.best] + curve.standardError[curve.best];
    curve.withinOneError = simplestWithin(sweep, curve.error, bound).value_or(curve.best);
    return curve;
}

} // namespace fitlab
