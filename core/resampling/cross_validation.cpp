#include "core/resampling/cross_validation.h"

#include "core/resampling/sweep_errors.h"
#include "core/support/parallel.h"

namespace fitlab {
namespace {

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
        const std::vector<Index> heldRows = folds.validating(0);
        const Sample held = rows.subset(heldRows);
        const RowUnits blocks = data.units().subset(heldRows).blocks();
        const std::vector<Index> order = blocks.rowsOf(counting(blocks.count()));
        const SharedPredictor predictor = trainedWithout(0, monitor);
        Eigen::ArrayXd ofBlock = Eigen::ArrayXd::Zero(sweep.size());
        Index block = 0;
        Index summed = 0;
        for (const auto [first, count] : blocksOf(held.size())) {
            const Matrix losses = predictor->losses(held.subset(std::span(order).subspan(first, count)), monitor);
            pool(losses.colwise().mean().transpose(), count);
            for (const auto& row : losses.rowwise()) {
                ofBlock += row.transpose().array();
                if (++summed == blocks.sizeOf(block)) {
                    moments.add(ofBlock / static_cast<double>(summed));
                    ofBlock.setZero();
                    summed = 0;
                    ++block;
                }
            }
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
